import { elementAt } from '../engine/dom/hit-test.js'
import { childrenOf, focusedElement, isInPanel, parentOf } from '../engine/dom/tree.js'
import type { Journal } from './flags/journal.js'
import { elementOfFlag } from './flags/list.js'
import { newFlagId, type Outbox } from './flags/outbox.js'
import { showsRecord } from './flags/rows.js'
import { maskerForPage } from './flags/secrets.js'
import { captureSubject } from './flags/subject.js'
import { meantElement } from './pointing.js'
import { returnFocus } from './shield.js'
import { panelState, type Subject } from './state.js'

/** Default actions that would use the app. Scrolling stays, to reach what is to be flagged. */
const ACTIVATING =
  /^(mousedown|click|dblclick|auxclick|contextmenu|touchend|dragstart|beforeinput|paste|cut)$/

const hasBox = (node: Node): node is Element =>
  node instanceof Element && !isInPanel(node) && node.getClientRects().length > 0

function neighbourOf(element: Element, key: string): Element | undefined {
  const parent = parentOf(element)
  const siblings = parent ? childrenOf(parent).filter(hasBox) : []
  if (key === 'ArrowUp') return parent === document.documentElement ? undefined : parent
  if (key === 'ArrowDown') return childrenOf(element).find(hasBox)
  return siblings[siblings.indexOf(element) + (key === 'ArrowLeft' ? -1 : 1)]
}

/** A disabled control often ignores the pointer, and is often just what looks wrong. */
function pickableAt({ clientX: x, clientY: y }: MouseEvent): Element | undefined {
  const hit = elementAt({ x, y })
  if (!hit || hit === document.documentElement) return undefined
  const disabled = [...hit.querySelectorAll(':disabled:not(fieldset), [aria-disabled=true]')].find(
    (control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect()
      return (
        x >= left &&
        x <= right &&
        y >= top &&
        y <= bottom &&
        getComputedStyle(control).pointerEvents === 'none'
      )
    },
  )
  return disabled ?? meantElement(hit)
}

/** Picking an element and writing a note on it, while the app hears nothing of either. */
export class Annotator {
  readonly #outbox: Outbox
  readonly #journal: Journal
  readonly #crosshair = new CSSStyleSheet()

  constructor(outbox: Outbox, journal: Journal) {
    this.#journal = journal
    this.#outbox = outbox
    this.#crosshair.replaceSync('* { cursor: crosshair !important }')
  }

  get active(): boolean {
    const { mode } = panelState.get()
    return mode === 'picking' || mode === 'composing'
  }

  start(): void {
    if (this.active) return
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#crosshair]
    panelState.set({ mode: 'picking', outlined: undefined, toast: undefined })
  }

  /** Without an element, the flag is about the whole page. */
  pick(element?: Element): void {
    const subject = captureSubject(element === document.body ? undefined : element, this.#journal)
    panelState.set({ mode: 'composing', subject, outlined: undefined })
  }

  send(): void {
    const { subject, note } = panelState.get()
    if (!subject) return
    const { element, ...facts } = subject.facts
    const draft = {
      ...facts,
      element: element && { ...element, gone: !this.locate(subject) || undefined },
      id: newFlagId(),
      note: maskerForPage().prose(note.trim()),
      createdAt: Date.now(),
    }
    this.#outbox.add(draft, subject.screenshot)
    this.stop()
  }

  stop(): void {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#crosshair)
    panelState.set({ mode: 'closed', subject: undefined, outlined: undefined, note: '' })
    returnFocus()
  }

  /** The subject's element, or the one that a new render has put in its place. */
  locate({ node, facts }: Subject): Element | undefined {
    return node?.isConnected && showsRecord(node, facts.element?.record) ? node : elementOfFlag(facts)
  }

  /** Takes an event that was meant for the app. */
  intercept(event: Event): void {
    event.stopImmediatePropagation()
    if (ACTIVATING.test(event.type) && event.cancelable) event.preventDefault()
    if (event.type === 'focusin') this.#outline(focusedElement())
    else if (event.type === 'keydown') this.onKey(event as KeyboardEvent)
    else if (event instanceof PointerEvent) this.onPointer(event)
  }

  onPointer(event: PointerEvent): void {
    if (event.type === 'pointermove') this.#outline(pickableAt(event))
    // Not on click, which a disabled control never gets.
    else if (event.type === 'pointerup' && event.button === 0) this.pick(pickableAt(event))
  }

  onKey(event: KeyboardEvent): void {
    const { key, isComposing, ctrlKey, metaKey } = event
    const { mode, outlined } = panelState.get()
    if (isComposing || ctrlKey || metaKey || key === 'Tab' || /^(F\d+|Page.+)$/.test(key)) return
    event.preventDefault()
    if (key === 'Escape') this.stop()
    else if (mode !== 'picking') return
    else if (key === 'Enter') this.pick(outlined)
    else if (key.startsWith('Arrow')) {
      const next = outlined ? neighbourOf(outlined, key) : document.body
      next?.scrollIntoView({ block: 'nearest' })
      if (next) this.#outline(next)
    }
  }

  #outline(element: Element | undefined): void {
    const { mode, outlined } = panelState.get()
    if (mode === 'picking' && outlined !== element) panelState.set({ outlined: element })
  }
}
