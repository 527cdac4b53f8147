// Which verdict stands for each flow and agent, and which give way when the history is full.
import { LIMITS, type RecordedOutcome, type VerdictLine, type VerdictRecord } from '@reticle/core'
import type { StoredVerdict } from './verdict-files.js'

const WORST_FIRST: RecordedOutcome[] = ['fail', 'error', 'unknown', 'unchecked', 'pass']

export interface Standing {
  record: VerdictRecord
  /** All of its subject's verdicts, newest first. */
  all: VerdictRecord[]
  /** Those of the run that it came from. */
  rounds: VerdictRecord[]
}

export function byOutcome(a: VerdictRecord, b: VerdictRecord): number {
  return WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome)
}

/** Verdicts belong together if they have one subject, or come from one lease. */
function grouped(records: VerdictRecord[]): VerdictRecord[][] {
  const groups = new Map<string, VerdictRecord[]>()
  for (const record of records) {
    const keys = [record.subject, record.series ?? record.subject].map((key) => `${record.folder} ${key}`)
    const group = keys.map((key) => groups.get(key)).findLast(Boolean) ?? []
    group.push(record)
    for (const key of keys) if (!groups.has(key)) groups.set(key, group)
  }
  return [...new Set(groups.values())]
}

/**
 * Takes and gives records newest first. The latest stands, except that a lease which checked nothing replaces no
 * verdict, and that a flow which one run repeated is only as good as its worst round.
 */
export function standingOf(records: VerdictRecord[]): Standing[] {
  return grouped(records).flatMap((all) => {
    const latest = all.find(({ outcome }) => outcome !== 'unchecked') ?? all[0]
    if (!latest) return []
    const rounds = latest.runId ? all.filter(({ runId }) => runId === latest.runId) : [latest]
    return { record: rounds.toSorted(byOutcome)[0] ?? latest, all, rounds }
  })
}

export function lineOf({ id, at, outcome, notRun, problems, steps }: VerdictRecord): VerdictLine {
  const passed = outcome === 'pass' ? steps.filter((step) => step.outcome === 'pass') : []
  const count = passed.flatMap(({ checks = [] }) => checks).length
  const last = passed.at(-1)?.checks ?? []
  const checked = (count > last.length ? `${count} checks, ending with ` : '') + last.join(', ')
  const gist = problems[0]?.observed ?? (checked || (steps.at(-1)?.text ?? 'It only looked.'))
  return { id, at, outcome, notRun, gist }
}

/** Takes verdicts newest first. Those that a later one has replaced go before any that stands. */
export function pastLimits(stored: StoredVerdict[], now: number): StoredVerdict[] {
  const standing = new Set(standingOf(stored.map(({ record }) => record)).map(({ record }) => record))
  const counts = new Map<string, number>()
  let count = 0
  let bytes = 0
  return stored
    .toSorted((a, b) => Number(standing.has(b.record)) - Number(standing.has(a.record)))
    .filter(({ record: { at, checkout }, bytes: own }) => {
      const inCheckout = counts.get(checkout) ?? 0
      const isFull = count >= LIMITS.verdictsInAll || bytes + own > LIMITS.historyBytes
      if (isFull || inCheckout >= LIMITS.verdicts || now - at > LIMITS.historyMs) return true
      counts.set(checkout, inCheckout + 1)
      count++
      bytes += own
      return false
    })
}
