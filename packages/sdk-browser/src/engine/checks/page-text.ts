import { PANEL_TAG } from '@reticle/core/page'
import { collapse } from '../dom/text.js'
import { animationsOn, childrenOf, parentOf } from '../dom/tree.js'
import { isTextVisible, isVisible } from '../dom/visibility.js'

/** A text node, or a control that draws its own label. With no node, a break between blocks. */
export interface Piece {
  text: string
  node?: Text | Element
  transform?: string
}

const BREAK: Piece = { text: '\n' }
const WITHOUT_TEXT = new Set([PANEL_TAG, 'textarea', 'iframe', 'noscript', 'canvas', 'video', 'audio'])

/** What was typed into a field is left out, or filling it would pass for the app showing it. */
function labelOf(element: Element): string | undefined {
  if (element instanceof HTMLInputElement)
    return /^(button|submit|reset)$/.test(element.type) ? element.value : ''
  if (!(element instanceof HTMLSelectElement)) return undefined
  const shown = element.multiple || element.size > 1 ? element.options : element.selectedOptions
  return [...shown].map((option) => option.label).join(' ')
}

function isPlainlyHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'none') return true
  if (style.opacity === '0') return !element.getAnimations().length
  return style.position === 'absolute' && style.overflow === 'hidden' && element.clientWidth <= 1
}

function collect(element: Element, pieces: Piece[]): void {
  const style = getComputedStyle(element)
  if (WITHOUT_TEXT.has(element.localName) || isPlainlyHidden(element, style)) return
  const isBlock = element.localName === 'br' || !/^(inline|contents|ruby)/.test(style.display)
  if (isBlock) pieces.push(style.display === 'table-cell' ? { text: ' ' } : BREAK)
  const label = labelOf(element)
  if (label !== undefined) pieces.push({ text: ` ${label} `, node: element })
  const isFolded = element instanceof HTMLDetailsElement && !element.open
  for (const child of label === undefined ? childrenOf(element) : []) {
    if (isFolded && child.nodeName !== 'SUMMARY') continue
    if (child instanceof Element) collect(child, pieces)
    else if (child instanceof Text && style.visibility === 'visible') {
      pieces.push({ text: child.data, node: child, transform: style.textTransform })
    }
  }
  if (isBlock && style.display !== 'table-cell') pieces.push(BREAK)
}

/** The text below `root` in reading order. Only what is cheap to rule out is left out; `isSeen` has the last word. */
export function piecesOf(root: Element): Piece[] {
  const pieces: Piece[] = []
  collect(root, pieces)
  return pieces
}

export function isSeen({ node, text }: Piece): boolean {
  if (!node || !text.trim()) return true
  return node instanceof Text ? isTextVisible(node) : isVisible(node)
}

export function elementOfPiece({ node }: Piece): Element | undefined {
  return node instanceof Text ? parentOf(node) : node
}

/** Whether an animation that will end is running on the element or around it. */
export function isAnimating(element: Element | undefined): boolean {
  return animationsOn(element).length > 0
}

function asStyled({ text, transform }: Piece): string {
  if (transform === 'uppercase') return text.toUpperCase()
  if (transform === 'lowercase') return text.toLowerCase()
  return transform === 'capitalize' ? text.replace(/(?<=^|\s)\p{L}/gu, (first) => first.toUpperCase()) : text
}

function* search(pieces: Piece[], wanted: string, textOf: (piece: Piece) => string): Generator<Piece[]> {
  const ends: number[] = []
  let whole = ''
  let afterSpace = true
  for (const piece of pieces) {
    let text = textOf(piece).replace(/[\s\u200b]+/g, ' ')
    if (afterSpace && text.startsWith(' ')) text = text.slice(1)
    if (text) afterSpace = text.endsWith(' ')
    ends.push((whole += text).length)
  }
  let first = 0
  for (let at = whole.indexOf(wanted); wanted && at >= 0; at = whole.indexOf(wanted, at + 1)) {
    while ((ends[first] ?? Infinity) <= at) first++
    let last = first
    while ((ends[last] ?? Infinity) < at + wanted.length) last++
    yield pieces.slice(first, last + 1)
  }
}

/** The pieces behind each occurrence, as the text is written or as `text-transform` shows it. */
export function* occurrences(pieces: Piece[], wanted: string): Generator<Piece[]> {
  yield* search(pieces, wanted, (piece) => piece.text)
  if (pieces.some(({ transform = 'none' }) => transform !== 'none')) yield* search(pieces, wanted, asStyled)
}

export interface Line {
  text: string
  pieces: Piece[]
}

export function linesOf(pieces: Piece[]): Line[] {
  const lines: Piece[][] = [[]]
  for (const piece of pieces) {
    if (piece !== BREAK) lines.at(-1)?.push(piece)
    else if (lines.at(-1)?.length) lines.push([])
  }
  return lines.map((line) => ({ text: textOf(line), pieces: line })).filter((line) => line.text)
}

export function textOf(pieces: Piece[]): string {
  return collapse(pieces.map((piece) => piece.text).join(''))
}
