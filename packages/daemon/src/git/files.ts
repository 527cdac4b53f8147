import { createHash } from 'node:crypto'
import { lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { diffArrays } from 'diff'
import { LRUCache } from 'lru-cache'

const MAX_READ_BYTES = 4 * 1024 * 1024
const DIFF_MS = 500
/** File systems round their times, so a file this fresh may change again and look the same. */
const FRESH_MS = 2000

export interface FileOnDisk {
  /** Equal only for equal contents. For a file that is read, it is the id that git would give it. */
  id: string
  /** Left out for a link, a folder, and a binary or very large file. */
  text?: string
  isFolder?: boolean
}

const known = new LRUCache<string, FileOnDisk & { stamp: string }>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: ({ text = '' }) => text.length + 200,
})

/** As compilers and editors see it: with no byte order mark, and one kind of line end. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
}

export function textOf(bytes: Buffer): string | undefined {
  return bytes.length > MAX_READ_BYTES || bytes.includes(0) ? undefined : plainText(bytes.toString())
}

/** Undefined if it is gone or cannot be read. A link is not followed. */
export function fileOnDisk(path: string): FileOnDisk | undefined {
  try {
    const stats = lstatSync(path)
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`
    const cached = known.get(path)
    if (cached?.stamp === stamp) return cached
    const isLink = stats.isSymbolicLink()
    if (!isLink && (!stats.isFile() || stats.size > MAX_READ_BYTES))
      return { id: stamp, isFolder: stats.isDirectory() }
    const bytes = isLink ? readlinkSync(path, 'buffer') : readFileSync(path)
    const id = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
    const file = { id, text: isLink ? undefined : textOf(bytes), stamp }
    if (Date.now() - stats.ctimeMs > FRESH_MS) known.set(path, file)
    return file
  } catch {
    return undefined
  }
}

/** The lines of `now`, counted from 1, that `before` does not have. Indentation and line ends are no change. */
export function changedLines(before: string, now: string): number[] {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim())
  const lines = linesOf(now)
  const parts = diffArrays(linesOf(before), lines, { timeout: DIFF_MS })
  const changed: number[] = []
  let next = 1
  for (const { added, removed, count } of parts ?? [{ added: true, removed: false, count: lines.length }]) {
    if (removed) continue
    for (let index = 0; added && index < count; index++) changed.push(next + index)
    next += count
  }
  return changed
}
