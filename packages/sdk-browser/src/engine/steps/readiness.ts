import type { Point } from '@reticle/core'
import { boxOf } from '../dom/hit-test.js'
import { animationsOn, closest } from '../dom/tree.js'
import { nextFrame, RUNS_CALLBACKS } from '../dom/waits.js'
import { fiberOf, isHydrating } from '../source/react.js'

/** A page is taken as it is if it has not been parsed in this time, or has not hydrated this long after its load. */
const LOADING_MS = 10_000
const STALLED_LOAD_MS = 3000
/** Long enough for the driver to learn of the navigation and wait for it instead. */
const LEAVING_MS = 400
/** How long a moving element must have covered one spot before it is clicked there. */
const STEADY_MS = 400
const MOVES = /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|width|height|max|min)/

interface NavigateEvent extends Event {
  destination: { sameDocument: boolean }
  downloadRequest: string | null
}

const navigation = RUNS_CALLBACKS ? (globalThis as { navigation?: EventTarget }).navigation : undefined
let leftAt = -Infinity

navigation?.addEventListener('navigate', (event) => {
  const { destination, downloadRequest } = event as NavigateEvent
  if (!destination.sameDocument && downloadRequest === null) leftAt = performance.now()
})
for (const type of ['navigatesuccess', 'navigateerror']) {
  navigation?.addEventListener(type, () => (leftAt = -Infinity))
}

function isAwaitingHydration(element: Element): boolean {
  if (element.closest('astro-island[ssr]')) return true
  const nuxt = element.closest('#__nuxt')
  if (nuxt) return !('__vue_app__' in nuxt)
  // SvelteKit adds its route announcer once it has mounted.
  if (Object.keys(window).some((name) => name.startsWith('__sveltekit_')))
    return !document.getElementById('svelte-announcer')
  const isServerReact = ['__next_f', '__NEXT_DATA__', '__reactRouterContext'].some((mark) => mark in window)
  if (!isServerReact) return false
  const claimed = closest(element, (box) => fiberOf(box) !== undefined)
  return !claimed || isHydrating(claimed)
}

/** Zero while the load goes on, which on a busy machine may take any time. */
function msSinceLoad(): number {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return document.readyState === 'complete' ? performance.now() - (load?.domComplete ?? 0) : 0
}

export function isLeaving(): boolean {
  return performance.now() - leftAt < LEAVING_MS
}

/** Input would be lost, because the page's scripts have not taken over yet. */
export function isStarting(element: Element): boolean {
  const now = performance.now()
  if (document.readyState !== 'complete' && now < STALLED_LOAD_MS) return true
  if (document.readyState === 'loading' && now < LOADING_MS) return true
  return msSinceLoad() < LOADING_MS && isAwaitingHydration(element)
}

/** An animation that has only just begun, or eases in, has not moved anything yet. */
function isAnimated(element: Element): boolean {
  const moves = (frame: Keyframe): boolean => Object.keys(frame).some((name) => MOVES.test(name))
  return animationsOn(element).some((effect) => !effect.pseudoElement && effect.getKeyframes().some(moves))
}

export async function isStill(element: Element): Promise<boolean> {
  const before = JSON.stringify(boxOf(element))
  await nextFrame()
  return element.isConnected && before === JSON.stringify(boxOf(element)) && !isAnimated(element)
}

/** For each element that was seen to move, the area that it has not left since then. */
const covered = new WeakMap<
  Element,
  { left: number; top: number; right: number; bottom: number; since: number }
>()

/** Where something that bobs or pulses without end is sure to be hit. Null while it is still on its way somewhere. */
export function steadyPoint(element: Element): Point | null {
  const box = element.getBoundingClientRect()
  const fresh = {
    left: box.left,
    top: box.top,
    right: box.right,
    bottom: box.bottom,
    since: performance.now(),
  }
  const earlier = covered.get(element) ?? fresh
  const [left, top] = [Math.max(earlier.left, box.left), Math.max(earlier.top, box.top)]
  const [right, bottom] = [Math.min(earlier.right, box.right), Math.min(earlier.bottom, box.bottom)]
  const hasStayed = right > left && bottom > top && !isAnimated(element)
  covered.set(element, hasStayed ? { left, top, right, bottom, since: earlier.since } : fresh)
  if (!hasStayed || fresh.since - earlier.since < STEADY_MS) return null
  covered.delete(element)
  return { x: (left + right) / 2, y: (top + bottom) / 2 }
}
