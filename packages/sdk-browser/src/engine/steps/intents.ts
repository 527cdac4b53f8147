import type { Aim, Intent, Refusal } from '@reticle/core'
import { refuse, roleOf } from '../dom/describe.js'
import {
  controlOf,
  isChecked,
  isDrawnEditor,
  isEditor,
  isFileInput,
  isTextField,
  isToggle,
} from '../dom/fields.js'
import { comparable, quote } from '../dom/text.js'
import { contains, fits, focusedElement } from '../dom/tree.js'
import { isVisible } from '../dom/visibility.js'

/** How one intent is carried out on one element. */
export interface Plan {
  control: Element
  /** `pointer`: still and uncovered. `keyboard`: not behind anything. `sight`: visible. */
  access: 'pointer' | 'keyboard' | 'sight' | 'none'
  mayBeDisabled?: boolean
  next: Aim['next']
  /** The part that the page does itself, once the element is ready. */
  perform?(): Refusal | undefined
}

/** Inputs with a picker take no typed text, so their value is set as the picker would set it. */
const PICKER_FORMATS: Record<string, string> = {
  date: '2030-12-31',
  time: '23:59',
  'datetime-local': '2030-12-31T23:59',
  month: '2030-12',
  week: '2030-W52',
  color: '#ff8800',
  range: 'a number on one of its steps',
}
const OPTIONS_SHOWN = 12

function announceChange(control: Element): undefined {
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }))
  control.dispatchEvent(new Event('change', { bubbles: true }))
}

function focus(control: Element): Refusal | undefined {
  let host = control
  while (isEditor(host) && host.parentElement && isEditor(host.parentElement)) host = host.parentElement
  if (host instanceof HTMLElement || host instanceof SVGElement) host.focus({ preventScroll: true })
  if (host === document.body || contains(host, focusedElement())) return undefined
  return refuse(control, 'does not take the focus', {
    hint: 'Target a field or a control, or click it first.',
  })
}

export function acceptedValue(input: HTMLInputElement, value: string): string | undefined {
  const probe = document.createElement('input')
  for (const name of ['type', 'min', 'max', 'step'] as const) probe[name] = input[name]
  probe.value = value
  const isSame = probe.value.toLowerCase() === value.toLowerCase()
  return isSame || (input.type === 'datetime-local' && probe.value) ? probe.value : undefined
}

function planFill(element: Element, value: string): Plan | Refusal {
  const editor = controlOf(element, isDrawnEditor)
  if (editor) return { control: editor, access: 'keyboard', next: 'paste', perform: () => focus(editor) }
  const control = controlOf(element, (field) => isTextField(field) || isEditor(field))
  if (!control) {
    const hint = 'Use select for a list, check for a box, upload for a file, or click it and then type.'
    return refuse(element, 'is not a text field', { hint })
  }
  if (fits(control, 'input[readonly], textarea[readonly], [aria-readonly=true]')) {
    return refuse(control, 'is read-only')
  }
  if (control instanceof HTMLInputElement && (control.type in PICKER_FORMATS || control.type === 'number')) {
    const accepted = acceptedValue(control, value.trim())
    if (accepted === undefined) {
      const hint = `Give a value like ${PICKER_FORMATS[control.type] ?? '42.5'}.`
      return refuse(control, `is a ${control.type} field, which does not take that value`, {
        hint,
        final: true,
      })
    }
    // React ignores a change made through the setter that it puts on the element itself.
    const set = (): boolean => Reflect.set(HTMLInputElement.prototype, 'value', accepted, control)
    const perform = (): Refusal | undefined => focus(control) ?? (set(), announceChange(control))
    if (control.type !== 'number') return { control, access: 'keyboard', next: 'nothing', perform }
  }
  const selectAll = (): undefined =>
    void (isTextField(control) ? control.select() : getSelection()?.selectAllChildren(control))
  return { control, access: 'keyboard', next: 'type', perform: () => focus(control) ?? selectAll() }
}

function planFocus(element: Element): Plan {
  const isFocusable = (box: Element): boolean => isEditor(box) || (box as HTMLElement).tabIndex >= 0
  const takesFocus = element === document.body || element.hasAttribute('tabindex')
  const control = takesFocus
    ? element
    : (controlOf(element, isDrawnEditor) ??
      controlOf(element, isFocusable) ??
      element.closest('a, button') ??
      element)
  const perform = (): Refusal | undefined => {
    if (contains(control, focusedElement())) return undefined
    const refusal = focus(control)
    // Typing carries on after what is there, as it does after a click at the end of a field.
    if (!refusal && (isTextField(control) || isEditor(control))) {
      getSelection()?.modify('move', 'forward', 'documentboundary')
    }
    return refusal
  }
  return { control, access: control === document.body ? 'none' : 'keyboard', next: 'type', perform }
}

