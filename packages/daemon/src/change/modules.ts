// Finds the app's source files in a script, and where each place in a file has gone.
import { diffArrays } from 'diff'
import { fileOnDisk, plainText } from '../git/files.js'
import { findAppFile, findNamedFile, isLibrary } from '../source/app-files.js'
import type { SourceMap, SourceMappings } from '../source/source-map.js'

/** A place in a source file, and the place in the script that it has become. Both are offsets. */
export type Point = [source: number, script: number]

/** One source file inside one script. */
export interface Module {
  /** Absolute. */
  file: string
  /** The text that it was compiled from. Left out where nothing says. */
  text?: string
  /** Sorted by source offset. */
  points: Point[]
  /** The page runs another build of it than the dev server has now. */
  isOutdated?: boolean
}

interface Token {
  text: string
  at: number
}

const DIFF_MS = 300
/** A map with less than one place to so many characters tells only lines apart, or statements, as webpack's may. */
const COARSE_CHARACTERS = 12
/** Vite puts these in front of the first line after the map is made. */
const VITE_PREAMBLE =
  /^(import \{[^}]*__vite__[^;]*;|import\.meta\.hot = [^;]*;|import\.meta\.env = \{.*?\};)*/
/** What a bundler rewrites in plain JavaScript, beside imports and the names that they bring. */
const REWRITTEN = /^(export|default|import|meta|require|process|env|NODE_ENV|[.(){};,])$/
const IMPORTS =
  /^\s*(import|export)\b[^;'"`(=]*?(from\s*)?['"][^'"\n]*['"]|\b(import|require)\(['"][^'"\n]*['"]|^export\s*\{[^}]*}/gm

function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)]
}

function tokensOf(text: string, from = 0): Token[] {
  return [...text.matchAll(/[\p{L}\p{N}_$]+|\S/gu)].map((match) => ({
    text: match[0],
    at: from + match.index,
  }))
}

/** Pairs the tokens that both have, and returns those of the source that are left over. */
function align(source: Token[], script: Token[], points: Point[]): Token[] {
  const words = (tokens: Token[]): string[] => tokens.map(({ text }) => text)
  const parts = diffArrays(words(source), words(script), { timeout: DIFF_MS })
  if (!parts) return source
  const left: Token[] = []
  let [inSource, inScript] = [0, 0]
  for (const { added, removed, count } of parts) {
    for (const [index, token] of added ? [] : source.slice(inSource, inSource + count).entries()) {
      const match = removed ? undefined : script[inScript + index]
      if (match) points.push([token.at, match.at])
      else left.push(token)
    }
    if (!added) inSource += count
    if (!removed) inScript += count
  }
  return left
}

function pointsOf({ places }: SourceMappings, text: string, code: string, codeLines: number[]): Point[] {
  const textLines = lineStarts(text)
  const lineIn = (whole: string, starts: number[], line: number): Token[] =>
    tokensOf(whole.slice(starts[line], starts[line + 1]), starts[line])
  const preamble = VITE_PREAMBLE.exec(code)?.[0].length ?? 0
  const isCoarse = places.length * COARSE_CHARACTERS < text.length || places.every(([, column]) => !column)
  const points: Point[] = []
  for (const [index, [line, column, sourceLine, sourceColumn]] of places.entries()) {
    const [from, to] = [textLines[sourceLine], codeLines[line]]
    if (from === undefined || to === undefined) continue
    points.push([from + sourceColumn, to + column + (line ? 0 : preamble)])
    if (isCoarse && places[index - 1]?.[0] !== line)
      align(lineIn(text, textLines, sourceLine), lineIn(code, codeLines, line), points)
  }
  return points
}

/** Compilers repeat the last place at the start of the next line, which may lie outside its branch. */
function sorted(points: Point[], code: string): Point[] {
  return points.filter(([, at]) => /[^\s)\]};,]/.test(code[at] ?? ' ')).sort((a, b) => a[0] - b[0])
}

/** With no map, a script can still be read if it is the file with only its imports and exports rewritten. */
function unmappedModule(file: string, code: string): Module {
  const text = fileOnDisk(file)?.text
  // A bundle holds the file's words too, in strings that its top level evaluates.
  if (text === undefined || code.split('//# sourceURL=').length > 2) return { file, points: [] }
  const points: Point[] = []
  const left = align(tokensOf(text), tokensOf(code.replace(/\/\/# sourceMappingURL=\S*/, '')), points)
  const imported = new Set(tokensOf(text.match(IMPORTS)?.join('\n') ?? '').map((token) => token.text))
  const isSame = left.every((token) => REWRITTEN.test(token.text) || imported.has(token.text))
  return isSame ? { file, text, points: sorted(points, code) } : { file, points: [] }
}

export function modulesIn(url: string, code: string, map: SourceMap | undefined, folder: string): Module[] {
  const codeLines = lineStarts(code)
  const sources = map?.mappingsOf((source) => !isLibrary(source)) ?? []
  // For a file that nothing has compiled, Vite makes a map from the served code to itself.
  const isOwnMap = sources.length === 1 && code.startsWith(sources[0]?.text || '\0')
  if (!map?.sources.length || isOwnMap) {
    const file = findNamedFile(url, folder)
    return file ? [unmappedModule(file, code)] : []
  }
  return sources.flatMap((mappings): Module[] => {
    const found = findAppFile(mappings.source, folder, mappings.text)?.path
    const isItsText = found && fileOnDisk(found)?.text === plainText(mappings.text ?? '')
    const file = isItsText ? found : findNamedFile(mappings.source, folder)
    if (!file || mappings.text === undefined) return file ? [{ file, points: [] }] : []
    const text = plainText(mappings.text)
    return [{ file, text, points: sorted(pointsOf(mappings, text, code, codeLines), code) }]
  })
}

/** The modules of a served script, in another build of it that a page runs. A bundle changes when any module does. */
export function movedInto(code: string, served: string, modules: Module[]): Module[] {
  return modules.map((module) => {
    const offsets = module.points.map(([, at]) => at).sort((a, b) => a - b)
    const [first, last] = [offsets[0], offsets.at(-1)]
    if (first === undefined) return module
    const lineEnd = served.indexOf('\n', last)
    const own = served.slice(first, lineEnd < 0 ? undefined : lineEnd + 1)
    const start = code.indexOf(own)
    if (start < 0) return { file: module.file, points: [], isOutdated: true }
    if (start !== code.lastIndexOf(own)) return { file: module.file, points: [] }
    return { ...module, points: module.points.map(([source, at]): Point => [source, at - first + start]) }
  })
}
