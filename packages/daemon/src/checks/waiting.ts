// Reading a page again and again until its checks are decided, and what the earlier readings say about the last.
import type { Check, WaitFor } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { CheckWindow } from '../session/check-window.js'
import { waitForEvents } from '../session/event-log.js'
import { RestWatch } from '../session/rest.js'
import type { Session, SessionCall } from '../session/session.js'
import { errorsSince, failedRequestsSince } from './cause.js'
import type { Outcome } from './kind.js'
import { readSettled, type Settled } from './settle.js'
import { claimOf, expectedOf, sightDenials } from './table.js'

/** Longer than any closing animation. */
const LINGER_MS = 1000

function isPass({ verdict }: Outcome): boolean {
  return verdict === 'pass'
}

/** A cookie goes with no work of the page's. */
function mayExpire(check: Check): boolean {
  if (check.kind === 'anyOf') return check.checks.some(mayExpire)
  return check.kind === 'storage' && check.area === 'cookie' && Boolean(check.absent)
}

function mayDenySight(check: Check): boolean {
  if (check.kind === 'anyOf') return check.checks.some(mayDenySight)
  return claimOf(check) === 'either' || sightDenials(check).length > 0
}

/** A presence waits for timers too when something hints that it may not last. */
function waitForOf(session: Session, checks: Check[], window: CheckWindow): WaitFor {
  const mayNotLast =
    Boolean(window.heldBefore?.length) || failedRequestsSince(session, window.acted.cursor).length > 0
  return mayNotLast || checks.some((check) => claimOf(check) !== 'presence') ? 'timers' : 'requests'
}

/**
 * An error toast dismisses itself, so waiting long enough would make "no error is shown" hold. This notices when
 * the settled page met every check but such absences, and only the wait then changed the answer.
 */
class DismissedMessages {
  readonly #checks: Check[]
  readonly #window: CheckWindow
  #shown?: { since: number; until?: number; outcomes: Outcome[]; answers: number }

  constructor(checks: Check[], window: CheckWindow) {
    this.#checks = checks
    this.#window = window
  }

