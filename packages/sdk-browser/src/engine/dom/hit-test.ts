import type { Box, Point } from '@reticle/core'
import { PANEL_TAG } from '@reticle/core/page'
import { roleOf } from './describe.js'
import { faceOf, isDrawnEditor, labelsOf } from './fields.js'
import { childrenOf, closest, contains, fits, isDevTool, parentOf, rangeOf } from './tree.js'
import { isVisible } from './visibility.js'

/** Where in a box a person would try, as shares of its sides: the middle, then what a cover leaves free. */
const SPOTS = [0.5, 0.2, 0.8].flatMap((y) => [0.5, 0.2, 0.8].map((x) => ({ x, y })))
const EDGES = [0, 1].flatMap((edge) => [
  { x: edge, y: 0.5 },
  { x: 0.5, y: edge },
])
/** A strip that is narrower than this is no place to aim at. */
const EDGE_PX = 4
const CONTROLS = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]'
/** Another alignment may get an element out from under a sticky header or footer. */
const ALIGNMENTS = ['center', 'end', 'start'] as const

/** `cover` is what a pointer would hit instead. Without `point`, nothing of the element is in the viewport. */
export interface Reach {
  point?: Point
  cover?: Element
}

export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x, y, width, height }
}

export function elementAt({ x, y }: Point): Element | undefined {
  let hit = document.elementFromPoint(x, y)
  if (hit?.localName === PANEL_TAG) {
    hit = document.elementsFromPoint(x, y).find((element) => element.localName !== PANEL_TAG) ?? null
  }
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y)
    if (!inner || inner === hit) break
    hit = inner
  }
  return hit ?? undefined
}

function isPlainPartOf(widget: Element, hit: Element, input: Element): boolean {
  const part = closest(hit, (box) => box === widget || fits(box, CONTROLS))
  return part === widget && widget.clientHeight <= 3 * input.clientHeight
}

/** A press on `hit` is a press on `element`: it lies inside, or is its label, or is the control around it. */
export function reaches(hit: Element | undefined, element: Element): boolean {
  if (!hit) return false
  if ([element, ...labelsOf(element)].some((part) => contains(part, hit))) return true
  if (element instanceof HTMLLabelElement && element.control === hit) return true
  const control = closest(parentOf(element), (box) => fits(box, 'a[href], button, label, [role=button]'))
  if (control && contains(control, hit)) return true
  // Such an input lies under what its widget draws.
  const isUnder = fits(element, 'input[role=combobox]')
  const widget = isDrawnEditor(element) ? faceOf(element) : isUnder && element.parentElement?.parentElement
  if (widget && contains(widget, hit) && (!isUnder || isPlainPartOf(widget, hit, element))) return true
  // Slotted text is hit as the host that owns it.
  return hit.shadowRoot !== null && contains(hit, element) && element.querySelector('slot') !== null
}

function rectsOf(element: Element): DOMRect[] {
  const rects = [...element.getClientRects()].filter((rect) => rect.width > 0 && rect.height > 0)
  if (rects.length) return rects
  return childrenOf(element).flatMap((child) => {
    if (child instanceof Element) return isVisible(child) ? rectsOf(child) : []
    return [...rangeOf(child).getClientRects()]
  })
}

export function isInViewport({ x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < innerWidth && y < innerHeight
}

function pointsOf(element: Element, position: Point | undefined): Point[] {
  if (position) {
    const { x, y } = element.getBoundingClientRect()
    return [{ x: x + element.clientLeft + position.x, y: y + element.clientTop + position.y }].filter(
      isInViewport,
    )
  }
  return rectsOf(element)
    .slice(0, 3)
    .flatMap((rect) => {
      const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)]
      const [width, height] = [
        Math.min(rect.right, innerWidth) - left,
        Math.min(rect.bottom, innerHeight) - top,
      ]
      if (width < 1 || height < 1) return []
      const along = (length: number, share: number): number => {
        const inset = Math.min(EDGE_PX, length / 5)
        return Math.min(Math.max(share * length, inset), length - inset)
      }
      return [...SPOTS, ...EDGES].map(({ x, y }) => ({
        x: left + along(width, x),
        y: top + along(height, y),
      }))
    })
}

/** Where the element can be hit as the page is scrolled now. */
export function reachNow(element: Element, position?: Point): Reach {
  const points = pointsOf(element, position)
  let onInnerControl: Point | undefined
  for (const point of points) {
    const hit = elementAt(point)
    if (!reaches(hit, element)) continue
    // A click meant for a row should not land on the Delete button in its middle.
    const control = closest(hit, (box) => box === element || fits(box, CONTROLS))
    const isInner = control && control !== element && contains(element, control)
    if (!isInner || !fits(element, 'tr, [role=row], dialog, [role=dialog], label')) return { point }
    onInnerControl ??= point
  }
  if (onInnerControl) return { point: onInnerControl }
  const [point] = points
  return { point, cover: point && (elementAt(point) ?? document.documentElement) }
}

export const isClear = (reach: Reach): boolean => reach.point !== undefined && !reach.cover

function scrollToPosition(element: Element, position: Point): void {
  const { x, y } = element.getBoundingClientRect()
  const [left, top] = [x + position.x - innerWidth / 2, y + position.y - innerHeight / 2]
  scrollBy({ left, top, behavior: 'instant' })
}

/** Where the element can be hit, after scrolling if that is needed. */
export function reach(element: Element, position?: Point): Reach {
  let found = reachNow(element, position)
  for (const block of ALIGNMENTS) {
    if (isClear(found)) return found
    element.scrollIntoView({ block, inline: block === 'center' ? 'nearest' : 'center', behavior: 'instant' })
    if (position && !reachNow(element, position).point) scrollToPosition(element, position)
    found = reachNow(element, position)
  }
  return found
}

/** The dialog or banner that a covering element is part of, which says more than the element itself. */
export function wholeCover(cover: Element, covered: Element): Element {
  const tool = closest(cover, isDevTool)
  if (tool) return tool
  const isWhole = (box: Element): boolean =>
    /dialog/.test(roleOf(box) ?? '') || /fixed|sticky/.test(getComputedStyle(box).position)
  const whole = closest(cover, (box) => contains(box, covered) || isWhole(box))
  return whole && !contains(whole, covered) ? whole : cover
}
