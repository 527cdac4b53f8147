import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import * as z from 'zod'
import { ReticleError } from '../errors.js'
import type { AppIdentity } from '../page/identity.js'
import { readInput } from '../schema/parse.js'
import { findWorktree } from './checkout.js'
import { CONFIG_FILE, projectIdSchema, readProjectConfig } from './config.js'
import { readJsonFile } from './json-file.js'
import { findUp, realPath } from './paths.js'

export const PROJECT_MARKERS = ['package.json', CONFIG_FILE, '.git']

const table = z.record(z.string(), z.unknown()).catch({})
const text = z.string().optional().catch(undefined)
const manifestSchema = z.object({
  name: text,
  version: text,
  private: z.boolean().catch(false),
  packageManager: text,
  bin: z.object({ reticle: text }).catch({ reticle: undefined }),
  scripts: table,
  dependencies: table,
  devDependencies: table,
})
export type Manifest = z.infer<typeof manifestSchema>

/** The fields that Reticle reads from a folder's package.json; one that is missing or odd is empty. */
export function manifestOf(folder: string): Manifest {
  const file = join(folder, 'package.json')
  return existsSync(file) ? readJsonFile(file, manifestSchema) : manifestSchema.parse({})
}

/** Like `manifestOf`, but a broken package.json is the package manager's to report; identity works without it. */
export function readManifest(folder: string): Manifest {
  try {
    return manifestOf(folder)
  } catch {
    return manifestSchema.parse({})
  }
}

function slug(name: string): string {
  const dashed = name.toLowerCase().replace(/[^a-z0-9]+/g, '-')
  return dashed.slice(0, 60).replace(/^-|-$/g, '') || 'app'
}

function checkedProjectId(projectId: string): string {
  const reading = readInput(projectIdSchema, projectId)
  if (reading.ok) return reading.value
  throw new ReticleError(
    'INVALID_CONFIG',
    `The projectId option ${JSON.stringify(projectId)} is not valid: ${reading.message}`,
  )
}

/** The identity of the app at or above `start`. It survives ports and restarts and is equal across worktrees. */
export function identifyApp(start: string, projectId?: string): AppIdentity {
  const real = realPath(start)
  const folder = findUp(real, PROJECT_MARKERS) ?? real
  const worktree = findWorktree(folder)
  const inMainWorktree = worktree ? join(worktree.main, relative(worktree.root, folder)) : folder
  const hash = createHash('sha256').update(inMainWorktree).digest('hex').slice(0, 6)
  const declared = projectId === undefined ? readProjectConfig(folder).projectId : checkedProjectId(projectId)
  return {
    projectId: declared ?? `${slug(readManifest(folder).name ?? basename(inMainWorktree))}-${hash}`,
    checkout: worktree?.root ?? folder,
    folder,
  }
}
