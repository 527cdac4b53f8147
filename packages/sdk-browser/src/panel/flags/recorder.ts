import type { Step, StepOf } from '@reticle/core'
import { LIMITS } from '@reticle/core/page'
import { intercept } from '../../activity/intercept.js'
import { isEditor, isTextField } from '../../engine/dom/fields.js'
import { isVisible } from '../../engine/dom/visibility.js'
import { quickTarget } from '../../engine/targets/lasting-target.js'
import { controlAround, meantElement } from '../pointing.js'
import { here, Journal, type Start } from './journal.js'
import { isOnScrollbar, ScrollRecorder } from './scrolling.js'
import { isSecretField, rememberSecret, standInFor } from './secrets.js'

interface Press {
  step: StepOf<'click' | 'rightclick'>
  element: Element
  start: Start
  x: number
  y: number
}

/** Further than this, a press was a drag or a selection. */
const CLICK_SLOP = 8
/** A navigation or a change this soon after a step is taken to be that step's doing. */
const CONSEQUENCE_MS = 1000
const NEW_DOCUMENT_MS = 10_000
const MODIFIERS = ['Control', 'Meta', 'Alt', 'Shift'] as const
const DRAGGED = 'the person dragged something'

function takesText(element: Element): boolean {
  return isTextField(element) || isEditor(element)
}

/** Turns the input in this tab, the person's and any agent's, into steps. */
export class Recorder {
  readonly journal = new Journal()
  readonly #scrolling = new ScrollRecorder(this.journal)
  #pressed?: Press
  #isAgents = false

