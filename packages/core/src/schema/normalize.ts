import * as z from 'zod'
import { fieldOf, isRecord, unwrap, variantFor, variantsOf } from './structure.js'
import { traits } from './traits.js'

const JSON_MARK = 'json:'

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === '' || (Array.isArray(value) && !value.length)
}

/** Such as `{ ref: "", within: { css: null } }`, which is as deep as a field goes. */
function holdsOnlyBlanks(value: unknown, levels = 2): boolean {
  if (!isRecord(value) || levels === 0) return isBlank(value)
  return Object.values(value).every((item) => holdsOnlyBlanks(item, levels - 1))
}

function isLeftOut(value: unknown, field: z.core.$ZodType | undefined): boolean {
  if (!field) return holdsOnlyBlanks(value)
  const keeps = traits.get(unwrap(field))?.keeps
  if (keeps === 'everything') return false
  if (keeps === 'emptyList') return isBlank(value) && !Array.isArray(value)
  if (keeps === 'emptyText' && value === '') return false
  // A required object stays, so that the refusal says what it lacks.
  return isBlank(value) || (field instanceof z.ZodOptional && isRecord(value) && !Object.keys(value).length)
}

/** What `json:[1]` holds, in a field for any JSON. Such a field is listed as text, and some clients send nothing else. */
function markedJson(field: z.core.$ZodType | undefined, raw: unknown): unknown {
  if (!field || !(unwrap(field) instanceof z.ZodUnknown)) return undefined
  if (typeof raw !== 'string' || !raw.startsWith(JSON_MARK)) return undefined
  const json = raw.slice(JSON_MARK.length)
  const decoded = decode(json, () => true)
  return decoded === json ? undefined : decoded
}

function decode(value: string, fits: (decoded: unknown) => boolean): unknown {
  try {
    const decoded: unknown = JSON.parse(value)
    return fits(decoded) ? decoded : value
  } catch {
    return value
  }
}

function decodeText(schema: z.core.$ZodType, value: string): unknown {
  if (schema instanceof z.ZodNumber) return decode(value, (decoded) => typeof decoded === 'number')
  if (schema instanceof z.ZodBoolean) return decode(value, (decoded) => typeof decoded === 'boolean')
  if (traits.get(schema)?.keeps === 'emptyList') return decode(value, (decoded) => decoded instanceof Object)
  const wantsStructure =
    schema instanceof z.ZodArray || schema instanceof z.ZodRecord || variantsOf(schema).length > 0
  return wantsStructure ? decode(value, (decoded) => typeof decoded === 'object') : value
}

/** Is told how many entries a list or an object has before they are read, and throws if they are too many. */
export type CountEntries = (entries: number, schema: z.core.$ZodType, path: PropertyKey[]) => void

/** Undoes what real clients do to a call: blanks for unused fields, and JSON sent as text. */
export function normalize(
  wrapped: z.core.$ZodType,
  raw: unknown,
  count: CountEntries,
  path: PropertyKey[] = [],
): unknown {
  const schema = unwrap(wrapped)
  const value = typeof raw === 'string' ? decodeText(schema, raw) : raw
  if (typeof value === 'number' && traits.get(schema)?.numbersAsText) return String(value)
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    count(value.length, schema, path)
    return value.map((item, index) => normalize(schema.element, item, count, [...path, index]))
  }
  if (!isRecord(value) || schema instanceof z.ZodUnknown) return value
  count(Object.keys(value).length, schema, path)
  const entries = Object.entries(value)
  if (schema instanceof z.ZodRecord) {
    return Object.fromEntries(
      entries.map(([key, item]) => [key, normalize(schema.valueType, item, count, [...path, key])]),
    )
  }
  const variant = variantFor(schema, value)
  if (!variant) return value
  return Object.fromEntries(
    entries.flatMap(([key, item]) => {
      const field = fieldOf(variant, key)
      const marked = markedJson(field, item)
      if (marked !== undefined) return [[key, marked]]
      const normalized = field ? normalize(field, item, count, [...path, key]) : item
      return isLeftOut(normalized, field) ? [] : [[key, normalized]]
    }),
  )
}
