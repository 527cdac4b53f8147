import type { NodeId } from '@reticle/core'
import { describeElement, nameOf, roleOf } from '../dom/describe.js'
import { collapse } from '../dom/text.js'
import { closest, fits } from '../dom/tree.js'

const documentId = crypto.getRandomValues(new Uint32Array(2)).join('-')
const ids = new WeakMap<Element, NodeId>()
const elements = new Map<NodeId, WeakRef<Element>>()
/** Why an id was taken from its element. */
const retirements = new Map<NodeId, string>()
const collected = new FinalizationRegistry<NodeId>((id) => elements.delete(id) || retirements.delete(id))
let lastNumber = 0

export function nodeIdOf(element: Element): NodeId {
  return ids.get(element) ?? renewNodeId(element)
}

/** Gives the element an id that it never had; the one before then finds nothing. */
function renewNodeId(element: Element): NodeId {
  elements.delete(ids.get(element) ?? '')
  const id = `${documentId}:${++lastNumber}`
  ids.set(element, id)
  elements.set(id, new WeakRef(element))
  collected.register(element, id)
  return id
}

/** Undefined once the element has left the page, and for an id of another document. */
export function elementOf(id: NodeId): Element | undefined {
  const element = elements.get(id)?.deref()
  return element?.isConnected ? element : undefined
}

export function whyGone(id: NodeId): string {
  return retirements.get(id) ?? 'stood for an element that is gone or was replaced'
}

export function isOfThisDocument(id: NodeId): boolean {
  return id.startsWith(`${documentId}:`)
}

// A framework reuses elements: the button of the first row may come to delete another order.
const meanings = new WeakMap<Element, { role?: string; name?: string; row?: string }>()

function rowOf(element: Element): string | undefined {
  const row = closest(element, (box) => fits(box, 'tr, li, [role=row], [role=listitem]'))
  if (!row) return undefined
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const text = collapse(texts.currentNode.textContent ?? '')
    if (text && (element === row || !element.contains(texts.currentNode))) return text
  }
  return undefined
}

/** What the element has turned into since it was shown, if it is no longer the same thing. */
export function changeOfMeaning(element: Element): string | undefined {
  const meaning = meanings.get(element)
  if (!meaning) return undefined
  const row = rowOf(element)
  if (row !== meaning.row) return `is now in another row, ${JSON.stringify(row?.slice(0, 60) ?? '')}`
  const isSame = meaning.role === roleOf(element) && (meaning.name ?? nameOf(element)) === nameOf(element)
  return isSame ? undefined : `has become ${describeElement(element)}`
}

/**
 * The id under which an element is shown. One that has changed its meaning gets a new id. An outline that is only
 * compared with another may catch a passing name, such as "Saving…", so it leaves a meaning that still holds.
 */
export function shownNodeId(element: Element, isCompared = false): NodeId {
  const change = changeOfMeaning(element)
  if (change) retirements.set(nodeIdOf(element), change)
  const id = change ? renewNodeId(element) : nodeIdOf(element)
  if (isCompared && !change && meanings.has(element)) return id
  const role = roleOf(element)
  // A row's name is all of its text, which changes with any cell.
  meanings.set(element, { role, name: role === 'row' ? undefined : nameOf(element), row: rowOf(element) })
  return id
}

/** Using a control may rename it, as Play becomes Pause. */
export function allowRenaming(element: Element): void {
  const meaning = meanings.get(element)
  if (meaning) meaning.name = undefined
}
