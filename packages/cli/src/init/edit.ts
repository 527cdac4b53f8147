import { isUtf8 } from 'node:buffer'
import { accessSync, chmodSync, constants, existsSync, readFileSync, statSync } from 'node:fs'
import { messageOf, ReticleError } from '@reticle/core'
import { realPath, writeFileAtomic } from '@reticle/core/node'

/** The file cannot be changed without a risk of breaking it; the message says why, as the end of a sentence. */
export class UnsafeEdit extends Error {}

/** Gives a file's new text, or the same text when there is nothing to do. Throws UnsafeEdit. */
export type Edit = (text: string) => string

export interface Insertion {
  at: number
  text: string
}

export function lineEnding(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n'
}

export function indentUnit(text: string): string {
  return /^(\t| +)(?=[^\s*])/m.exec(text)?.[1] ?? '  '
}

/** Adds text in the file's own line endings and touches nothing else. Insertions at one place keep their order. */
export function insert(text: string, insertions: Insertion[]): string {
  const ending = lineEnding(text)
  return insertions
    .toSorted((a, b) => a.at - b.at)
    .reduceRight(
      (result, { at, text: added }) =>
        result.slice(0, at) + added.replaceAll('\n', ending) + result.slice(at),
      text,
    )
}

export interface List {
  /** The offsets of the brackets. */
  open: number
  close: number
  last?: { start: number; end: number }
}

function indentAt(text: string, offset: number): string {
  return (
    /[ \t]*/.exec(
      text
        .slice(0, offset)
        .split(/[\r\n]/)
        .at(-1) ?? '',
    )?.[0] ?? ''
  )
}

/** Adds an item to an array or object of JavaScript or JSON, laid out as its others are. */
export function append(text: string, { open, close, last }: List, item: string): Insertion[] {
  const lines = (indent: string): string => `\n${item}`.replaceAll('\n', `\n${indent}`)
  if (!last) {
    if (text[open] === '[') return [{ at: open + 1, text: item }]
    const indent = indentAt(text, open)
    const closing = /[\r\n]/.test(text.slice(open, close)) ? '' : `\n${indent}`
    return [{ at: open + 1, text: lines(indent + indentUnit(text)) + closing }]
  }
  const tail = text
    .slice(last.end, close)
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) => '#'.repeat(comment.length))
  const lineEnd = tail.search(/[\r\n][^,)]*$/)
  const comma = tail.includes(',')
  const end = last.end + tail.lastIndexOf(')') + 1
  if (lineEnd < 0 || !/[\r\n]/.test(text.slice(open, last.start))) {
    return [{ at: end, text: `, ${item.replace(/\n\s*/g, ' ')}` }]
  }
  // After any comment on the last item's line, which is about that item.
  const added = { at: last.end + lineEnd, text: lines(indentAt(text, last.start)) + (comma ? ',' : '') }
  return comma ? [added] : [{ at: end, text: ',' }, added]
}

/** A file that a person keeps, with what it takes to write it back as it was. */
export interface TextFile {
  path: string
  /** Undefined for a file that is not there yet. */
  text?: string
  bom: boolean
  /** Latin-1 maps each byte to itself, so it carries any legacy encoding through an edit. */
  encoding: 'utf8' | 'latin1'
}

const BOM = '\uFEFF'

/** Not core's decoder: the file is written back, and decoding forgets its byte-order mark and replaces legacy bytes. */
export function readTextFile(path: string): TextFile {
  if (!existsSync(path)) return { path, bom: false, encoding: 'utf8' }
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    throw new UnsafeEdit(`it cannot be read (${messageOf(error)})`)
  }
  if (bytes.includes(0)) throw new UnsafeEdit('it is saved as UTF-16 or holds binary data; save it as UTF-8')
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1'
  const text = bytes.toString(encoding)
  const bom = text.startsWith(BOM)
  return { path, text: bom ? text.slice(1) : text, bom, encoding }
}

export function requireWritable({ path, text }: TextFile): void {
  try {
    if (text !== undefined) accessSync(path, constants.W_OK)
  } catch {
    throw new UnsafeEdit('it is read-only')
  }
}

/** Keeps the file's links, mode and encoding. */
export function writeTextFile(file: TextFile, text: string): void {
  if (readTextFile(file.path).text !== file.text) {
    throw new ReticleError(
      'STORAGE_FAILED',
      `${file.path} changed while init was waiting.`,
      'Run init again.',
    )
  }
  const path = realPath(file.path)
  const mode = file.text === undefined ? undefined : statSync(path).mode
  writeFileAtomic(path, Buffer.from((file.bom ? BOM : '') + text, file.encoding), {
    shared: mode === undefined,
  })
  if (mode !== undefined) chmodSync(path, mode)
}
