import { closest, contains, fits, isInDevTool } from './tree.js'
import { isVisible } from './visibility.js'

/** The `<dialog>` that makes the rest of the page inert. */
export function topModal(): HTMLDialogElement | undefined {
  const open = [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].filter(
    (dialog) => !isInDevTool(dialog),
  )
  // The order in which they opened is not exposed, but only the top one can hold the focus.
  return open.findLast((dialog) => fits(dialog, ':focus-within')) ?? open.at(-1)
}

/** The dialog that stands in a person's way, native or not. */
export function openDialog(): Element | undefined {
  const dialogs = document.querySelectorAll('[role=dialog], [role=alertdialog], [role=menu], [role=listbox]')
  return topModal() ?? [...dialogs].findLast((dialog) => isVisible(dialog) && !isInDevTool(dialog))
}

export function isInert(element: Element, modal: Element | undefined): boolean {
  if (modal && !contains(modal, element)) return true
  const boundary = closest(element, (box) => box === modal || box.hasAttribute('inert'))
  return boundary !== undefined && boundary !== modal
}

/** Inert, or set aside as libraries do with the page behind their own dialogs. */
export function isSetAside(element: Element, modal: Element | undefined): boolean {
  return (
    isInert(element, modal) ||
    closest(element, (box) => box.getAttribute('aria-hidden') === 'true') !== undefined
  )
}
