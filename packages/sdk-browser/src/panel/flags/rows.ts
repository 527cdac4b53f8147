import type { Check, Step, Target } from '@reticle/core'
import { collapse } from '../../engine/dom/text.js'
import { closest, fits, ownTextOf } from '../../engine/dom/tree.js'
import { isVisible } from '../../engine/dom/visibility.js'
import { isOnlyMatch } from '../../engine/targets/find.js'

const ROW = 'tr, li, article, [role=row], [role=listitem], [role=article], [role=option], [role=treeitem]'
const MOST_PARTS = 60
const LONGEST_TEXT = 80
const TIME = /\d:\d\d|\bago\b|\bjust now\b|\d ?m?s\b/i

/** Whether a text could be asked for on a later day, and would not be read as a placeholder. */
export function isLasting(text: string): boolean {
  return text.length > 0 && text.length <= LONGEST_TEXT && !TIME.test(text) && !text.includes('${')
}

function textsOf(element: Element): string[] {
  const parts = [element, ...element.querySelectorAll('*')].slice(0, MOST_PARTS)
  return parts.map((part) => collapse(ownTextOf(part))).filter(isLasting)
}

function neighboursOf({ previousElementSibling, nextElementSibling }: Element): Element[] {
  return [previousElementSibling, nextElementSibling].filter((sibling) => sibling !== null)
}

/** Cards and rows made of plain elements are known by having a sibling of the same make. */
function isRow(element: Element): boolean {
  const shape = ({ localName, classList, childElementCount }: Element): string =>
    [localName, classList[0], childElementCount].join()
  return (
    fits(element, ROW) ||
    (element.childElementCount > 1 && neighboursOf(element).some((other) => shape(other) === shape(element)))
  )
}

function rowOf(element: Element): Element | undefined {
  return closest(element, (box) => fits(box, 'tr, [role=row]')) ?? closest(element, isRow)
}

/** A text that tells the element's row from those beside it. A short one may be only its place in the list. */
export function recordOf(element: Element): string | undefined {
  const row = rowOf(element)
  if (!row) return undefined
  const others = neighboursOf(row).flatMap(textsOf)
  const own = textsOf(row).filter((text) => !others.includes(text))
  return own.find((text) => text.length > 2) ?? own[0]
}

/** A framework reuses a row's elements for the next page's records. */
export function showsRecord(element: Element, record: string | undefined): boolean {
  if (record === undefined) return true
  // The last card of a filtered list has no sibling left to be known by.
  return textsOf(rowOf(element) ?? element.parentElement ?? element).includes(record)
}

/** The target, narrowed to the text that was shown: a test id or a path matches on every page of a list. */
function asSeen(target: Target, element: Element): Target {
  const isNamed = Boolean(target.name ?? target.label ?? target.text ?? target.placeholder)
  if (isNamed || target.hasText) return target
  const narrowed = { ...target, hasText: textsOf(element)[0] }
  return narrowed.hasText && isOnlyMatch(narrowed, element) ? narrowed : target
}

/** Whether a text check would find the record as it is written. */
function isReadable(row: Element, record: string): boolean {
  const part = [row, ...row.querySelectorAll('*')].find((each) => collapse(ownTextOf(each)) === record)
  if (!part || !isVisible(part)) return false
  return part.getBoundingClientRect().width > 1 && getComputedStyle(part).textTransform === 'none'
}

/** The step that ends a replay. It fails unless the element is there, on the record that the person saw. */
export function stepTo(element: Element, lasting: Target): Step {
  const target = asSeen(lasting, element)
  const [row, record] = [rowOf(element), recordOf(element)]
  const isOpen = row && record && !JSON.stringify(target).includes(record) && isReadable(row, record)
  const expect: Check[] | undefined = isOpen ? [{ kind: 'text', contains: record }] : undefined
  return { action: 'scroll', target, expect }
}
