import { collapse, comparable, isMidWord, readable, withPlainMarks } from '../dom/text.js'
import { animationsOn, childrenOf, isDevTool, parentOf } from '../dom/tree.js'
import { isTextVisible, isVisible } from '../dom/visibility.js'

/** A text node, or a control that draws its own label. With no node, a break between blocks. */
export interface Piece {
  text: string
  node?: Text | Element
  transform?: string
}

const BREAK: Piece = { text: '\n' }
const WITHOUT_TEXT = new Set(['textarea', 'iframe', 'noscript', 'canvas', 'video', 'audio'])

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
  if (WITHOUT_TEXT.has(element.localName) || isDevTool(element) || isPlainlyHidden(element, style)) return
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

export interface Occurrence {
  pieces: Piece[]
  /** What the first and the last of the pieces, and those beside them in the same element, hold around the match. */
  before: string
  after: string
}

function* search(pieces: Piece[], wanted: string, textOf: (piece: Piece) => string): Generator<Occurrence> {
  const ends: number[] = []
  let whole = ''
  let afterSpace = true
  for (const piece of pieces) {
    let text = withPlainMarks(readable(textOf(piece)))
    if (afterSpace && text.startsWith(' ')) text = text.slice(1)
    if (text) afterSpace = text.endsWith(' ')
    ends.push((whole += text).length)
  }
  const isBeside = (a: number, b: number): boolean =>
    Boolean(pieces[a]?.node) && pieces[a]?.node?.parentNode === pieces[b]?.node?.parentNode
  let first = 0
  for (let at = whole.indexOf(wanted); wanted && at >= 0; at = whole.indexOf(wanted, at + 1)) {
    const end = at + wanted.length
    while ((ends[first] ?? Infinity) <= at) first++
    let last = first
    while ((ends[last] ?? Infinity) < end) last++
    const before = whole.slice(ends[first - (isBeside(first - 1, first) ? 2 : 1)] ?? 0, at)
    const after = whole.slice(end, ends[last + (isBeside(last + 1, last) ? 1 : 0)])
    yield { pieces: pieces.slice(first, last + 1), before, after }
  }
}

/** Each place where the comparable text occurs, as it is written or as `text-transform` shows it. */
export function* occurrences(pieces: Piece[], wanted: string): Generator<Occurrence> {
  yield* search(pieces, wanted, (piece) => piece.text)
  if (pieces.some(({ transform = 'none' }) => transform !== 'none')) yield* search(pieces, wanted, asStyled)
}

/** Whether the comparable text is all that a person sees of the pieces. */
export function isWholeOf(pieces: Piece[], wanted: string): boolean {
  const seen = pieces.filter(isSeen)
  return [seen.map(({ text }) => text), seen.map(asStyled)].some(
    (texts) => comparable(texts.join('')) === wanted,
  )
}

/** The pieces' text as it is written and as it is styled, each with its own marks and with plain ones. */
export function formsOf(pieces: Piece[]): string[] {
  const forms = [textOf(pieces), collapse(pieces.map(asStyled).join(''))]
  return [...new Set([...forms, ...forms.map(withPlainMarks)])]
}

/** The longer text of which the match is only a part of a word or a number. */
export function partOf({ before, after }: Omit<Occurrence, 'pieces'>, wanted: string): string | undefined {
  return isMidWord(before, wanted, after)
    ? collapse(before.slice(-40) + wanted + after.slice(0, 40))
    : undefined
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
