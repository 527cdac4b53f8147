import type { Point } from '@reticle/core'
import { OPAQUE, rgbaOf } from '../dom/colour.js'
import { describeElement } from '../dom/describe.js'
import { isInViewport } from '../dom/hit-test.js'
import { closest, contains, descendantsOf, fits, isInDevTool, parentOf, rangeOf } from '../dom/tree.js'
import { isSeen, type Piece } from './page-text.js'

function hasBackground(style: CSSStyleDeclaration): boolean {
  return (
    rgbaOf(style.backgroundColor)[3] > 0 ||
    style.backgroundImage !== 'none' ||
    style.boxShadow.includes('inset')
  )
}

/** Whether the element is drawn with an effect that changes its colours or lets what is below show through. */
function isBlended(element: Element): boolean {
  const blends = (box: Element): boolean => {
    const { opacity, filter, mixBlendMode, maskImage, backgroundClip } = getComputedStyle(box)
    const isPlain = opacity === '1' && filter === 'none' && mixBlendMode === 'normal' && maskImage === 'none'
    return !isPlain || backgroundClip.includes('text')
  }
  return closest(element, blends) !== undefined
}

function rectsOfText(text: Text): DOMRect[] {
  return [...rangeOf(text).getClientRects()].filter(({ width, height }) => width > 0 && height > 0)
}

/** Of 255 in each channel. This finds text that is not there to the eye; poor contrast is another matter. */
const LEAST_DIFFERENCE = 5
const PICTURES = 'img, video, canvas, svg, iframe, object, embed, progress, meter'

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

function hasDrawnPseudo(element: Element): boolean {
  return ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none')
}

/** Whether anything but the plain colour of `backdrop` may be painted behind `rect`. */
function mayLieBetween(backdrop: Element, rect: DOMRect): boolean {
  for (const element of descendantsOf(document)) {
    if (!overlaps(element.getBoundingClientRect(), rect)) continue
    if (element !== backdrop && contains(element, backdrop)) continue
    if (hasDrawnPseudo(element)) return true
    if (element !== backdrop && (fits(element, PICTURES) || hasBackground(getComputedStyle(element))))
      return true
  }
  return false
}

/** Whether the text has the very colour of the plain background behind it. In doubt, it has not. */
function hasColourOfBackground(text: Text, parent: Element): boolean {
  const style = getComputedStyle(parent)
  if (parent instanceof SVGElement || style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth))
    return false
  const painted = closest(parent, (box) => hasBackground(getComputedStyle(box)))
  const backdrop = painted ?? document.documentElement
  const { backgroundColor, backgroundImage, boxShadow, colorScheme } = getComputedStyle(backdrop)
  // A frame with no background shows its parent's, and a dark scheme has no fixed colour.
  if (!painted && (window !== top || colorScheme.includes('dark'))) return false
  const ground = rgbaOf(painted ? backgroundColor : 'rgb(255, 255, 255)')
  const ink = rgbaOf(style.webkitTextFillColor)
  const differs = ([0, 1, 2] as const).some((at) => Math.abs(ink[at] - ground[at]) >= LEAST_DIFFERENCE)
  if (differs || ground[3] < OPAQUE || backgroundImage !== 'none' || boxShadow.includes('inset')) return false

  const isPage = backdrop === document.documentElement || backdrop === document.body
  const liesOnIt = (rect: DOMRect): boolean => isPage || overlaps(backdrop.getBoundingClientRect(), rect)
  return (
    !isBlended(parent) && rectsOfText(text).every((rect) => liesOnIt(rect) && !mayLieBetween(backdrop, rect))
  )
}

const SPOTS = [0.5, 0.05, 0.95]
const DISMISSIBLE =
  'dialog, :popover-open, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=tooltip]'

/** A person gets past a dialog or a menu by closing it, and past a bar or a toast by scrolling or waiting. */
function givesWay(cover: Element, covered: Element): boolean {
  const dismissible = closest(cover, (box) => fits(box, DISMISSIBLE))
  if (dismissible && !contains(dismissible, covered)) return true
  const { clientWidth, clientHeight } = document.documentElement
  const { width, height } = cover.getBoundingClientRect()
  const fillsWindow =
    width >= Math.min(clientWidth, innerWidth) && height >= Math.min(clientHeight, innerHeight)
  if (fillsWindow) return false
  const float = closest(cover, (box) => /fixed|sticky/.test(getComputedStyle(box).position))
  return float !== undefined && !contains(float, covered)
}

function hides(cover: Element, covered: Element, { x, y }: Point): boolean {
  // A hit outside the element's own box, or on an ancestor, may be a see-through pseudo-element.
  const { left, top, right, bottom } = cover.getBoundingClientRect()
  if (x < left || x > right || y < top || y > bottom || contains(cover, covered)) return false
  if (rgbaOf(getComputedStyle(cover).backgroundColor)[3] < OPAQUE) return false
  return !isInDevTool(cover) && !isBlended(cover) && !givesWay(cover, covered)
}

function coverAt(point: Point, covered: Element): Element | undefined {
  if (!isInViewport(point)) return undefined
  const stack = (covered.getRootNode() as Document | ShadowRoot).elementsFromPoint(point.x, point.y)
  return stack.slice(0, Math.max(0, stack.indexOf(covered))).find((cover) => hides(cover, covered, point))
}

/** The opaque element that is painted over all of the text for good. What is scrolled out of view is not judged. */
function coverOfText(text: Text, parent: Element): Element | undefined {
  const points = rectsOfText(text).flatMap(({ x, y, width, height }) =>
    SPOTS.map((share) => ({ x: x + share * width, y: y + height / 2 })),
  )
  // Hit testing skips what takes no pointer. An animation lifts that without touching the DOM.
  const lifted =
    getComputedStyle(parent).pointerEvents === 'none'
      ? parent.animate({ pointerEvents: ['auto', 'auto'] }, { duration: Infinity })
      : undefined
  try {
    let cover: Element | undefined
    for (const point of points) if (!(cover = coverAt(point, parent))) break
    return cover
  } finally {
    lifted?.cancel()
  }
}

/**
 * Why a person could not read text that is laid out as visible, in words that follow "is".
 * It only ever stops a check of presence from passing: such text still counts against `absent`.
 */
export function whyIllegible(pieces: Piece[]): string | undefined {
  for (const { node } of pieces) {
    const parent = node instanceof Text && node.data.trim() && parentOf(node)
    if (!parent) continue
    if (hasColourOfBackground(node, parent)) return 'drawn in the colour of its background'
    const cover = coverOfText(node, parent)
    if (cover) return `covered by ${describeElement(cover)}`
  }
  return undefined
}

/** What a person could read of the pieces. `thorough` keeps what is laid out but illegible. */
export function readablePieces(pieces: Piece[], thorough: boolean): Piece[] {
  return pieces.filter((piece) => isSeen(piece) && (thorough || !whyIllegible([piece])))
}
