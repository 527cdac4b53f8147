import { randomInt } from 'node:crypto'
import {
  isRecord,
  isSecretLabel,
  isSecretName,
  looksSecret,
  ReticleError,
  type FlowStep,
  type Target,
} from '@reticle/core'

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
    // In a regular expression, a value stands for itself.
    const isPattern = keys.at(-1) === 'matches' && !keys.some((key) => DATA_FIELDS.has(key))
    const expanded = text.replace(PLACEHOLDER, (all, name?: string) =>
      isPattern ? valueOf(all, name).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') : valueOf(all, name),
    )
    if (expanded.trim() || expanded === text || keys.some((key) => MAY_BE_EMPTY.has(key))) return expanded
    throw new ReticleError(
      'INVALID_ARGUMENT',
      `${text} is empty, and "${keys.at(-1)}" cannot be.`,
      'Give the variable a value.',
    )
  })
}

export const DATA_FIELDS: ReadonlySet<string> = new Set([
  'request',
  'response',
  'sent',
  'received',
  'data',
  'equals',
  'body',
])

/** A name for the variable that may stand for a secret, and its value. */
export type NamedSecret = [stem: string, value: string]

function fieldName({ name, label, placeholder, testid, css }: Target): string {
  return name ?? label ?? placeholder ?? testid ?? css ?? ''
}

/** Values that stand under a secret's name: typed into such a field, or in a check, a mock or a URL. */
function writtenIn(step: FlowStep): NamedSecret[] {
  const found: NamedSecret[] = []
  const note = (name: string, value: string | undefined, isSecret: (value: string) => boolean): void => {
    const stem = name
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .match(/[a-z\d]+/gi)
      ?.slice(-3)
      .join('_')
      .toUpperCase()
    if (stem && value && isSecretName(name) && isSecret(value) && !hasPlaceholder(value))
      found.push([stem, value])
  }
  if ((step.action === 'fill' || step.action === 'type') && step.target)
    note(fieldName(step.target), step.value, Boolean)
  if (step.action === 'navigate')
    for (const [name, value] of new URLSearchParams(step.value.split(/[?#]/).slice(1).join('&')))
      note(name, value, looksSecret)
  for (const check of (step.expect ?? []).flatMap((each) => (each.kind === 'anyOf' ? each.checks : [each]))) {
    if (check.kind === 'element') note(fieldName(check.target), check.value, Boolean)
    const name = check.kind === 'storage' ? check.key : check.kind === 'state' ? check.path : undefined
    if (name && 'equals' in check && typeof check.equals === 'string') note(name, check.equals, looksSecret)
  }
  mapTexts(step, (text, keys) => {
    if (keys.slice(0, -1).some((key) => DATA_FIELDS.has(key))) note(keys.at(-1) ?? '', text, looksSecret)
    return text
  })
  return found
}

/** The secrets that these steps hold, written out or as variables. */
export function secretsIn(steps: FlowStep[], vars: Vars): NamedSecret[] {
  const given = variablesIn(steps).flatMap((name): NamedSecret[] =>
    isSecretLabel(name) && vars[name] ? [[name, vars[name]]] : [],
  )
  return [...given, ...steps.flatMap(writtenIn)]
}
