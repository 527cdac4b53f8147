import * as z from 'zod'

/** How much of the change has run under a passing verdict. It has only `reason` where git could not say what changed. */
export const changeSummarySchema = z.object({
  ran: z.int().optional(),
  /** The changed lines that can run in a page. */
  of: z.int().optional(),
  /** Ranges such as `src/Cart.tsx:41-48`. Like `notSeen`, it is cut at five, and then ends with a count. */
  neverRan: z.array(z.string()).optional(),
  /** Changed files of the app that cannot be traced in a page, or not in full. */
  notSeen: z.array(z.string()).optional(),
  reason: z.string().optional(),
})
export type ChangeSummary = z.infer<typeof changeSummarySchema>
