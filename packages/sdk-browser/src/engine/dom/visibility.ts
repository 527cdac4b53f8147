import { childrenOf, closest, fits, parentOf, rangeOf } from './tree.js'

interface Span {
  start: number
  end: number
}

/** Screen-reader-only content is squeezed into one pixel. */
const SMALLEST_SEEN_PX = 1.5
const FAINTEST_SEEN = 0.05
const TRANSPARENT = /^rgba\(.*, 0\)$|\/ 0\)$/

const AXES = [
  {
    overflow: 'overflowX',
    span: (rect: DOMRectReadOnly): Span => ({ start: rect.left, end: rect.right }),
    scrolled: (box: Element): number =>
      getComputedStyle(box).direction === 'rtl'
        ? box.scrollWidth - box.clientWidth + box.scrollLeft
        : box.scrollLeft,
    hiddenLength: (box: Element): number => box.scrollWidth - box.clientWidth,
    viewport: (): number => innerWidth,
  },
  {
    overflow: 'overflowY',
    span: (rect: DOMRectReadOnly): Span => ({ start: rect.top, end: rect.bottom }),
    scrolled: (box: Element): number =>
      getComputedStyle(box).flexDirection === 'column-reverse'
        ? box.scrollHeight - box.clientHeight + box.scrollTop
        : box.scrollTop,
    hiddenLength: (box: Element): number => box.scrollHeight - box.clientHeight,
    viewport: (): number => innerHeight,
  },
] as const

type Axis = (typeof AXES)[number]

function overlap(a: Span, b: Span): Span | undefined {
  const span = { start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) }
  return span.end - span.start >= SMALLEST_SEEN_PX ? span : undefined
}

/** Where `span` can be shown in a box that scrolls: anywhere in it, if scrolling reaches it at all. */
function scrolledInto(span: Span, port: Span, box: Element, axis: Axis): Span | undefined {
  const start = port.start - axis.scrolled(box)
  const end = start + (port.end - port.start) + axis.hiddenLength(box)
  if (!overlap(span, { start, end })) return undefined
  return axis.hiddenLength(box) > 0 ? overlap(port, port) : overlap(span, port)
}

function holdsFixed(style: CSSStyleDeclaration): boolean {
  const effects = [
    style.transform,
    style.translate,
    style.scale,
    style.rotate,
    style.filter,
    style.perspective,
  ]
  return (
    effects.some((value) => value && value !== 'none') ||
    /paint|layout|strict|content/.test(style.contain) ||
    /transform|filter|perspective/.test(style.willChange)
  )
}

/** The next box that can clip this one; undefined where it hangs on the viewport. */
export function containerOf(element: Element): Element | undefined {
  const { position } = getComputedStyle(element)
  if (position !== 'fixed' && position !== 'absolute') return parentOf(element)
  const isOnTop = fits(element, ':modal, :popover-open')
  const holder = closest(isOnTop ? undefined : parentOf(element), (ancestor) => {
    const style = getComputedStyle(ancestor)
    return holdsFixed(style) || (position === 'absolute' && style.position !== 'static')
  })
  return holder ?? (position === 'absolute' ? document.documentElement : undefined)
}

/** The body's overflow belongs to the viewport unless the root element sets its own. */
export function isPage(element: Element): boolean {
  const root = document.documentElement
  return element === root || (element === document.body && getComputedStyle(root).overflow === 'visible')
}

export function isPageLocked(axis: 'overflowX' | 'overflowY'): boolean {
  const root = getComputedStyle(document.documentElement)
  const style = root.overflow === 'visible' && document.body ? getComputedStyle(document.body) : root
  return /^(hidden|clip)$/.test(style[axis])
}

function clips(style: CSSStyleDeclaration, axis: Axis): boolean {
  return style[axis.overflow] !== 'visible' && style.display !== 'inline' && style.display !== 'contents'
}

function pageCanShow(span: Span, axis: Axis): boolean {
  const port = { start: 0, end: axis.viewport() }
  const page = document.scrollingElement ?? document.documentElement
  // Vertical scrolling is locked while a dialog is open, which hides nothing for good.
  const isCutOff =
    axis.overflow === 'overflowX' &&
    [document.documentElement, document.body].some(
      (box) => box && isPage(box) && /hidden|clip/.test(getComputedStyle(box).overflowX),
    )
  return Boolean(isCutOff ? overlap(span, port) : scrolledInto(span, port, page, axis))
}

