import { parseUrl, type Check } from '@reticle/core'
import type { CheckWindow } from '../session/check-window.js'
import type { Logged } from '../session/event-log.js'
import { hasFailed, isDevRequest } from '../session/event-rules.js'
import type { Session, SessionCall } from '../session/session.js'
import { errorCause, latestUncaught, showCause } from './cause.js'
import type { Evidence, Outcome } from './kind.js'
import type { Settled } from './settle.js'
import { claimOf, kindOf, mayStateAbsence } from './table.js'
import { list, showRequest } from './wording.js'

/** Something about the whole page that makes a reading prove less. */
interface Doubt {
  reason: string
  /** The error that the reason names. */
  event?: Logged
  /** Whether it turns this outcome into `unknown`. A verdict that it leaves standing gets the reason as a warning. */
  spoils(outcome: Outcome, check: Check): boolean
}

export const RELOADED = 'the page reloaded unasked, most likely for the dev server'

/** Whether the page reloaded by itself since the cursor, taking with it whatever a step had begun. */
export function wasReloaded({ events }: Session, cursor: number): boolean {
  return events.since(cursor, 'reload').some(({ own }) => !own)
}

/** What lies in a blind spot may be the very thing that a check says is not there, or is there only once. */
function blindSpot(reason: string, hidden: Evidence[]): Doubt {
  return {
    reason: `${reason}; use a lease to see everything`,
    spoils(outcome, check) {
      const decisive = outcome.by ?? check
      if (!hidden.includes(kindOf(decisive).evidence)) return false
      return outcome.verdict === 'pass' ? claimOf(decisive) !== 'presence' : !outcome.final
    },
  }
}

/** What a person's tab cannot see from inside the page. */
function blindSpotsOf(session: Session, window: CheckWindow): Doubt[] {
  const unseen = session.driver.unseen?.() ?? []
  const hasLoaded =
    !session.driver.can.watchBetweenPages &&
    session.events.since(Math.max(1, window.cursor), 'load').length > 0
  return [
    hasLoaded && blindSpot("a person's tab does not show what happens between two pages", ['traffic']),
    unseen.includes('workers') && blindSpot("a person's tab does not show what its workers do", ['traffic']),
    unseen.includes('frames') &&
      blindSpot("a person's tab does not show what is in its frames", ['traffic', 'content']),
  ].filter((doubt) => doubt !== false)
}

function reloadDoubt(session: Session, window: CheckWindow): Doubt | undefined {
  const act = session.latestAct?.acted
  if (!act || !wasReloaded(session, Math.max(act.cursor, window.cursor))) return undefined
  const reloadSeq = session.events.since(Math.max(act.cursor, window.cursor), 'reload')[0]?.seq ?? 0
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

/** What the document needed to run and did not get. A dev server may answer for a missing module with the app's HTML. */
function missingCode({ events }: Session, url: string, isBlank: boolean): Logged<'request'> | undefined {
  const loaded = events.since(0, 'load').at(-1)?.seq ?? 0
  const requests = events.since(0, 'request')
  const page = requests.findLast(({ resource, seq }) => resource === 'document' && seq < loaded)
  if (isBlank && page && hasFailed(page)) return page
  return requests.find((request) => {
    const { origin, pathname = '' } = parseUrl(request.url) ?? {}
    if (request.seq < (page?.seq ?? loaded) || request.resource !== 'code' || pathname.endsWith('.css'))
      return false
    const isMissing = hasFailed(request) || request.responseType?.startsWith('text/html')
    return isMissing && !isDevRequest(request) && (isBlank || origin === parseUrl(url)?.origin)
  })
}

async function blankDoubt(call: SessionCall, { reading }: Settled): Promise<Doubt | undefined> {
  const { blank, bare, overlay, url } = reading.main
  const spoils = (outcome: Outcome, check: Check): boolean =>
    outcome.verdict === 'pass' && mayStateAbsence(outcome.by ?? check)
  if (overlay) return { reason: `the dev server shows the error ${JSON.stringify(overlay)}`, spoils }
  if (url.startsWith('chrome-error:')) return { reason: 'the page did not load', spoils }
  const missing = blank || bare ? missingCode(call.session, url, blank) : undefined
  if (missing) {
    const reason = `the app did not start: ${showRequest(call.session, missing)}${hasFailed(missing) ? '' : ' is not a script'}`
    return { reason, event: missing, spoils }
  }
  if (!blank) return undefined
  const error = latestUncaught(call.session)
  if (!error) return { reason: 'the page is blank', spoils: () => false }
  return {
    reason: `the page crashed and is blank after ${showCause(await errorCause(call, error))}`,
    event: error,
    spoils,
  }
}

export async function doubtsAbout(
  call: SessionCall,
  window: CheckWindow,
  settled: Settled,
): Promise<Doubt[]> {
  const { pending, overdue, reading } = settled
  const doubts: (Doubt | undefined | false)[] = [
    reading.main.throttled && {
      reason:
        'the tab is in the background, where the browser throttles it; bring it to the front, or use a lease',
      spoils: (outcome) => !outcome.final,
    },
    reloadDoubt(call.session, window),
    ...blindSpotsOf(call.session, window),
    await blankDoubt(call, settled),
    pending.length > 0 && {
      reason: `still pending at the timeout: ${list(pending)}`,
      spoils: (outcome, check) => outcome.verdict === 'pass' && claimOf(outcome.by ?? check) !== 'presence',
    },
    overdue.length > 0 && { reason: `no longer waited for: ${list(overdue)}`, spoils: () => false },
  ]
  return doubts.filter((doubt) => typeof doubt === 'object')
}
