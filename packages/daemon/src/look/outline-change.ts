import { isReticleError } from '@reticle/core'
import { diffArrays } from 'diff'
import { DocumentReplaced } from '../session/driver.js'
import type { RefTable } from '../session/refs.js'
import type { SessionCall } from '../session/session.js'
import { fitOutline, pick, showLine } from './fit-outline.js'
import { linesOf, type FrameOutline, type Line } from './outline-lines.js'
import { ANIMATION_MS, readFrame, STILL_ANIMATING } from './outline.js'

const TOKENS = 700
const MOST_LINES = 250
/** A stuck page must not hold up the step that would leave it. */
const ANSWER_MS = 1500
const GONE_SHOWN = 8
/** Past this it is another page, and its outline says more than the difference would. */
const MOST_EDITS = 120

export interface OutlineChange {
  /** Left out when the outline is the same. */
  text?: string
  /** Nothing else that can be seen has changed either. */
  looksTheSame: boolean
}

/** The whole page's outline. Undefined if it cannot be read now, which the act itself reports. */
export async function snapshot(call: SessionCall, waitMs?: number): Promise<FrameOutline | undefined> {
  const input = { maxLines: MOST_LINES, waitMs, isCompared: true }
  try {
    const outline = await readFrame(call, call.session.driver.frames()[0], input, ANSWER_MS + (waitMs ?? 0))
    call.requireScope()
    return outline
  } catch (error) {
    if (isReticleError(error) || error instanceof DocumentReplaced) return undefined
    throw error
  }
}

function fingerprintsOf({ page, inner }: FrameOutline): (number | undefined)[] {
  return [page.fingerprint, ...[...inner.values()].flatMap(fingerprintsOf)]
}

/** Every click moves the focus, so that is no change. */
const wordsOf = ({ head, tail }: Line): string => head.trimStart().replace(' [focused]', '') + tail
const marked = (mark: string, line: Line): Line => ({ ...line, head: line.head.replace('-', mark) })

function differenceOf(refs: RefTable, before: Line[], after: Line[]): string[] | undefined {
  const parts = diffArrays(before.map(wordsOf), after.map(wordsOf), { maxEditLength: MOST_EDITS })
  if (!parts) return undefined
  const [old, current] = [[...before], [...after]]
  const went: Line[] = []
  const came: Line[] = []
  for (const { added, removed, count } of parts) {
    const lines = { old: added ? [] : old.splice(0, count), current: removed ? [] : current.splice(0, count) }
    if (removed) went.push(...lines.old)
    if (added) came.push(...lines.current)
  }
  const isIn = (lines: Line[], { referent }: Line): boolean =>
    referent !== undefined && lines.some((line) => line.referent?.node === referent.node)
  const gone = went.filter((line) => !isIn(came, line))
  const shown = pick(
    came.map((line) => marked(isIn(went, line) ? '~' : '+', line)),
    TOKENS,
  )
  const more = (mark: string, count: number): string[] => (count > 0 ? [`${mark} … ${count} more lines`] : [])
  return [
    ...gone.slice(0, GONE_SHOWN).map(({ head, tail }) => head.trimStart() + tail),
    ...more('-', gone.length - GONE_SHOWN),
    ...shown.map((line) => showLine(refs, line).trimStart()),
    ...more('+', came.length - shown.length),
  ]
}

/** What came (`+`), went (`-`) or changed (`~`) since the snapshot. */
export async function changeSince(call: SessionCall, before: FrameOutline): Promise<OutlineChange> {
  const after = await snapshot(call, ANIMATION_MS)
  if (!after) return { looksTheSame: false }
  const { refs } = call.session
  const [old = [], current = []] = [before, after].map((each) =>
    linesOf([each], { rows: Infinity, characters: 200 }),
  )
  // An outline leaves out the page behind a modal dialog, and all of that has not gone.
  const hasOpenedModal = after.page.isModal && !before.page.isModal
  const lines = (hasOpenedModal ? undefined : differenceOf(refs, old, current)) ?? [
    hasOpenedModal ? '(A dialog has opened over the page.)' : '(Most of the page has changed. It is now:)',
    fitOutline(refs, [after], hasOpenedModal ? TOKENS : 2 * TOKENS).text,
  ]
  if (after.page.isAnimating) lines.push(`(${STILL_ANIMATING})`)
  const prints = fingerprintsOf(after)
  const looksTheSame =
    !lines.length && !prints.includes(undefined) && `${prints}` === `${fingerprintsOf(before)}`
  return { text: lines.join('\n') || undefined, looksTheSame }
}
