import type { Check } from '@reticle/core'
import type { CheckWindow } from '../session/check-window.js'
import type { Logged } from '../session/event-log.js'
import { beganBefore } from '../session/page-work.js'
import type { Session, SessionCall } from '../session/session.js'
import { errorCause, errorsSince, failedRequestsSince, showCause } from './cause.js'
import type { Outcome } from './kind.js'
import { overflowWarning } from './kinds/layout.js'
import type { Reading } from './reading.js'
import { claimOf, expectedOf, sightDenials } from './table.js'
import { list, showRequest } from './wording.js'

const ALREADY_TRUE = 'Already true before acting'

export interface Judged {
  check: Check
  outcome: Outcome
}

/** Whether a pass may owe nothing to what was just done. */
function heldBefore(session: Session, window: CheckWindow, { check, outcome }: Judged): boolean {
  if (outcome.verdict !== 'pass' || claimOf(outcome.by ?? check) === 'absence') return false
  const { acted } = window
  if (outcome.events)
    return window.heldBefore !== undefined && outcome.events.every(({ seq }) => seq <= acted.cursor)
  // After a page load, that something is still so is the very thing being checked.
  if (session.events.since(acted.cursor, 'load').length) return false
  return window.heldBefore?.includes(JSON.stringify(check)) ?? Boolean(outcome.wasTrue)
}

/** Beside a check that something has gone, one that held before says what must stay, unless the act also sent data. */
function checksRemoval({ events }: Session, { acted, absentBefore }: CheckWindow, judged: Judged[]): boolean {
  const hasGone = ({ check }: Judged): boolean =>
    sightDenials(check).some((denial) => absentBefore?.includes(JSON.stringify(denial)) === false)
  return (
    judged.some(hasGone) &&
    events.since(acted.cursor, 'request').every(({ requestBody }) => requestBody === '')
  )
}

/** The requests of a pass, if every one was sent by a timer or an answer that was already on its way when the window began. */
function setOffEarlier(reading: Reading, window: CheckWindow, { outcome }: Judged): Logged<'request'>[] {
  const requests = outcome.events?.filter((event) => event.type === 'request') ?? []
  const isEarly = (request: Logged<'request'>): boolean => {
    const origin = reading.originOf(request)
    return origin !== undefined && !origin.background && beganBefore(origin, window)
  }
  return outcome.verdict === 'pass' && requests.every(isEarly) ? requests : []
}

/** What is suspicious but decides nothing. `told` are the events that the reply names elsewhere. */
export async function warningsOf(
  call: SessionCall,
  window: CheckWindow,
  reading: Reading,
  judged: Judged[],
  told: Logged[],
): Promise<string[]> {
  const { session } = call
  const show = (requests: Logged<'request'>[]): string =>
    list(requests.map((request) => showRequest(session, request)))
  const stale = checksRemoval(session, window, judged)
    ? []
    : judged.filter((item) => heldBefore(session, window, item))
  const early = judged.flatMap((item) => setOffEarlier(reading, window, item))
  const failed = failedRequestsSince(session, window.acted.cursor).filter((event) => !told.includes(event))
  const [error, ...moreErrors] = errorsSince(session, window.cursor).filter((event) => !told.includes(event))
  const more = moreErrors.length ? ` and ${moreErrors.length} more` : ''
  return [
    ...judged.map(({ outcome }) => outcome.warning),
    stale.length &&
      `${ALREADY_TRUE}: ${list(stale.map(({ check, outcome }) => expectedOf(outcome.by ?? check)))}.`,
    early.length && `Set off by something begun before acting: ${show(early)}.`,
    failed.length && `Failed, and not checked: ${show(failed)}.`,
    !judged.some(({ check }) => check.kind === 'layout' && !check.within && !check.widths) &&
      (await overflowWarning(call, reading.main)),
    error && `In the console: ${showCause(await errorCause(call, error))}${more}.`,
  ].filter((warning) => typeof warning === 'string')
}
