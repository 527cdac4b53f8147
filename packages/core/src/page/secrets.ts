import type { Target } from '../schema/target.js'

export const MASK = '***'

const SECRET_NAME =
  /(password|passwd|passphrase|passcode|secret|token|credentials?|authorization|cookie|jwt|(api|access|private|secret)key|sess(ion)?id|cardnumber)(confirm(ation)?|hash|\d)?$/
const SECRET_WORD = /(^| )(pass|pwd|pin|otp|cvv|cvc|ssn|sid|auth|csrf|xsrf|sig|signature)$/
/** Names that mean a secret in a query, and something harmless elsewhere. */
const SECRET_IN_QUERY = /^(key|code|session)$/i

/** The name of a JSON field, at any depth of quoting, up to its value or the first item of its list. */
const JSON_NAME = /(\\{0,7}")([\w.-]{1,64}|[^"\\]{1,64}(?=\\*":\S))\1\s*:\s*\[?/g
const PAIR = /(^|[?&#;,\s"'(])([\w.%[\]-]{1,64})=([^&#;\s"'\\]+)/g
/** `token: abc`, as the console prints an object or a header. */
const PRINTED_FIELD = /([{,]\s*)([\w-]{1,64})(: )('[^']*'|[^\s,{}[\]"]+)(?=[,}]| })/g
const BEARER = /\b(Bearer) ((?=[\w.~+/=-]*[\d._=-]\w|[\w+/]{20})[\w.~+/=-]{6,})/g
/** Base64, which a word such as "auto-complete" is not. */
const BASIC = /\b(Basic) ((?=[A-Za-z\d+/]+[A-Z\d=])[A-Za-z\d+/]{6,}={0,2})(?![\w-])/g
const JWT = /\beyJ[\w-]{6,}(?:\.[\w-]{6,}\.[\w-]*|(?:\.[\w-]*)?(?=…))/g
const URL_PASSWORD = /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,200}@/g
/** Reticle's own replies name a session, and that id is no secret. */
const OUR_SESSION_ID = /^(lease|tab)-/

const WORD = /^([A-Z]?[a-z]{1,12}|[A-Z]{1,12})$/
const WORDS = /^([A-Z]?[a-z]{1,12})([-/A-Z][a-z]{2,12}){0,2}$/
/** Far more often a count or a switch than a secret, whatever its name. */
const SMALL_VALUE = /^(\d{1,2}|true|false|null|undefined)$/
const NAMES_NEXT_WORD = /\b(pass(word|code|phrase)?|pwd?|pin|secret)(( is| was)? ["'“]|( is| was|:) |=)$/i

/** Shorter values would mask ordinary words and numbers. */
const SHORTEST_TYPED = 4
const SHORTEST_SEEN = 8
const LONGEST = 4096
const MOST_REMEMBERED = 200

export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/%5[bd]|[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase()
  return SECRET_WORD.test(words) || SECRET_NAME.test(words.replaceAll(' ', ''))
}

/** For what a person has named, a form's field or a variable: "Password again", PASSWORD_ADMIN. Any word may say so. */
export function isSecretLabel(label: string): boolean {
  return [label, ...label.split(/[^a-z\d]+/i)].some(isSecretName)
}

export function namesSecretField(target: Target | undefined): boolean {
  const label = target?.name ?? target?.label ?? target?.placeholder ?? target?.testid
  return label === undefined ? isSecretName(target?.css ?? '') : isSecretLabel(label)
}

/** A plain word under a secret's name is a state ("required", "expired") far more often than a secret. */
export function looksSecret(value: string): boolean {
  return value.length >= SHORTEST_SEEN && value.length <= LONGEST && !/^[A-Z]?[a-z ]+\.?$/.test(value)
}

/** For a cookie or an item in storage, where a value that means nothing to a person is a credential too. */
export function isSecretEntry(key: string, value: string): boolean {
  const isOpaque = /^(?=.*\d)(?=.*[a-z])[\w.%+/=:-]{20,}$/i.test(value)
  return value !== '' && (isOpaque || isSecretName(key) || (/sess|auth/i.test(key) && !/^[[{]/.test(value)))
}

/** Where the text that begins at `start` ends: at its closing quote, or where it was cut short. */
function endOfQuoted(text: string, start: number, quote: string): number {
  // Each level of quoting doubles the backslashes, so a run of them is content as far as it divides.
  for (const { 0: found, index } of text.slice(start).matchAll(/\\*"|\\+|…/g)) {
    if (found === '…') return start + index
    if (found.endsWith('"') && (found.length - quote.length) % (2 * quote.length) === 0)
      return start + index + found.length - quote.length
  }
  return text.length
}

function replaceJsonFields(text: string, replace: (secret: string) => string): string {
  let result = ''
  let copied = 0
  for (const { 0: lead, 1: quote = '"', 2: name = '', index } of text.matchAll(JSON_NAME)) {
    if (index < copied || !isSecretName(name)) continue
    const at = index + lead.length
    const isQuoted = text.startsWith(quote, at)
    const start = isQuoted ? at + quote.length : at
    const end = isQuoted ? endOfQuoted(text, start, quote) : at + text.slice(at).search(/\D|$/)
    const secret = text.slice(start, end)
    if (!secret || OUR_SESSION_ID.test(secret)) continue
    result += text.slice(copied, at) + quote + replace(secret) + quote
    copied = isQuoted && text.startsWith(quote, end) ? end + quote.length : end
  }
  return result + text.slice(copied)
}

/** Replaces each value that its name or its form gives away as a secret. `mayBeProse`: a sentence can look so too. */
function replaceEvident(text: string, replace: (secret: string, mayBeProse?: boolean) => string): string {
  const afterScheme = (_all: string, scheme: string, token: string): string =>
    `${scheme} ${replace(token, true)}`
  return replaceJsonFields(text, replace)
    .replace(BEARER, afterScheme)
    .replace(BASIC, afterScheme)
    .replace(PAIR, (all, lead: string, name: string, value: string) => {
      const isSecret =
        isSecretName(name) || (/[?&]/.test(lead) && SECRET_IN_QUERY.test(name) && value.length >= 16)
      return isSecret ? `${lead}${name}=${replace(value)}` : all
    })
    .replace(PRINTED_FIELD, (all, lead: string, name: string, colon: string, value: string) =>
      isSecretName(name) ? `${lead}${name}${colon}${replace(value, true)}` : all,
    )
    .replace(JWT, (token) => replace(token))
    .replace(URL_PASSWORD, `$1${MASK}@`)
}

function remember(values: Set<string>, secret: string): void {
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1)
  const inUrl = inForm.replaceAll('+', '%20').replace(/%(2[1789]|7E)/g, decodeURIComponent)
  const inJson = JSON.stringify(secret).slice(1, -1)
  for (const form of [secret, inJson, JSON.stringify(inJson).slice(1, -1), inForm, inUrl]) {
    values.delete(form)
    values.add(form)
  }
  for (const oldest of values) if (values.size > MOST_REMEMBERED) values.delete(oldest)
}

/** Text is cut short before it is masked, which may leave the start or the end of a secret beside an ellipsis. */
function withoutCutParts(text: string, secret: string): string {
  const parts = text.split('…')
  const [head, tail] = [secret.slice(0, SHORTEST_TYPED), secret.slice(-SHORTEST_TYPED)]
  const maskedParts = parts.map((part, index) => {
    let from = index < parts.length - 1 ? part.indexOf(head, part.length - secret.length) : -1
    while (from >= 0 && !secret.startsWith(part.slice(from))) from = part.indexOf(head, from + 1)
    const kept = from < 0 ? part : part.slice(0, from) + MASK
    let last = index > 0 ? kept.lastIndexOf(tail, secret.length) : -1
    while (last >= 0 && !secret.endsWith(kept.slice(0, last + tail.length)))
      last = last ? kept.lastIndexOf(tail, last - 1) : -1
    return last < 0 ? kept : MASK + kept.slice(last + tail.length)
  })
  return maskedParts.join('…')
}

function isOrdinary(value: string, mayBeProse = false): boolean {
  const bare = value.replace(/[.,:!?)…]+$/, '')
  return SMALL_VALUE.test(bare) || (mayBeProse && WORDS.test(bare))
}

/** A secret that is a word counts only where the text calls it one, and a number only where it stands alone. */
function withoutSecret(text: string, secret: string): string {
  return text.replaceAll(secret, (_found, at: number) => {
    const before = text.slice(Math.max(0, at - 20), at)
    if (WORD.test(secret)) return NAMES_NEXT_WORD.test(before) ? MASK : secret
    const isInNumber = /^\d+$/.test(secret) && /\d/.test(before.slice(-1) + text.charAt(at + secret.length))
    return isInNumber ? secret : MASK
  })
}

/** Masks secrets in what leaves Reticle. Checks are judged on the real values, before this. */
export class SecretMasker {
  readonly #typed = new Set<string>()
  readonly #seen = new Set<string>()
  /** Kept apart, so that a feed of changing tokens pushes out no secret of a request. */
  readonly #streamed = new Set<string>()

  /** From now on, masks this value wherever it turns up: a typed password, say. */
  learn(secret: string): void {
    if (secret.length >= SHORTEST_TYPED) remember(this.#typed, secret)
  }

  /** Learns the evident secrets in a URL, a header or a body, so that they stay masked out of that context. */
  learnFrom(text: string, { isStreamed = false } = {}): void {
    replaceEvident(text, (value) => {
      // The token of an Authorization header turns up elsewhere without its scheme.
      const secret = value.replace(/^(Bearer|Basic|Token) +/i, '')
      if (looksSecret(secret)) remember(isStreamed ? this.#streamed : this.#seen, secret)
      return MASK
    })
  }

  /** Any text: a URL, a body, a message, an outline. Text that is cut short must say so with an ellipsis. */
  text(text: string): string {
    const known = [...this.#typed, ...this.#seen, ...this.#streamed]
    const longestFirst = known.filter((secret) => text.includes(secret)).sort((a, b) => b.length - a.length)
    const whole = longestFirst.reduce((masked, secret) => masked.replaceAll(secret, MASK), text)
    return replaceEvident(whole.includes('…') ? known.reduce(withoutCutParts, whole) : whole, () => MASK)
  }

  /**
   * A copy of what a person wrote, did or saw, in which ordinary words stay: masking the password "admin" in
   * admin@shop.test would spoil a replay, and give the password away too.
   */
  prose<Value>(value: Value): Value {
    const known = [...this.#typed, ...this.#seen, ...this.#streamed].sort((a, b) => b.length - a.length)
    const unusual = known.filter((secret) => !WORD.test(secret))
    return (
      JSON.parse(JSON.stringify([value]), (_name, item: unknown) => {
        if (typeof item !== 'string') return item
        const whole = known.reduce(withoutSecret, item)
        return replaceEvident(
          whole.includes('…') ? unusual.reduce(withoutCutParts, whole) : whole,
          (secret, mayBeProse) => (isOrdinary(secret, mayBeProse) ? secret : MASK),
        )
      })[0] ?? value
    )
  }

  /**
   * A copy of a JSON value with every text in it masked, and every value under a secret's name.
   * `isExempt` gets each field's path, such as `failures.source`.
   */
  json<Value>(value: Value, isExempt: (path: string) => boolean = () => false): Value {
    const mask = (item: unknown, path: string, isSecret: boolean): unknown => {
      if (typeof item === 'string')
        return isSecret && item && !OUR_SESSION_ID.test(item) ? MASK : this.text(item)
      if (typeof item === 'number') return isSecret ? MASK : item
      if (Array.isArray(item)) return item.map((each) => mask(each, path, isSecret))
      if (typeof item !== 'object' || item === null) return item
      const fields = Object.entries(item).map(([name, field]) => {
        const inner = path ? `${path}.${name}` : name
        return [name, isExempt(inner) ? field : mask(field, inner, isSecretName(name))]
      })
      return Object.fromEntries(fields)
    }
    return mask(value, '', false) as Value
  }
}
