// A plugin that is off announces nothing. It leaves a note in the home folder instead, so that an agent or
// `doctor` is told the cause, and not to start a dev server that is already running.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { ReticleError } from '../errors.js'
import { discardFile, writeFileAtomic } from './atomic-write.js'
import type { Home } from './home.js'
import { readIfValid } from './json-file.js'
import { isAlive } from './system.js'

const noteSchema = z.object({
  pid: z.int(),
  folder: z.string(),
  code: z.enum(['INVALID_CONFIG', 'UNSUPPORTED_VERSION', 'INTERNAL']).catch('INTERNAL'),
  message: z.string(),
  hint: z.string(),
})

export interface PluginOff {
  /** The dev server's. */
  pid: number
  folder: string
  error: ReticleError
}

function ownNote(home: Home, folder: string): string {
  const hash = createHash('sha256').update(folder).digest('hex').slice(0, 8)
  return join(home.apps, `${process.pid}-${hash}.off`)
}

export function notePluginOff(home: Home, folder: string, error: ReticleError): void {
  writeFileAtomic(ownNote(home, folder), JSON.stringify({ pid: process.pid, folder, ...error.toJSON() }))
}

export function notePluginOn(home: Home, folder: string): void {
  discardFile(ownNote(home, folder))
}

/** The dev servers that are running with the plugin off. The notes of those that have ended are cleared. */
export function pluginsOff(home: Home): PluginOff[] {
  const names = existsSync(home.apps) ? readdirSync(home.apps).filter((name) => name.endsWith('.off')) : []
  return names.flatMap((name) => {
    const note = readIfValid(join(home.apps, name), noteSchema)
    if (note && isAlive(note.pid)) {
      return {
        pid: note.pid,
        folder: note.folder,
        error: new ReticleError(note.code, note.message, note.hint),
      }
    }
    discardFile(join(home.apps, name))
    return []
  })
}
