// Text and controls that an edge hides, where nothing says that this is meant.
import { elementAt } from '../dom/hit-test.js'
import { closest, fits } from '../dom/tree.js'
import { containerOf, isPage, isPageLocked, isVisible } from '../dom/visibility.js'
import type { Fault } from './faults.js'
import {
  hasSize,
  intersection,
  lengthOf,
  pageBox,
  rectOf,
  scrolls,
  SLACK_PX,
  X,
  Y,
  type Axis,
  type Rect,
} from './geometry.js'
import { CONTROLS, pathUpTo, POPUPS, type Item } from './survey.js'

/** What hides all that lies outside `port` on one axis. Without `box`, the page or the viewport does. */
interface Edge {
  box?: Element
  axis: Axis
  port: Rect
}

/** A control may lose some padding unnoticed. */
const LEAST_OF_CONTROL_PX = 8
const SCROLLBAR_PX = 20
const SCRIPTED =
  '[role=code], [aria-roledescription=carousel], [class*=carousel i], [class*=swiper i], [class*=marquee i], marquee'
const REVEALS = /\b(more|expand|(show|see|view) (all|full))\b/i

function isOverlaid(): boolean {
  const middle = elementAt({ x: innerWidth / 2, y: innerHeight / 2 })
  const isFixed = (box: Element): boolean => getComputedStyle(box).position === 'fixed'
  return closest(middle, isFixed) !== undefined || [...document.querySelectorAll(POPUPS)].some(isVisible)
}

/** The edges around each box, innermost first. Along an axis on which a box scrolls, none further out counts. */
class Edges {
  readonly #known = new Map<Element | undefined, Edge[]>()
  /** A dialog or a menu stops the page from scrolling only while it is open. */
  readonly #isOverlaid = isOverlaid()

  around(box: Element | undefined): Edge[] {
    const edges = this.#known.get(box) ?? (box && !isPage(box) ? this.#ofBox(box) : this.#ofPage(!box))
    this.#known.set(box, edges)
    return edges
  }

  #ofBox(box: Element): Edge[] {
    const style = getComputedStyle(box)
    const outer = this.around(containerOf(box))
    if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) return outer
    const isFree = (axis: Axis): boolean =>
      scrolls(box, style, axis) || (axis === Y && box === document.body && this.#isOverlaid)
    const port = rectOf(box)
    const own = [X, Y].filter(
      (axis) => !hasSize(port) || (/hidden|clip/.test(style[axis.overflow]) && !isFree(axis)),
    )
    return [...own.map((axis) => ({ box, axis, port })), ...outer.filter(({ axis }) => !isFree(axis))]
  }

  #ofPage(isFixed: boolean): Edge[] {
    const page = pageBox()
    const viewport = { left: 0, top: 0, right: isFixed ? innerWidth : page.clientWidth, bottom: innerHeight }
    const isRtl = getComputedStyle(document.body ?? page).direction === 'rtl'
    const left = (isRtl ? page.clientWidth - page.scrollWidth : 0) - scrollX
    const whole = { left, right: left + page.scrollWidth, top: -scrollY, bottom: Infinity }
    return [X, Y].map((axis) => {
      const isLocked = isFixed || (isPageLocked(axis.overflow) && !this.#isOverlaid)
      return { axis, port: isLocked ? viewport : whole }
    })
  }
}

function liesOutside(rect: Rect, { axis, port }: Edge): boolean {
  return lengthOf(intersection(rect, port), axis) < SLACK_PX
}

function hasFade(element: Element): boolean {
  const styles = [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo))
  return styles.some(
    ({ position, backgroundImage }) => position === 'absolute' && backgroundImage.includes('gradient'),
  )
}

/** A preview that fades out, or that has a "Show more" beside it. */
function isPreview(box: Element): boolean {
  const near = [box, box.nextElementSibling, box.lastElementChild].filter((element) => element !== null)
  const controls = near
    .flatMap((element) => [element, ...element.querySelectorAll(CONTROLS)])
    .filter((element) => fits(element, CONTROLS))
  const reveals = (control: Element): boolean =>
    (control.ariaExpanded === 'false' && !fits(control, '[aria-haspopup], [role=combobox]')) ||
    (REVEALS.test(control.textContent ?? '') &&
      !fits(control, 'a[href]:not([href^="#"])') &&
      isVisible(control))
  return near.some(hasFade) || controls.some(reveals)
}

/** A script scrolls it: with a scrollbar of its own, or in step with a neighbour, as a table's header follows its body. */
function isScrolledByScript(box: Element, axis: Axis): boolean {
  if (box.scrollLeft || box.scrollTop || closest(box, (outer) => fits(outer, SCRIPTED))) return true
  if (axis === X && box.querySelector('thead') && !box.querySelector('tbody')) return true
  const beside = [...(box.parentElement?.children ?? [])].filter((element) => element !== box)
  const leads = (other: Element): boolean =>
    scrolls(other, getComputedStyle(other), axis) &&
    Math.abs(other[axis.whole] - box[axis.whole]) <= SCROLLBAR_PX
  const isBar = (element: Element): boolean =>
    fits(
      element,
      '[role=scrollbar], [class*=scrollbar i]:empty, [class*=scrollbar i]:has(> :only-child:empty)',
    )
  return beside.some(leads) || [...beside, ...box.children].some(isBar)
}

