import * as z from 'zod'
import { LIMITS } from '../limits.js'
import { emulateSchema } from './emulate.js'
import { checkingStepSchema, stepSchema } from './step.js'
import { storedNameSchema } from './stored-name.js'
import { isRecord } from './structure.js'
import { count, scalarText, text, traits, viewportSchema } from './traits.js'

export { storedNameSchema }

export const FLOW_VERSION = 1

/** Read before the rest of a stored file, whose other fields a newer version may have changed. */
export function versionedSchema(version: number): z.ZodType {
  const error = ({ input }: { input: unknown }): string =>
    `${String(input)} is newer than this Reticle reads (${version}); update Reticle`
  const known = z.number().refine((given) => given <= version, { error })
  return z.object({ version: known.optional() })
}

const assertStepSchema = checkingStepSchema.extend({
  /** The index of the step at which its events begin. 0 includes the first page load. */
  from: count.optional(),
  /** With `from: 0`, leaves the first page load out. */
  afterLoad: z.boolean().optional(),
})

const flowStepSchema = z.discriminatedUnion('action', [...stepSchema.options, assertStepSchema])

export type FlowStep = z.infer<typeof flowStepSchema>
export type AssertStep = z.infer<typeof assertStepSchema>

const LEADS_TO_TARGET = ['target', 'to', 'within', 'expect', 'checks']

/** Where a step or a check first names an element by ref. */
export function findRef(value: unknown): PropertyKey[] | undefined {
  if (isRecord(value) && value.ref !== undefined) return ['ref']
  const children: [PropertyKey, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : LEADS_TO_TARGET.flatMap((key) => (isRecord(value) && value[key] ? [[key, value[key]]] : []))
  for (const [key, child] of children) {
    const path = findRef(child)
    if (path) return [key, ...path]
  }
  return undefined
}

function requireReplayable({ steps }: { steps: FlowStep[] }, context: z.RefinementCtx): void {
  for (const [index, step] of steps.entries()) {
    const refuse = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path: ['steps', index, ...path], message })
    const ref = findRef(step)
    if (ref) refuse(ref, 'a ref lasts for one page only; target by role and name, label or text')
    if (step.action === 'assert' && (step.from ?? 0) > index) {
      refuse(['from'], `it must be the index of this step or an earlier one, from 0 to ${index}`)
    }
  }
}

export const flowSchema = z
  .strictObject({
    version: z.int().min(1).max(FLOW_VERSION).optional(),
    name: scalarText.optional(),
    description: text.optional(),
    url: text.optional(),
    profile: storedNameSchema.optional(),
    viewport: viewportSchema.optional(),
    emulate: emulateSchema.optional(),
    timeoutMs: count.max(LIMITS.flowTimeoutMs).optional(),
    steps: z.array(flowStepSchema).min(1).max(LIMITS.flowSteps),
  })
  .superRefine(requireReplayable)
  .register(traits, { shape: 'Flow' })

export type Flow = z.infer<typeof flowSchema>
