import { statSync } from 'node:fs'
import { parseUrl, type ScriptPosition } from '@reticle/core'
import { BRIDGE_KEY } from '@reticle/core/page'
import { findAppFile, isLibrary, readSource, type AppFile } from './app-files.js'
import { isTurbopackUpdate, loadScript, type PageView, type Script } from './scripts.js'

const MAX_LINES = 60
const MAX_LINE_LENGTH = 2000
/** V8 writes `at name (url:1:2)`, Firefox and Safari `name@url:1:2`. A URL may hold brackets of its own. */
const FRAME = /^(?:\s*at (?:[^(]*\(|async )?|[^\s@]*@)([a-z][\w-]*:\/\/.+):(\d+):(\d+)\)?$/

/**
 * Innermost first. Code from a bare `eval` has no URL of its own and is left out.
 * error-stack-parser-es would drop the brackets from a URL, which Next's layers and route groups have.
 */
export function parseStack(stack: string): ScriptPosition[] {
  return stack.split(/\r?\n/, MAX_LINES).flatMap((text) => {
    const [, url, line, column] = (text.length <= MAX_LINE_LENGTH && FRAME.exec(text)) || []
    return url && Number(line) > 0 ? [{ url, line: Number(line), column: Number(column) }] : []
  })
}

/** Where a stack frame leads by today's source map, which fits only if the page runs today's code. */
export interface Origin {
  file: AppFile
  /** The file's text now. */
  text?: string
  line?: number
  script: Script
}

/** Without what a compiler changes when it prints a line again. */
const linesOf = (text: string): string[] => text.split('\n').map((line) => line.replace(/[\s;'"]/g, ''))

/** Carries a line of `built` over to `current`, which an edit or a step without a map may have shifted. */
function carryLine(line: number, built: string | undefined, current: string | undefined): number | undefined {
  if (built === undefined || current === undefined) return line
  const [before, now] = [linesOf(built), linesOf(current)]
  if (before.slice(0, line).every((text, index) => text === now[index])) return line
  const wanted = before[line - 1]
  const isOnly = (lines: string[]): boolean => lines.filter((text) => text === wanted).length === 1
  return wanted && isOnly(before) && isOnly(now) ? now.indexOf(wanted) + 1 : undefined
}

/** Undefined for a frame in a library or in Reticle; 'unreadable' where there is no telling whose it is. */
export async function originOf(
  frame: ScriptPosition,
  page: PageView,
): Promise<Origin | 'unreadable' | undefined> {
  if (isLibrary(frame.url.replace(/\/\.next\//, '/'))) return undefined
  const script = await loadScript(frame.url, page)
  if (!script) return 'unreadable'
  if (script.text?.includes(BRIDGE_KEY)) return undefined
  const mapped = script.map
    ? script.map.trace(frame.line, frame.column)
    : { source: frame.url, line: frame.line, text: script.text, ignored: false }
  const file = mapped && !mapped.ignored && findAppFile(mapped.source, page.folder, mapped.text)
  if (!file) return undefined
  const text = file.path ? readSource(file.path) : mapped.text
  return { file, text, line: carryLine(mapped.line, mapped.text, text), script }
}

async function loadedAt(url: string, page: PageView): Promise<number> {
  // Turbopack's updates come over a socket and leave no time; the page applies each at once.
  if (isTurbopackUpdate(url)) return Infinity
  const scripts = await page.scripts()
  if (!scripts[0]) return Infinity
  if (!url.startsWith('http')) return Math.max(...scripts.map(({ at }) => at))
  const viteUpdate = Number(parseUrl(url)?.searchParams.get('t')) || 0
  return scripts.findLast((script) => script.url === url)?.at ?? Math.max(scripts[0].at, viteUpdate)
}

/**
 * What of an origin can be believed for code that ran at `ranAt`. An edit since the script was loaded moves
 * the lines of its file, and in a bundle also those of the files after it.
 */
export async function trustIn(
  { script }: Origin,
  frame: ScriptPosition,
  page: PageView,
  ranAt: number,
): Promise<'line' | 'file' | 'nothing'> {
  const sources = script.map?.sources ?? [frame.url]
  const paths = sources.flatMap((source) => findAppFile(source, page.folder)?.path ?? [])
  const editedAt = Math.max(
    ...paths.map((path) => statSync(path).mtimeMs),
    paths.length ? 0 : (script.modifiedAt ?? 0),
  )
  if (editedAt <= Math.min(ranAt, await loadedAt(frame.url, page))) return 'line'
  return sources.length === 1 ? 'file' : 'nothing'
}
