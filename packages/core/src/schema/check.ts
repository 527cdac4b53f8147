import * as z from 'zod'
import { LIMITS } from '../limits.js'
import { patternSchema } from './pattern.js'
import { targetSchema } from './target.js'
import { count, exactJson, json, scalarText, text, textOrEmpty, traits, viewportSchema } from './traits.js'

const absent = z.boolean().optional()
const exact = z.boolean().optional()
const counted = { count: count.optional(), absent }
/** Any other start could never match, and a check of its absence could never fail. `$` begins a variable. */
const urlPattern = text.regex(
  /^([/*$]|https?:\/\/)/,
  'must be a whole path such as "/api/orders", a glob or a URL',
)
const socketPattern = text.regex(
  /^([/*$]|(http|ws)s?:\/\/)/,
  'must be a whole path such as "/api/live", a glob or a URL',
)
const words = z
  .string()
  .regex(/\S/, 'must hold more than white space')
  .register(traits, { numbersAsText: true })

const STATES = [
  'visible',
  'hidden',
  'enabled',
  'disabled',
  'checked',
  'unchecked',
  'focused',
  'expanded',
  'collapsed',
  'selected',
] as const
const attributeValue = z.union(
  [text, z.number(), z.boolean(), z.null()],
  'must be text, or null for a missing attribute',
)

const simpleChecks = [
  z.strictObject({
    kind: z.literal('element'),
    target: targetSchema,
    state: z.enum(STATES).optional(),
    text: scalarText.optional(),
    exact,
    matches: patternSchema.optional(),
    value: textOrEmpty.optional(),
    attributes: z.record(text, attributeValue).optional(),
    style: z.record(text, scalarText).optional(),
    inViewport: z.boolean().optional(),
    ...counted,
  }),
  z
    .strictObject({
      kind: z.literal('text'),
      contains: words.optional(),
      matches: patternSchema.optional(),
      exact,
      within: targetSchema.optional(),
      absent,
    })
    .refine(
      ({ contains, matches }) => (contains === undefined) !== (matches === undefined),
      'a text check needs either "contains" or "matches"',
    ),
  z
    .strictObject({ kind: z.literal('route'), path: urlPattern.optional(), contains: scalarText.optional() })
    .refine((check) => check.path ?? check.contains, 'a route check needs "path" or "contains"'),
  z.strictObject({
    kind: z.literal('net'),
    url: urlPattern.optional(),
    method: text.optional(),
    request: json.optional(),
    status: z.int().min(100).max(599).optional(),
    response: json.optional(),
    errors: z.boolean().optional(),
    ...counted,
  }),
  z.strictObject({
    kind: z.literal('console'),
    level: z.enum(['error', 'warn', 'info', 'log', 'debug']).optional(),
    contains: scalarText.optional(),
    ...counted,
  }),
  z.strictObject({
    kind: z.literal('socket'),
    url: socketPattern.optional(),
    sent: json.optional(),
    received: json.optional(),
    ...counted,
  }),
  z.strictObject({
    kind: z.literal('download'),
    name: scalarText.optional(),
    contains: scalarText.optional(),
    ...counted,
  }),
  z.strictObject({ kind: z.literal('signal'), name: text, data: json.optional(), ...counted }),
  z
    .strictObject({
      kind: z.literal('state'),
      store: text,
      path: text.optional(),
      equals: exactJson.optional(),
    })
    .refine((check) => check.equals !== undefined, 'a state check needs "equals"'),
  z.strictObject({
    kind: z.literal('storage'),
    area: z.enum(['local', 'session', 'cookie']),
    key: text,
    equals: exactJson.optional(),
    absent,
  }),
  z.strictObject({
    kind: z.literal('layout'),
    within: targetSchema.optional(),
    widths: z.array(viewportSchema.shape.width).min(1).max(LIMITS.widths).optional(),
  }),
  z.strictObject({
    kind: z.literal('a11y'),
    within: targetSchema.optional(),
    rules: z.array(text).min(1).max(LIMITS.checks).optional(),
  }),
  z.strictObject({ kind: z.literal('js'), value: words, equals: exactJson.optional() }),
] as const

function isConsistent(check: object): boolean {
  return !('absent' in check && check.absent && 'count' in check && check.count)
}
const CONTRADICTION = '"absent" contradicts a "count" above 0'

const simpleCheckSchema = z
  .discriminatedUnion('kind', simpleChecks)
  .refine(isConsistent, CONTRADICTION)
  .register(traits, { shape: 'Check' })

export const checkSchema = z
  .discriminatedUnion('kind', [
    ...simpleChecks,
    z.strictObject({
      kind: z.literal('anyOf'),
      checks: z.array(simpleCheckSchema).min(1).max(LIMITS.checks),
    }),
  ])
  .refine(isConsistent, CONTRADICTION)
  .register(traits, { shape: 'Check' })

export const checksSchema = z.array(checkSchema).min(1).max(LIMITS.checks)

export type Check = z.infer<typeof checkSchema>
export type SimpleCheck = z.infer<typeof simpleCheckSchema>
export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>

export type Verdict = 'pass' | 'fail' | 'unknown'

export interface Failure {
  check: Check
  expected: string
  observed: string
  /** `file:line`, relative to the app's folder. */
  source?: string
  /** Where the component is used, if `source` lies in a wrapper such as a design system's button. */
  usedAt?: string
}

export interface Judgement {
  verdict: Verdict
  failures?: Failure[]
  warnings?: string[]
}
