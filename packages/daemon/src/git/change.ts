import { join } from 'node:path'
import type { Base } from './base.js'
import { GitProblem } from './command.js'
import { fileOnDisk } from './files.js'
import type { Repository, Status } from './repository.js'

export interface ChangedFile {
  /** Relative to the checkout, with forward slashes. */
  path: string
  status: 'modified' | 'added' | 'untracked' | 'deleted' | 'renamed'
  /** The path that a renamed file has at the base. */
  from?: string
  /** Its text now and at the base, with plain line ends. Left out where it is not there, binary or very large. */
  text?: string
  baseText?: string
}

/** A checkout's difference from its base, untracked files included. */
export interface Change {
  base: Base
  head: string
  /** Sorted by path. A file that differs only in its line ends or its mode is not among them. */
  files: ChangedFile[]
}

export const MAX_CHANGED_FILES = 1000
const MAX_RENAME_PAIRS = 2500

/** The share of their lines that two texts have in common. */
function likeness(one: Set<string>, other: Set<string>): number {
  return [...one].filter((line) => other.has(line)).length / Math.max(one.size, other.size)
}

/** Git pairs only files that were staged, and agents mostly move a file without telling it. */
function pairRenames(files: ChangedFile[]): ChangedFile[] {
  const linesOf = (text = ''): Set<string> => new Set(text.match(/\S.*/g))
  const gone = files.filter((file) => file.status === 'deleted' && file.baseText)
  const come = files.filter((file) => ['added', 'untracked'].includes(file.status) && file.text)
  const compares = gone.length * come.length <= MAX_RENAME_PAIRS
  const unpaired = new Map(gone.map((file) => [file, linesOf(compares ? file.baseText : '')]))
  const pair = (file: ChangedFile, old: ChangedFile | undefined): void => {
    if (!old) return
    Object.assign(file, { status: 'renamed', from: old.path, baseText: old.baseText })
    unpaired.delete(old)
  }
  for (const file of come)
    pair(
      file,
      gone.find((old) => unpaired.has(old) && old.baseText === file.text),
    )
  for (const file of compares ? come.filter(({ from }) => !from) : []) {
    const lines = linesOf(file.text)
    const alike = [...unpaired].map(([old, oldLines]) => ({ old, share: likeness(lines, oldLines) }))
    pair(file, alike.filter(({ share }) => share >= 0.5).sort((a, b) => b.share - a.share)[0]?.old)
  }
  return files.filter((file) => !gone.includes(file) || unpaired.has(file))
}

/** `base` is a branch, a tag or a commit. A clean checkout on its default branch costs one git process. */
export async function readChange(repository: Repository, base?: string, known?: Status): Promise<Change> {
  const status = known ?? (await repository.status())
  const from = await repository.base(status, base)
  const committed = await repository.differences(from.commit, status.head)
  const paths = [...new Set([...committed.keys(), ...status.dirty.keys()])].sort()
  if (paths.length > MAX_CHANGED_FILES) {
    const message = `${paths.length} files differ from ${from.name}, and ${MAX_CHANGED_FILES} is the limit. Name a nearer "base", or let git ignore what is generated.`
    throw new GitProblem('too-large', message)
  }
  const idAtBase = (path: string): string | undefined =>
    committed.has(path) ? committed.get(path)?.before : status.dirty.get(path)?.inHead
  const texts = await repository.texts(paths.flatMap((path) => idAtBase(path) ?? []))
  const files = paths.flatMap((path): ChangedFile[] => {
    const id = idAtBase(path)
    const now = fileOnDisk(join(repository.root, path))
    const [text, baseText] = [now?.text, texts.get(id ?? '')]
    if (now?.id === id || (text !== undefined && text === baseText)) return []
    const added = status.dirty.get(path)?.untracked ? 'untracked' : 'added'
    return [{ path, status: now ? (id ? 'modified' : added) : 'deleted', text, baseText }]
  })
  return { base: from, head: status.head, files: pairRenames(files) }
}
