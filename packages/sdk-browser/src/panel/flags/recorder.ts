import type { Step, StepOf, Target } from '@reticle/core'
import { LIMITS, type SecretMasker } from '@reticle/core/page'
import { isEditor, isTextField } from '../../engine/dom/fields.js'
import { isVisible } from '../../engine/dom/visibility.js'
import { quickTarget } from '../../engine/targets/lasting-target.js'
import { handOver } from '../../tab/handover.js'
import { controlAround, meantElement } from '../pointing.js'
import { isSecretField, maskerForPage, rememberSecret } from './secrets.js'

interface Entry {
  step: Step
  /** Where the tab was when the step began. */
  path: string
  at: number
}

/** Further than this, a press was a drag or a selection. */
const CLICK_SLOP = 8
/** A navigation or a change this soon after a step is taken to be that step's doing. */
const CONSEQUENCE_MS = 1000
const NEW_DOCUMENT_MS = 10_000
const MODIFIERS = ['Control', 'Meta', 'Alt', 'Shift'] as const

let entries: Entry[] = []
/** The element of the last entry. */
let lastElement: Element | undefined
let pressed: { step: StepOf<'click' | 'rightclick'>; element: Element; x: number; y: number } | undefined

const here = (): string => location.pathname + location.search + location.hash
const sinceLast = (): number => Date.now() - (entries.at(-1)?.at ?? 0)

function add(step: Step, element?: Element): void {
  entries = [...entries, { step, path: here(), at: Date.now() }].slice(-LIMITS.flagSteps)
  lastElement = element
}

/** Takes back the last entry if it is one of these actions on this element, and returns its target. */
function takeBack(element: Element, ...actions: Step['action'][]): Target | undefined {
  const step = entries.at(-1)?.step
  if (!step || lastElement !== element || !actions.includes(step.action)) return undefined
  entries.pop()
  return 'target' in step ? step.target : undefined
}

function takesText(element: Element): boolean {
  return isTextField(element) || isEditor(element)
}

/** The target is worked out now, since the app may replace the element before the button is released. */
function onPointerDown(event: PointerEvent, hit: Element): void {
  const element = meantElement(hit)
  pressed = undefined
  if (event.button === 1 || element.closest('select, input[type=file]')) return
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
  pressed = { step, element, x, y }
}

function onPointerUp({ clientX, clientY }: PointerEvent): void {
  if (pressed && Math.hypot(clientX - pressed.x, clientY - pressed.y) <= CLICK_SLOP)
    add(pressed.step, pressed.element)
  pressed = undefined
}

function onDoubleClick(hit: Element): void {
  const element = meantElement(hit)
  const target = takeBack(element, 'click')
  if (!target) return
  takeBack(element, 'click')
  add({ action: 'dblclick', target }, element)
}

function onKey(event: KeyboardEvent, element: Element): void {
  const { key } = event
  if (event.isComposing || event.repeat || element.localName === 'select') return
  const modifiers = MODIFIERS.filter((name) => event.getModifierState(name))
  const value = [...modifiers, key === ' ' ? 'Space' : key].join('+')
  const steers = key.startsWith('Arrow') && element.matches('[role]')
  const activates = takesText(element)
    ? key === 'Enter' && (element.localName === 'input' || event.ctrlKey || event.metaKey)
    : (key === 'Enter' || key === ' ') && element !== document.body
  if (key === 'Escape') add({ action: 'press', value })
  else if (steers || activates) add({ action: 'press', target: quickTarget(element), value }, element)
}

function onText(field: Element): void {
  let value = 'value' in field ? String(field.value) : (field as HTMLElement).innerText
  if (isSecretField(field)) {
    rememberSecret(field)
    value &&= field.type === 'password' ? '${var.PASSWORD}' : '${var.SECRET}'
  }
  // A fill needs no click before it, unless the click opened something.
  const earlier =
    takeBack(field, 'fill') ??
    (field.matches('[role], [aria-haspopup]') ? undefined : takeBack(field, 'click'))
  add(
    { action: 'fill', target: earlier ?? quickTarget(field), value: value.slice(0, LIMITS.flagTextChars) },
    field,
  )
}

function onChange(field: Element): void {
  if (field instanceof HTMLSelectElement) {
    const values = [...field.selectedOptions].map((option) => option.label)
    const target = takeBack(field, 'select') ?? quickTarget(field)
    add({ action: 'select', target, ...(field.multiple ? { values } : { value: values[0] ?? '' }) }, field)
  } else if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    const cause = [field, ...(field.labels ?? [])].find((element) => element === lastElement)
    if (cause && takeBack(cause, 'click', 'press')) {
      add({ action: field.checked ? 'check' : 'uncheck', target: quickTarget(field) })
    }
  }
}

/** Notes what a person did. Clicks and keys that the app makes up itself would happen twice in a replay. */
export function record(event: Event): void {
  const [element] = event.composedPath()
  if (!(element instanceof Element)) return
  const { type, isTrusted } = event
  if (type === 'input' && takesText(element) && (isTrusted || isVisible(element))) onText(element)
  else if (type === 'change' && isVisible(element)) onChange(element)
  else if (!isTrusted) return
  else if (type === 'pointerdown') onPointerDown(event as PointerEvent, element)
  else if (type === 'pointerup') onPointerUp(event as PointerEvent)
  else if (type === 'dblclick') onDoubleClick(element)
  else if (type === 'keydown' && event instanceof KeyboardEvent) onKey(event, element)
}

/** What was clicked is named by its text, which may be a secret. A field is named by its label. */
function maskedStep(step: Step, masker: SecretMasker): Step {
  if (step.action === 'click' || step.action === 'dblclick' || step.action === 'rightclick')
    return { ...step, target: masker.json(step.target) }
  return 'value' in step && step.value && step.action !== 'press'
    ? { ...step, value: masker.text(step.value) }
    : step
}

function masked(): Entry[] {
  const masker = maskerForPage()
  return entries.map(({ step, path, at }) => ({
    step: maskedStep(step, masker),
    path: masker.text(path),
    at,
  }))
}

/** Picks up the steps of this tab's earlier documents, and notes how the person got here from there. */
export function startRecording(): void {
  entries = handOver('steps', masked) ?? []
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const followedStep =
    arrival?.type === 'navigate' &&
    document.referrer !== '' &&
    sinceLast() - performance.now() < NEW_DOCUMENT_MS
  if (entries.length && !followedStep) {
    add(arrival?.type === 'reload' ? { action: 'reload' } : { action: 'navigate', value: here() })
  }
  addEventListener('popstate', ({ isTrusted }) => {
    const byLink = lastElement !== undefined && sinceLast() < CONSEQUENCE_MS && location.hash !== ''
    if (isTrusted && entries.length && !byLink) add({ action: 'navigate', value: here() })
  })
}

/** The person's last steps, masked, beginning with the page on which the first of them was made. */
export function recentSteps(): Step[] {
  const recent = masked()
  const steps = recent.map(({ step }) => step)
  if (steps[0]?.action === 'navigate') return steps
  return [{ action: 'navigate', value: recent[0]?.path ?? maskerForPage().text(here()) }, ...steps]
}
