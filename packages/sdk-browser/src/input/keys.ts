import { topModal } from '../engine/dom/dialogs.js'
import { hasEditContext, isEditor, isTextField } from '../engine/dom/fields.js'
import { focusedElement } from '../engine/dom/tree.js'
import { NeedsLease } from '../engine/dom/refusals.js'

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
}
const CLICKED_BY_KEY = 'button, summary, input:is([type=button], [type=submit], [type=reset])'

export function modifierFlags(keys: readonly string[]): EventModifierInit {
  const platformKey = /Mac|iP/.test(navigator.userAgent) ? 'Meta' : 'Control'
  const held = keys.map((key) => (key === 'ControlOrMeta' ? platformKey : key))
  const [altKey, ctrlKey, metaKey, shiftKey] = ['Alt', 'Control', 'Meta', 'Shift'].map((key) =>
    held.includes(key),
  )
  return { altKey, ctrlKey, metaKey, shiftKey }
}

function isEditable(element: Element): boolean {
  return isEditor(element) || hasEditContext(element) || (isTextField(element) && !element.readOnly)
}

/** The browser's own editing commands keep undo, selection and input events as they are for a person. */
function edit(command: string, inputType: string, data?: string): void {
  const field = focusedElement()
  if (field && hasEditContext(field)) throw new NeedsLease('This editor takes only real keys; fill works.')
  if (!field || !isEditable(field)) return
  const announced = new InputEvent('beforeinput', {
    bubbles: true,
    cancelable: true,
    composed: true,
    inputType,
    data,
  })
  if (field.dispatchEvent(announced) && !document.execCommand(command, false, data) && data) {
    throw new NeedsLease('This browser does not let a script type into this field.')
  }
}

export function insertText(text: string): void {
  if (text) edit('insertText', 'insertText', text)
  else edit('delete', 'deleteContentBackward')
}

function enter(focused: Element, isShifted: boolean): void {
  if (focused instanceof HTMLTextAreaElement || (isEditor(focused) && isShifted))
    edit('insertLineBreak', 'insertLineBreak')
  else if (isEditor(focused)) edit('insertParagraph', 'insertParagraph')
  else if (focused instanceof HTMLElement && focused.matches(`a[href], ${CLICKED_BY_KEY}`)) focused.click()
  else if (focused instanceof HTMLInputElement && focused.form) {
    const fields = [...focused.form.elements]
    const submit = fields.find((field) => (field as HTMLButtonElement).type === 'submit')
    if (submit instanceof HTMLElement) submit.click()
    else if (fields.filter((field) => field instanceof HTMLInputElement && isTextField(field)).length === 1)
      focused.form.requestSubmit()
  }
}

function escape(): void {
  const dialog = topModal()
  if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close()
}

/** A script's key event has no default action, so the common ones are done here and the rest are refused. */
function act(
  key: string,
  focused: Element,
  { altKey, ctrlKey, metaKey, shiftKey = false }: EventModifierInit,
): void {
  const isChord = altKey || ctrlKey || metaKey
  const isCharacter = [...key].length === 1
  if ((ctrlKey || metaKey) && key === 'a') document.execCommand('selectAll')
  else if (key === 'Escape') escape()
  else if (!isChord && key === 'Enter') enter(focused, shiftKey)
  else if (!isChord && key === 'Backspace') edit('delete', 'deleteContentBackward')
  else if (!isChord && key === 'Delete') edit('forwardDelete', 'deleteContentForward')
  else if (!isChord && isCharacter && isEditable(focused)) insertText(key)
  else if (
    key === ' ' &&
    focused instanceof HTMLElement &&
    focused.matches(`${CLICKED_BY_KEY}, [type=checkbox], [type=radio]`)
  )
    focused.click()
  else if (focused.matches('input, textarea, select') || isEditor(focused) || /^(Page|Home|End)/.test(key)) {
    throw new NeedsLease(
      `The app saw the key ${JSON.stringify(key)} and left it to the browser, which acts only on a real key.`,
    )
  }
}

function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`
  return /^\d$/.test(key) ? `Digit${key}` : key === ' ' ? 'Space' : key
}

/** The last of `keys` is pressed while the others are held. */
export function press(keys: string[]): void {
  const name = keys.at(-1) ?? ''
  const key = name === 'Space' ? ' ' : name === '\n' ? 'Enter' : name.replace(/^Key(?=.$)|^Digit(?=.$)/, '')
  if (key === 'Tab') throw new NeedsLease('Only a real Tab key moves the focus.')
  if (
    [...key].length > 1 &&
    !/^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|F\d\d?|Home|End|Enter|Escape|Backspace|Delete)$/.test(key)
  ) {
    throw new NeedsLease(`A person's tab cannot press ${JSON.stringify(name)}.`)
  }
  const flags = modifierFlags(keys.slice(0, -1))
  const keyCode = KEY_CODES[key] ?? (key.length === 1 ? key.toUpperCase().charCodeAt(0) : 0)
  const init = {
    bubbles: true,
    cancelable: true,
    composed: true,
    key,
    code: codeOf(key),
    keyCode,
    which: keyCode,
    ...flags,
  }
  const focused = (): Element => focusedElement() ?? document.body
  const fire = (type: string): boolean => focused().dispatchEvent(new KeyboardEvent(type, init))
  const makesText = (key.length === 1 || key === 'Enter') && !flags.ctrlKey && !flags.metaKey
  try {
    if (fire('keydown') && (!makesText || fire('keypress'))) act(key, focused(), flags)
  } finally {
    fire('keyup')
  }
}
