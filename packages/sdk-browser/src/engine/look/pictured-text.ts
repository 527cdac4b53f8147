import { isTextField } from '../dom/fields.js'
import { holdsSecret } from '../dom/secret-fields.js'
import { descendantsOf } from '../dom/tree.js'

/** Errs towards too much: it leaves out only what is not rendered. */
export function picturedText(): string | null {
  const texts = [document.documentElement.innerText]
  for (const element of descendantsOf(document)) {
    for (const child of element.shadowRoot?.childNodes ?? []) {
      if (child instanceof Text) texts.push(child.data)
      else if (child instanceof HTMLElement && child.localName !== 'style') texts.push(child.innerText)
    }
    if (!isTextField(element) || !element.value || element.type === 'password') continue
    if (!element.getClientRects().length) continue
    if (holdsSecret(element)) return null
    texts.push(element.value)
  }
  return texts.join('\n')
}
