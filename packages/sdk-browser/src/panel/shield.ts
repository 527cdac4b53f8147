import { PANEL_TAG } from '@reticle/core/page'
import { focusedElement, isInPanel } from '../engine/dom/tree.js'

const isHost = (target: unknown): boolean => target instanceof Element && target.localName === PANEL_TAG

export const isPanelEvent = (event: Event): boolean => event.composedPath().some(isHost)

/** The same event again, confined to the shadow root. */
function confinedCopy(event: Event): Event {
  const init = new Proxy(event, { get: (original, key) => key !== 'composed' && Reflect.get(original, key) })
  return new (event.constructor as typeof Event)(event.type, init)
}

/**
 * Keeps the app from noticing the panel; true when the event was the panel's. An event inside it is stopped
 * at the window, ahead of even the app's capturing listeners, and a copy goes to the panel's own.
 * The original's default action, such as typing a letter, still happens.
 */
export function shield(event: Event): boolean {
  if (!isPanelEvent(event)) return false
  const path = event.composedPath()
  event.stopImmediatePropagation()
  if (!event.type.startsWith('touch') && path[0]?.dispatchEvent(confinedCopy(event)) === false)
    event.preventDefault()
  return true
}

/** The element that has lent the focus to the panel, and that the app still believes to have it. */
let lender: EventTarget | undefined

/**
 * Hides the loan of the focus: a field would validate itself, and a focus trap would take the focus back.
 * If the person then turns to something else in the app, the lender gets its blur after all.
 */
export function shieldFocus(event: Event, annotating: boolean): boolean {
  const { type } = event
  const [target] = event.composedPath()
  const leaves = type === 'blur' || type === 'focusout'
  if (leaves && event instanceof FocusEvent && isHost(event.relatedTarget)) lender ??= target
  else if (annotating || !lender || !(target instanceof Element)) return false
  else if (target === lender && (type === 'focus' || type === 'focusin'))
    lender = type === 'focus' ? lender : undefined
  else {
    if (target !== lender && (type === 'focus' || type === 'mousedown')) endLoan(lender)
    return false
  }
  event.stopImmediatePropagation()
  return true
}

function endLoan(element: EventTarget): void {
  lender = undefined
  element.dispatchEvent(new FocusEvent('blur', { composed: true }))
  element.dispatchEvent(new FocusEvent('focusout', { composed: true, bubbles: true }))
}

export function returnFocus(): void {
  if (lender instanceof HTMLElement) lender.focus({ preventScroll: true })
}

/** An agent's keys go to whatever has the focus, which must not be one of the panel's buttons. */
export function giveUpFocus(): void {
  if (isInPanel(focusedElement() ?? document.body)) returnFocus()
  const focused = focusedElement()
  if (focused instanceof HTMLElement && isInPanel(focused)) focused.blur()
}
