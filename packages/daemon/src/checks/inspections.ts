// The checks that judge a whole page. They run after the others have been read, since they take long and may resize it.
import { setTimeout as sleep } from 'node:timers/promises'
import { isReticleError } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import { DocumentReplaced } from '../session/driver.js'
import { RestWatch } from '../session/rest.js'
import type { SessionCall } from '../session/session.js'
import type { Inspection, Outcome } from './kind.js'
import { readSettled } from './settle.js'

const DRAWING_MS = 3000
/** Between two inspections of a page that may still finish loading. */
const PAUSE_MS = 1000
const RECHECK_MS = 200

function inspectionOf(call: SessionCall): Inspection {
  const { session, deadline } = call
  const waitMs = Math.min(DRAWING_MS * Math.max(1, call.leasesPerCore()), deadline.remaining() / 4)
  return {
    session,
    deadline,
    waitMs,
    async settleAfter(change) {
      const before = session.work.now()
      await change()
      // The app hears of a change with the next frames.
      await session.driver.frames()[0].call('scrollRest', {}, deadline)
      return (
        (await readSettled(call, before, { checks: [], waitFor: 'timers' }, deadline.within(waitMs)))
          ?.pending ?? []
      )
    },
  }
}

async function inspectOnce(call: SessionCall, outcomes: Outcome[]): Promise<Outcome[]> {
  const inspected = [...outcomes]
  const resizingLast = [...outcomes.entries()].sort(
    ([, a], [, b]) => (a.resizes ? 1 : 0) - (b.resizes ? 1 : 0),
  )
  for (const [index, outcome] of resizingLast) {
    const result = await outcome.inspect?.(inspectionOf(call)).catch((error: unknown): Outcome => {
      if (call.deadline.expired && isReticleError(error, 'PAGE_UNRESPONSIVE'))
        return {
          verdict: 'unknown',
          observed: "the call's time ran out before it was judged; assert it again",
        }
      if (!(error instanceof DocumentReplaced)) throw error
      return { verdict: 'unknown', observed: 'the page was replaced while it was being judged' }
    })
    if (result) inspected[index] = { ...result, by: result.by ?? outcome.by }
  }
  call.requireScope()
  return inspected
}

/** Waits a little. Says whether the page is at rest, so that the next inspection will be the last word. */
async function comesToRest(call: SessionCall, waiting: Deadline): Promise<boolean> {
  const rest = new RestWatch(call, waiting)
  for (const pause = waiting.within(PAUSE_MS); !pause.expired; await sleep(RECHECK_MS)) {
    if (await rest.isCertain()) return true
  }
  return false
}

/**
 * The outcomes with their inspections done. An undecided one is tried again while the page may yet change.
 * A fault stands, since waiting or resizing would only let a faulty toast or menu go away.
 */
export async function inspectAll(
  call: SessionCall,
  outcomes: Outcome[],
  waiting: Deadline,
): Promise<Outcome[]> {
  if (!outcomes.some(({ inspect }) => inspect)) return outcomes
  for (let isLast = outcomes.some(({ verdict, resizes }) => verdict !== 'pass' || resizes); ;) {
    const began = performance.now()
    const inspected = await inspectOnce(call, outcomes)
    const hasTime = !waiting.expired && call.deadline.remaining() > 2 * (performance.now() - began + PAUSE_MS)
    const verdicts = inspected.map(({ verdict }) => verdict)
    if (isLast || !hasTime || verdicts.includes('fail') || !verdicts.includes('unknown')) return inspected
    isLast = await comesToRest(call, waiting)
  }
}
