// All of these go past the trackers, which would count them as the app's own work.
import { untracked } from '../../activity/intercept.js'

/** Stores, storage, style sheets, shadow trees and animations change without waking any observer. */
const RECHECK_MS = 40
/** A frame that is off screen may never be drawn. */
const LONGEST_FRAME_MS = window === top ? 500 : 100
/** A page that always has another task queued would never be idle. */
const LONGEST_BUSY_MS = 500

/** A frame that is sandboxed without scripts can be read, but runs no callback, so nothing can wait in it. */
export const RUNS_CALLBACKS = !matchMedia('(scripting: none)').matches

declare const scheduler: { postTask?(task: () => void, options: object): Promise<void> } | undefined

export function nextEvent(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }))
}

export function delay(ms: number): Promise<unknown> {
  return nextEvent(
    untracked(() => AbortSignal.timeout(Math.max(0, Math.ceil(ms)))),
    'abort',
  )
}

/** Unlike `delay(0)`, it is not throttled in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  untracked(() => port2.postMessage(0))
  return new Promise((resolve) => (port1.onmessage = resolve))
}

export async function nextFrame(): Promise<void> {
  if (!RUNS_CALLBACKS || document.hidden) return
  await Promise.race([
    new Promise((resolve) => untracked(() => requestAnimationFrame(resolve))),
    delay(LONGEST_FRAME_MS),
  ])
}

/** The lowest priority runs only when a framework has no more slices of rendering queued. */
export function idle(): Promise<unknown> {
  const turn =
    typeof scheduler === 'object' &&
    untracked(() => scheduler.postTask?.(() => {}, { priority: 'background' }))
  return turn ? Promise.race([turn, delay(LONGEST_BUSY_MS)]) : delay(0)
}

/** Returns when the page may have changed. */
export async function nextChange(): Promise<void> {
  let observer: MutationObserver | undefined
  const mutated = new Promise((resolve) => {
    observer = new MutationObserver(resolve)
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  })
  // The task after a mutation sees the framework's effects too, and lets a busy page get on.
  await Promise.race([mutated.then(() => delay(0)), delay(RECHECK_MS)])
  observer?.disconnect()
}

/** Tries at once and after each change, until a result is final or the time is up. Returns the last result. */
export async function retry<Result>(
  waitMs: number,
  attempt: () => Result | Promise<Result>,
  isFinal: (result: Result) => boolean,
): Promise<Result> {
  let isOver = waitMs <= 0 || !RUNS_CALLBACKS
  void delay(waitMs).then(() => (isOver = true))
  for (;;) {
    const result = await attempt()
    if (isOver || isFinal(result)) return result
    await nextChange()
  }
}
