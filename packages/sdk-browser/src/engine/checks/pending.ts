// What the page has begun that can still change it. Settling, early failure and late errors all ask this.
import type { FrameReading, PageRequest, Pending, Position, Settling } from '@reticle/core'
import { loopOf, type Activity, type Work } from '../../activity/activity.js'
import { INSTANT_MS, NEW_LOOP_MS, SOON_MS, SOURCES, type Rule } from '../../activity/sources.js'
import { trackAll } from '../../activity/track-all.js'
import { trackActivity } from '../../activity/track.js'
import { delay, idle, nextEvent, nextFrame } from '../dom/waits.js'

/** A framework may arm a loop's next round only once it has rendered the last. */
const BETWEEN_ROUNDS_MS = 100
const IDLE_PERIOD_MS = 50

export function pageActivity(): Activity {
  const activity = trackActivity()
  trackAll(activity)
  return activity
}

/** In a document that is newer than the position, everything counts. */
export function seqAt(since: Position | undefined): number {
  return since?.document === pageActivity().document ? since.seq : 0
}

export function dueAt({ at, delay = 0 }: Work): number {
  return at + delay
}

function standingOf(
  work: Work,
  { waitFor, isHidden }: Settling,
  now: number,
): Pending['standing'] | undefined {
  const { wait, limitMs = Infinity, isOwed }: Rule = SOURCES[work.source]
  const { delay = 0, afterAnswer } = work
  const loop = loopOf(work)
  if (wait === 'never' || (isHidden && !afterAnswer)) return undefined
  if (loop) {
    if (waitFor !== 'timers' || !loop.isNew) return undefined
    if (Math.max(now, dueAt(work)) > loop.since + NEW_LOOP_MS) return undefined
    // Until its first tick, an interval may be a debounce.
    return work.source === 'interval' && work.at === work.chain[0]?.at && delay <= SOON_MS
      ? 'owed'
      : 'watched'
  }
  if (now - dueAt(work) >= limitMs) return isOwed ? 'overdue' : undefined
  if (wait === 'watched') return isOwed ? 'owed' : 'watched'
  if (delay <= INSTANT_MS) return 'awaited'
  if (delay > SOON_MS) return undefined
  if (waitFor === 'timers') return 'awaited'
  return afterAnswer ? 'watched' : undefined
}

function nameOf({ source, what, delay }: Work): string {
  return what ?? (delay === undefined ? SOURCES[source].what : `a ${delay} ms ${SOURCES[source].what}`)
}

export function pendingWork(settling: Settling): Pending[] {
  const activity = pageActivity()
  const { lastRound } = activity
  const now = activity.now()
  const since = seqAt(settling.since)
  const pending = [...activity.open].flatMap((work): Pending[] => {
    // An edit changes the page whenever it was made.
    const standing = work.seq > since || work.source === 'edit' ? standingOf(work, settling, now) : undefined
    const request = work.request && { method: work.request.method, url: work.request.url }
    return standing ? [{ standing, what: nameOf(work), request }] : []
  })
  const isBetweenRounds =
    lastRound &&
    lastRound.work.seq > since &&
    now - lastRound.endedAt < BETWEEN_ROUNDS_MS &&
    loopOf(lastRound.work)
  if (isBetweenRounds && standingOf({ ...lastRound.work, delay: 0 }, settling, now))
    pending.push({ standing: 'watched', what: 'a loop' })
  if (document.readyState === 'loading' && !settling.isHidden)
    pending.push({ standing: 'awaited', what: 'the loading of the page' })
  return pending
}

/** Waits until the awaited work has ended and its consequences are drawn. Says whether it had to wait. */
export async function settle(settling: Settling, waitMs: number): Promise<boolean> {
  const activity = pageActivity()
  const since = seqAt(settling.since)
  let isOver = waitMs <= 0
  let ends = 0
  let wake = (): void => {}
  const onEnd = (work: Work): void => {
    if (work.seq <= since || standingOf(work, settling, activity.now()) !== 'awaited') return
    ends++
    wake()
  }
  const isBusy = (): boolean => pendingWork(settling).some(({ standing }) => standing === 'awaited')
  void delay(waitMs).then(() => ((isOver = true), wake()))
  if (document.readyState === 'loading') void nextEvent(document, 'readystatechange').then(() => wake())
  activity.onEnd.add(onEnd)
  try {
    for (let waited = false; ; waited = true) {
      while (!isOver && isBusy()) {
        waited = true
        const ended = new Promise<void>((resolve) => (wake = resolve))
        // These may run out of time with no end to wake on. And after an input, Chromium holds back idle callbacks
        // until it has drawn a frame, which a still page never does.
        const needsFrame = [...activity.open].some(({ source }) => /task|frame|animation/.test(source))
        await Promise.race(needsFrame ? [ended, nextFrame().then(() => delay(IDLE_PERIOD_MS))] : [ended])
      }
      const endedBefore = ends
      await idle()
      if (!settling.isHidden) await nextFrame()
      await idle()
      if (isOver || (!isBusy() && ends === endedBefore)) return waited
    }
  } finally {
    activity.onEnd.delete(onEnd)
  }
}

/** Those that the daemon has yet to pair with its own, and those of the window. */
function requestsSince(since: number, explain: boolean): PageRequest[] {
  const activity = pageActivity()
  return activity.requests.flatMap((work) => {
    const { request, seq, root, chain } = work
    if (!request || (seq <= since && request.isReported)) return []
    const open = activity.open.has(work)
    request.isReported = !open
    // A loop's first round is known for one only afterwards, and a loop that has run out was no poll.
    const loop = loopOf(work) ?? (open ? undefined : chain.find((link) => link.loop)?.loop)
    const background = loop !== undefined && !loop.hasStopped && (open || !loop.isNew || loop.open > 0)
    const stack = explain ? request.origin.stack : undefined
    return { seq, root, method: request.method, url: request.url, open, background, stack }
  })
}

type WorkReport = 'position' | 'answers' | 'pending' | 'requests' | 'faults' | 'popups' | 'downloads'

export function reportWork(settling: Settling, explain: boolean): Pick<FrameReading, WorkReport> {
  const activity = pageActivity()
  const since = seqAt(settling.since)
  const ages = (list: Work[]): number[] =>
    list.filter(({ seq }) => seq > since).map(({ at }) => activity.now() - at)
  return {
    position: { document: activity.document, seq: activity.seq },
    answers: activity.answers,
    pending: pendingWork(settling),
    requests: requestsSince(since, explain),
    faults: explain ? activity.faults : [],
    popups: ages(activity.popups),
    downloads: ages(activity.downloads),
  }
}

function isMoving(root: Document | ShadowRoot): boolean {
  if (root.getAnimations().some(({ playState }) => playState === 'running')) return true
  return [...root.querySelectorAll('*')].some(
    (element) =>
      Reflect.get(element, 'paused') === false || (element.shadowRoot && isMoving(element.shadowRoot)),
  )
}

/** Where the page stands, if nothing that it has begun, in any window, can run within this time. */
export function atRest({ withinMs }: { withinMs: number }): Position | null {
  const activity = pageActivity()
  const now = activity.now()
  const canRun = (work: Work): boolean => dueAt(work) <= now + withinMs
  const canChange =
    [...activity.open].some(canRun) ||
    document.readyState !== 'complete' ||
    (origin !== 'null' && navigator.serviceWorker?.controller) ||
    document.querySelector('meta[http-equiv=refresh i]') ||
    isMoving(document)
  return canChange ? null : { document: activity.document, seq: activity.seq }
}
