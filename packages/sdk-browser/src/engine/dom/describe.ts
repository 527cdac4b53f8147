import type { Described, Refusal } from '@reticle/core'
import { getAriaRole, getElementAccessibleName } from 'ivya/utils'
import { sourceOf } from '../source/source.js'
import { withoutSecrets } from './secret-fields.js'
import { collapse, quote, shorten } from './text.js'

export const TEST_ID = 'data-testid'
const SHOWN_CHARACTERS = 60
const NO_ROLE = new Set(['generic', 'none', 'presentation'])

export function roleOf(element: Element): string | undefined {
  const role = getAriaRole(element)
  return role && !NO_ROLE.has(role) ? role : undefined
}

export function nameOf(element: Element): string {
  const name = getElementAccessibleName(element, false) || getElementAccessibleName(element, true)
  return collapse(withoutSecrets(name, element))
}

/** The rendered text, which never holds what was typed into a field. */
export function shownText(element: Element): string {
  return collapse(element instanceof HTMLElement ? element.innerText : (element.textContent ?? ''))
}

export function tagOf(element: Element): string {
  const testid = element.getAttribute(TEST_ID)
  if (testid) return `${element.localName}[${TEST_ID}=${quote(testid, SHOWN_CHARACTERS)}]`
  const [className] = element.classList
  const id = element.getAttribute('id')
  const mark = id ? `#${CSS.escape(id)}` : className ? `.${CSS.escape(className)}` : ''
  return element.localName + shorten(mark, SHOWN_CHARACTERS)
}

/** Such as `button "Save"`, or `div.banner "We use cookies"`. The page's own words are always quoted. */
export function describeElement(element: Element): string {
  const words = shorten(nameOf(element) || shownText(element), SHOWN_CHARACTERS)
  const kind = roleOf(element) ?? tagOf(element)
  return words ? `${kind} ${JSON.stringify(words)}` : kind
}

export function described(element: Element): Described {
  return { description: describeElement(element), source: sourceOf(element) }
}

export function refuse(element: Element, reason: string, more: Partial<Refusal> = {}): Refusal {
  return { status: 'refused', element: described(element), reason, ...more }
}
