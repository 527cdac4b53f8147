import * as z from 'zod'
import { ERRORS, type ErrorCode, type ReticleError } from '../errors.js'

export const errorBodySchema = z.object({
  code: z.enum(Object.keys(ERRORS) as ErrorCode[]).catch('INTERNAL'),
  message: z.string(),
  hint: z.string(),
})

export const toolReplySchema = z.object({
  /** The first content block, sent as compact JSON. */
  json: z.record(z.string(), z.unknown()),
  /** An outline, sent as a second block. */
  text: z.string().optional(),
  image: z.object({ data: z.string(), mimeType: z.string() }).optional(),
  isError: z.boolean().optional(),
})

export type ToolReply = z.infer<typeof toolReplySchema>

export function errorReply(error: ReticleError, progress: Record<string, unknown> = {}): ToolReply {
  return { isError: true, json: { error: error.toJSON(), ...progress } }
}
