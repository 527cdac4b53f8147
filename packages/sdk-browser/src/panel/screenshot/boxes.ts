import { PANEL_TAG } from '@reticle/core/page'
import { childrenOf } from '../../engine/dom/tree.js'

/** Not `instanceof`, since a frame has classes of its own. */
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE

export const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element)
export const rectOf = (element: Element): DOMRect => element.getBoundingClientRect()
export const px = (length: string): number => parseFloat(length) || 0

export const elementsIn = (element: Element): Element[] =>
  childrenOf(element)
    .filter(isElement)
    .filter(({ localName }) => localName !== PANEL_TAG)

export const isOutOfFlow = ({ position }: CSSStyleDeclaration): boolean =>
  position === 'absolute' || position === 'fixed'

export const isBlock = ({ display }: CSSStyleDeclaration): boolean =>
  /^(block|flow-root|list-item|flex|grid|table)$/.test(display)

/** Scaled, turned or zoomed, so that its rectangle on the screen is not its size in the layout. */
export function isDistorted({ transform, scale, rotate, zoom }: CSSStyleDeclaration): boolean {
  const isMovedOnly = transform === 'none' || transform.startsWith('matrix(1, 0, 0, 1,')
  return !isMovedOnly || !/^(none|1)$/.test(scale) || !/^(none|0deg)$/.test(rotate) || px(zoom || '1') !== 1
}

/** The elements that have some part, or some descendant, in the document's viewport. */
export function elementsInView(root: Element): Set<Element> {
  const { innerWidth, innerHeight } = root.ownerDocument.defaultView ?? window
  const inView = new Set<Element>()
  const visit = (element: Element): boolean => {
    const { left, right, top, bottom } = rectOf(element)
    const hasChildInView = elementsIn(element).filter(visit).length > 0
    if (hasChildInView || (right > 0 && bottom > 0 && left < innerWidth && top < innerHeight))
      inView.add(element)
    return inView.has(element)
  }
  visit(root)
  return inView
}

export function isWhollyInView(element: Element): boolean {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window
  const { left, right, top, bottom } = rectOf(element)
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
}

export const isRoot = (element: Element): boolean => element === element.ownerDocument.documentElement

/** The child whose margin lies outside this element, because the two collapse. */
export function childAtEdge(element: Element, side: 'top' | 'bottom'): Element | undefined {
  if (isRoot(element) || !/^(block|list-item)$/.test(styleOf(element).display)) return undefined
  const takesRoom = (child: Element): boolean => rectOf(child).height > 0 && !isOutOfFlow(styleOf(child))
  const child = elementsIn(element)[side === 'top' ? 'find' : 'findLast'](takesRoom)
  const isAtEdge = child && isBlock(styleOf(child)) && rectOf(child)[side] === rectOf(element)[side]
  return isAtEdge ? child : undefined
}

/** The element's margin together with those that collapse into it. */
export function outerMargin(element: Element, side: 'top' | 'bottom'): number {
  const margins = [0]
  for (let box: Element | undefined = element; box; box = childAtEdge(box, side))
    margins.push(px(styleOf(box).getPropertyValue(`margin-${side}`)))
  return Math.max(...margins) + Math.min(...margins)
}
