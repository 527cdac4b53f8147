import type { Point, TabControls } from '@reticle/core'
import { elementAt, reaches } from '../engine/dom/hit-test.js'
import { closest, contains } from '../engine/dom/tree.js'
import { nextTask } from '../engine/dom/waits.js'
import { modifierFlags } from './keys.js'
import { NeedsLease } from '../engine/dom/refusals.js'

const FOCUSABLE =
  'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]:not([contenteditable=false])'
/** The browser opens these only for a real click. */
const OPENS_BROWSER_UI =
  'select, input:is([type=file], [type=color]), a[download], :is(a, form)[target]:not([target=""], [target=_self], [target=_top], [target=_parent])'

function refuseBrowserUi(hit: Element): void {
  const control = closest(hit, (box) => box.matches('a[href], button, input, select, label')) ?? hit
  const acted = control instanceof HTMLLabelElement ? control.control : control
  const submitted = acted instanceof HTMLButtonElement && acted.type === 'submit' ? acted.form : undefined
  if ([acted, submitted].some((part) => part?.matches(OPENS_BROWSER_UI))) {
    throw new NeedsLease(
      'This click opens a picker, a download or another window, which only a real click can.',
    )
  }
}

function moveFocus(hit: Element): void {
  const focusable = closest(hit, (box) => box.matches(FOCUSABLE))
  const next = focusable ?? document.activeElement
  if (!(next instanceof HTMLElement || next instanceof SVGElement)) return
  if (focusable) next.focus({ preventScroll: true })
  else next.blur()
}

/** The events of a real click, in their order. The browser runs a link's, label's or button's default itself. */
export async function click(
  element: Element,
  { point, button, count, modifiers }: Parameters<TabControls['click']>[0],
): Promise<void> {
  const hit = elementAt(point)
  if (!hit || !reaches(hit, element))
    throw new NeedsLease('The element moved away as it was about to be clicked.')
  const isRight = button === 'right'
  if (!isRight) refuseBrowserUi(hit)
  const base = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
    clientX: point.x,
    clientY: point.y,
  }
  const init = {
    ...base,
    ...modifierFlags(modifiers),
    button: isRight ? 2 : 0,
    pointerId: 1,
    pointerType: 'mouse',
    isPrimary: true,
  }
  const fire = (target: Element, type: string, more: PointerEventInit = {}): boolean => {
    const Kind = /^pointer|^click|^contextmenu/.test(type) ? PointerEvent : MouseEvent
    return target.dispatchEvent(new Kind(type, { ...init, ...more }))
  }

  for (const type of ['pointerover', 'mouseover', 'pointermove', 'mousemove']) fire(hit, type, { button: 0 })
  for (let detail = 1; detail <= count; detail++) {
    const pressed = elementAt(point) ?? hit
    const down = { detail, buttons: isRight ? 2 : 1 }
    const wantsMouseEvents = fire(pressed, 'pointerdown', down)
    if (wantsMouseEvents && fire(pressed, 'mousedown', down)) moveFocus(pressed)
    if (isRight) fire(pressed, 'contextmenu', down)
    // The page renders between a real press and its release.
    await nextTask()
    const released = elementAt(point) ?? pressed
    fire(released, 'pointerup', { detail })
    if (wantsMouseEvents) fire(released, 'mouseup', { detail })
    // A click goes to the innermost element that saw both the press and the release.
    const clicked = closest(pressed, (box) => contains(box, released))
    if (clicked && !isRight) fire(clicked, 'click', { detail })
    if (clicked && detail === 2) fire(clicked, 'dblclick', { detail })
  }
}

export function wheel(at: Point, by: Point): void {
  const hit = elementAt(at) ?? document.documentElement
  const turn = {
    bubbles: true,
    cancelable: true,
    composed: true,
    clientX: at.x,
    clientY: at.y,
    deltaX: by.x,
    deltaY: by.y,
  }
  if (!hit.dispatchEvent(new WheelEvent('wheel', turn))) return
  // As with a real wheel, the innermost box that can move that way does.
  closest(hit, (box) => {
    const before = [box.scrollLeft, box.scrollTop].join()
    const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow)
    if (scrolls) box.scrollBy({ left: by.x, top: by.y, behavior: 'instant' })
    return [box.scrollLeft, box.scrollTop].join() !== before
  })
}
