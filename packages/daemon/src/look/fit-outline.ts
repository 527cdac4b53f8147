import { sampleRef, type RefTable } from '../session/refs.js'
import { linesOf, type Detail, type FrameOutline, type Line } from './outline-lines.js'

/** From everything to the least that still shows what a list is like. */
const DETAILS: Detail[] = [
  { rows: Infinity, characters: 2000 },
  { rows: Infinity, characters: 200 },
  ...[200, 100, 70, 50, 35, 25, 20, 15, 12, 10, 8].map((rows) => ({ rows, characters: 200 })),
  { rows: 5, characters: 120 },
  { rows: 3, characters: 80 },
]
const CUT_NOTE_TOKENS = 10

export interface FittedOutline {
  text: string
  /** Rows were folded or lines cut. */
  isPartial: boolean
}

function textOf(line: Line, ref: string | undefined): string {
  return `${line.head}${line.referent ? ` [ref=${ref}]` : ''}${line.tail}`
}

export function showLine(refs: RefTable, line: Line): string {
  return textOf(line, line.referent && refs.show(line.referent.frame, line.referent.node))
}

/** As many lines as fit, in the page's order. Those of a dialog are picked first. */
export function pick(lines: Line[], budget: number): Line[] {
  const ref = sampleRef()
  const picked = new Set<Line>()
  let left = budget
  for (const isUrgent of [true, false]) {
    for (const line of lines.filter((candidate) => candidate.isUrgent === isUrgent)) {
      const cost = estimateTokens(textOf(line, ref)) + 1
      if (cost > left) break
      left -= cost
      picked.add(line)
    }
  }
  return lines.filter((line) => picked.has(line))
}

/** Shortens long text, then folds what repeats, and only then cuts the end off. */
export function fitOutline(refs: RefTable, outlines: FrameOutline[], budget: number): FittedOutline {
  let all: Line[] = []
  let shown: Line[] = []
  for (const detail of DETAILS) {
    all = linesOf(outlines, detail)
    shown = pick(all, budget - CUT_NOTE_TOKENS)
    if (shown.length === all.length) break
  }
  const texts = shown.map((line) => showLine(refs, line))
  const cut = all.length - shown.length
  const isWalkCut = outlines.some(({ page }) => page.isCut)
  if (cut || isWalkCut) texts.push(`- … ${isWalkCut ? 'many' : cut} more lines`)
  return { text: texts.join('\n'), isPartial: cut > 0 || isWalkCut || shown.some((line) => line.isFold) }
}

const PIECES = / ?[A-Z]?[a-z]+| ?[A-Z]+|\d{1,3}|\s+| ?[!-/:-@[-`{-~]+|[^]/gu

function costOf(piece: string): number {
  const { length } = piece.trimStart()
  if (/[a-z]/.test(piece)) {
    // Letters that make no word, as in a hash, split into many tokens.
    const isWordLike = /[aeiouy]/i.test(piece) && !/[^aeiouy ]{4}/i.test(piece)
    return isWordLike ? Math.ceil(length / 6) : Math.ceil(length / 2)
  }
  if (/\d|^\s+$/.test(piece)) return 1
  if (piece.charCodeAt(0) < 128) return Math.ceil(length / 2)
  return piece.length > 1 ? 3 : piece.charCodeAt(0) < 0x800 ? 1 : 2
}

/** An estimate that errs high, since clients' tokenizers differ and a real one costs tens of megabytes. */
export function estimateTokens(text: string): number {
  let tokens = 0
  for (const [piece] of text.matchAll(PIECES)) tokens += costOf(piece)
  return tokens
}
