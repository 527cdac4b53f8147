import { MASK } from '@reticle/core/page'
import {
  getAriaChecked,
  getAriaDisabled,
  getAriaExpanded,
  getAriaLevel,
  getAriaPressed,
  getAriaSelected,
} from 'ivya/utils'
import { roleOf, shownText } from './describe.js'
import { holdsSecret } from './secret-fields.js'
import { closest, descendantsOf, fits, focusedElement } from './tree.js'
import { hasReachableBox, isVisible } from './visibility.js'

const NOT_TYPED = new Set(['button', 'checkbox', 'file', 'hidden', 'image', 'radio', 'reset', 'submit'])
const DRAWN_LINES = '.view-line, .CodeMirror-line, .ace_line, .xterm-rows > div'
const TOGGLE_ROLES = new Set(['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio'])

export function isTextField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element instanceof HTMLInputElement
    ? !NOT_TYPED.has(element.type)
    : element instanceof HTMLTextAreaElement
}

export function isEditor(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && element.isContentEditable
}

export function hasEditContext(element: Element): boolean {
  return Boolean((element as { editContext?: unknown }).editContext)
}

/** A code editor or terminal that draws its text itself, and takes keys through an element that nobody sees. */
export function isDrawnEditor(element: Element): boolean {
  if (hasEditContext(element)) return true
  if (element.localName !== 'textarea' || !fits(element, '[autocorrect=off][spellcheck=false]')) return false
  const { opacity, position, zIndex } = getComputedStyle(element)
  return position === 'absolute' && (opacity === '0' || Number(zIndex) < 0 || element.clientHeight < 20)
}

/** The lines in view, which such an editor keeps in any order. */
function drawnText(editor: Element): string {
  const face = faceOf(editor)
  const lines = [...(face?.querySelectorAll(DRAWN_LINES) ?? [])]
  const topOf = (line: Element): number => line.getBoundingClientRect().top
  if (!lines.length) return face ? shownText(face) : ''
  const texts = lines.sort((a, b) => topOf(a) - topOf(b)).map((line) => line.textContent ?? '')
  return texts.join('\n').replaceAll('\u00a0', ' ')
}

export function isFileInput(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === 'file'
}

export function isToggle(element: Element): boolean {
  return TOGGLE_ROLES.has(roleOf(element) ?? '')
}

export function isChecked(element: Element): boolean {
  return getAriaChecked(element) === true
}

export function isDisabled(element: Element): boolean {
  const control = element instanceof HTMLLabelElement ? (element.control ?? element) : element
  const widget = closest(control, (box) => fits(box, 'button, a, input, select, textarea, [role]')) ?? control
  return fits(widget, ':disabled') || getAriaDisabled(widget)
}

export function labelsOf(element: Element): HTMLLabelElement[] {
  const { labels } = element as Partial<HTMLInputElement>
  return labels instanceof NodeList || Array.isArray(labels) ? [...labels] : []
}

/** The control that a target stands for: itself, the one that it labels, or the only one that it wraps. */
export function controlOf(element: Element, fits: (control: Element) => boolean): Element | undefined {
  if (fits(element)) return element
  const labelled = element.closest('label')?.control
  if (labelled && fits(labelled)) return labelled
  const inside = [...descendantsOf(element)].filter(
    (control) => fits(control) && !(control.parentElement && fits(control.parentElement)),
  )
  const meant = inside.length > 1 ? inside.filter((control) => control.ariaHidden !== 'true') : inside
  return meant.length === 1 ? meant[0] : undefined
}

/**
 * What a person sees of an element and would point at. A styled checkbox, select or file input is itself
 * hidden, and is used through its label or lies transparent over its picture.
 */
export function faceOf(element: Element): Element | undefined {
  if (isDrawnEditor(element) && element.checkVisibility()) {
    const editor = closest(element, (box) => box.querySelector('div') !== null && isVisible(box))
    return editor === document.body ? undefined : editor
  }
  if (isVisible(element)) return element
  const list = element instanceof HTMLOptionElement && element.closest('select')
  if (list) return faceOf(list)
  if (
    !fits(
      element,
      'input:is([type=checkbox], [type=radio], [type=file], [type=range], [role=combobox]), select',
    )
  )
    return
  const isOverlaid = hasReachableBox(element) && element.parentElement && isVisible(element.parentElement)
  if (isOverlaid && getComputedStyle(element).pointerEvents !== 'none') return element
  return element instanceof HTMLSelectElement ? undefined : labelsOf(element).find(isVisible)
}

const PICKERS = /^(date|time|datetime-local|month|week|color|file|password)$/

function tristate(name: string, value: boolean | 'mixed'): string | false {
  return value === 'mixed' ? `${name}=mixed` : value && name
}

export function statesOf(element: Element): string[] {
  const role = roleOf(element)
  const expanded = element.localName === 'summary' ? fits(element, '[open] > *') : getAriaExpanded(element)
  const is = (name: string): boolean => !['false', null].includes(element.getAttribute(`aria-${name}`))
  return [
    role === 'heading' && `level=${getAriaLevel(element)}`,
    element instanceof HTMLInputElement && PICKERS.test(element.type) && `type=${element.type}`,
    isToggle(element) && tristate('checked', getAriaChecked(element)),
    role === 'button' && tristate('pressed', getAriaPressed(element)),
    expanded === true && 'expanded',
    expanded === false && role !== 'combobox' && 'collapsed',
    /^(tab|option|row|treeitem|gridcell)$/.test(role ?? '') && getAriaSelected(element) && 'selected',
    fits(element, ':disabled, [aria-disabled]') && isDisabled(element) && 'disabled',
    fits(element, 'input[readonly], textarea[readonly]') && 'readonly',
    (is('invalid') || fits(element, ':user-invalid')) && 'invalid',
    is('current') && 'current',
    is('busy') && 'busy',
    /^(a|de)scending$/.test(element.getAttribute('aria-sort') ?? '') &&
      `${element.getAttribute('aria-sort')}`,
    element === focusedElement() && element !== document.body && 'focused',
  ].filter((state) => state !== false)
}

/** What a control holds. A secret never leaves the page. */
export function valueOf(element: Element): string | undefined {
  if (isFileInput(element)) return [...(element.files ?? [])].map(({ name }) => name).join(', ')
  if (isDrawnEditor(element)) return drawnText(element)
  if (isTextField(element)) return element.value && holdsSecret(element) ? MASK : element.value
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(({ label }) => label).join(', ')
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return String(element.value)
  if (isEditor(element)) return shownText(element)
  return element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? undefined
}
