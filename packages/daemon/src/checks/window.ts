import { isReticleError, ReticleError, type Check } from '@reticle/core'
import { windowFrom, type CheckWindow, type Moment } from '../session/check-window.js'
import { waitForEvents } from '../session/event-log.js'
import type { Session, SessionCall } from '../session/session.js'
import type { Reading } from './reading.js'
import { readSettled, type Look } from './settle.js'
import { claimOf, sightDenials } from './table.js'

/** Only a request that the browser refuses to send takes this long to be reported. */
const REPORT_MS = 2000
/** A stuck page must not hold up the step that would leave it. */
const BEFORE_MS = 2000

const SESSION_START: Moment = { cursor: 0, positions: {} }

function now(session: Session): CheckWindow {
  return windowFrom(session.work.now())
}

export function windowAt(session: Session, cursor: number): CheckWindow {
  return windowFrom(session.work.at(cursor))
}

/** Where a call's events count from: the cursor that it gives, or else the latest act. */
export function windowSince(session: Session, since: number | undefined): CheckWindow {
  if (since !== undefined && since > session.events.cursor) {
    const message = `"since" is ${since}, but this session's cursor is only at ${session.events.cursor}.`
    throw new ReticleError(
      'INVALID_ARGUMENT',
      message,
      'Give a "cursor" that this session returned, or 0 for all events.',
    )
  }
  if (since !== undefined) return windowAt(session, since)
  const { cursor, positions, acted } = session.latestAct ?? windowFrom(SESSION_START)
  return { cursor, positions, acted }
}

/** A mock holds back the report of a request, which would then be taken for the next step's. */
async function awaitReports({ session, deadline }: SessionCall, reading: Reading): Promise<void> {
  const sent = reading.unlogged.filter(({ background }) => !background)
  const readAt = session.events.lastSeq
  const areLogged = (): boolean =>
    sent.every(({ url }) => session.events.since(readAt, 'request').some((entry) => entry.url === url))
  if (sent.length) await waitForEvents(session.events, deadline.within(REPORT_MS), areLogged)
}

/** Reading first also lets the events of earlier steps arrive, so that they fall before the window. */
async function beginWindow(call: SessionCall, look: Look): Promise<CheckWindow> {
  const { session } = call
  const brief = { ...call, deadline: call.deadline.within(BEFORE_MS) }
  try {
    const denials = look.checks.flatMap(sightDenials)
    const checks = [...new Set([...look.checks, ...denials])]
    const settled = await readSettled(brief, now(session), { ...look, checks }, brief.deadline.within(0))
    if (settled) await awaitReports(call, settled.reading)
    const held = look.checks.filter((check, index) => {
      const outcome = settled?.outcomes[index]
      return outcome?.verdict === 'pass' && !outcome.events && claimOf(outcome.by ?? check) !== 'absence'
    })
    const absent = denials.filter((check) => settled?.outcomes[checks.indexOf(check)]?.verdict === 'pass')
    return {
      ...now(session),
      absentBefore: look.checks.length ? absent.map((check) => JSON.stringify(check)) : undefined,
      heldBefore: look.checks.length ? held.map((check) => JSON.stringify(check)) : undefined,
    }
  } catch (error) {
    if (isReticleError(error) && ['PAGE_UNRESPONSIVE', 'BROWSER_SLOW', 'STALE_REF'].includes(error.code))
      return now(session)
    throw error
  }
}

/** Called before an act's first step, with the act's own checks. */
export async function beginAct(call: SessionCall, checks: Check[] = []): Promise<CheckWindow> {
  const started = await beginWindow(call, { checks, text: 'remember' })
  return (call.session.latestAct = call.session.latestAct ? started : { ...started, ...SESSION_START })
}

/** Called before a step, with the checks that will count from it. With none it costs nothing. */
export async function beginStep(call: SessionCall, checks: Check[] = []): Promise<CheckWindow> {
  return checks.length ? beginWindow(call, { checks }) : now(call.session)
}
