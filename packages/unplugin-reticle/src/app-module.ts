import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as ImportFile from './import-file.js'

/** Imports a module as the package in `folder` would. */
export function importFrom(folder: string, name: string): Promise<unknown> {
  const { importFile } = createRequire(import.meta.url)('./import-file.cjs') as typeof ImportFile
  return importFile(createRequire(join(folder, 'package.json')).resolve(name))
}
