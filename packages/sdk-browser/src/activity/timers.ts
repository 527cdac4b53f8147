import { loopOf, type Activity, type Link, type Loop, type Work } from './activity.js'
import { intercept } from './intercept.js'
import { callSite, repeatedTimer, SiteHistory } from './loops.js'
import { NEW_LOOP_MS, type Source } from './sources.js'

const history = new SiteHistory()
/** Next's indicator animates whenever its server works, also for other tabs, so its timers may never let up. */
const ARMED_BY_DEV_TOOLS = /^.*next-devtools/

/** Begins work that waits for a time, and finds the loop that it is a round of. An interval is a loop of its own. */
export function beginTimed(activity: Activity, source: Source, wait: unknown, callback?: unknown): Work {
  const delay = Math.max(0, Math.round(Number(wait))) || 0
  const at = activity.now()
  const isInOldLoop = at - (loopOf(activity.cause)?.since ?? at) > NEW_LOOP_MS
  const link: Link = { at, inputs: activity.inputs, delay, callback, site: isInOldLoop ? '' : callSite() }
  const work = activity.create(source, { delay, chain: [link] })
  if (ARMED_BY_DEV_TOOLS.test(link.site)) return work
  // A framework renders in a task that it posts to itself, which hides what led to the render. React then holds
  // suspended content back on a timer, and with it the crash of a page that already shows.
  work.afterAnswer ||= globalThis.event?.target instanceof MessagePort
  const { run, loops } = history.armed(work, link)
  work.loop ??= repeatedTimer(work, link) ?? (loops ? run : undefined)
  if (source === 'interval') work.loop ??= link.loop = { since: run.since, isNew: run.isNew, open: 0 }
  return activity.begin(work)
}

/** Called as the callback of timed work starts. */
export function enterTimed(activity: Activity, work: Work): void {
  if (work.source === 'interval') work.at = activity.now()
  else activity.end(work)
  if (work.chain[0]) history.fired(work.chain[0], activity.inputs)
  activity.enter(work)
}

export function trackTimers(activity: Activity): void {
  const armed = new Map<unknown, Work>()
  const clear = clearTimeout.bind(globalThis)

  /** The loop of an interval that is cleared in its own tick, unless that tick has armed its successor. */
  function stoppedLoop(work: Work): Loop | undefined {
    const { loop, delay, chain } = work
    if (activity.cause !== work || !loop || loop !== chain[0]?.loop) return undefined
    return [...armed.values()].some((next) => next.loop === loop && next.delay === delay) ? undefined : loop
  }

  for (const [name, source] of [
    ['setTimeout', 'timer'],
    ['setInterval', 'interval'],
  ] as const) {
    intercept(window, name, (proceed, [callback, wait, ...rest]) => {
      if (typeof callback !== 'function') {
        // Code that is given as text cannot be seen to run.
        activity.begin(activity.create('connection'))
        return proceed()
      }
      const work = beginTimed(activity, source, wait, callback)
      const run = (): unknown => {
        if (source === 'timer') armed.delete(id)
        enterTimed(activity, work)
        return Reflect.apply(callback, window, rest)
      }
      const id = (work.timerId = proceed([run, wait]) as number)
      work.fire = () => {
        if (source === 'timer') clear(id)
        run()
      }
      armed.set(id, work)
      return id
    })
  }

  // Either function clears either kind of timer.
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    intercept(window, name, (proceed, [given]) => {
      const id = typeof given === 'string' ? Number(given) : given
      const work = armed.get(id)
      armed.delete(id)
      const loop = work && stoppedLoop(work)
      if (loop) loop.hasStopped = true
      activity.end(work)
      return proceed()
    })
  }
}
