import { isSecretName, MASK } from '@reticle/core/page'

const SECRET_AUTOCOMPLETE = /one-time-code|cc-number|cc-csc/

/** A "show password" button turns the field into a text field. */
const oncePasswords = new WeakSet<Element>()

export function isPassword(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false
  if (element.type === 'password') oncePasswords.add(element)
  const isNamedSo = element.type === 'text' && /passw(or)?d$/i.test(element.autocomplete || element.name)
  return isNamedSo || oncePasswords.has(element)
}

export function holdsSecret(element: Element): boolean {
  const names = [element.getAttribute('name'), element.getAttribute('id')]
  return (
    isPassword(element) ||
    SECRET_AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '') ||
    names.some((name) => isSecretName(name ?? ''))
  )
}

/** The name of a row or a label takes in the values of the fields inside it. */
export function withoutSecrets(name: string, element: Element): string {
  const fields = name
    ? [...element.querySelectorAll('input')].filter((field) => field.value && holdsSecret(field))
    : []
  return fields.reduce((masked, field) => masked.replaceAll(field.value.trim() || MASK, MASK), name)
}