function planSelect(element: Element, values: string[]): Plan | Refusal {
  const isList = (list: Element): boolean => /combobox|listbox/.test(roleOf(list) ?? '')
  const control =
    roleOf(element) === 'button'
      ? element
      : (controlOf(element, (list) => list instanceof HTMLSelectElement && !isList(element)) ??
        controlOf(element, isList))
  if (control && !(control instanceof HTMLSelectElement)) {
    // A click would close a list that is open already.
    if (control.ariaExpanded === 'true') return { control, access: 'none', next: 'options' }
    return { control, access: 'pointer', next: roleOf(control) === 'listbox' ? 'options' : 'click' }
  }
  if (!(control instanceof HTMLSelectElement)) {
    return refuse(element, 'is not a select or a combobox', { hint: 'Click it, then click the option.' })
  }
  if (values.length > 1 && !control.multiple) {
    return refuse(control, 'takes only one option', { hint: 'Give one "value".', final: true })
  }
  const options = [...control.options]
  const chosen = new Set<HTMLOptionElement>()
  for (const value of values) {
    const option =
      options.find(({ label }) => comparable(label) === comparable(value)) ??
      options.find((candidate) => candidate.value === value)
    if (!option) {
      const labels = options.slice(0, OPTIONS_SHOWN).map(({ label }) => quote(label, 40))
      const more = options.length > OPTIONS_SHOWN ? ` and ${options.length - OPTIONS_SHOWN} more` : ''
      const reason = `has no option ${JSON.stringify(value)}; it has ${labels.join(', ') || 'none'}${more}`
      return refuse(control, reason, { hint: "Give an option's whole label or its value." })
    }
    if (fits(option, ':disabled')) return refuse(control, `has option ${JSON.stringify(value)} disabled`)
    chosen.add(option)
  }
  return planChoice(control, chosen)
}

function planChoice(control: HTMLSelectElement, chosen: Set<HTMLOptionElement>): Plan {
  const perform = (): undefined => {
    control.focus({ preventScroll: true })
    // A person who picks what is already picked causes no change.
    if ([...control.options].every((option) => option.selected === chosen.has(option))) return
    control.selectedIndex = -1
    for (const option of chosen) option.selected = true
    announceChange(control)
  }
  return { control, access: 'keyboard', next: 'nothing', perform }
}

/** The browser draws the options of a closed `<select>` outside the page, where no click can be sent. */
function planClick(element: Element): Plan | Refusal {
  const list = element.closest('select')
  if (!(element instanceof HTMLOptionElement) || !list || isVisible(element))
    return { control: element, access: 'pointer', next: 'click' }
  return fits(element, ':disabled') ? refuse(element, 'is disabled') : planChoice(list, new Set([element]))
}

function planToggle(element: Element, checked: boolean): Plan | Refusal {
  const control = controlOf(element, isToggle)
  if (!control) return refuse(element, 'is not a checkbox, radio button or switch', { hint: 'Use click.' })
  if (isChecked(control) === checked)
    return { control, access: 'sight', next: 'nothing', mayBeDisabled: true }
  if (!checked && /radio/.test(roleOf(control) ?? '')) {
    return refuse(control, 'cannot be unchecked', { hint: 'Check another one of its group.', final: true })
  }
  return { control, access: 'pointer', next: 'click' }
}

function planUpload(element: Element): Plan {
  const control = controlOf(element, isFileInput)
  return control
    ? { control, access: 'none', next: 'files' }
    : { control: element, access: 'pointer', next: 'click' }
}

export function planFor(element: Element, intent: Intent): Plan | Refusal {
  const passive = { control: element, next: 'nothing', mayBeDisabled: true } as const
  switch (intent.kind) {
    case 'click':
      return planClick(element)
    case 'hover':
      return { ...passive, access: 'pointer' }
    case 'point':
    case 'reveal':
      return { ...passive, access: 'sight' }
    case 'locate':
      return { ...passive, access: 'none' }
    case 'fill':
      return planFill(element, intent.value)
    case 'focus':
      return planFocus(element)
    case 'select':
      return planSelect(element, intent.values)
    case 'toggle':
      return planToggle(element, intent.checked)
    case 'upload':
      return planUpload(element)
  }
}
