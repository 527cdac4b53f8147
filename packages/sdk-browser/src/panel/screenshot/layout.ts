// A copy of the page is laid out anew, unscrolled. This works out what keeps each box where the person saw it,
// while all that lies outside the viewport is left out.
import { childrenOf } from '../../engine/dom/tree.js'
import {
  childAtEdge,
  elementsIn,
  elementsInView,
  isBlock,
  isDistorted,
  isOutOfFlow,
  isRoot,
  isWhollyInView,
  outerMargin,
  px,
  rectOf,
  styleOf,
} from './boxes.js'

export type Style = Record<string, string>

/** How an element's copy differs from the element. */
export interface Part {
  style: Style
  /** It is out of view, and only holds its place. */
  isHollow?: boolean
  /** The style of a box to put around its content, which moves that by as much as it is scrolled. */
  wrapper?: Style
}

/** Each lays out or draws its content in a way of its own. */
const OWN_LAYOUT = /^(button|details|fieldset|select|textarea|input|svg|math)$/
const CONTENT_LAYOUT =
  'display flex-direction flex-wrap row-gap column-gap align-items justify-items align-content justify-content ' +
  'grid-template-columns grid-template-rows grid-template-areas grid-auto-flow'
const ROW_OR_GROUP = /^table-(row|row-group)$/

function scrollOf(element: Element): { x: number; y: number } {
  const { documentElement, scrollingElement } = element.ownerDocument
  if (element === documentElement)
    return { x: scrollingElement?.scrollLeft ?? 0, y: scrollingElement?.scrollTop ?? 0 }
  return element === scrollingElement ? { x: 0, y: 0 } : { x: element.scrollLeft, y: element.scrollTop }
}

/** The boxes in an element's flow, if it holds nothing else: no line of text, float or column. */
function separateBoxesIn(element: Element): Element[] | undefined {
  const boxes: Element[] = []
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(element, pseudo)
    const isEmpty = style.content === 'none' || (/^" ?"$/.test(style.content) && !px(style.height))
    if (!isEmpty && !isOutOfFlow(style)) return undefined
  }
  if (childrenOf(element).some((node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim()))
    return undefined
  for (const child of elementsIn(element)) {
    const style = styleOf(child)
    const { display } = style
    if (display === 'none' || isOutOfFlow(style)) continue
    if (style.float !== 'none' || (display === 'inline' && style.width === 'auto')) return undefined
    const found = display === 'contents' ? separateBoxesIn(child) : [child]
    if (!found) return undefined
    for (const box of found) boxes.push(box)
  }
  return boxes
}

export class Layout {
  /** An element that is not here is left out. */
  readonly parts = new Map<Element, Part>()
  readonly #inView = new Set<Element>()
  readonly #leftOut = new Set<Element>()
  /** What an element's parent has decided for it. */
  readonly #given = new Map<Element, Style>()

  constructor(root: Element) {
    this.#addDocument(root)
  }

