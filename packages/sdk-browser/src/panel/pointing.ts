import { closest } from '../engine/dom/tree.js'

const CONTROL =
  'a[href], button, input, select, textarea, summary, label, [contenteditable], [onclick], [tabindex="0"], ' +
  '[role=button], [role=link], [role=tab], [role=option], [role^=menuitem], [role=checkbox], [role=radio], [role=switch], [role=combobox]'

/** The control that an element is, or is a part of. */
export function controlAround(element: Element | undefined): Element | undefined {
  return closest(element, (candidate) => candidate.matches(CONTROL))
}

/** What a person means by pointing at an element: the button rather than its icon, the drawing rather than a stroke. */
export function meantElement(element: Element): Element {
  const control = controlAround(element)
  if (control && !control.matches('[tabindex="0"]:not([role])')) return control
  return element.closest('svg') ?? element
}
