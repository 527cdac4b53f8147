import { join } from 'node:path'
import type { ChangeSummary } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { ChangedFile } from '../git/change.js'
import { changedLines, fileOnDisk } from '../git/files.js'
import { isInert, pathIn } from './app-code.js'
import { structureOf } from './file-structure.js'
import type { RunLines } from './run-lines.js'

const SHOWN = 5

export interface SummarySources {
  checkout: string
  /** Files are named from here, as a failure's `source` is. */
  folder: string
  runLines: RunLines
  isPageCode(path: string): Promise<boolean>
}

const diffs = new LRUCache<string, { baseText: string; lines: Set<number> }>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: ({ baseText, lines }) => baseText.length + 8 * lines.size + 100,
})

function changedIn({ baseText = '', text = '' }: ChangedFile, id: string): Set<number> {
  const known = diffs.get(id)
  const lines = known?.baseText === baseText ? known.lines : new Set(changedLines(baseText, text))
  diffs.set(id, { baseText, lines })
  return lines
}

function cut(items: string[]): string[] | undefined {
  if (items.length <= SHOWN) return items.length ? items : undefined
  return [...items.slice(0, SHOWN), `${items.length - SHOWN} more`]
}

/** A range goes on over the lines that cannot run, such as a closing brace. */
function rangesOf(unrun: Set<number>, runnable: number[]): string[] {
  const ranges: [number, number][] = []
  for (const [index, line] of runnable.entries()) {
    if (!unrun.has(line)) continue
    const last = ranges.at(-1)
    if (last && last[1] === runnable[index - 1]) last[1] = line
    else ranges.push([line, line])
  }
  return ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`))
}

export async function summarize(files: ChangedFile[], sources: SummarySources): Promise<ChangeSummary> {
  const { checkout, folder, runLines } = sources
  const neverRan: string[] = []
  const notSeen: string[] = []
  let [ran, of] = [0, 0]
  for (const [index, file] of files.entries()) {
    if (index % 20 === 19) await new Promise(setImmediate)
    const { path } = file
    const now = fileOnDisk(join(checkout, path))
    if (!now || (isInert(path) && !runLines.loaded.has(path))) continue
    const name = pathIn(folder, join(checkout, path))
    const structure = structureOf(path, now)
    if (!structure) {
      notSeen.push(name)
      continue
    }
    const changed = changedIn({ ...file, text: now.text }, now.id)
    const runnable = [...new Set([...structure.lines.keys(), ...structure.markup.keys()])].sort(
      (a, b) => a - b,
    )
    const wanted = runnable.filter((line) => changed.has(line))
    const traced = runLines.of(path, now.id)
    const isPageCode = traced ?? (await sources.isPageCode(path))
    const counted = wanted.filter((line) => traced?.has(line) ?? isPageCode)
    const isStyled = structure.styleLines.some((line) => changed.has(line))
    // Code that a server has lost changes it too, though no line is left to show for it.
    if (
      counted.length < wanted.length ||
      isStyled ||
      (!isPageCode && !changed.size && file.status === 'modified')
    )
      notSeen.push(name)
    const unrun = new Set(counted.filter((line) => traced?.get(line)?.length !== 0))
    of += counted.length
    ran += counted.length - unrun.size
    neverRan.push(...rangesOf(unrun, runnable).map((range) => `${name}:${range}`))
  }
  return { ran, of, neverRan: cut(neverRan), notSeen: cut(notSeen) }
}
