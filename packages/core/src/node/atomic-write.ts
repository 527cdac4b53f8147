import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { messageOf, ReticleError } from '../errors.js'
import { errnoOf } from './system.js'

/** The pauses block the process, so together they stay short. */
const RENAME_PAUSES_MS = [5, 10, 25, 60, 150, 250]
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY']
const DRAFT = /^(.+)\.[\da-f]{8}\.tmp$/
/** A younger draft may be one that another process is still writing. */
const DRAFT_MS = 60_000

/** Windows refuses to rename over a file for as long as a reader, an indexer or a virus scanner has it open. */
function renameOver(draft: string, file: string): void {
  for (const pauseMs of process.platform === 'win32' ? RENAME_PAUSES_MS : []) {
    try {
      return renameSync(draft, file)
    } catch (error) {
      if (!HELD_OPEN.includes(errnoOf(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs)
    }
  }
  renameSync(draft, file)
}

/** Node's recursive mkdir reports a read-only disk as ENOENT, so the plain one is asked for the true cause. */
export function makeFolder(folder: string, mode = 0o700): void {
  try {
    mkdirSync(folder, { recursive: true, mode })
  } catch (error) {
    if (errnoOf(error) !== 'ENOENT' || dirname(folder) === folder) throw error
    makeFolder(dirname(folder), mode)
    mkdirSync(folder, { mode })
  }
}

/** Clears up after a failed write, whose own error is the one worth reporting. */
export function discardFile(file: string): void {
  try {
    rmSync(file, { force: true })
  } catch {
    // The disk that refused the write may refuse this too.
  }
}

/** Removes what killed writers have left in a folder: the drafts of any JSON file, and of the file called `name`. */
export function clearDrafts(folder: string, name?: string): void {
  try {
    for (const entry of readdirSync(folder)) {
      const of = DRAFT.exec(entry)?.[1]
      if (!of || (of !== name && !of.endsWith('.json'))) continue
      if (Date.now() - statSync(join(folder, entry)).mtimeMs > DRAFT_MS) discardFile(join(folder, entry))
    }
  } catch {
    // The folder is not there, or a draft has just become its file. The next write tries again.
  }
}

/**
 * Replaces a file whole or not at all. Files are for their owner only unless `shared`. Of the libraries for this,
 * `write-file-atomic` gives up at once on Windows, and `atomically` takes over the signals of the dev server.
 */
export function writeFileAtomic(file: string, data: string | Uint8Array, { shared = false } = {}): void {
  const draft = `${file}.${randomBytes(4).toString('hex')}.tmp`
  try {
    makeFolder(dirname(file), shared ? 0o777 : 0o700)
    clearDrafts(dirname(file), basename(file))
    writeFileSync(draft, data, { mode: shared ? 0o666 : 0o600, flush: true })
    renameOver(draft, file)
  } catch (cause) {
    discardFile(draft)
    throw new ReticleError('STORAGE_FAILED', `Cannot write ${file}: ${messageOf(cause)}`, undefined, {
      cause,
    })
  }
}
