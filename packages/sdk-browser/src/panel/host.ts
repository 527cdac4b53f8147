import { PANEL_TAG } from '@reticle/core/page'
import { closest, focusedElement } from '../engine/dom/tree.js'
import annotator from './styles/annotator.css'
import base from './styles/base.css'
import card from './styles/card.css'

/** The panel's place in the page: a shadow root whose one child lies in the top layer, above all of the app. */
export class Host {
  readonly element = document.createElement(PANEL_TAG)
  readonly root = this.element.attachShadow({ mode: 'open' })
  readonly layer = this.root.appendChild(document.createElement('div'))
  readonly #observer = new MutationObserver(() => this.place())
  readonly #changeListeners = new Set<() => void>()
  /** The app's open modal dialogs, the topmost last. */
  #modals: Element[] = []
  #attached = false

  constructor() {
    // Unlike a style element, a constructed sheet is allowed under `default-src 'self'`.
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(base + card + annotator)
    this.root.adoptedStyleSheets = [sheet]
    this.layer.className = 'layer'
    this.layer.popover = 'manual'
  }

  attach(): void {
    this.#attached = true
    const attributeFilter = ['open', 'inert', 'aria-hidden']
    this.#observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter })
    this.place()
  }

  detach(): void {
    this.#attached = false
    this.#observer.disconnect()
    this.element.remove()
  }

  /** All outside the topmost modal dialog is inert, so while one is open the panel has to live inside it. */
  place(): void {
    if (!this.#attached) return
    // The observer cannot see into shadow roots, but a modal there takes the focus.
    const focused = closest(focusedElement(), (element) => element.matches('dialog:modal'))
    if (focused && !this.#modals.includes(focused)) {
      focused.addEventListener('close', () => this.place(), { once: true })
    }
    const known = new Set([...this.#modals, ...document.getElementsByTagName('dialog'), focused])
    this.#modals = [...known].filter((dialog): dialog is Element => dialog?.matches(':modal') === true)

    const parent = this.#modals.at(-1) ?? document.body
    if (this.element.parentNode !== parent) parent?.append(this.element)
    // Dialog libraries shut off every other child of the body.
    this.element.removeAttribute('inert')
    this.element.removeAttribute('aria-hidden')
    if (this.element.isConnected && !this.layer.matches(':popover-open')) this.layer.showPopover()
    for (const listener of this.#changeListeners) listener()
  }

  /** Calls the listener whenever the app's elements have changed. */
  onPageChange(listener: () => void): () => void {
    this.#changeListeners.add(listener)
    return () => void this.#changeListeners.delete(listener)
  }
}
