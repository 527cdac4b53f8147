import { isReticleError, ReticleError, type Check } from '@reticle/core'
import { waitForEvents } from '../session/event-log.js'
import { isOpen } from '../session/event-rules.js'
import type { Session, SessionCall } from '../session/session.js'
import type { Mark } from './mark.js'
import { deniesSight } from './outwaited.js'
import type { Reading } from './reading.js'
import { readSettled, type Look } from './settle.js'
import { claimOf } from './table.js'

export type { Mark }

/** Only a request that the browser refuses to send takes this long to be reported. */
const REPORT_MS = 2000
/** A stuck page must not hold up the step that would leave it. */
const BEFORE_MS = 2000

const SESSION_START: Mark = { cursor: 0, at: 0 }
const latestActs = new WeakMap<Session, Mark>()

function now(session: Session): Mark {
  return { cursor: session.events.cursor, at: Date.now() }
}

export function markAt(session: Session, cursor: number): Mark {
  return { cursor, at: session.events.timeOf(cursor) }
}

/** Where a call's events count from: the cursor that it gives, or else the latest act. */
export function windowSince(session: Session, since: number | undefined): Mark {
  if (since !== undefined && since > session.events.cursor) {
    const message = `"since" is ${since}, but this session's cursor is only at ${session.events.cursor}.`
    throw new ReticleError(
      'INVALID_ARGUMENT',
      message,
      'Give a "cursor" that this session returned, or 0 for all events.',
    )
  }
  if (since !== undefined) return markAt(session, since)
  const { cursor, at, acted } = latestActs.get(session) ?? SESSION_START
  return { cursor, at, acted }
}

/** Where the latest act began; undefined before the first. */
export function latestAct(session: Session): Mark | undefined {
  const mark = latestActs.get(session)
  return mark?.acted ?? mark
}

/** A mock holds back the report of a request, which would then be taken for the next step's. */
async function awaitReports({ session, deadline }: SessionCall, reading: Reading): Promise<void> {
  const sent = reading.frames
    .flatMap(({ requests }) => requests)
    .filter((request) => request.open && !request.background)
  const areLogged = (): boolean => {
    const logged = session.events.since(0, 'request')
    return sent.every(({ url, causedAt }) =>
      logged.some((entry) => entry.url === url && (isOpen(entry) || entry.at >= causedAt)),
    )
  }
  if (sent.length) await waitForEvents(session.events, deadline.within(REPORT_MS), areLogged)
}

/** Reading first also lets the events of earlier steps arrive, so that they fall before the mark. */
async function markAfterReading(call: SessionCall, look: Look): Promise<Mark> {
  const { session } = call
  const brief = { ...call, deadline: call.deadline.within(BEFORE_MS) }
  try {
    const settled = await readSettled(brief, now(session), look, brief.deadline.within(0))
    if (settled) await awaitReports(call, settled.reading)
    const held = look.checks.filter((check, index) => {
      const outcome = settled?.outcomes[index]
      return outcome?.verdict === 'pass' && !outcome.events && claimOf(outcome.by ?? check) !== 'absence'
    })
    const absent = look.checks.filter(
      (check, index) => deniesSight(check) && settled?.outcomes[index]?.verdict === 'pass',
    )
    return {
      ...now(session),
      absentBefore: look.checks.length ? absent.map((check) => JSON.stringify(check)) : undefined,
      heldBefore: look.checks.length ? held.map((check) => JSON.stringify(check)) : undefined,
    }
  } catch (error) {
    if (isReticleError(error, 'PAGE_UNRESPONSIVE') || isReticleError(error, 'STALE_REF')) return now(session)
    throw error
  }
}

/** Called before an act's first step, with the act's own checks. */
export async function beginAct(call: SessionCall, checks: Check[] = []): Promise<Mark> {
  const started = await markAfterReading(call, { checks, text: 'remember' })
  const { heldBefore, absentBefore, ...acted } = started
  const mark = latestActs.has(call.session) ? started : { ...SESSION_START, acted, heldBefore, absentBefore }
  latestActs.set(call.session, mark)
  return mark
}

/** Called before a step, with the checks that will count from it. With none it costs nothing. */
export async function beginStep(call: SessionCall, checks: Check[] = []): Promise<Mark> {
  return checks.length ? markAfterReading(call, { checks }) : now(call.session)
}
