import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { readJsonFile } from './json-file.js'
import { findUp } from './paths.js'

export const CONFIG_FILE = '.reticle.json'

export const projectIdSchema = z
  .string()
  .regex(
    /^\w[\w.-]{0,99}$/,
    'use up to 100 letters, digits, "_", "." and "-", starting with a letter or digit',
  )

const hostSchema = z
  .string()
  .regex(
    /^(\*?\.)?([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d+)?$/i,
    'give a host such as "app.test", with no scheme or path',
  )

const configSchema = z.strictObject({
  projectId: projectIdSchema.optional(),
  port: z.int().min(1).max(65535).optional(),
  allowedHosts: z.array(hostSchema).optional(),
  /** The branch, tag or commit that the change is measured from. */
  base: z.string().min(1).max(250).optional(),
})

export type ProjectConfig = z.infer<typeof configSchema>

/**
 * The nearest `.reticle.json` in the checkout. One further up, at a monorepo's root, gives everything
 * but its `projectId`, which would make all the apps below it one.
 */
export function readProjectConfig(folder: string): ProjectConfig {
  const holder = findUp(folder, [CONFIG_FILE, '.git'])
  if (!holder || !existsSync(join(holder, CONFIG_FILE))) return {}
  const { projectId, ...shared } = readJsonFile(join(holder, CONFIG_FILE), configSchema)
  const isOwn = holder === findUp(folder, [CONFIG_FILE, 'package.json'])
  return isOwn && projectId ? { projectId, ...shared } : shared
}
