import type { DrivingEngine, ReadBack } from '@reticle/core'
import { nameOf, shownText } from '../dom/describe.js'
import { isChecked, isDrawnEditor, isTextField, valueOf } from '../dom/fields.js'
import { holdsSecret } from '../dom/secret-fields.js'
import { collapse, comparable, shorten } from '../dom/text.js'
import { fits, focusedElement } from '../dom/tree.js'
import { retry } from '../dom/waits.js'
import { elementOf } from '../targets/refs.js'
import { acceptedValue } from './intents.js'

type Asked = Parameters<DrivingEngine['readBack']>[0]['intent']

function held(control: Element, text: string): ReadBack {
  return holdsSecret(control) ? { length: text.length } : { text: shorten(text, 200) }
}

/** A custom list shows its choice in the control or, where that is an input, in a box around it. */
function shownAround(control: Element): string {
  const value = isTextField(control) ? control.value : ''
  const boxes = [control, control.parentElement, control.parentElement?.parentElement]
  return collapse(`${value} ${boxes.map((box) => (box ? shownText(box) : '')).findLast(Boolean) ?? ''}`)
}

function difference(control: Element, intent: Asked): ReadBack | null {
  if (intent.kind === 'toggle') return isChecked(control) === intent.checked ? null : {}
  if (intent.kind === 'fill') {
    if (isTextField(control) && !isDrawnEditor(control)) {
      const isPicked = control instanceof HTMLInputElement && acceptedValue(control, intent.value.trim())
      const isSame = [intent.value.replace(/\r\n?/g, '\n'), isPicked].includes(control.value)
      return isSame ? null : held(control, control.value)
    }
    // An editor chooses its own white space, and a code editor draws only the lines in view.
    const letters = (text: string): string => comparable(text).replaceAll(' ', '')
    const text = valueOf(control) ?? ''
    const [has, given] = [letters(text), letters(intent.value)]
    return has === given || (has && isDrawnEditor(control) && given.includes(has))
      ? null
      : held(control, text)
  }
  const wanted = intent.values.map(comparable)
  if (control instanceof HTMLSelectElement) {
    const chosen = [...control.selectedOptions]
    const isWanted = ({ label, value }: HTMLOptionElement): boolean =>
      wanted.includes(comparable(label)) || intent.values.includes(value)
    const isSame = chosen.length === new Set(wanted).size && chosen.every(isWanted)
    return isSame ? null : held(control, valueOf(control) ?? '')
  }
  const text = fits(control, '[role=listbox]')
    ? [...control.querySelectorAll('[aria-selected=true]')].map(nameOf).join(', ')
    : shownAround(control)
  const shown = comparable(text).toLowerCase()
  const isShown = wanted.every((label) => shown.includes(label.toLowerCase()))
  return isShown ? null : held(control, (!isTextField(control) && shownText(control)) || text)
}

export const readBack: DrivingEngine['readBack'] = ({ node, intent, waitMs }) => {
  const attempt = (): ReadBack | null => {
    const control = elementOf(node)
    return control ? difference(control, intent) : null
  }
  return retry(waitMs, attempt, (found) => !found)
}

export const paste: DrivingEngine['paste'] = ({ text }) => {
  const clipboardData = new DataTransfer()
  clipboardData.setData('text/plain', text)
  const event = new ClipboardEvent('paste', {
    clipboardData,
    bubbles: true,
    cancelable: true,
    composed: true,
  })
  return focusedElement()?.dispatchEvent(event) === false
}
