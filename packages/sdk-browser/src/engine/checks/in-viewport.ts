import { rangeOf } from '../dom/tree.js'
import { containerOf, partInView } from '../dom/visibility.js'

function rectOf(element: Element): DOMRect {
  const own = element.getBoundingClientRect()
  // A wrapper of floated or positioned content has no size of its own.
  return own.width && own.height ? own : rangeOf(element).getBoundingClientRect()
}

/** Whether the frames around this document can be measured, which those of another origin cannot. */
export function canSeeViewport(view: Window = window): boolean {
  return view === view.parent || (view.frameElement !== null && canSeeViewport(view.parent))
}

/** The elements around a frame belong to another realm, so the engine's own tests of them do not apply. */
function showsThroughFrames(rect: DOMRect, view: Window): boolean {
  const frame = view.frameElement
  if (!frame) return true
  const { x, y } = frame.getBoundingClientRect()
  let [left, top] = [rect.left + x + frame.clientLeft, rect.top + y + frame.clientTop]
  let [right, bottom] = [left + rect.width, top + rect.height]
  const ports = [new DOMRect(0, 0, view.parent.innerWidth, view.parent.innerHeight)]
  for (let box = frame.parentElement; box && box !== frame.ownerDocument.body; box = box.parentElement) {
    if (getComputedStyle(box).overflow !== 'visible') ports.push(box.getBoundingClientRect())
  }
  for (const port of ports) {
    ;[left, top] = [Math.max(left, port.left), Math.max(top, port.top)]
    ;[right, bottom] = [Math.min(right, port.right), Math.min(bottom, port.bottom)]
  }
  return (
    right > left &&
    bottom > top &&
    showsThroughFrames(new DOMRect(left, top, right - left, bottom - top), view.parent)
  )
}

/** Says where the element is instead, or nothing. It is in the viewport if any part of it shows without scrolling. */
export function viewportMismatch(element: Element, wanted: boolean): string | false {
  const rect = rectOf(element)
  const part = partInView(rect, containerOf(element))
  if ((part !== undefined && showsThroughFrames(part, window)) === wanted) return false
  const place = `at x=${Math.round(rect.x)}, y=${Math.round(rect.y)}`
  return `is ${wanted ? 'out of view' : 'in view'}, ${place} in a ${window === top ? 'viewport' : 'frame'} of ${innerWidth}×${innerHeight}`
}