  /** Takes each settled reading in turn, and returns its outcomes as they should be told. */
  qualify(outcomes: Outcome[], answers: number): Outcome[] {
    // A spinner that an answer ends has not dismissed itself.
    if (!this.#shown?.until && this.#shown?.answers !== answers) this.#shown = undefined
    const unmet = this.#checks.filter((_check, index) => outcomes[index]?.verdict !== 'pass')
    if (unmet.length) {
      const since = this.#shown?.since ?? performance.now()
      const areSights = unmet.every(mayDenySight)
      this.#shown = areSights ? { since, outcomes: this.#shown?.outcomes ?? outcomes, answers } : undefined
      return outcomes
    }
    const shown = this.#shown
    const shownMs = shown ? (shown.until ??= performance.now()) - shown.since : 0
    if (shownMs < LINGER_MS) return outcomes
    const seconds = (shownMs / 1000).toFixed(1)
    const told = `was still shown once the page had settled, and went away ${seconds} s later`
    return outcomes.map((outcome, index) => {
      const witness = outcome.by ?? this.#checks[index]
      const first = shown?.outcomes[index]?.verdict
      const wasShown = outcome.by ? first !== 'pass' : first === 'fail'
      if (!witness || !wasShown || !mayDenySight(witness)) return outcome
      const { absentBefore, heldBefore } = this.#window
      if (claimOf(witness) === 'either') {
        if (!heldBefore?.includes(JSON.stringify(this.#checks[index]))) return outcome
        const observed = `it held before acting, not once the page had settled, and again ${seconds} s later; if that is right, check it in a later step or call`
        return { ...outcome, verdict: 'unknown', observed }
      }
      // Without a reading from before the step, this may be the very disappearance that is being waited for.
      if (!absentBefore) return { ...outcome, warning: `What was to be absent ${told}.` }
      if (!absentBefore.includes(JSON.stringify(witness))) return outcome
      const observed = `it appeared after acting, ${told}; if that is right, check its absence in a later step or call`
      return { ...outcome, verdict: 'unknown', observed }
    })
  }
}

/**
 * While checks that hold are watched, a toast may time out or the app move on. What was shown still counts then.
 * It was taken back only if it went on an answer that was owed, or something has gone wrong since it held.
 */
class ExpiredSights {
  readonly #session: Session
  readonly #checks: Check[]
  readonly #window: CheckWindow
  readonly #expired = new Set<number>()
  #held?: { outcomes: Outcome[]; answers: number; troubles: number; url: string }

  constructor(session: Session, checks: Check[], window: CheckWindow) {
    this.#session = session
    this.#checks = checks
    this.#window = window
  }

  troubles(): number {
    const { cursor } = this.#window
    const events = [...errorsSince(this.#session, cursor), ...failedRequestsSince(this.#session, cursor)]
    return events.reduce((sum, { times }) => sum + times, 0)
  }

  /** `troubles` is the count from before the reading, since the log may be ahead of it. */
  qualify({ outcomes, reading }: Settled, troubles: number, isFinalWait: boolean): Outcome[] {
    const { answers } = reading
    const held = this.#held
    const told = outcomes.map((outcome, index) => {
      const earlier = held?.outcomes[index]
      const check = earlier?.by ?? this.#checks[index]
      if (!held || !earlier || !check || outcome.verdict !== 'fail' || earlier.events) return outcome
      const hasGone = claimOf(check) === 'presence' || outcome.isTooFew
      const isUnasked = this.#expired.has(index) || answers === held.answers || reading.url() !== held.url
      if (!hasGone || !isUnasked || this.troubles() > held.troubles) return outcome
      this.#expired.add(index)
      return { ...earlier, warning: `It held, and then went away with no error: ${expectedOf(check)}.` }
    })
    const holds = isFinalWait && told.every(isPass)
    this.#held = holds ? { troubles, url: reading.url(), ...held, outcomes: told, answers } : undefined
    if (!holds) this.#expired.clear()
    return told
  }
}

/** Reads until all checks hold together with nothing left to watch, one has failed for good, or the time is up. */
export async function readUntilDecided(
  call: SessionCall,
  checks: Check[],
  window: CheckWindow,
  waiting: Deadline,
): Promise<Settled | undefined> {
  const { session } = call
  const dismissed = new DismissedMessages(checks, window)
  const expired = new ExpiredSights(session, checks, window)
  const rest = new RestWatch(checks.some(mayExpire) ? { ...call, failsEarly: false } : call, waiting)
  for (let isLast = false; ;) {
    const waitFor = waitForOf(session, checks, window)
    const troubles = expired.troubles()
    const explain: boolean = isLast || waiting.expired
    const settled = await readSettled(
      call,
      window,
      { checks, waitFor, explain },
      isLast ? waiting.within(0) : waiting,
    )
    call.requireScope()
    if (!settled) return undefined
    const { reading, version } = settled
    const hasWaitedEnough = waitFor === waitForOf(session, checks, window)
    const outcomes = expired.qualify(settled, troubles, hasWaitedEnough)
    const holds = outcomes.every(isPass)
    const told = dismissed.qualify(outcomes, reading.answers)
    if (explain || (holds && hasWaitedEnough && !reading.isWatching)) return { ...settled, outcomes: told }
    if (holds && !hasWaitedEnough) continue
    isLast =
      reading.main.throttled || outcomes.some(({ final }) => final) || (!holds && (await rest.isCertain()))
    if (isLast || waiting.expired) continue
    const hasNews = (): boolean => session.events.version !== version
    const next = holds ? waiting : waiting.within(rest.recheckMs)
    if (!hasNews()) await waitForEvents(session.events, next, hasNews, reading.changed(next.remaining()))
  }
}
