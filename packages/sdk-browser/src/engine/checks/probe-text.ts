import type { Findings, TextProbe } from '@reticle/core'
import { describeElement } from '../dom/describe.js'
import { comparable, LEAST_SIMILARITY, quote, similarityTo } from '../dom/text.js'
import { closest, contains, descendantsOf, ownTextOf } from '../dom/tree.js'
import { isVisible, whyHidden } from '../dom/visibility.js'
import { sourceOf } from '../source/source.js'
import { findAll } from '../targets/find.js'
import { searchedFrames } from '../targets/frames.js'
import { isOfThisDocument } from '../targets/refs.js'
import { whyIllegible } from './legibility.js'
import { wasThere } from './new-text.js'
import {
  elementOfPiece,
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

export function probeText(
  { contains: given, exact, within, thorough }: TextProbe,
  explain: boolean,
): Findings['text'] {
  const wanted = comparable(given)
  const containers = within && [...findAll(within), ...findAll(within, { includeHidden: true })]
  const roots = containers ? [...new Set(containers)] : [document.documentElement]
  const finding: Findings['text'] = {
    found: false,
    wasThere: !within && wasThere(wanted),
    stale: [within?.node, within?.within?.node].some((node) => node && !isOfThisDocument(node)),
    hasContainer: roots.length > 0,
    animating: false,
    frames: thorough ? searchedFrames(within) : [],
    notes: [],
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