function drawsEllipsis(box: Element, path: Element[]): boolean {
  const { textOverflow, display } = getComputedStyle(box)
  const isInline = (element: Element): boolean => /^(inline|contents)/.test(getComputedStyle(element).display)
  return textOverflow !== 'clip' && !/flex|grid/.test(display) && path.every(isInline)
}

function boxMeansIt(box: Element, axis: Axis, path: Element[]): boolean {
  const { maskImage, transitionProperty } = getComputedStyle(box)
  const folds = axis === X ? /width/ : /height|grid-template-rows/
  const isClamped = (element: Element): boolean => getComputedStyle(element).webkitLineClamp !== 'none'
  if (axis === X ? drawsEllipsis(box, path) : [box, ...path].some(isClamped)) return true
  return (
    maskImage !== 'none' ||
    folds.test(transitionProperty) ||
    isScrolledByScript(box, axis) ||
    (axis === Y && isPreview(box))
  )
}

/** A closed drawer, a slide that waits its turn, or the other label of a switch. */
function isPutAway(rects: Rect[], edge: Edge, path: Element[]): boolean {
  const { box, axis, port } = edge
  if (!rects.every((rect) => liesOutside(rect, edge))) return false
  const isRtl = axis === X && getComputedStyle(box ?? document.body).direction === 'rtl'
  const isBeforeStart = rects.every((rect) => rect[axis.start] < port[axis.start] !== isRtl)
  if (isBeforeStart || closest(box, (outer) => fits(outer, 'button, label, [role=switch]'))) return true
  return path.some((element) => {
    const rect = rectOf(element)
    const isSlide = Math.abs(lengthOf(rect, axis) - lengthOf(port, axis)) < SLACK_PX
    return liesOutside(rect, edge) && (isSlide || /absolute|fixed/.test(getComputedStyle(element).position))
  })
}

/** What a transform has moved is a carousel or a virtual list. A dialog or a menu is only being placed by it. */
function isMovedThere(rects: Rect[], edge: Edge, path: Element[]): boolean {
  const styles = path.map((element) => getComputedStyle(element))
  if (styles.every(({ transform, translate }) => transform === 'none' && translate === 'none')) return false
  const isPartlyShown = rects.some((rect) => !liesOutside(rect, edge))
  const isPlaced =
    path.some((element) => fits(element, POPUPS)) ||
    (isPartlyShown && styles.some(({ position }) => position === 'fixed'))
  return !isPlaced
}

function isMeant(item: Item, edge: Edge): boolean {
  const { box, axis, port } = edge
  if (box && !hasSize(port)) return true
  const path = pathUpTo(item.element, (element) => element === box || isPage(element))
  return (
    (box && boxMeansIt(box, axis, path)) ||
    isPutAway(item.rects, edge, path) ||
    isMovedThere(item.rects, edge, path)
  )
}

function faultOf({ element }: Item, { box, axis }: Edge, side: keyof Rect, px: number): Fault {
  const cut = `is cut off by ${Math.round(px)} px at the ${side}`
  if (!box) return { kind: 'cut', element, px, problem: `${cut} of the page, where no scrolling reaches` }
  const { textOverflow, display } = getComputedStyle(box)
  const note =
    axis === X && textOverflow !== 'clip'
      ? ` (text-overflow draws nothing on ${/flex|grid/.test(display) ? 'a flex or grid box' : 'a block inside'})`
      : ''
  if (box === element) return { kind: 'cut', element, px, problem: `${cut}${note} by its own overflow rule` }
  return { kind: 'cut', element, px, problem: `${cut}${note} by`, other: box }
}

/** Trims each item to what shows of it. Gives the worst fault at each edge, among the items that count. */
export function cutOff(items: Item[], counts: (element: Element) => boolean): Fault[] {
  const edges = new Edges()
  const worst = new Map<Edge, Fault>()
  for (const item of items) {
    for (const edge of edges.around(item.kind === 'text' ? item.element : containerOf(item.element))) {
      const { start, end } = edge.axis
      const before = item.rects.reduce((most, rect) => Math.max(most, edge.port[start] - rect[start]), 0)
      const after = item.rects.reduce((most, rect) => Math.max(most, rect[end] - edge.port[end]), 0)
      const px = Math.max(before, after)
      if (!px) continue
      const least = { text: SLACK_PX, control: LEAST_OF_CONTROL_PX, cover: Infinity }[item.kind]
      if (px >= least && px > (worst.get(edge)?.px ?? 0) && counts(item.element) && !isMeant(item, edge))
        worst.set(edge, faultOf(item, edge, before > after ? start : end, px))
      item.rects = item.rects
        .map((rect) => ({
          ...rect,
          [start]: Math.max(rect[start], edge.port[start]),
          [end]: Math.min(rect[end], edge.port[end]),
        }))
        .filter((rect) => hasSize(rect))
    }
  }
  return [...worst.values()]
}
