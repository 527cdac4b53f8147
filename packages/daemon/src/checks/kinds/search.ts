import type { Check, Findings, Target } from '@reticle/core'
import type { Session } from '../../session/session.js'
import type { Claim, Outcome } from '../kind.js'
import { quote, showTarget } from '../wording.js'

/** The warning for text that matched only inside a longer word or number. */
export function partialMatch(partOf: string | undefined, exact: Check): string | undefined {
  return (
    partOf &&
    `It matched only a part of ${quote(partOf)}. For the whole text, use "exact": ${JSON.stringify(exact)}.`
  )
}

/** What can make a search of the page prove less than it seems to, for elements and for text alike. */
export function qualifySearch(
  session: Session,
  outcome: Outcome,
  claim: Claim,
  findings: Findings['element' | 'text'][],
  within: Target | undefined,
): Outcome {
  if (findings.some(({ stale }) => stale)) {
    return {
      verdict: 'unknown',
      final: true,
      observed: 'the ref is from an earlier page; look again for a fresh one',
    }
  }
  if (outcome.verdict === 'pass' && claim !== 'presence' && findings.some(({ animating }) => animating)) {
    return { verdict: 'unknown', observed: 'a match is invisible, but still being animated' }
  }
  const readable = new Set<string | null>(session.driver.frames().map(({ key }) => key))
  if (outcome.verdict === 'pass' && findings.some(({ frames }) => frames.some((key) => !readable.has(key)))) {
    return {
      verdict: 'unknown',
      observed: 'a frame has not loaded or cannot be read; scroll to it, or narrow with "within"',
    }
  }
  if (!within || findings.some(({ hasContainer }) => hasContainer)) return outcome
  const nowhere = `"within" (${showTarget(within)}) matches nothing`
  if (outcome.verdict === 'pass') return { ...outcome, warning: `${nowhere}, so nothing was searched.` }
  return outcome.observed.includes('"within"') ? outcome : { ...outcome, observed: nowhere }
}
