export interface Rect {
  left: number
  top: number
  right: number
  bottom: number
}

export const X = {
  start: 'left',
  end: 'right',
  overflow: 'overflowX',
  whole: 'scrollWidth',
  shown: 'clientWidth',
} as const
export const Y = {
  start: 'top',
  end: 'bottom',
  overflow: 'overflowY',
  whole: 'scrollHeight',
  shown: 'clientHeight',
} as const
export type Axis = typeof X | typeof Y

/** Less than this is rounding, or a shared border. */
export const SLACK_PX = 2

export function rectOf(element: Element): Rect {
  const { left, top, right, bottom } = element.getBoundingClientRect()
  return { left, top, right, bottom }
}

export function lengthOf(rect: Rect, axis: Axis): number {
  return rect[axis.end] - rect[axis.start]
}

export function areaOf(rect: Rect): number {
  return lengthOf(rect, X) * lengthOf(rect, Y)
}

/** Its lengths are negative where the two lie apart. */
export function intersection(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  }
}

export function hasSize(rect: Rect, least = SLACK_PX): boolean {
  return lengthOf(rect, X) >= least && lengthOf(rect, Y) >= least
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return [X, Y].every(
    ({ start, end }) => inner[start] > outer[start] - SLACK_PX && inner[end] < outer[end] + SLACK_PX,
  )
}

export function isSameRect(a: Rect, b: Rect): boolean {
  return encloses(a, b) && encloses(b, a)
}

/** The element that holds the viewport's size and scroll position, in quirks mode too. */
export function pageBox(): Element {
  return document.scrollingElement ?? document.documentElement
}

export function scrolls(box: Element, style: CSSStyleDeclaration, axis: Axis): boolean {
  return /auto|scroll/.test(style[axis.overflow]) && box[axis.whole] > box[axis.shown] + 1
}
