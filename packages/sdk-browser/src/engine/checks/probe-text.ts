import type { Findings, LinesProbe, PageTarget, TextProbe } from '@reticle/core'
import { describeElement } from '../dom/describe.js'
import { comparable, LEAST_SIMILARITY, quote, similarityTo } from '../dom/text.js'
import { closest, contains, descendantsOf, ownTextOf } from '../dom/tree.js'
import { isVisible, whyHidden } from '../dom/visibility.js'
import { sourceOf } from '../source/source.js'
import { findAll } from '../targets/find.js'
import { searchedFrames } from '../targets/frames.js'
import { isOfThisDocument } from '../targets/refs.js'
import { readablePieces, whyIllegible } from './legibility.js'
import { wasThere } from './new-text.js'
import {
  elementOfPiece,
  formsOf,
  isAnimating,
  isSeen,
  isWholeOf,
  linesOf,
  occurrences,
  partOf,
  piecesOf,
  type Line,
  type Piece,
} from './page-text.js'

const MOST_COMPARED = 5000
/** Text nodes and breaks. Each is measured and hit-tested for a regular expression. */
const MOST_PIECES = 60_000
const MOST_CHARACTERS = 500_000

type Explanation = Pick<Findings['text'], 'notes' | 'source'>

function nearestLine(lines: Line[], wanted: string): Line | undefined {
  const similarity = similarityTo(wanted)
  const scored = lines.slice(0, MOST_COMPARED).map((line) => ({ line, score: similarity(line.text) }))
  const close = scored.filter(({ score }) => score >= LEAST_SIMILARITY).sort((a, b) => b.score - a.score)
  return close.find(({ line }) => line.pieces.every(isSeen))?.line
}

function explainMissing(roots: Element[], wanted: string, isNarrowed: boolean): Explanation {
  const holder = roots
    .flatMap((root) => [root, ...descendantsOf(root)])
    .find((element) => comparable(ownTextOf(element)).includes(wanted))
  if (holder) {
    const why = isVisible(holder) ? 'not showing it' : whyHidden(holder)
    return { notes: [`it is in ${describeElement(holder)}, which is ${why}`], source: sourceOf(holder) }
  }
  const lines = roots.flatMap((root) => linesOf(piecesOf(root)))
  const nearest = nearestLine(lines, wanted)
  const element = nearest?.pieces.map(elementOfPiece).find(Boolean) ?? (isNarrowed ? roots[0] : undefined)
  const source = element && sourceOf(element)
  if (nearest) return { notes: [`nearest is ${quote(nearest.text, 160)}`], source }
  const shown = lines.slice(0, 30).filter((line) => line.pieces.every(isSeen))
  return {
    notes: shown.length ? [`the text there is ${quote(shown.map((line) => line.text).join(' '), 160)}`] : [],
    source,
  }
}

/** Whether the occurrence is a whole line, or all the text of an element around it. */
function isWhole(pieces: Piece[], wanted: string, lines: () => Line[]): boolean {
  const [start, end] = [pieces[0], pieces.at(-1)].map((piece) => piece && elementOfPiece(piece))
  const holder = closest(start, (box) => contains(box, end))
  if (holder && isWholeOf(piecesOf(holder), wanted)) return true
  return lines().some(
    (line) => line.pieces.some((piece) => piece === pieces[0]) && isWholeOf(line.pieces, wanted),
  )
}

function rootsOf(within: PageTarget | undefined): Element[] {
  return within
    ? [...new Set([...findAll(within), ...findAll(within, { includeHidden: true })])]
    : [document.documentElement]
}

function searchOf(
  roots: Element[],
  within: PageTarget | undefined,
  thorough: boolean,
): Omit<Findings['text'], 'found' | 'wasThere'> {
  return {
    stale: [within?.node, within?.within?.node].some((node) => node && !isOfThisDocument(node)),
    hasContainer: roots.length > 0,
    animating: false,
    frames: thorough ? searchedFrames(within) : [],
    notes: [],
  }
}

export function probeLines({ within, thorough }: LinesProbe, explain: boolean): Findings['lines'] {
  const roots = rootsOf(within)
  const all = roots.map(piecesOf)
  let [pieces, characters] = [0, 0]
  const hasRoom = ({ text }: Piece): boolean =>
    ++pieces <= MOST_PIECES && (characters += text.length) <= MOST_CHARACTERS
  const shown = all.map((each) => readablePieces(each.filter(hasRoom), thorough))
  const isFadingIn = (piece: Piece): boolean => !isSeen(piece) && isAnimating(elementOfPiece(piece))
  const [root] = roots
  return {
    ...searchOf(roots, within, thorough),
    animating: thorough && document.getAnimations().length > 0 && all.flat().some(isFadingIn),
    gap:
      pieces > MOST_PIECES || characters > MOST_CHARACTERS
        ? 'there is too much text to match; narrow it with "within"'
        : undefined,
    lines: shown.flatMap(linesOf).flatMap((line) => formsOf(line.pieces)),
    joined: shown.flatMap(formsOf).filter(Boolean),
    source: explain && within && root ? sourceOf(root) : undefined,
  }
}

export function probeText(
  { contains: given, exact, within, thorough }: TextProbe,
  explain: boolean,
): Findings['text'] {
  const wanted = comparable(given)
  const roots = rootsOf(within)
  const finding: Findings['text'] = {
    ...searchOf(roots, within, thorough),
    found: false,
    wasThere: !within && wasThere(wanted),
  }
  let illegible: Explanation | undefined
  let longer: Explanation | undefined
  let partial: Findings['text'] | undefined
  for (const root of roots) {
    const all = piecesOf(root)
    let lines: Line[] | undefined
    for (const occurrence of occurrences(all, wanted)) {
      const { pieces } = occurrence
      const element = pieces.map(elementOfPiece).find(Boolean)
      const part = partOf(occurrence, wanted)
      if (part && partial) continue
      const told = (note: (described: string) => string): Explanation =>
        explain && element
          ? { notes: [note(describeElement(element))], source: sourceOf(element) }
          : { notes: [] }
      const isLaidOut = pieces.every(isSeen)
      if (exact && isLaidOut && !isWhole(pieces, wanted, () => (lines ??= linesOf(all)))) {
        longer ??= told((described) => `it is only a part of ${described}`)
        continue
      }
      const why = isLaidOut && !thorough && whyIllegible(pieces)
      if (why) illegible ??= told((described) => `it is in ${described}, but ${why}`)
      if (!isLaidOut || why) finding.animating ||= isAnimating(element)
      else if (part && !thorough && !exact)
        partial = { ...finding, found: true, partOf: part, ...told(String) }
      else return { ...finding, found: true, ...told(String) }
    }
  }
  if (partial || !explain) return partial ?? finding
  return { ...finding, ...(illegible ?? longer ?? explainMissing(roots, wanted, Boolean(within))) }
}
