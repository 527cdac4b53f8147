import type { Check, Findings, PageTarget, Target } from '@reticle/core'
import type { PageFrame } from '../../session/driver.js'
import type { Session } from '../../session/session.js'
import { frameQueries, framesInside, visibleFrames } from '../../targets/queries.js'
import type { Claim, Inquiry, Outcome } from '../kind.js'
import { quote, showTarget } from '../wording.js'

export interface Place {
  frame: PageFrame
  within?: PageTarget
}

/** The visible frames, or the containers that `within` names and the frames inside them. */
export async function placesOf(
  within: Target | undefined,
  { session, deadline }: Pick<Inquiry, 'session' | 'deadline'>,
): Promise<Place[]> {
  if (!within) return (await visibleFrames(session, deadline)).map((frame) => ({ frame }))
  const containers = await frameQueries(session, within, deadline)
  const places = containers.map(async ({ frame, target }) => [
    { frame, within: target },
    ...(await framesInside(session, frame, target, deadline)).map((inner) => ({ frame: inner })),
  ])
  return (await Promise.all(places)).flat()
}

/** The warning for text that matched only inside a longer word or number. */
export function partialMatch(partOf: string | undefined, exact: Check): string | undefined {
  return (
    partOf &&
    `It matched only a part of ${quote(partOf)}. For the whole text, use "exact": ${JSON.stringify(exact)}.`
  )
}

/** Says so if one of the frames that a search took in was not read. */
export function unreadFrame(session: Session, searches: { frames: (string | null)[] }[]): string | undefined {
  const readable = new Set<string | null>(session.driver.frames().map(({ key }) => key))
  return searches.some(({ frames }) => frames.some((key) => !readable.has(key)))
    ? 'a frame has not loaded or cannot be read; scroll to it, or narrow with "within"'
    : undefined
}

/** What can make a search of the page prove less than it seems to, for elements and for text alike. */
export function qualifySearch(
  session: Session,
  outcome: Outcome,
  claim: Claim,
  findings: Findings['element' | 'text' | 'lines'][],
  within: Target | undefined,
): Outcome {
  if (findings.some(({ stale }) => stale)) {
    return {
      verdict: 'unknown',
      final: true,
      observed: 'the ref is from an earlier page; look again for a fresh one',
    }
  }
  const gap = findings.find((finding) => finding.gap)?.gap
  if (gap) return { verdict: 'unknown', observed: gap }
  if (outcome.verdict === 'pass' && claim !== 'presence' && findings.some(({ animating }) => animating)) {
    return { verdict: 'unknown', observed: 'a match is invisible, but still being animated' }
  }
  const unread = outcome.verdict === 'pass' && unreadFrame(session, findings)
  if (unread) return { verdict: 'unknown', observed: unread }
  if (!within || findings.some(({ hasContainer }) => hasContainer)) return outcome
  const nowhere = `"within" (${showTarget(within)}) matches nothing`
  if (outcome.verdict === 'pass') return { ...outcome, warning: `${nowhere}, so nothing was searched.` }
  return outcome.observed.includes('"within"') ? outcome : { ...outcome, observed: nowhere }
}
