import type { Check } from '@reticle/core'
import type { Session, SessionCall } from '../session/session.js'
import { blindSpotsOf } from './blind-spots.js'
import { errorCause, showCause } from './cause.js'
import { latestUncaught } from './crash.js'
import type { Doubt } from './doubt.js'
import type { Outcome } from './kind.js'
import type { Mark } from './mark.js'
import type { Settled } from './settle.js'
import { claimOf } from './table.js'
import { latestAct } from './window.js'
import { list } from './wording.js'

export const RELOADED = 'the page reloaded unasked, most likely for the dev server'

/** Whether the page reloaded by itself since the cursor, taking with it whatever a step had begun. */
export function wasReloaded({ events }: Session, cursor: number): boolean {
  return events.since(cursor, 'reload').some(({ own }) => !own)
}

function reloadDoubt(session: Session, mark: Mark): Doubt | undefined {
  const act = latestAct(session)
  if (!act || !wasReloaded(session, Math.max(act.cursor, mark.cursor))) return undefined
  const reloadSeq = session.events.since(Math.max(act.cursor, mark.cursor), 'reload')[0]?.seq ?? 0
  return {
    reason: `${RELOADED}; nothing was repeated, so check what took effect before you act again`,
    spoils(outcome, check) {
      if (outcome.verdict === 'pass') return claimOf(outcome.by ?? check) !== 'presence'
      const isFromBefore = outcome.events?.every(
        (event) => event.seq < reloadSeq && !('state' in event && event.state === 'cancelled'),
      )
      return !(outcome.final && isFromBefore)
    },
  }
}

async function blankDoubt(call: SessionCall, { reading }: Settled): Promise<Doubt | undefined> {
  const { blank, overlay, url } = reading.main
  const spoils = (outcome: Outcome, check: Check): boolean =>
    outcome.verdict === 'pass' && claimOf(outcome.by ?? check) === 'absence'
  if (overlay) return { reason: `the dev server shows the error ${JSON.stringify(overlay)}`, spoils }
  if (!blank) return undefined
  if (url.startsWith('chrome-error:')) return { reason: 'the page did not load', spoils }
  const error = latestUncaught(call.session)
  if (!error) return { reason: 'the page is blank', spoils: () => false }
  return {
    reason: `the page crashed and is blank after ${showCause(await errorCause(call, error))}`,
    event: error,
    spoils,
  }
}

export async function doubtsAbout(call: SessionCall, mark: Mark, settled: Settled): Promise<Doubt[]> {
  const { pending, reading } = settled
  const doubts: (Doubt | undefined | false)[] = [
    reading.main.throttled && {
      reason:
        'the tab is in the background, where the browser throttles it; bring it to the front, or use a lease',
      spoils: (outcome) => !outcome.final,
    },
    reloadDoubt(call.session, mark),
    ...blindSpotsOf(call.session, mark),
    await blankDoubt(call, settled),
    pending.length > 0 && {
      reason: `still pending at the timeout: ${list(pending)}`,
      spoils: (outcome, check) => outcome.verdict === 'pass' && claimOf(outcome.by ?? check) !== 'presence',
    },
  ]
  return doubts.filter((doubt) => typeof doubt === 'object')
}
