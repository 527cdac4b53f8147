import { withPlainMarks } from '../dom/text.js'
import { closest, fits } from '../dom/tree.js'
import {
  elementOfPiece,
  isAnimating,
  isSeen,
  linesOf,
  piecesOf,
  textOf,
  type Line,
  type Piece,
} from './page-text.js'

const MOST_EXAMINED = 200
const MOST_REPORTED = 30
const LONGEST_LINE = 500
const PROMINENT = ['[role=alert], [role=status], [aria-live]', 'dialog, [role$=dialog]', 'h1, h2']

let before: string[] = []

export function rememberText(): void {
  before = linesOf(piecesOf(document.documentElement)).map((line) => line.text)
}

export function wasThere(text: string): boolean {
  return before.some((line) => withPlainMarks(line).includes(text))
}

function rankOf({ pieces }: Line): number {
  const element = pieces.map(elementOfPiece).find(Boolean)
  const rank = PROMINENT.findIndex((selector) => closest(element, (box) => fits(box, selector)))
  return rank < 0 ? PROMINENT.length : rank
}

/** The lines that were not there when the text was last remembered: announcements first, then dialogs and headings. */
export function appearedText(): string[] {
  const unmatched = new Map<string, number>()
  for (const text of before) unmatched.set(text, (unmatched.get(text) ?? 0) + 1)
  const fresh = linesOf(piecesOf(document.documentElement)).filter(({ text }) => {
    const left = unmatched.get(text) ?? 0
    unmatched.set(text, left - 1)
    return left <= 0
  })
  // Toasts and dialogs are usually the last things in a document.
  const examined =
    fresh.length > MOST_EXAMINED * 2
      ? [...fresh.slice(0, MOST_EXAMINED), ...fresh.slice(-MOST_EXAMINED)]
      : fresh
  const isShown = (piece: Piece): boolean => isSeen(piece) || isAnimating(elementOfPiece(piece))
  return examined
    .map((line) => ({ line, rank: rankOf(line) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_REPORTED)
    .map(({ line }) => textOf(line.pieces.filter(isShown)).slice(0, LONGEST_LINE))
    .filter(Boolean)
}
