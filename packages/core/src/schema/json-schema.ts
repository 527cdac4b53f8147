import * as z from 'zod'
import { unwrap, variantsOf } from './structure.js'
import { traits, type Traits } from './traits.js'

/** The subset that every client and model API takes: one type, and no unions, references or defaults. */
export interface JsonSchema {
  type: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object'
  description?: string
  enum?: unknown[]
  items?: JsonSchema
  properties?: Record<string, JsonSchema>
  required?: string[]
}

export type Shape = NonNullable<Traits['shape']>

/** Some clients load one tool at a time, so each says enough to write the common cases. */
const BRIEFS: Record<Shape, string> = {
  Step: 'Step, see reticle_act',
  Target: 'Target: {role,name}, {label}, {text}, {css} or {ref}',
  Check:
    'Check: {kind:"text",contains}, element(target,text,value,state,count), net(url,method,status), route(path), ' +
    'console(level), layout(widths); absent:true negates. More in reticle_assert',
  Flow: '{name,url,steps}',
}

/** The shapes of one tool's schema: those to write out, and those that it has shown already. */
interface Shapes {
  spells: readonly Shape[]
  shown: Set<Shape>
}

/** A union becomes one object with every member's fields, because real clients reject unions. */
function flatten(variants: z.ZodObject[], shapes: Shapes): JsonSchema {
  const keys = [...new Set(variants.flatMap((variant) => Object.keys(variant.shape)))]
  const properties: Record<string, JsonSchema> = {}
  const required: string[] = []
  for (const key of keys) {
    const fields = variants.flatMap((variant): z.core.$ZodType[] => variant.shape[key] ?? [])
    const literals = fields.flatMap((field) => (field instanceof z.ZodLiteral ? [field.value] : []))
    const [first] = fields
    if (first && traits.get(first)?.unlisted) continue
    if (literals.length) properties[key] = { type: 'string', enum: literals }
    else if (first) properties[key] = convert(first, shapes)
    const always =
      fields.length === variants.length && !fields.some((field) => field instanceof z.ZodOptional)
    if (always) required.push(key)
  }
  return { type: 'object', properties, ...(required.length ? { required } : {}) }
}

function convertType(schema: z.core.$ZodType, shapes: Shapes): JsonSchema {
  const { shape, keeps } = traits.get(schema) ?? {}
  if (shape) {
    if (shapes.shown.has(shape)) return { type: 'object', description: shape }
    shapes.shown.add(shape)
    if (!shapes.spells.includes(shape)) return { type: 'object', description: BRIEFS[shape] }
  }
  if (schema instanceof z.ZodString) return { type: 'string' }
  if (schema instanceof z.ZodBoolean) return { type: 'boolean' }
  if (schema instanceof z.ZodNumber) return { type: schema.isInt ? 'integer' : 'number' }
  if (schema instanceof z.ZodEnum) return { type: 'string', enum: schema.options }
  if (schema instanceof z.ZodArray) return { type: 'array', items: convert(schema.element, shapes) }
  if (schema instanceof z.ZodObject || schema instanceof z.ZodDiscriminatedUnion) {
    return flatten(variantsOf(schema), shapes)
  }
  // Text is the one type that can carry every other.
  if (keeps === 'everything') return { type: 'string', description: 'Text, or json:<any JSON>' }
  if (schema instanceof z.ZodUnion || schema instanceof z.ZodUnknown) return { type: 'string' }
  return { type: 'object' }
}

function convert(wrapped: z.core.$ZodType, shapes: Shapes): JsonSchema {
  const description = z.globalRegistry.get(wrapped)?.description
  return { ...convertType(unwrap(wrapped), shapes), ...(description ? { description } : {}) }
}

/** The input schema that clients see. Each shape in `spells` is written out at its first use. */
export function toJsonSchema(schema: z.core.$ZodType, spells: readonly Shape[] = []): JsonSchema {
  return convert(schema, { spells, shown: new Set() })
}
