import type { Check, CheckOf } from '@reticle/core'
import type { CheckKind, Outcome } from '../kind.js'

export function anyOfCheck(kindOf: (check: Check) => CheckKind<Check>): CheckKind<CheckOf<'anyOf'>> {
  const isPresence = (check: Check): boolean => kindOf(check).claim(check) === 'presence'

  function decide(outcomes: (Outcome & { by: Check })[]): Outcome {
    const passing = outcomes.filter(({ verdict, inspect }) => verdict === 'pass' && !inspect)
    // A presence stands whatever is still pending, so it is the better witness.
    const witness = passing.find(({ by }) => isPresence(by)) ?? passing[0]
    if (witness) return witness
    const open = outcomes.find(({ inspect }) => inspect)
    if (open?.inspect) {
      const { inspect: inspectBranch, by } = open
      const inspect: Outcome['inspect'] = async (inspection) => {
        const inspected = { ...(await inspectBranch(inspection)), by }
        const next = decide(outcomes.map((outcome) => (outcome === open ? inspected : outcome)))
        return next.inspect?.(inspection) ?? { ...next, by: next.by ?? by }
      }
      return { ...open, inspect, resizes: outcomes.some(({ resizes }) => resizes) }
    }
    return {
      verdict: outcomes.some(({ verdict }) => verdict === 'unknown') ? 'unknown' : 'fail',
      observed: outcomes.map(({ observed }, index) => `(${index + 1}) ${observed}`).join(' '),
      final: outcomes.every(({ final }) => final),
      events: outcomes.flatMap(({ events }) => events ?? []),
    }
  }

  return {
    expected: ({ checks }) => checks.map((check) => kindOf(check).expected(check)).join(' or '),
    // Only asked of an outcome that does not name the inner check behind it.
    evidence: 'traffic',
    claim: ({ checks }) => (checks.every(isPresence) ? 'presence' : 'absence'),
    async prepare({ checks }, inquiry) {
      const prepared = checks.map(async (check) => ({
        check,
        judge: await kindOf(check).prepare(check, inquiry),
      }))
      const branches = await Promise.all(prepared)
      return (): Outcome => {
        return decide(branches.map(({ check, judge }) => ({ ...judge(), by: check })))
      }
    },
  }
}
