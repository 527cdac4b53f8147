import * as z from 'zod'

/** How a schema is read from a call and shown in the tool list, beyond what zod knows. */
export interface Traits {
  /** A shape that the tool list spells out once and elsewhere only points to. */
  shape?: 'Step' | 'Target' | 'Check' | 'Flow'
  /** Blank values that mean something in this field, so that they do not count as left out. */
  keeps?: 'emptyText' | 'emptyList' | 'everything'
  /** Text that a model may well send as a number. */
  numbersAsText?: boolean
  /** A field that the tool list leaves out, to stay small. */
  unlisted?: boolean
}

export const traits = z.registry<Traits>()

export const unlisted = <Field extends z.ZodType>(field: Field): z.ZodOptional<Field> => {
  const optional = field.optional()
  traits.add(optional, { unlisted: true })
  return optional
}

export const text = z.string()
export const scalarText = z.string().register(traits, { numbersAsText: true })
export const textOrEmpty = z.string().register(traits, { numbersAsText: true, keeps: 'emptyText' })
/** Any JSON value, compared exactly; null, "" and [] are values too. */
export const exactJson = z.unknown().register(traits, { keeps: 'everything' })
/** Any JSON value; an object or array sent as text is decoded. */
export const json = z.unknown().register(traits, { keeps: 'emptyList' })
export const count = z.int().min(0)
export const point = z.strictObject({ x: z.number(), y: z.number() })
export const viewportSchema = z.strictObject({
  width: z.int().min(100).max(7680),
  height: z.int().min(100).max(7680),
})
export type Viewport = z.infer<typeof viewportSchema>
