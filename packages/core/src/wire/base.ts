// What the daemon asks of a dev server's plugin, so that one lease is served the base's code.
import * as z from 'zod'

/** Holds the key of an open view, on each request of the lease that is to get it. */
export const BASE_HEADER = 'x-reticle-base'

const viewFileSchema = z.object({
  /** Absolute. */
  path: z.string(),
  /** In base64. A file with none is not there. */
  content: z.string().optional(),
  /** Such as a test or a README: it matters only if a page loads it. */
  isAside: z.boolean().optional(),
})
/** A view is the files that one lease gets in place of those on disk. */
export type ViewFile = z.infer<typeof viewFileSchema>

export const baseQuestionSchema = z.discriminatedUnion('ask', [
  z.object({ ask: z.literal('open'), key: z.string(), files: z.array(viewFileSchema) }),
  z.object({ ask: z.literal('close'), key: z.string() }),
])
export type BaseQuestion = z.infer<typeof baseQuestionSchema>

/** Gives why the view cannot be served truly, or was not. Never rejects. */
export type AskPlugin = (question: BaseQuestion) => Promise<string | undefined>
