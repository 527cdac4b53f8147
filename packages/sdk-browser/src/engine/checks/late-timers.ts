import type { Position, RanTimer } from '@reticle/core'
import { loopOf, type Activity, type Work } from '../../activity/activity.js'
import { skipTime } from '../../activity/clock.js'
import { delay } from '../dom/waits.js'
import { dueAt, pageActivity, seqAt } from './pending.js'

/** A faster loop draws something. A slower one that asks the server nothing may be counting down. */
const COUNTDOWN_MS = 250
/** A time limit is armed in the same breath as what it limits. */
const SAME_BREATH_MS = 50
const RECHECK_MS = 20

function isOneShot(work: Work): boolean {
  const loop = loopOf(work)
  return !loop || (loop.isNew && !loop.hasRequested && (work.delay ?? 0) >= COUNTDOWN_MS)
}

/** Whether the timer may be the time limit of something that is still under way, and would then be cleared. */
function isTimeLimit(activity: Activity, timer: Work): boolean {
  return [...activity.open].some((work) => {
    const isUnderWay = work.delay === undefined ? work.source !== 'reply' : loopOf(work)?.hasRequested
    const began = loopOf(work)?.since ?? work.at
    return isUnderWay && (work.root === timer.root || Math.abs(began - timer.at) < SAME_BREATH_MS)
  })
}

export async function runTimer(input: { since?: Position; withinMs: number }): Promise<RanTimer | null> {
  const activity = pageActivity()
  const since = seqAt(input.since)
  const began = activity.now()
  const [timer] = [...activity.open]
    .filter(
      (work) => work.fire && work.seq > since && isOneShot(work) && dueAt(work) <= began + input.withinMs,
    )
    .sort((a, b) => dueAt(a) - dueAt(b))
  if (!timer) return null

  const due = dueAt(timer)
  const isArmed = (): boolean => activity.open.has(timer) && dueAt(timer) === due
  while (isArmed() && isTimeLimit(activity, timer)) await delay(RECHECK_MS)
  if (isArmed()) {
    // A debounce asks the clock whether its wait is over, so the clock has to move with the timers.
    skipTime(activity, Math.ceil(due - activity.now()))
    try {
      timer.fire?.()
    } catch (error) {
      reportError(error)
    }
  }
  return { document: activity.document, root: timer.root, tookMs: activity.now() - began }
}
