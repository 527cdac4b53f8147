import { MASK, type SecretMasker } from '@reticle/core/page'
import { isSecretField } from '../flags/secrets.js'
import { isElement } from './boxes.js'
import type { Layout, Style } from './layout.js'

const TOP_LAYER = ':modal, :popover-open'

function setStyle(element: HTMLElement, style: Style): void {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value, 'important')
}

function boxWith(style: Style): HTMLElement {
  const box = document.createElement('div')
  setStyle(box, style)
  return box
}

/** A copy is drawn from its markup, which knows nothing of what is typed, chosen or ticked. */
function restoreField(original: Element, copy: HTMLElement, masker: SecretMasker): void {
  const { localName, value, checked, selected, placeholder } = original as HTMLInputElement &
    HTMLOptionElement
  if (localName === 'option') copy.toggleAttribute('selected', selected)
  if (localName !== 'input' && localName !== 'textarea') return
  const shown = value && isSecretField(original) ? MASK : masker.prose(value)
  if (localName === 'textarea') copy.textContent = shown
  copy.setAttribute('value', shown)
  copy.toggleAttribute('checked', Boolean(checked))
  if (placeholder && !value)
    copy.style.webkitTextFillColor = getComputedStyle(original, '::placeholder').color
}

/** Follows the library as it copies the page, and then makes that copy look as the page did. */
export class PageCopy {
  readonly #layout: Layout
  readonly #masker: SecretMasker
  /** The library names an element before copying it and its copy afterwards, and never the two together. */
  readonly #open: Element[]
  readonly #pairs: [original: Element, copy: HTMLElement][] = []

  constructor(root: Element, layout: Layout, masker: SecretMasker) {
    this.#layout = layout
    this.#masker = masker
    this.#open = [root]
  }

  /** Whether to copy this node. */
  enter(node: Node): boolean {
    const { parts } = this.#layout
    const parent = this.#open.at(-1)
    if (parent && parts.get(parent)?.isHollow) return false
    if (!isElement(node)) return node.nodeType === Node.TEXT_NODE
    if (!parts.has(node)) return false
    this.#open.push(node)
    const framed = node.localName === 'iframe' && (node as HTMLIFrameElement).contentDocument?.documentElement
    if (framed) this.#open.push(framed)
    return true
  }

  leave(copy: Node): void {
    const original = this.#open.pop()
    if (original && 'style' in copy) this.#pairs.push([original, copy as HTMLElement])
  }

  finish(root: Node): void {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) texts.currentNode.nodeValue = this.#masker.prose(texts.currentNode.nodeValue)
    for (const [original, copy] of this.#pairs) {
      const { style = {}, wrapper } = this.#layout.parts.get(original) ?? {}
      setStyle(copy, style)
      restoreField(original, copy, this.#masker)
      // The items before it may be left out.
      if (original.matches('ol > li:not([value])')) copy.setAttribute('value', String(numberOf(original)))
      if (wrapper) {
        const box = boxWith(wrapper)
        box.append(...copy.childNodes)
        copy.append(box)
      }
    }
    const raised = this.#pairs.filter(
      ([original]) => original.ownerDocument === document && original.matches(TOP_LAYER),
    )
    for (const [original, copy] of raised) {
      const above = { 'z-index': '2147483647' }
      const { backgroundColor: background, backdropFilter } = getComputedStyle(original, '::backdrop')
      const backdrop = { position: 'fixed', inset: '0', background, 'backdrop-filter': backdropFilter }
      root.appendChild(boxWith({ ...backdrop, ...above }))
      copy.removeAttribute('popover')
      setStyle(root.appendChild(copy), above)
    }
  }
}

function numberOf(item: Element): number {
  const list = item.parentElement as HTMLOListElement
  const items = [...list.children].filter(({ localName }) => localName === 'li')
  const place = items.indexOf(item)
  if (!list.reversed) return list.start + place
  return (list.hasAttribute('start') ? list.start : items.length) - place
}
