import * as z from 'zod'

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodOptional ? unwrap(schema.unwrap()) : schema
}

/** The object schemas that a value may match: itself, or the members of its union. */
export function variantsOf(schema: z.core.$ZodType): z.ZodObject[] {
  if (schema instanceof z.ZodObject) return [schema]
  return schema instanceof z.ZodUnion ? schema.options.flatMap(variantsOf) : []
}

/** The one object schema that applies to this value, going by a union's discriminator. */
export function variantFor(schema: z.core.$ZodType, value: Record<string, unknown>): z.ZodObject | undefined {
  const variants = variantsOf(schema)
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return variants[0]
  const key = schema.def.discriminator
  return variants.find((variant) => variant.shape[key]._zod.values.has(value[key]))
}

export function fieldOf(variant: z.ZodObject | undefined, key: string): z.core.$ZodType | undefined {
  return variant && Object.hasOwn(variant.shape, key) ? variant.shape[key] : undefined
}
