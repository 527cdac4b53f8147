import * as z from 'zod'
import { checksSchema } from './check.js'
import { clockValueSchema, conditionsSchema } from './emulate.js'
import { storedNameSchema } from './stored-name.js'
import { targetSchema } from './target.js'
import { count, json, point, scalarText, text, textOrEmpty, traits, viewportSchema } from './traits.js'

const as = storedNameSchema.optional().describe('Name of a second user, in a tab of their own')

const common = {
  as,
  expect: checksSchema.optional(),
  dialog: z.union([z.enum(['accept', 'dismiss']), z.strictObject({ text: textOrEmpty })]).optional(),
}

type StepSchema<Action extends string, Fields> = z.ZodObject<
  { action: z.ZodLiteral<Action> } & Fields & typeof common,
  z.core.$strict
>

function step<Action extends string, Fields extends z.ZodRawShape>(
  action: Action,
  fields: Fields,
): StepSchema<Action, Fields> {
  return z.strictObject({ action: z.literal(action), ...fields, ...common }) as StepSchema<Action, Fields>
}

const target = targetSchema
const pointer = {
  target,
  position: point.optional(),
  modifiers: z.array(z.enum(['Alt', 'Control', 'ControlOrMeta', 'Meta', 'Shift'])).optional(),
}
const values = z.array(textOrEmpty).optional()
const hasValue = (given: { value?: string; values?: string[] }): boolean =>
  given.value !== undefined || given.values !== undefined

const mockSchema = z.strictObject({
  url: text,
  method: text.optional(),
  request: json.optional(),
  status: z.int().min(200).max(599).optional(),
  body: json.optional(),
  delayMs: count.optional(),
  abort: z.boolean().optional(),
})

export const stepSchema = z
  .discriminatedUnion('action', [
    step('click', pointer),
    step('dblclick', pointer),
    step('rightclick', pointer),
    step('hover', pointer),
    step('fill', { target, value: textOrEmpty }),
    step('type', { target: target.optional(), value: scalarText }),
    step('press', { target: target.optional(), value: scalarText }),
    step('select', { target, value: textOrEmpty.optional(), values }).refine(
      hasValue,
      'select needs "value" or "values"',
    ),
    step('check', { target }),
    step('uncheck', { target }),
    step('upload', { target, value: text.optional(), values }).refine(
      hasValue,
      'upload needs "value" or "values"',
    ),
    step('drag', { target, to: target, position: point.optional(), from: point.optional() }),
    step('scroll', { target: target.optional(), by: point.partial().optional(), position: point.optional() })
      .refine((given) => given.target ?? given.by, 'scroll needs "target" or "by"')
      .refine(
        (given) => !given.position || (given.target && given.by),
        '"position" is where in "target" the wheel turns, so it needs "target" and "by"',
      ),
    step('navigate', { value: text }),
    step('back', {}),
    step('forward', {}),
    step('reload', {}),
    step('viewport', { viewport: viewportSchema }),
    step('clock', { value: clockValueSchema }),
    step('emulate', { emulate: conditionsSchema }),
    step('mock', { mock: mockSchema }),
    step('evaluate', { value: scalarText, target: target.optional() }),
  ])
  .register(traits, { shape: 'Step' })

/** A step that only checks, which is how another user looks without acting. */
export const checkingStepSchema = z.strictObject({ action: z.literal('assert'), as, expect: checksSchema })

/** What an act takes. */
export const actStepSchema = z
  .discriminatedUnion('action', [...stepSchema.options, checkingStepSchema])
  .register(traits, { shape: 'Step' })

export type Step = z.infer<typeof stepSchema>
export type Action = Step['action']
export type StepOf<Name extends Action> = Extract<Step, { action: Name }>
export type Mock = z.infer<typeof mockSchema>
