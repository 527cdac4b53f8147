import type * as z from 'zod'

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A message that is not JSON, or not of the schema, is undefined. */
export function decodeMessage<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
): z.infer<Schema> | undefined {
  try {
    return schema.safeParse(parseJson(text)).data
  } catch {
    // It nests deeper than the stack.
    return undefined
  }
}
