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

const NAMES_SHOWN = 20
const STRONGEST_FIRST = ['proved', 'unknown', 'unproved'] as const

/** `flow` is the one that the reason is about, and `flows` names each under its own verdict. */
export type RunProof = Proof & { flow?: string; flows?: Partial<Record<Proof['verdict'], string[]>> }

/** One flow that fails on the base proves the change. */
export function proofOfRun(results: { flow: string; proof?: Proof }[]): RunProof | undefined {
  const byName = results.toSorted((a, b) => a.flow.localeCompare(b.flow, 'en'))
  const groups = STRONGEST_FIRST.map((verdict) => byName.filter(({ proof }) => proof?.verdict === verdict))
  const [first] = groups.flat()
  if (!first?.proof || results.length === 1) return first?.proof
  const flows: RunProof['flows'] = {}
  for (const [index, verdict] of STRONGEST_FIRST.entries()) {
    const names = groups[index]?.map(({ flow }) => flow) ?? []
    const more = names.splice(NAMES_SHOWN).length
    if (names.length) flows[verdict] = more ? [...names, `${more} more`] : names
  }
  return { ...first.proof, flow: first.flow, flows }
}
