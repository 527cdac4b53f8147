// What makes the page scroll sideways.
import type { FrameReading } from '@reticle/core'
import { animationsOn, descendantsOf, fits, ownNodesOf, parentOf, rangeOf } from '../dom/tree.js'
import { containerOf, isPage, isPageLocked } from '../dom/visibility.js'
import { worded, type Fault } from './faults.js'
import { pageBox, type Rect } from './geometry.js'
import { CONTROLS } from './survey.js'

const SOLID = `${CONTROLS}, img, video, canvas, svg, iframe`

/** A frame that scrolls is a scroll container like any other. One pixel may be rounding. */
function overflowPx(): number {
  if (window !== top || !document.body) return 0
  const { scrollWidth, clientWidth } = pageBox()
  return scrollWidth - clientWidth > 1 && !isPageLocked('overflowX') ? scrollWidth - clientWidth : 0
}

function widensPage(inside: Element | undefined): boolean {
  let box = inside
  while (box && !isPage(box) && getComputedStyle(box).overflowX === 'visible') box = containerOf(box)
  return box !== undefined && isPage(box)
}

/** The outermost elements that stick out, the furthest first, each with the text or control that it takes furthest. */
export function overflows(counts: (element: Element) => boolean = () => true): Fault[] {
  const whole = overflowPx()
  if (!whole) return []
  const isRtl = getComputedStyle(document.body).direction === 'rtl'
  const { clientWidth } = pageBox()
  const beyond = ({ left, right }: Rect): number => (isRtl ? -left - scrollX : right + scrollX - clientWidth)
  const side = `past the ${isRtl ? 'left' : 'right'} edge`
  const outermost = new Map<Element, Fault & { furthest: number }>()
  for (const element of descendantsOf(document)) {
    const rect = element.getBoundingClientRect()
    const own = rect.width && beyond(rect) > 1 && widensPage(containerOf(element)) ? beyond(rect) : 0
    const texts = ownNodesOf(element).filter((node) => node instanceof Text && node.data.trim())
    const ofTexts = texts
      .map((text) => rangeOf(text).getBoundingClientRect())
      .filter(({ width }) => width)
      .map(beyond)
    const ofText = ofTexts.some((px) => px > 1) && widensPage(element) ? Math.max(...ofTexts) : 0
    const px = Math.round(Math.max(own, ofText))
    if (!px || !counts(element)) continue
    const parent = parentOf(element)
    const fault = (parent && outermost.get(parent)) ?? {
      kind: 'overflow',
      element,
      px,
      problem: '',
      furthest: 0,
    }
    outermost.set(element, fault)
    const solid = fits(element, SOLID) ? own : ofText
    if (solid > fault.furthest && element !== fault.element)
      Object.assign(fault, { other: element, furthest: solid })
  }
  const faults = [...new Set(outermost.values())].sort((a, b) => b.px - a.px)
  if (faults.length || !counts(document.body))
    return faults.map((fault) => ({
      ...fault,
      problem: `sticks out ${fault.px} px ${side} of the page${fault.other ? ', as far as' : ''}`,
    }))
  const holder = [...descendantsOf(document)].findLast(
    (box) => box.clientWidth && box.scrollWidth - box.clientWidth >= whole && widensPage(box),
  )
  const problem = `has a margin or a pseudo-element that sticks out ${whole} px ${side} of the page`
  return [{ kind: 'overflow', element: holder ?? document.body, px: whole, problem }]
}

let rememberedPx = 0

export function rememberOverflow(): void {
  rememberedPx = overflowPx()
}

/** On a page that fits, this reads two numbers. What is only sliding in does not count. */
export function newOverflow(): FrameReading['overflow'] {
  if (overflowPx() <= rememberedPx) return undefined
  const [fault] = overflows()
  return fault && !animationsOn(fault.element).length
    ? { width: pageBox().clientWidth, fault: worded(fault) }
    : undefined
}
