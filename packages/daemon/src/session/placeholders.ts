import { randomInt } from 'node:crypto'
import { isRecord, isSecretLabel, ReticleError } from '@reticle/core'

export const UNIQUE = '${unique}'
const PLACEHOLDER = /\$\{(?:unique|var\.(\w+))\}/g
const UNIQUE_LENGTH = 8
const LETTERS = 'bcdfghjkmnpqrstvwxz'
/** Anywhere else an empty text would match everything, and CI hands over a missing secret as one. */
const MAY_BE_EMPTY = new Set(['value', 'values', 'equals', 'request', 'response', 'data', 'body', 'dialog'])

export type Vars = Record<string, string>

/** Lower-case letters suit a name, an address and a slug alike; without vowels they spell nothing. */
export function newUnique(): string {
  return Array.from({ length: UNIQUE_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('')
}

/** A copy with every text in it changed. `keys` are the field names that lead to that text. */
export function mapTexts<Value>(
  value: Value,
  change: (text: string, keys: string[]) => string,
  keys: string[] = [],
): Value {
  if (typeof value === 'string') return change(value, keys) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, change, keys)) as Value
  if (!isRecord(value)) return value
  const entries = Object.entries(value).map(([key, item]) => [key, mapTexts(item, change, [...keys, key])])
  return Object.fromEntries(entries) as Value
}

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0
}

/** Replaces `literal` by a placeholder, leaving alone the placeholders that are there already. */
export function contract(text: string, literal: string, placeholder: string): string {
  const parts = text.split(/(\$\{(?:unique|var\.\w+)\})/)
  return parts.map((part, index) => (index % 2 ? part : part.split(literal).join(placeholder))).join('')
}

export function variablesIn(value: unknown): string[] {
  const names = [...JSON.stringify(value).matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? [])
  return [...new Set(names)]
}

function requireVariables(value: unknown, vars: Vars): void {
  const missing = variablesIn(value).filter((name) => !Object.hasOwn(vars, name))
  if (missing.length === 0) return
  const names = missing.map((name) => `RETICLE_VAR_${name}`).join(', ')
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `${missing.map((name) => `\${var.${name}}`).join(', ')} ${missing.length > 1 ? 'have' : 'has'} no value.`,
    `Set ${names} where the command or MCP server runs, or give "vars" when you run a flow.`,
  )
}

/** In one pass, so a variable's value is never read for placeholders itself. */
export function expand<Value>(value: Value, unique: string, vars: Vars): Value {
  requireVariables(value, vars)
  const valueOf = (_all: string, name?: string): string => (name === undefined ? unique : (vars[name] ?? ''))
  return mapTexts(value, (text, keys) => {
    const expanded = text.replace(PLACEHOLDER, valueOf)
    if (expanded.trim() || expanded === text || keys.some((key) => MAY_BE_EMPTY.has(key))) return expanded
    throw new ReticleError(
      'INVALID_ARGUMENT',
      `${text} is empty, and "${keys.at(-1)}" cannot be.`,
      'Give the variable a value.',
    )
  })
}

export function secretsIn(value: unknown, vars: Vars): string[] {
  return variablesIn(value).flatMap((name) => (isSecretLabel(name) && vars[name]) || [])
}
