import { isPanelEvent } from './shield.js'

const DOUBLE_CLICK_MS = 500
const SLOP = 12
const PRESS = /^((pointer|mouse)(down|up)|touch(start|end)|click|dblclick)$/

/** Where and when the panel last took a press. */
let last: { x: number; y: number; at: number } | undefined
let isRepeat = false

/**
 * The first half of a double click changes the panel, so the second lands on whatever has moved under the pointer:
 * the next flag's button, or the app. True when the event belongs to that second half, and has been stopped.
 */
export function swallowRepeatPress(event: Event, isAnnotating: boolean): boolean {
  const { type, isTrusted, timeStamp: at } = event
  // A key or a screen reader clicks with no press before it.
  if (type === 'keydown' || (type === 'click' && isTrusted && !(event as MouseEvent).detail)) isRepeat = false
  if (!isTrusted || !PRESS.test(type)) return false
  const inPanel = isPanelEvent(event)
  if (event instanceof MouseEvent) {
    const { clientX: x, clientY: y, detail } = event
    const isNear = last !== undefined && Math.hypot(x - last.x, y - last.y) <= SLOP
    // A pointer event carries no count of clicks.
    if (type === 'pointerdown') isRepeat = !inPanel && isNear && at - (last?.at ?? 0) < DOUBLE_CLICK_MS
    else if (isNear && detail > 1 && (!inPanel || type === 'click')) isRepeat = true
    if (type === 'pointerup') last = inPanel || isAnnotating || isRepeat ? { x, y, at } : undefined
  }
  if (!isRepeat) return false
  event.stopImmediatePropagation()
  if (event instanceof MouseEvent) event.preventDefault()
  return true
}
