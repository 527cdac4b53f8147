// The `clock` step: the page's timers fire in their order, each at its own time, without the time being waited for.
import type { ClockEngine, ClockMove, EngineInput } from '@reticle/core'
import { loopOf, type Activity, type Work } from '../../activity/activity.js'
import { clockOffset, skipTime } from '../../activity/clock.js'
import { untracked } from '../../activity/intercept.js'
import { delay, idle, nextTask, RUNS_CALLBACKS } from '../dom/waits.js'
import { dueAt, pageActivity } from './pending.js'

/** Past these, a timer that repeats fires once more at the end, as it would after the machine had slept. */
const MOST_ROUNDS = 1000
const MOST_POLLS = 30
const MOST_FIRINGS = 5000
const RECHECK_MS = 5
/** Many messages get no reply. */
const REPLY_MS = 1000
/** The browser's timers take a 32-bit wait, and fire at once for a longer one. */
const LONGEST_WAIT_MS = 2 ** 31 - 1

/** The browser's timers that stand in for the page's own, once those have been moved. */
const standIns = new WeakMap<Work, number>()

function timersOf(activity: Activity): Work[] {
  return [...activity.open].filter((work) => work.fire)
}

function fire(timer: Work): void {
  try {
    timer.fire?.()
  } catch (error) {
    reportError(error)
  }
}

/** Keeps a timer from firing by itself. */
function hold(timer: Work): void {
  untracked(() => clearTimeout(standIns.get(timer) ?? timer.timerId))
}

/** Has a timer fire when it is due by the page's clock. */
function rearm(activity: Activity, timer: Work): void {
  hold(timer)
  if (!activity.open.has(timer)) return
  const onDue = (): void => {
    if (activity.open.has(timer)) fire(timer)
    rearm(activity, timer)
  }
  const waitMs = Math.min(Math.ceil(dueAt(timer) - activity.now()), LONGEST_WAIT_MS)
  standIns.set(
    timer,
    untracked(() => setTimeout(onDue, waitMs)),
  )
}

/** What a timer may be the time limit of. In real time it would have ended long before. */
class Answers {
  readonly outrun = new Set<string>()
  readonly #activity: Activity
  readonly #firstSeq: number
  #leftMs: number

  constructor(activity: Activity, waitMs: number) {
    this.#activity = activity
    this.#firstSeq = activity.seq
    this.#leftMs = waitMs
  }

  /** Says whether there were any, and all have come. An answer may itself wait on a timer, so those run meanwhile. */
  async arrived(): Promise<boolean> {
    const began = performance.now()
    let open = this.#open()
    const hadAny = open.length > 0
    if (hadAny && this.#leftMs > 0) for (const timer of timersOf(this.#activity)) rearm(this.#activity, timer)
    while (open.length && performance.now() - began < this.#leftMs) {
      await delay(RECHECK_MS)
      open = this.#open()
    }
    if (hadAny) this.#leftMs -= performance.now() - began
    for (const { request } of open) if (request) this.outrun.add(`${request.method} ${request.url}`)
    return hadAny && !open.length
  }

  #open(): Work[] {
    const activity = this.#activity
    return [...activity.open].filter((work) => {
      if (work.source === 'message') return activity.now() - work.at < REPLY_MS
      // A poll that was open before the step may be one that the server holds on to.
      const isHeld = loopOf(work) && work.seq <= this.#firstSeq
      return /^(request|navigation|database|job|stream)$/.test(work.source) && !isHeld
    })
  }
}

async function runClock({ offsetMs, waitMs, limitMs }: EngineInput<'runClock'>): Promise<ClockMove> {
  const activity = pageActivity()
  const leftMs = (): number => offsetMs - clockOffset(activity)
  const move: ClockMove = { outrun: [], skippedRounds: false, isDone: true }
  if (leftMs() <= 0 || !RUNS_CALLBACKS) return move

  const endsAt = performance.now() + limitMs
  const answers = new Answers(activity, waitMs)
  const rounds = new Map<object, number>()
  const roundsOf = (timer: Work): number => rounds.get(loopOf(timer) ?? timer) ?? 0
  const isSpent = (timer: Work): boolean =>
    roundsOf(timer) >= (loopOf(timer)?.hasRequested ? MOST_POLLS : MOST_ROUNDS)
  const dueBy = (time: number): Work[] =>
    timersOf(activity)
      .filter((timer) => dueAt(timer) <= time)
      .sort((a, b) => dueAt(a) - dueAt(b))

  /** A framework arms the next timer only once it has rendered what the last one changed. */
  async function settle(): Promise<void> {
    do {
      timersOf(activity).forEach(hold)
      await nextTask()
      await idle()
    } while ((await answers.arrived()) && performance.now() < endsAt)
    timersOf(activity).forEach(hold)
  }

  async function run(timer: Work): Promise<void> {
    rounds.set(loopOf(timer) ?? timer, roundsOf(timer) + 1)
    // What follows is this step's doing, and not that of the earlier step which armed the timer.
    Object.assign(timer, { root: ++activity.seq, afterInput: true, fromInput: true })
    fire(timer)
    await settle()
  }

  try {
    await settle()
    // Real time passes meanwhile, and the page would never catch up with timers that it alone makes due.
    const end = activity.now() + leftMs()
    for (let count = 0; count < MOST_FIRINGS && move.isDone; count++) {
      const timer = dueBy(end).find((due) => !isSpent(due))
      if (!timer) break
      const due = dueAt(timer)
      skipTime(activity, Math.min(leftMs(), Math.ceil(due - activity.now())))
      await run(timer)
      if (timer.source === 'interval') timer.at = due
      move.isDone = performance.now() < endsAt
    }
    skipTime(activity, leftMs())
    for (const timer of dueBy(end)) {
      move.skippedRounds = true
      if (activity.open.has(timer) && move.isDone) await run(timer)
    }
  } finally {
    for (const timer of timersOf(activity)) rearm(activity, timer)
  }
  return { ...move, outrun: [...answers.outrun] }
}

export const clockEngine: ClockEngine = {
  // A date alone would be read as UTC.
  clockOffsetOf: ({ time }) => Date.parse(time.includes(':') ? time : `${time}T00:00`) - Date.now(),
  runClock,
}
