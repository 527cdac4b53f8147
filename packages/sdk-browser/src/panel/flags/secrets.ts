import { isSecretName, SecretMasker } from '@reticle/core/page'
import { tabFeed } from '../../page/feed.js'

const MOST_REMEMBERED = 20
/** What was last typed into each secret field, which may have left the page since. */
const typed = new Map<Element, string>()

/** A password field stays secret when the app reveals it by changing its type. */
export function isSecretField(field: Element): field is HTMLInputElement {
  if (!(field instanceof HTMLInputElement) || /^(checkbox|radio|submit|button)$/.test(field.type))
    return false
  const names = [field.name, field.id, field.ariaLabel ?? '', field.labels?.[0]?.textContent ?? '']
  return (
    typed.has(field) ||
    field.type === 'password' ||
    /password|one-time-code|cc-(number|csc)/.test(field.autocomplete) ||
    names.some(isSecretName)
  )
}

export function rememberSecret(field: HTMLInputElement): void {
  typed.set(field, field.value)
  for (const oldest of typed.keys()) if (typed.size > MOST_REMEMBERED) typed.delete(oldest)
}

/** Knows the secrets that this document has held, so that a flag is masked before it is stored anywhere. */
export function maskerForPage(): SecretMasker {
  const masker = new SecretMasker()
  for (const secret of typed.values()) masker.learn(secret)
  for (const field of document.querySelectorAll('input')) if (isSecretField(field)) masker.learn(field.value)
  masker.learnFrom(location.href)
  for (const { event } of tabFeed().problems) {
    if (event.type !== 'request') continue
    for (const text of [event.url, event.requestBody, JSON.stringify(event.headers)])
      masker.learnFrom(text ?? '')
  }
  return masker
}