  #addDocument(root: Element): void {
    for (const element of elementsInView(root)) this.#inView.add(element)
    this.#inView.add(root)
    this.#add(root, true)
    const body = this.parts.get(root.ownerDocument.body)
    // The body's overflow then belongs to the viewport.
    if (body && styleOf(root).overflow === 'visible') body.style.overflow = 'visible'
  }

  #add(element: Element, isTrueToSize: boolean): void {
    if (element.localName === 'svg') return this.#addWhole(element, this.#given.get(element))
    const style = styleOf(element)
    const isInView = this.#inView.has(element)
    if (this.#leftOut.has(element) || style.display === 'none' || (isOutOfFlow(style) && !isInView)) return
    const part: Part = { style: { ...this.#ownStyle(element, style), ...this.#given.get(element) } }
    this.parts.set(element, part)
    if (element.localName === 'select') return elementsIn(element).forEach((option) => this.#addWhole(option))
    if (!isInView && (isBlock(style) || ROW_OR_GROUP.test(style.display)) && !this.#setsColumns(element)) {
      part.isHollow = true
      Object.assign(part.style, { flex: 'none', height: this.#given.get(element)?.height ?? style.height })
      return
    }
    const isMeasurable = isTrueToSize && !isDistorted(style)
    const { x, y } = scrollOf(element)
    // A copy would make room for scrollbars, even where the page's lie over its content.
    if (x || y || isRoot(element) || /auto|scroll/.test(style.overflow)) part.style.overflow = 'hidden'
    if (isMeasurable && /^(table|table-row-group)$/.test(style.display)) this.#mergeRows(element)
    else if (!isMeasurable || !this.#place(element, style, part)) {
      if ((x || y) && !element.matches('input, textarea')) this.#wrap(element, style, part)
      for (const side of ['top', 'bottom'] as const)
        this.#give(childAtEdge(element, side), { [`margin-${side}`]: '0' })
    }
    for (const child of elementsIn(element)) this.#add(child, isMeasurable)
    const framed = element.localName === 'iframe' && (element as HTMLIFrameElement).contentDocument
    if (!framed || !framed.documentElement) return
    this.#addDocument(framed.documentElement)
    // A frame and its document's root share one copy.
    const inner = this.parts.get(framed.documentElement)?.style.display ?? 'block'
    part.style.display = style.display.startsWith('inline') ? `inline-${inner}` : inner
  }

  #addWhole(element: Element, style: Style = {}): void {
    if (this.#leftOut.has(element)) return
    this.parts.set(element, { style })
    // A drawing may lend its gradients to one that is in view.
    if (element.localName !== 'svg' || this.#inView.has(element) || element.querySelector('defs'))
      for (const inner of element.querySelectorAll('*')) this.parts.set(inner, { style: {} })
  }

  #give(element: Element | undefined, style: Style): void {
    if (element) this.#given.set(element, { ...this.#given.get(element), ...style })
  }

  #ownStyle(element: Element, style: CSSStyleDeclaration): Style {
    const own: Style = { 'content-visibility': style.contentVisibility === 'hidden' ? 'hidden' : 'visible' }
    // A copy has a fixed height, through which no margin collapses.
    for (const side of ['top', 'bottom'] as const)
      if (childAtEdge(element, side)) own[`margin-${side}`] = `${outerMargin(element, side)}px`
    // Its height includes the caption, and would be shared out among the rows.
    if (style.display === 'table') own.height = 'auto'
    if (style.position === 'absolute') {
      const { body, documentElement } = element.ownerDocument
      const holder = (element as HTMLElement).offsetParent
      const isOnPage = holder === body && styleOf(body).position === 'static'
      const { x, y } = holder ? scrollOf(isOnPage ? documentElement : holder) : { x: 0, y: 0 }
      if (x) Object.assign(own, { left: `${px(style.left) - x}px`, right: `${px(style.right) + x}px` })
      if (y) Object.assign(own, { top: `${px(style.top) - y}px`, bottom: `${px(style.bottom) + y}px` })
    }
    return own
  }

  /** A table's first row decides the widths of its columns, even from out of view. */
  #setsColumns(element: Element): boolean {
    const table = element.matches('tbody, tr') ? element.closest('table') : null
    return Boolean(table && this.#inView.has(table) && element.contains(table.rows[0] ?? null))
  }

  /** One empty row stands for each run of rows that are out of view. */
  #mergeRows(element: Element): void {
    // A cell counts the rows that it spans.
    if (element.querySelector('[rowspan]:not([rowspan="1"])')) return
    let first: Element | undefined
    for (const row of elementsIn(element)) {
      const { display } = styleOf(row)
      if (display === 'none') continue
      if (this.#inView.has(row) || !ROW_OR_GROUP.test(display) || (!first && this.#setsColumns(row))) {
        first = undefined
        continue
      }
      if (first) this.#leftOut.add(row)
      first ??= row
      this.#give(first, { display: 'table-row', height: `${rectOf(row).bottom - rectOf(first).top}px` })
    }
  }

  /** Puts the boxes that are in view into one grid cell, each moved by a margin to where it was measured. */
  #place(element: Element, style: CSSStyleDeclaration, part: Part): boolean {
    const hasColumns = style.columnCount !== 'auto' || style.columnWidth !== 'auto'
    const canBeGrid =
      /^(block|flow-root|flex|grid)$/.test(style.display) && !OWN_LAYOUT.test(element.localName)
    const boxes = canBeGrid && !hasColumns ? separateBoxesIn(element) : undefined
    const shown = boxes?.filter((box) => this.#inView.has(box)) ?? []
    const { x, y } = scrollOf(element)
    if (!boxes || (!x && !y && boxes.every(isWhollyInView))) return false
    if (shown.some((box) => isDistorted(styleOf(box)))) return false

    Object.assign(part.style, {
      display: 'grid',
      grid: '100% / 100%',
      'place-content': 'start',
      flex: 'none',
    })
    const { left, top } = isRoot(element) ? { left: 0, top: 0 } : rectOf(element)
    const originX = left + element.clientLeft + px(style.paddingLeft)
    const originY = top + px(style.borderTopWidth) + px(style.paddingTop)
    for (const box of boxes) if (!this.#inView.has(box)) this.#leftOut.add(box)
    for (const box of shown) {
      const { position, transform, translate } = styleOf(box)
      const rect = rectOf(box)
      this.#give(box, {
        'grid-area': '1 / 1',
        'place-self': 'start left',
        margin: `${rect.top - originY}px 0 0 ${rect.left - originX}px`,
        'max-width': 'none',
        'max-height': 'none',
        // What has moved it is in the measure already.
        ...(position !== 'static' && { position: 'relative', inset: 'auto' }),
        ...((transform !== 'none' || translate !== 'none') && { transform: 'none', translate: '0px' }),
      })
    }
    return true
  }

  /** Margins, and not a transform, so that sticky elements stick and fixed ones stay. */
  #wrap(element: Element, style: CSSStyleDeclaration, part: Part): void {
    const { x, y } = scrollOf(element)
    const layout = CONTENT_LAYOUT.split(' ').map((name) => [name, style.getPropertyValue(name)])
    const width = element.clientWidth - px(style.paddingLeft) - px(style.paddingRight)
    const height = isRoot(element)
      ? px(style.height)
      : element.scrollHeight - px(style.paddingTop) - px(style.paddingBottom)
    part.wrapper = {
      ...Object.fromEntries(layout),
      ...(!/flex|grid/.test(style.display) && { display: 'flow-root' }),
      width: `${width}px`,
      height: `${height}px`,
      margin: `${-y}px ${x}px 0 ${-x}px`,
    }
    part.style.display = style.display.startsWith('inline') ? 'inline-block' : 'block'
  }
}
