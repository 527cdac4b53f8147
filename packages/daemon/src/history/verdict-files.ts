// One folder for each checkout, and in it one file for each verdict and one for its picture.
import { createHash } from 'node:crypto'
import { readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import {
  decodeMessage,
  HISTORY_VERSION,
  LIMITS,
  messageOf,
  verdictRecordSchema,
  type VerdictRecord,
} from '@reticle/core'
import { errnoOf, makeFolder } from '@reticle/core/node'
import * as z from 'zod'

export interface StoredVerdict {
  record: VerdictRecord
  /** Of its file and its picture together. */
  bytes: number
  hasPicture: boolean
}

export interface UnreadFile {
  file: string
  reason: string
}

const FOLDER_NAME = /^[\w-]*-[\da-f]{12}$/
const FILE_NAME = /^verdict-[\w-]+\.(json|jpg)(\.tmp)?$/

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12)
}

export function folderOf(root: string, checkout: string): string {
  const name = basename(checkout).replace(/[^\w-]+/g, '-')
  return join(root, `${name.slice(0, 60)}-${digest(checkout)}`)
}

export function fileOf(root: string, { checkout, id }: VerdictRecord, type: 'json' | 'jpg'): string {
  return join(folderOf(root, checkout), `${id}.${type}`)
}

/** Unlike `writeFileAtomic`, it does not block the daemon until the disk has the data. */
export async function writeWhole(file: string, data: string | Buffer): Promise<void> {
  const draft = `${file}.tmp`
  try {
    makeFolder(dirname(file))
    await writeFile(draft, data, { mode: 0o600 })
    await rename(draft, file)
  } catch (error) {
    await discard(draft)
    throw error
  }
}

/** A file that cannot be removed now is found again by the next daemon. */
export async function discard(...files: string[]): Promise<void> {
  await Promise.allSettled(files.map((file) => rm(file, { force: true })))
}

async function readRecord(root: string, file: string): Promise<VerdictRecord> {
  const text = await readFile(file, 'utf8')
  const record = decodeMessage(verdictRecordSchema, text)
  if (record && fileOf(root, record, 'json') === file) return record
  const { version = 0 } = decodeMessage(z.object({ version: z.number() }), text) ?? {}
  throw new Error(
    version > HISTORY_VERSION
      ? `it has format ${version}, and this Reticle reads format ${HISTORY_VERSION}. Upgrade Reticle to see it.`
      : 'it is damaged. Delete it.',
  )
}

/** Clears away drafts, pictures with no verdict, and files past the history's age, readable or not. */
async function* readFolder(root: string, folder: string): AsyncGenerator<StoredVerdict | UnreadFile> {
  const names = new Set((await readdir(folder)).filter((name) => FILE_NAME.test(name)))
  for (const name of names) {
    const file = join(folder, name)
    if (!name.endsWith('.json')) {
      if (!names.has(name.replace(/\.jpg$/, '.json')) || name.endsWith('.tmp')) await discard(file)
      continue
    }
    const picture = file.replace(/\.json$/, '.jpg')
    try {
      const stats = await stat(file)
      if (Date.now() - stats.mtimeMs > LIMITS.historyMs) {
        await discard(file, picture)
        continue
      }
      if (!stats.isFile() || stats.size > LIMITS.fileBytes) throw new Error('it is no verdict. Delete it.')
      const pictureBytes = names.has(basename(picture)) ? (await stat(picture)).size : 0
      const record = await readRecord(root, file)
      yield { record, bytes: stats.size + pictureBytes, hasPicture: pictureBytes > 0 }
    } catch (error) {
      yield { file, reason: messageOf(error) }
    }
  }
  // Refused unless the folder is empty.
  await Promise.allSettled([rmdir(folder)])
}

/** Opens every verdict that can be opened, and says what is wrong with the rest. */
export async function readVerdictFiles(root: string): Promise<(StoredVerdict | UnreadFile)[]> {
  const found: (StoredVerdict | UnreadFile)[] = []
  const noteUnread = (file: string, error: unknown): never[] => {
    if (errnoOf(error) !== 'ENOENT') found.push({ file, reason: messageOf(error) })
    return []
  }
  const names = await readdir(root).catch((error: unknown) => noteUnread(root, error))
  for (const folder of names.filter((name) => FOLDER_NAME.test(name)).map((name) => join(root, name))) {
    try {
      for await (const item of readFolder(root, folder)) found.push(item)
    } catch (error) {
      noteUnread(folder, error)
    }
  }
  return found
}
