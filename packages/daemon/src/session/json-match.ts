import { isRecord, parseJson } from '@reticle/core'

/** Where a value first differs from what was expected. */
export interface Difference {
  path: string[]
  found: unknown
}

export interface MatchOptions {
  /** Objects may have further fields. Arrays never have further items, or a duplicate would go unseen. */
  partial?: boolean
  /** A form sends numbers and booleans as text. */
  asText?: boolean
}

export function differenceOf(
  expected: unknown,
  found: unknown,
  options: MatchOptions = {},
  path: string[] = [],
): Difference | undefined {
  if (typeof expected !== 'object' || expected === null) {
    return found === expected || (options.asText && found === String(expected)) ? undefined : { path, found }
  }
  const isSameShape = Array.isArray(expected)
    ? Array.isArray(found) && found.length === expected.length
    : isRecord(found)
  if (!isSameShape) return { path, found }
  const wanted = new Map(Object.entries(expected))
  const fields = new Map(Object.entries(found as object))
  for (const key of options.partial ? wanted.keys() : new Set([...wanted.keys(), ...fields.keys()])) {
    const difference = differenceOf(wanted.get(key), fields.get(key), options, [...path, key])
    if (difference) return difference
  }
  return undefined
}

function fieldsOf(pairs: Iterable<[string, string]>): Record<string, string | string[]> {
  const fields = new Map<string, string | string[]>()
  for (const [name, value] of pairs) {
    const earlier = fields.get(name)
    fields.set(name, earlier === undefined ? value : [earlier, value].flat())
  }
  return Object.fromEntries(fields)
}

/** A file stands for its name. `Response.formData()` is asynchronous, and checks are judged in one moment. */
function multipartPairs(body: string, boundary: string): [string, string][] {
  return body.split(`--${boundary}`).flatMap((part): [string, string][] => {
    const [, head = '', content = ''] = /^(.*?)\r\n\r\n(.*)\r\n$/s.exec(part) ?? []
    const name = /\bname="([^"]*)"/.exec(head)?.[1]
    return name === undefined ? [] : [[name, /\bfilename="([^"]*)"/.exec(head)?.[1] ?? content]]
  })
}

/** A body as JSON, as a form's fields, or else as the text that it is. */
export function parseBody(body: string, contentType = ''): { value: unknown; isForm: boolean } {
  const json = parseJson(body)
  if (json !== undefined) return { value: json, isForm: false }
  if (contentType.includes('urlencoded')) return { value: fieldsOf(new URLSearchParams(body)), isForm: true }
  const boundary = /multipart.*boundary="?([^";]+)/.exec(contentType)?.[1]
  return boundary
    ? { value: fieldsOf(multipartPairs(body, boundary)), isForm: true }
    : { value: body, isForm: false }
}

/** The closing quote is optional, or a text that never closes one would be scanned again from each escaped quote. */
const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g

function withStringsDecoded(text: string, levels: number): string {
  if (!levels || !text.includes('\\')) return text
  return text.replace(JSON_STRING, (literal) => {
    const value = literal.includes('\\') ? parseJson(literal) : undefined
    return typeof value === 'string' ? `"${withStringsDecoded(value, levels - 1)}"` : literal
  })
}

/** A text as it was sent, and with the escapes of its JSON strings decoded. SockJS puts JSON inside such a string. */
export function readingsOf(text: string): string[] {
  return [...new Set([0, 1, 2].map((levels) => withStringsDecoded(text, levels)))]
}

export function bodyDifference(
  expected: unknown,
  body: string,
  contentType?: string,
): Difference | undefined {
  if (typeof expected === 'string') {
    const isThere = body.includes(expected) || readingsOf(body).some((text) => text.includes(expected))
    return isThere ? undefined : { path: [], found: body }
  }
  const { value, isForm } = parseBody(body, contentType)
  return differenceOf(expected, value, { partial: true, asText: isForm })
}