  constructor() {
    this.#noteArrival()
    addEventListener('popstate', ({ isTrusted }) => {
      const { last, lastElement } = this.journal
      const byLink = lastElement !== undefined && this.#sinceLast() < CONSEQUENCE_MS && location.hash !== ''
      if (isTrusted && last && !byLink) this.journal.add({ action: 'navigate', value: here() })
    })
    // A frame keeps its events to itself, so the focus going there is all that shows of them.
    addEventListener('blur', () => {
      if (document.activeElement?.localName === 'iframe') this.journal.addGap('the person used a frame')
    })
    addEventListener('submit', () => this.journal.last && (this.journal.last.wrote = true), true)
    for (const name of ['confirm', 'prompt'] as const) {
      intercept(window, name, (proceed) => {
        const answer = proceed()
        if (answer !== null && answer !== false)
          this.#answered(
            typeof answer === 'string' ? { text: answer.slice(0, LIMITS.flagTextChars) } : 'accept',
          )
        return answer
      })
    }
  }

  /** Clicks and keys that the app makes up itself would happen twice in a replay. */
  record(event: Event): void {
    const [element] = event.composedPath()
    if (!(element instanceof Element)) return
    const { type, isTrusted } = event
    if (isTrusted) this.#scrolling.record(event, element)
    if (type === 'input' && takesText(element) && (isTrusted || isVisible(element))) this.#onText(element)
    else if (type === 'change' && element.matches('input[type=file]'))
      this.journal.addGap('the person chose a file to upload')
    else if (type === 'change' && isVisible(element)) this.#onChange(element)
    else if (!isTrusted && !this.#isAgents) return
    else if (type === 'pointerdown') this.#onPointerDown(event as PointerEvent, element)
    else if (type === 'pointerup') this.#onPointerUp(event as PointerEvent)
    else if (type === 'dragstart') this.journal.addGap(DRAGGED)
    else if (type === 'dblclick') this.#onDoubleClick(element)
    else if (type === 'keydown' && event instanceof KeyboardEvent) this.#onKey(event, element)
  }

  /** An agent's input leads to the flagged screen as much as the person's. Call the result when it is done. */
  followAgent(method: string, { where, dialog }: { where?: string; dialog?: Step['dialog'] }): () => void {
    if (method === 'evaluate') this.journal.addGap('an agent ran a script in the tab')
    if (method === 'scrollPage' || method === 'wheel') this.#scrolling.noteGesture()
    if (method === 'go' && where?.startsWith(`${location.origin}/`)) {
      const value = where.slice(location.origin.length)
      this.journal.add({ action: 'navigate', value }, undefined, { ...this.journal.begin(), path: value })
    }
    if (method !== 'click' && method !== 'press') return () => {}
    const { last } = this.journal
    this.#isAgents = true
    return () => {
      this.#isAgents = false
      if (dialog && this.journal.last !== last) this.#answered(dialog)
    }
  }

  #sinceLast(): number {
    return Date.now() - (this.journal.last?.at ?? 0)
  }

  #answered(dialog: Step['dialog']): void {
    const { last } = this.journal
    if (last) last.step = { ...last.step, dialog }
  }

  /** Notes how the person got here from this tab's earlier documents. */
  #noteArrival(): void {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const followedStep =
      arrival?.type === 'navigate' &&
      document.referrer !== '' &&
      this.#sinceLast() - performance.now() < NEW_DOCUMENT_MS
    if (this.journal.last && !followedStep)
      this.journal.add(
        arrival?.type === 'reload' ? { action: 'reload' } : { action: 'navigate', value: here() },
      )
  }

  /** The target is worked out now, since the app may replace the element before the button is released. */
  #onPointerDown(event: PointerEvent, hit: Element): void {
    const element = meantElement(hit)
    this.#pressed = undefined
    if (isOnScrollbar(event, hit)) return
    if (event.button === 1 || element.closest('select, input[type=file], input[type=range]')) return
    const { clientX: x, clientY: y } = event
    const { left, top } = element.getBoundingClientRect()
    const modifiers = MODIFIERS.filter((key) => event.getModifierState(key))
    const step = {
      action: event.button === 2 ? 'rightclick' : 'click',
      target: quickTarget(element),
      // The middle of a backdrop or a canvas is somewhere else entirely.
      position:
        controlAround(element) || !element.matches(':empty, :has(*)')
          ? undefined
          : { x: Math.round(x - left), y: Math.round(y - top) },
      modifiers: modifiers.length ? modifiers : undefined,
    } as const
    this.#pressed = { step, element, start: this.journal.begin(), x, y }
  }

  #onPointerUp({ clientX, clientY }: PointerEvent): void {
    const pressed = this.#pressed
    this.#pressed = undefined
    if (!pressed) return
    const { step, element, start, x, y } = pressed
    if (Math.hypot(clientX - x, clientY - y) <= CLICK_SLOP) this.journal.add(step, element, start)
    else if (!takesText(element) && !getSelection()?.toString()) this.journal.addGap(DRAGGED)
  }

  #onDoubleClick(hit: Element): void {
    const element = meantElement(hit)
    const second = this.journal.takeBack(element, 'click')
    if (!second?.target) return
    const { start } = this.journal.takeBack(element, 'click') ?? second
    this.journal.add({ action: 'dblclick', target: second.target }, element, start)
  }

  #onKey(event: KeyboardEvent, element: Element): void {
    const { key } = event
    if (event.isComposing || event.repeat || element.localName === 'select') return
    const modifiers = MODIFIERS.filter((name) => event.getModifierState(name))
    const value = [...modifiers, key === ' ' ? 'Space' : key].join('+')
    const steers = key.startsWith('Arrow') && element.matches('[role]')
    const activates = takesText(element)
      ? key === 'Enter' && (element.localName === 'input' || event.ctrlKey || event.metaKey)
      : (key === 'Enter' || key === ' ') && element !== document.body
    if (key === 'Escape') this.journal.add({ action: 'press', value })
    else if (steers || activates)
      this.journal.add({ action: 'press', target: quickTarget(element), value }, element)
  }

  #onText(field: Element): void {
    const typed = 'value' in field ? String(field.value) : (field as HTMLElement).innerText
    const isSecret = isSecretField(field)
    if (isSecret) rememberSecret(field)
    // A fill needs no click before it, unless the click opened something.
    const earlier =
      this.journal.takeBack(field, 'fill') ??
      (field.matches('[role], [aria-haspopup]') ? undefined : this.journal.takeBack(field, 'click'))
    const value = isSecret ? '' : typed.slice(0, LIMITS.flagTextChars)
    const step = { action: 'fill', target: earlier?.target ?? quickTarget(field), value } as const
    this.journal.add(step, field, earlier?.start, isSecret && typed ? standInFor(field) : undefined)
  }

  #onChange(field: Element): void {
    const { journal } = this
    if (field instanceof HTMLSelectElement) {
      const values = [...field.selectedOptions].map((option) => option.label)
      const { target = quickTarget(field), start } = journal.takeBack(field, 'select') ?? {}
      const chosen = field.multiple ? { values } : { value: values[0] ?? '' }
      journal.add({ action: 'select', target, ...chosen }, field, start)
    } else if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
      const cause = [field, ...(field.labels ?? [])].find((element) => element === journal.lastElement)
      const { last } = journal
      // The step stays the same entry, since the app's click handler has run by now.
      if (cause && last && /^(click|press)$/.test(last.step.action) && this.#sinceLast() < CONSEQUENCE_MS)
        last.step = { action: field.checked ? 'check' : 'uncheck', target: quickTarget(field) }
    }
  }
}
