import type { Proof } from '@reticle/core'
import { shorten } from '../checks/wording.js'
import { masked } from '../session/masking.js'
import { brokenBuild, type Traces } from './other-causes.js'
import { outage } from './outage.js'
import type { Ending } from './replay.js'

const CAUSE_CHARS = 240
/** The first rules out data that an earlier run used up, and the second, data that each run moves on. */
const PASSES_AFTER_FAILURE = 2

/** Two ways to run the same steps, which differ in the change alone. */
export interface Comparison {
  /** Names the base in a sentence. */
  place: string
  /** Whether the base runs other code on the server too. */
  hasServerChanged: boolean
  onBase(): Promise<Ending>
  onToday(): Promise<Ending>
  /** What else may have made the base fail at that step. */
  otherCause?(traces: Traces, step: number): string | undefined
}

export const unknownProof = (reason: string): Proof => ({ verdict: 'unknown', reason })

function told({ secrets, cause }: Ending, text = cause ?? 'no cause was given'): string {
  return shorten(masked(text, secrets).replace(/\.$/, ''), CAUSE_CHARS)
}

/**
 * A failure on the base counts only if it comes twice, and today's code then gets past that step twice. So it is
 * neither chance, nor a server that was still compiling, nor what the runs themselves wrote.
 */
export async function conclude(comparison: Comparison): Promise<Proof> {
  const { place, hasServerChanged, onBase, onToday, otherCause } = comparison
  const failures: Ending[] = []
  for (let mayRetry = true; failures.length < 2;) {
    const ending = await onBase()
    if (ending.verdict === 'pass') {
      const next = failures.length
        ? 'It failed there once, so it is not steady.'
        : 'Check what only the change does.'
      return { verdict: 'unproved', reason: `It also passes on ${place}. ${next}` }
    }
    if (ending.verdict === 'fail') failures.push(ending)
    else if (mayRetry) mayRetry = false
    else return unknownProof(`The replay on ${place} had no verdict: ${told(ending)}.`)
  }
  const failure = failures.reduce((one, other) => ((other.reached ?? 0) >= (one.reached ?? 0) ? other : one))
  const { step = 0, reached = step, check, secrets } = failure
  const replays = failures.flatMap(({ trace }) => trace ?? [])
  for (let pass = 0; pass < PASSES_AFTER_FAILURE; pass++) {
    const again = await onToday()
    if (again.verdict !== 'pass' && (again.step ?? 0) <= reached) {
      const hint = again.verdict === 'fail' ? ' Make it repeatable, as with ${unique}.' : ''
      return unknownProof(
        `It fails on ${place}, but did not pass again with the change: ${told(again)}.${hint}`,
      )
    }
    for (const each of new Set([failure, ...failures])) {
      if (!each.trace || !again.trace) continue
      const traces = { base: each.trace, today: again.trace }
      // A failure that came of an outage is not one of the two, even if it was the earlier.
      const down = outage(traces, replays, hasServerChanged)
      const cause = each === failure ? (brokenBuild(traces) ?? down ?? otherCause?.(traces, step)) : down
      if (cause) return unknownProof(`It fails on ${place}, but ${told(each, cause)}.`)
    }
  }
  const reason = `It fails on ${place}: ${told(failure)}.`
  return { verdict: 'proved', reason, step, ...masked({ check }, secrets) }
}
