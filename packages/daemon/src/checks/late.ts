// What happens after a pass can still make it untrue. A flow brings that forward, and a kept lease reports it.
import { isReticleError, type Check } from '@reticle/core'
import type { Moment, Overturned, Pass } from '../session/check-window.js'
import { DocumentReplaced } from '../session/driver.js'
import type { Logged } from '../session/event-log.js'
import { beganBefore, type Rooted } from '../session/page-work.js'
import type { SessionCall } from '../session/session.js'
import { failureOf } from './judge.js'
import type { Outcome } from './kind.js'
import { Reading } from './reading.js'
import { readSettled } from './settle.js'
import { kindOf } from './table.js'

type OnSession = Pick<SessionCall, 'session' | 'deadline'> & Partial<Pick<SessionCall, 'requireScope'>>

/** A stuck page must not hold up a reply or a release. */
const REVIEW_MS = 1000
/** Within one call, a page that was read this recently is not read again only to review its passes. */
const FRESH_MS = 250
const MOST_TIMERS = 100
const TIMER_ANSWER_MS = 5000

function isPageGone(error: unknown): boolean {
  return error instanceof DocumentReplaced || isReticleError(error)
}

function countOf(events: Logged[] = []): number {
  return events.reduce((sum, { times }) => sum + times, 0)
}

function isOwn({ window, closed }: Pass, work: Rooted): boolean {
  return !closed || (beganBefore(work, closed) && !beganBefore(work, window.acted))
}

/** Polls never count against a pass, and neither does what a later step set off. */
function isAgainst(pass: Pass, event: Logged, reading: Reading): boolean {
  const { closed } = pass
  const origin = event.type === 'request' ? reading.originOf(event) : undefined
  if (origin?.background) return false
  if (!closed || event.seq <= closed.cursor) return true
  if (event.type !== 'console') return origin !== undefined && isOwn(pass, origin)
  const isLater = (fault: Rooted & { seq: number }): boolean =>
    !beganBefore({ ...fault, root: fault.seq }, closed)
  return event.level === 'error' && reading.faults.some((fault) => isLater(fault) && isOwn(pass, fault))
}

/** Too few is no contradiction: a toast that was counted is free to leave. */
function contradicts(pass: Pass, outcome: Outcome, reading: Reading, timers: Rooted[]): boolean {
  const held = pass.holds
  pass.holds = outcome.verdict === 'pass'
  if (outcome.verdict !== 'fail' || outcome.isTooFew) return false
  if (!outcome.events) return !pass.closed || (held && timers.some((timer) => isOwn(pass, timer)))
  pass.cleared = countOf(outcome.events)
  return outcome.events.some((event) => event.seq > pass.cursor && isAgainst(pass, event, reading))
}

async function prepare(check: Check, { window }: Pass, reading: Reading): Promise<() => Outcome> {
  return kindOf(check).prepare(check, reading.from(window.cursor))
}

/** Reads passes again, and moves those that no longer stand to the session's `overturned`. */
async function review(
  call: OnSession,
  ofPage: (pass: Pass) => boolean,
  timers: Rooted[] = [],
): Promise<void> {
  const { session } = call
  const reading = new Reading(session, 0, call.deadline.within(REVIEW_MS))
  const doubted: Pass[] = []
  for (const pass of session.passes) {
    const ofLog = pass.cleared === undefined ? undefined : (await prepare(pass.witness, pass, reading))()
    const isDoubted = ofLog
      ? ofLog.verdict === 'fail' && countOf(ofLog.events) !== pass.cleared
      : pass.url === session.driver.url() && ofPage(pass)
    if (isDoubted) doubted.push(pass)
  }
  const [oldest] = doubted
  if (!oldest) return

  // A check whose ref has gone stale can no longer be read, and so no longer be contradicted.
  const prepared = await Promise.allSettled(
    doubted.map(async (pass) => ({
      pass,
      witness: await prepare(pass.witness, pass, reading),
      whole: pass.check === pass.witness ? undefined : await prepare(pass.check, pass, reading),
    })),
  )
  const isRead = await reading
    .take({ since: oldest.window, waitMs: 0, explain: true })
    .then(() => reading.followUp(call))
    .then(
      () => true,
      (error: unknown) => (isPageGone(error) ? false : Promise.reject(error)),
    )
  for (const { pass, witness, whole } of prepared.flatMap((item) => ('value' in item ? item.value : []))) {
    if (!isRead && (whole || pass.cleared === undefined)) continue
    const outcome = witness()
    const other = whole?.()
    if (!contradicts(pass, outcome, reading, timers) || (other?.verdict === 'pass' && !other.inspect))
      continue
    if (!session.passes.delete(pass)) continue
    session.overturned.push({ pass, failure: await failureOf(call, { check: pass.check, outcome }) })
  }
}

function isStale({ closed, passedAt, isTold }: Pass): boolean {
  return !closed && (isTold || performance.now() - passedAt > FRESH_MS)
}

/** Called before each step, whose own consequences must not be held against earlier passes. */
export async function closePasses(call: OnSession): Promise<void> {
  const { session } = call
  if ([...session.passes].some(isStale)) await review(call, isStale)
  for (const pass of session.passes) pass.closed ??= session.work.now()
}

/** The passes that have been contradicted since this was last called. */
export async function takeOverturned(call: OnSession): Promise<Overturned[]> {
  await review(call, isStale)
  for (const pass of call.session.passes) pass.isTold = true
  return call.session.overturned.splice(0)
}

async function runNextTimers(
  { session, deadline }: OnSession,
  since: Moment,
  withinMs: number,
): Promise<(Rooted & { tookMs: number })[]> {
  const answer = deadline.within(withinMs + TIMER_ANSWER_MS)
  const timers = session.driver.frames().map(async (frame) => {
    const input = { since: since.positions[frame.key], withinMs }
    const ran = await frame.call('runTimer', input, answer).catch((error: unknown) => {
      if (error instanceof DocumentReplaced) return null
      throw error
    })
    return ran ? [{ ...ran, frame: frame.key }] : []
  })
  return (await Promise.all(timers)).flat()
}

/**
 * For a lease that is about to be given up. Runs the one-shot timers that began after `since` and are due within
 * `timeoutMs`, one after another and without waiting for them. Returns the passes that they, or anything else, overturn.
 */
export async function judgeLate(call: SessionCall, since: Moment, timeoutMs: number): Promise<Overturned[]> {
  const { session } = call
  const waiting = call.deadline.within(timeoutMs)
  await review(call, (pass) => pass.closed !== undefined || isStale(pass))
  let leftMs = timeoutMs
  for (let count = 0; count < MOST_TIMERS && session.passes.size && !session.overturned.length; count++) {
    const before = session.work.now()
    const timers = await runNextTimers(call, since, leftMs)
    if (!timers.length) break
    leftMs -= Math.max(...timers.map(({ tookMs }) => tookMs))
    await readSettled(call, before, { checks: [], waitFor: 'requests' }, waiting)
    await review(call, () => true, timers)
  }
  return session.overturned.splice(0)
}
