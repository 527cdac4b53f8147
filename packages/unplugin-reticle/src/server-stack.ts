// Reads an error's message, and its place in the app's code, from what a dev server printed.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { SourceMap, type SourceMapPayload } from 'node:module'
import { dirname, isAbsolute, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import type { ServerError } from '@reticle/core'

interface Position {
  file: string
  line: number
  column: number
}

const FRAME = /^\s*at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?(?: \{)?$/gm
/** Next 14 prints the mapped place on a line of its own, ahead of the message. */
const NEXT_14_PLACE = /^\s*⨯ (\S+) \((\d+):(\d+)\) @ .*/m
/** Vite runs its config, with the files that this imports, from a bundle in node_modules. */
const NOT_THE_APPS = /^node:|node_modules(?![\\/]\.vite-temp)|[\\/]?\.next[\\/]/
/** The time, tag and symbol that Vite and Next put in front. */
const PREFIX = /^\s*(?:\d+:\d+:\d+(?:\s[AP]M)? )?(?:\[vite] (?:\(\w+\) )?)?(?:Internal server error: |⨯ )?/
const WARNING = /^\s*(⚠|\(node:\d+\)|warn)/i
const MAX_MESSAGE = 500

function pathOf(file: string, base = '.'): string {
  if (file.startsWith('file:')) return fileURLToPath(file)
  return resolve(base, file.replace(/^webpack[\w-]*:\/\/.*?\/(?=\.\.?\/)/, ''))
}

/** Whether the file has there what V8 points at: the making of an error, or a name that the log mentions. */
function fits({ file, line, column }: Position, log: string): boolean {
  if (!existsSync(file)) return false
  const code = readFileSync(file, 'utf8').split('\n')[line - 1] ?? ''
  const word = /^[\w$]+/.exec(code.slice(column - 1))?.[0]
  if (!word || /[\w$]/.test(code[column - 2] ?? '')) return false
  return word === 'new' || word === 'throw' || log.split(/[^\w$]+/).includes(word)
}

/** The inline map of a script that this process has run. The file may be gone, or never have been one. */
async function inlineMapOf(url: string): Promise<SourceMap | undefined> {
  const { Session } = await import('node:inspector')
  const session = new Session()
  let newest = { id: 0, link: '' }
  session.connect()
  session.on('Debugger.scriptParsed', ({ params: { url: parsed, scriptId, sourceMapURL = '' } }) => {
    const isIt = parsed === url || (parsed.startsWith('file:') && parsed.endsWith(encodeURI(url)))
    if (isIt && Number(scriptId) > newest.id) newest = { id: Number(scriptId), link: sourceMapURL }
  })
  // Every script is reported before this returns, so no code runs under the debugger.
  session.post('Debugger.enable')
  session.disconnect()
  const data = /^data:.*?;base64,(.+)/.exec(newest.link)?.[1]
  if (!data) return undefined
  return new SourceMap(JSON.parse(Buffer.from(data, 'base64').toString()) as SourceMapPayload)
}

/** A frame of compiled code may have been mapped before it was printed or not, and nothing says which. */
async function placeOf(frame: Position, log: string): Promise<{ file: string; line?: number }> {
  const printed = { ...frame, file: pathOf(frame.file) }
  const isUrl = /^[\w-]{2,}:\/\//.test(frame.file)
  // Only a mapped frame has a relative path.
  if (!isUrl && !isAbsolute(frame.file)) return printed
  const isSourceFile = existsSync(printed.file) && !frame.file.startsWith('webpack')
  if (isSourceFile && fits(printed, log)) return printed
  const map = await inlineMapOf(frame.file)
  if (!map) return isSourceFile ? printed : { file: printed.file }
  const entry = map.findEntry(frame.line - 1, frame.column - 1)
  if (!('originalSource' in entry) || !entry.originalSource) return { file: printed.file }
  const file = pathOf(entry.originalSource, frame.file.startsWith('webpack') ? '.' : dirname(printed.file))
  const mapped = { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 }
  return !isSourceFile || fits(mapped, log) ? mapped : { file: printed.file }
}

function framesIn(log: string): Position[] {
  const mapped = NEXT_14_PLACE.exec(log)
  return [...(mapped ? [mapped] : []), ...log.matchAll(FRAME)].map(([, file = '', line, column]) => ({
    file,
    line: Number(line),
    column: Number(column),
  }))
}

function messageIn(text: string): string {
  const [head = ''] = text.split(/^\s+at /m)
  return head.trim().replace(PREFIX, '').replace(/\s+/g, ' ').slice(0, MAX_MESSAGE)
}

/** The first error with a stack. Bare text counts only where the request failed, since warnings go to the same stream. */
export async function readServerError(
  writes: { text: string; at: number }[],
  status: number,
): Promise<ServerError | undefined> {
  const texts = writes
    .map(({ text }) => stripVTControlCharacters(text))
    .filter((text) => text.trim() && !WARNING.test(text))
  const telling = texts.filter((text) => !NEXT_14_PLACE.test(text))
  const text =
    telling.find((each) => /^\s+at /m.test(each)) ??
    telling.find((each) => status >= 400 || /^\s*⨯|Error\b/.test(each))
  if (!text) return undefined
  const message = messageIn(text)
  const log = texts.slice(0, texts.indexOf(text) + 1).join('\n')
  for (const frame of framesIn(log).filter(({ file }) => !NOT_THE_APPS.test(file))) {
    const { file, line } = await placeOf(frame, text)
    if (NOT_THE_APPS.test(file) || !existsSync(file)) continue
    const isEdited = statSync(file).mtimeMs > (writes[0]?.at ?? 0)
    return { message, file, line: isEdited ? undefined : line }
  }
  return { message }
}
