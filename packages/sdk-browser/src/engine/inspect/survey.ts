// One walk over a document, for the rectangles of all that a person is meant to read or press.
import { OPAQUE, rgbaOf } from '../dom/colour.js'
import { childrenOf, closest, fits, isDevTool } from '../dom/tree.js'
import { isClippedAway, isPage, isUnpainted } from '../dom/visibility.js'
import { hasSize, isSameRect, lengthOf, rectOf, scrolls, X, Y, type Rect } from './geometry.js'

export interface Item {
  /** A `cover` is an opaque box or a picture, which matters only for what it may hide. */
  kind: 'text' | 'control' | 'cover'
  /** For text, its parent. */
  element: Element
  rects: Rect[]
  /** What is in different layers is meant to pass over each other. */
  layer: Element
}

export const FIELDS = 'input, select, textarea'
export const CONTROLS = `${FIELDS}, button, a[href], [role=button], [role=switch], [role=checkbox]`
export const POPUPS =
  'dialog, :popover-open, [aria-modal=true], [role$=dialog], [role=menu], [role=listbox], [role=tooltip]'
const POPUP_NAME = /tooltip|toast|snackbar|popover|popup|popper|dropdown|menu|modal|drawer|overlay|backdrop/i
const PICTURES = 'img, video, canvas'
const WITHOUT_TEXT = `${FIELDS}, ${PICTURES}, svg, math, iframe, object, audio, noscript`

/** Fainter than this is a watermark, or on its way out. */
const FAINTEST = 0.2
/** A line's rectangle has room above and below its letters, which fill about this share of the font size. */
const INK_HEIGHT = 0.7
/** A floating panel that is lower than this holds one line, as a badge does. */
const PANEL_HEIGHT_PX = 40

export function isPainted(style: CSSStyleDeclaration): boolean {
  return rgbaOf(style.backgroundColor)[3] > 0 || style.backgroundImage !== 'none'
}

/** A menu, a tooltip or an overlay that has no role to say so. */
function looksLikePopup(box: Element, style: CSSStyleDeclaration): boolean {
  if (POPUP_NAME.test(box.getAttribute('class') ?? '')) return true
  if (box.querySelector(POPUPS) || box.closest('[aria-busy=true]')) return true
  const faces = [box, ...box.children]
    .filter((face) => !fits(face, CONTROLS))
    .map((face) => getComputedStyle(face))
    .filter(isPainted)
  if (!faces.length) return false
  const rect = rectOf(box)
  const holder = box instanceof HTMLElement ? box.offsetParent : null
  const opener = box.previousElementSibling
  return (
    style.pointerEvents === 'none' ||
    fits(box, '[role=alert], [role=status]') ||
    box.querySelectorAll(`${CONTROLS}, li`).length > 1 ||
    (lengthOf(rect, Y) >= PANEL_HEIGHT_PX &&
      (Number(style.zIndex) > 0 || faces.some(({ boxShadow }) => boxShadow !== 'none'))) ||
    (holder !== null && isSameRect(rect, rectOf(holder))) ||
    (opener !== null && fits(opener, '[aria-expanded=true], summary')) ||
    (holder !== null &&
      holder !== document.body &&
      fits(holder, ':hover') &&
      rect.bottom <= rectOf(holder).top)
  )
}

function isLayer(element: Element, style: CSSStyleDeclaration): boolean {
  if (/fixed|sticky/.test(style.position) || fits(element, POPUPS)) return true
  if (!isPage(element) && (scrolls(element, style, X) || scrolls(element, style, Y))) return true
  return style.position === 'absolute' && looksLikePopup(element, style)
}

/** The rectangle around turned text says little of where its letters are. */
function isTurned({ transform, rotate, writingMode }: CSSStyleDeclaration): boolean {
  if (writingMode !== 'horizontal-tb' || (rotate !== 'none' && parseFloat(rotate) !== 0)) return true
  if (transform === 'none') return false
  const [across = 1, up = 0] = transform
    .slice(transform.indexOf('(') + 1)
    .split(',')
    .map(parseFloat)
  return across <= 0 || Math.abs(up) > 0.01
}

