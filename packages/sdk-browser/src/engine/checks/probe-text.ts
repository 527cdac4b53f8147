import type { Findings, TextProbe } from '@reticle/core'
import { describeElement } from '../dom/describe.js'
import { collapse, LEAST_SIMILARITY, quote, similarityTo } from '../dom/text.js'
import { descendantsOf, ownTextOf } from '../dom/tree.js'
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
  linesOf,
  occurrences,
  piecesOf,
  type Line,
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
    .find((element) => collapse(ownTextOf(element)).includes(wanted))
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

export function probeText({ contains, within, thorough }: TextProbe, explain: boolean): Findings['text'] {
  const wanted = collapse(contains)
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
  for (const root of roots) {
    for (const pieces of occurrences(piecesOf(root), wanted)) {
      const element = pieces.map(elementOfPiece).find(Boolean)
      const isLaidOut = pieces.every(isSeen)
      const why = isLaidOut && !thorough && whyIllegible(pieces)
      if (why && explain && element)
        illegible ??= {
          notes: [`it is in ${describeElement(element)}, but ${why}`],
          source: sourceOf(element),
        }
      if (!isLaidOut || why) finding.animating ||= isAnimating(element)
      else if (!explain || !element) return { ...finding, found: true }
      else return { ...finding, found: true, notes: [describeElement(element)], source: sourceOf(element) }
    }
  }
  return explain ? { ...finding, ...(illegible ?? explainMissing(roots, wanted, Boolean(within))) } : finding
}
