import type { Check } from '@reticle/core'
import { loopOf } from '../../activity/activity.js'
import { collapse } from '../../engine/dom/text.js'
import { quickTarget } from '../../engine/targets/lasting-target.js'
import { pageBridge } from '../../page/bridge.js'
import { here, type Journal } from './journal.js'
import { leavesOf, showsTellingText } from './waits.js'

/** How long a page may glide on after a gesture, and a list may then take to load more. */
const LOAD_MS = 5000
/** How long a list may take to draw the rows that have come into view. */
const DRAW_MS = 250
const TO_THE_END = 100_000
const SCROLL_KEYS = /^(Page(Up|Down)|Arrow(Up|Down)|Home|End| )$/

interface Scroll {
  box: Element
  at: number
  /** The box's `scrollHeight` then. */
  length: number
  isNearEnd: boolean
}

export function isOnScrollbar({ clientX, clientY }: MouseEvent, element: Element): boolean {
  const { clientLeft, clientTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = element
  if (!clientWidth || (scrollHeight <= clientHeight && scrollWidth <= clientWidth)) return false
  const { left, top } =
    element === document.documentElement ? { left: 0, top: 0 } : element.getBoundingClientRect()
  const [x, y] = [clientX - left - clientLeft, clientY - top - clientTop]
  const scrolls =
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow)
  return scrolls && (x < 0 || x >= clientWidth || y >= clientHeight)
}

/**
 * Records scrolling only where a replay needs it: in a list that loads more at its end, and in one that has
 * only the rows in view. Anywhere else a step scrolls to its element by itself.
 */
export class ScrollRecorder {
  readonly #journal: Journal
  readonly #observer = new MutationObserver((changes) => this.#onChange(changes))
  /** Where the steps so far have left each box. */
  readonly #offsets = new WeakMap<Element, number>()
  /** Without one, it is the app that scrolls, as a chat does, and it will in a replay too. */
  #gesture?: { at: number; path: string; after: Journal['last'] }
  #scroll?: Scroll

  constructor(journal: Journal) {
    this.#journal = journal
    addEventListener('scroll', ({ target }) => this.#onScroll(target), { capture: true, passive: true })
  }

  record(event: Event, element: Element): void {
    const isKey =
      event instanceof KeyboardEvent && SCROLL_KEYS.test(event.key) && !element.matches(':read-write')
    const isBar = event.type === 'pointerdown' && isOnScrollbar(event as MouseEvent, element)
    if (isKey || isBar || event.type === 'wheel' || event.type === 'touchmove') this.noteGesture()
  }

  noteGesture(): void {
    this.#gesture = { at: Date.now(), path: here(), after: this.#journal.last }
  }

  #followsGesture(): boolean {
    const { at = 0, path, after } = this.#gesture ?? {}
    return Date.now() - at < LOAD_MS && path === here() && after === this.#journal.last
  }

  #onScroll(target: EventTarget | null): void {
    const box = target instanceof Element ? target : document.scrollingElement
    if (!box || !this.#followsGesture()) return
    const { scrollTop, scrollHeight: length, clientHeight } = box
    this.noteGesture()
    if (box !== this.#scroll?.box) this.#observer.disconnect()
    this.#scroll = { box, at: Date.now(), length, isNearEnd: length - scrollTop < 2.5 * clientHeight }
    this.#observer.observe(box, { subtree: true, childList: true })
  }

  #onChange(changes: MutationRecord[]): void {
    if (!this.#scroll || !this.#followsGesture()) return this.#observer.disconnect()
    const { step } = this.#journal.last ?? {}
    const isPoll = loopOf(pageBridge().activity?.latest)?.isNew === false
    if (isPoll || (step?.action !== 'scroll' && this.#journal.isStepAtWork)) return
    const { box, at, length, isNearEnd } = this.#scroll
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes].slice(-1)).slice(-5)
    const shown = added
      .flatMap(leavesOf)
      .findLast((leaf) => leaf instanceof Element && showsTellingText(leaf))
    const moved = Math.round(box.scrollTop - (this.#offsets.get(box) ?? 0))
    if (added.length && isNearEnd && box.scrollHeight > length + box.clientHeight / 4) {
      this.#add(box, TO_THE_END, shown && [{ kind: 'text', contains: collapse(shown.textContent ?? '') }])
      this.#scroll = undefined
    } else if (shown && moved && Date.now() - at < DRAW_MS) {
      const earlier = step?.action === 'scroll' ? (step.by?.y ?? 0) : 0
      const isSame = earlier !== TO_THE_END && this.#journal.takeBack(box, 'scroll')
      this.#add(box, moved + (isSame ? earlier : 0))
    }
  }

  #add(box: Element, y: number, expect?: Check[]): void {
    const target = box === document.scrollingElement ? undefined : quickTarget(box)
    if (y) this.#journal.add({ action: 'scroll', target, by: { x: 0, y }, expect }, box)
    this.#offsets.set(box, box.scrollTop)
    this.noteGesture()
  }
}