/** Whether some of `rect`, drawn inside `inside`, is on screen or can be scrolled there by a person. */
function isReachable(rect: DOMRectReadOnly, inside: Element | undefined): boolean {
  return AXES.every((axis) => {
    let span = overlap(axis.span(rect), axis.span(rect))
    for (let box = inside; span; box = containerOf(box)) {
      if (!box) return Boolean(overlap(span, { start: 0, end: axis.viewport() }))
      if (isPage(box)) return pageCanShow(span, axis)
      const style = getComputedStyle(box)
      if (!clips(style, axis)) continue
      const port = axis.span(box.getBoundingClientRect())
      span = /auto|scroll/.test(style[axis.overflow])
        ? scrolledInto(span, port, box, axis)
        : overlap(span, port)
    }
    return false
  })
}

/** The part of `rect`, drawn inside `inside`, that lies in this document's viewport as everything is scrolled now. */
export function partInView(rect: DOMRectReadOnly, inside: Element | undefined): DOMRect | undefined {
  const [x, y] = AXES.map((axis) => {
    let span = overlap(axis.span(rect), { start: 0, end: axis.viewport() })
    for (let box = inside; span && box && !isPage(box); box = containerOf(box)) {
      if (clips(getComputedStyle(box), axis)) span = overlap(span, axis.span(box.getBoundingClientRect()))
    }
    return span
  })
  return x && y && new DOMRect(x.start, y.start, x.end - x.start, y.end - y.start)
}

export function isClippedAway(style: CSSStyleDeclaration): boolean {
  const isPositioned = style.position === 'absolute' || style.position === 'fixed'
  return (
    (isPositioned && /^rect\(([01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'))) ||
    /^(inset\((50|100)%\)|circle\(0(px|%)[ )])/.test(style.clipPath)
  )
}

function isFaded(element: Element): boolean {
  let opacity = 1
  for (let box: Element | undefined = element; box; box = parentOf(box)) {
    const style = getComputedStyle(box)
    opacity *= Number(style.opacity)
    if (opacity < FAINTEST_SEEN || isClippedAway(style)) return true
  }
  return false
}

function isRendered(element: Element): boolean {
  const box = closest(element, (candidate) => getComputedStyle(candidate).display !== 'contents')
  return Boolean(box?.checkVisibility()) && getComputedStyle(element).visibility === 'visible'
}

/** It has a box that a pointer could reach, whether or not anything is painted there. */
export function hasReachableBox(element: Element): boolean {
  return isRendered(element) && isReachable(element.getBoundingClientRect(), containerOf(element))
}

/** Whether a person could see it, scrolling if need be. Lying under another element does not count against it. */
export function isVisible(element: Element): boolean {
  if (element instanceof HTMLOptionElement || element instanceof HTMLOptGroupElement) {
    const list = element.closest('select')
    return list !== null && (list.multiple || list.size > 1) && isVisible(list)
  }
  if (!isRendered(element) || isFaded(element)) return false
  const rect = element.getBoundingClientRect()
  if (rect.width > 0 && rect.height > 0) return isReachable(rect, containerOf(element))
  // A wrapper of floated or positioned content has no size of its own.
  return childrenOf(element).some((child) =>
    child instanceof Text ? isTextVisible(child) : child instanceof Element && isVisible(child),
  )
}

export function isUnpainted(element: Element): boolean {
  const style = getComputedStyle(element)
  if (element instanceof SVGElement || !TRANSPARENT.test(style.webkitTextFillColor)) return false
  const hasGradientText = closest(element, (box) => getComputedStyle(box).backgroundClip.includes('text'))
  return !hasGradientText && style.textShadow === 'none' && !parseFloat(style.webkitTextStrokeWidth)
}

export function isTextVisible(text: Text): boolean {
  const parent = parentOf(text)
  if (!parent || !text.data.trim() || !isRendered(parent) || isFaded(parent) || isUnpainted(parent))
    return false
  if (parent instanceof HTMLDetailsElement && !parent.open) return false
  if (getComputedStyle(parent).contentVisibility === 'hidden') return false
  return isReachable(rangeOf(text).getBoundingClientRect(), parent)
}

/** Why `isVisible` says no, in words that follow "is". */
export function whyHidden(element: Element): string {
  const undisplayed = closest(element, (box) => getComputedStyle(box).display === 'none')
  if (undisplayed) return `hidden (display: none${undisplayed === element ? '' : ' on an ancestor'})`
  if (getComputedStyle(element).visibility !== 'visible') return 'hidden (visibility: hidden)'
  if (!isRendered(element)) return 'hidden (in a closed or unrendered part of the page)'
  if (isFaded(element)) return 'hidden (transparent or clipped away)'
  const { width, height } = element.getBoundingClientRect()
  if (Math.min(width, height) < SMALLEST_SEEN_PX) return 'hidden (it has no size)'
  return 'off screen or cut off, where no scrolling reaches it'
}
