import { isSecretName, SecretMasker } from '@reticle/core/page'
import { isVisible } from '../../engine/dom/visibility.js'
import { tabFeed } from '../../page/feed.js'
import type { Entry } from './replay.js'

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

export function hasSecretField(): boolean {
  const fields = document.querySelectorAll('input[type=password], input[autocomplete=one-time-code]')
  return [...fields, ...typed.keys()].some((field) => field.isConnected && isVisible(field))
}

/** What a step keeps of a secret field's value. `wrong` is typed in place of one that turns out to be mistyped. */
export function standInFor({ type, autocomplete, value }: HTMLInputElement): Entry['secret'] {
  const isPassword = type === 'password' || autocomplete.includes('password')
  return {
    name: isPassword ? 'PASSWORD' : 'SECRET',
    print: [...value].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 1021, 0),
    wrong: !isPassword && /^\d+$/.test(value) ? '0'.repeat(value.length) : 'Mistyped-on-purpose-1',
  }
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
