import * as z from 'zod'

/** What became of a pass when it was replayed on the base's code. */
export const proofSchema = z.object({
  /** `proved`: it fails there. `unproved`: it passes there too. `unknown`: the base could not be served truly. */
  verdict: z.enum(['proved', 'unproved', 'unknown']),
  /** A sentence. Where it tells of a failure, it may quote the page. */
  reason: z.string().optional(),
  /** The index of the step that fails on the base. */
  step: z.int().optional(),
  /** The first check that fails on the base. */
  check: z.unknown().optional(),
})
export type Proof = z.infer<typeof proofSchema>