/** Decoration, and the page behind a dialog, say so by `aria-hidden` or `inert`. */
function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'none' || isDevTool(element) || fits(element, '[aria-hidden=true], [inert]'))
    return true
  if (style.display !== 'contents' && !element.checkVisibility({ contentVisibilityAuto: true })) return true
  return isClippedAway(style) || isTurned(style)
}

function inkOf(text: Text, style: CSSStyleDeclaration): Rect[] {
  const range = document.createRange()
  range.setStart(text, text.data.length - text.data.trimStart().length)
  range.setEnd(text, text.data.trimEnd().length)
  const fontSize = parseFloat(style.fontSize)
  // A space that is kept at the end of a wrapped line hangs over the edge.
  const hang = style.whiteSpace === 'pre-wrap' ? fontSize * 0.6 : 0
  return [...range.getClientRects()]
    .map(({ left, top, right, bottom, height }) => {
      // The height is the smaller of the two where the text is scaled down.
      const inset = (height - INK_HEIGHT * Math.min(fontSize, height)) / 2
      return { left, right: right - hang, top: top + inset, bottom: bottom - inset }
    })
    .filter((rect) => hasSize(rect))
}

/** A control with no face of its own is no larger to the eye than its icon or its text. */
function faceRectOf(control: Element, style: CSSStyleDeclaration): Rect | undefined {
  if (control.getClientRects().length !== 1 || (style.display === 'inline' && !fits(control, FIELDS)))
    return undefined
  const hasBorder = parseFloat(style.borderLeftWidth) > 0 && rgbaOf(style.borderLeftColor)[3] > 0
  if (hasBorder || isPainted(style) || fits(control, FIELDS)) return rectOf(control)
  const icon = control.querySelector('svg')
  return icon && !control.textContent?.trim() ? rectOf(icon) : undefined
}

export function survey(): Item[] {
  const items: Item[] = []

  function visit(element: Element, outer: Element, outerOpacity: number): void {
    const style = getComputedStyle(element)
    const opacity = outerOpacity * Number(style.opacity)
    if (opacity < FAINTEST || isLeftOut(element, style)) return
    const layer = isLayer(element, style) ? element : outer
    const add = (kind: Item['kind'], rects: Rect[], inLayer = layer): void => {
      if (style.visibility === 'visible' && rects.some((rect) => hasSize(rect)))
        items.push({ kind, element, rects, layer: inLayer })
    }
    const face = fits(element, CONTROLS) && faceRectOf(element, style)
    // A field that scrolls its own text still lies among its neighbours.
    if (face) add('control', [face], fits(element, FIELDS) && style.position === 'static' ? outer : layer)
    const isOpaque = fits(element, PICTURES) || rgbaOf(style.backgroundColor)[3] === OPAQUE
    if (isOpaque && opacity === 1 && !isPage(element) && element.getClientRects().length === 1)
      add('cover', [rectOf(element)])
    if (fits(element, WITHOUT_TEXT) || style.contentVisibility === 'hidden') return
    const isFolded = element instanceof HTMLDetailsElement && !element.open
    for (const child of childrenOf(element)) {
      if (child instanceof Element) visit(child, layer, opacity)
      else if (child instanceof Text && child.data.trim() && !isFolded && isInked(element, style, opacity))
        add('text', inkOf(child, style))
    }
  }

  visit(document.documentElement, document.documentElement, 1)
  return items
}

function isInked(element: Element, style: CSSStyleDeclaration, opacity: number): boolean {
  const alpha = rgbaOf(style.webkitTextFillColor)[3] / OPAQUE
  return alpha === 0 ? !isUnpainted(element) : alpha * opacity >= FAINTEST
}

/** The element and its ancestors, short of the first that `isEnd` picks. */
export function pathUpTo(element: Element, isEnd: (box: Element) => boolean): Element[] {
  const path: Element[] = []
  closest(element, (box) => isEnd(box) || !path.push(box))
  return path
}
