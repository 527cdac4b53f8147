import { descendantsOf, fits, ownTextOf } from '../dom/tree.js'
import { retry } from '../dom/waits.js'

/** One that lasts longer, such as a toast's countdown, is no entrance. */
const LONGEST_ENTRANCE_MS = 4000

function isAnimating(): boolean {
  return document.getAnimations().some(({ playState, effect, timeline }) => {
    const { endTime, localTime } = effect?.getComputedTiming() ?? {}
    const isByClock = timeline === document.timeline
    return playState === 'running' && isByClock && Number(endTime) - Number(localTime) < LONGEST_ENTRANCE_MS
  })
}

/** Waits for what is fading or sliding in or out. Returns whether something still is. */
export function awaitAnimations(waitMs: number): Promise<boolean> {
  return retry(waitMs, isAnimating, (isStillMoving) => !isStillMoving)
}

/** A hash of the page's markup and scroll positions. What a canvas or a video shows is in neither. */
export function fingerprint(): number | undefined {
  let hash = 0
  for (const element of descendantsOf(document)) {
    if (fits(element, 'canvas, video') && element.checkVisibility()) return undefined
    const attributes = element.getAttributeNames().map((name) => `${name}=${element.getAttribute(name)}`)
    const text = [
      element.localName,
      ...attributes,
      ownTextOf(element),
      element.scrollTop,
      element.scrollLeft,
    ].join()
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0
  }
  return hash
}
