import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as z from 'zod'
import { CLIENTS, FROM_NEAREST_FOLDER, ROOT_VARIABLE, rootFor, type Client } from '../init/clients.js'
import { UnsafeEdit } from '../init/edit.js'
import { readTextFile } from '../init/text-file.js'
import type { Project } from '../project/detect.js'
import { reticleLine } from '../project/shell-lines.js'
import { fail, ok, warn, type Finding } from './finding.js'

const entrySchema = z.object({ command: z.literal('node'), args: z.array(z.string()) })

/** Undefined for a client with no entry of ours. */
function checkClient(client: Client, project: Project): Finding | undefined {
  const root = rootFor(client, project.folder)
  const path = join(root, client.file)
  try {
    const entry = client.format.read(readTextFile(path).text ?? '', client.key)
    if (entry === undefined) return undefined
    const args = entrySchema.safeParse(entry).data?.args
    const script = args?.find((arg) => !FROM_NEAREST_FOLDER.includes(arg))?.replace(ROOT_VARIABLE, () => root)
    if (!script || /^-|\$/.test(script) || existsSync(resolve(root, script))) return ok(client.title)
    const fix = `Install the dependencies, or remove that entry and run "${reticleLine(project, 'init')}".`
    return fail(`${path} runs ${script}, which is not there.`, fix)
  } catch (error) {
    if (error instanceof UnsafeEdit) return fail(`${path}: ${error.message}.`, 'Correct the file.')
    throw error
  }
}

export function checkClients(project: Project): Finding {
  const findings = CLIENTS.flatMap((client) => checkClient(client, project) ?? [])
  if (findings.length === 0) {
    return warn(
      'No MCP client is set up in this project.',
      `Run "${reticleLine(project, 'init')}", unless yours has Reticle in its own settings.`,
    )
  }
  return findings.find(({ state }) => state !== 'ok') ?? ok(findings.map(({ fact }) => fact).join(', '))
}
