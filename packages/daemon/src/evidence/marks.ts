// What a reader should know before trusting a verdict, worded once for the fleet page and the report.
import type { VerdictMark, VerdictRecord } from '@reticle/core'
import { fold, list } from '../checks/wording.js'
import type { Edits } from '../history/code.js'
import type { Standing } from '../history/standing.js'

const FILES_NAMED = 5

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

function outdated({ loaded, others }: Edits): VerdictMark | undefined {
  const named = (files: string[]): string => fold(files, FILES_NAMED).join(', ')
  if (loaded.length)
    return { text: 'code changed', detail: `It ran on files that have changed since: ${named(loaded)}.` }
  if (others.length === 0) return undefined
  const detail = `Code that a server or a bundle may have run for it has changed since: ${named(others)}.`
  return { text: 'code may have changed', detail }
}

/** An agent may pass one check after it has failed another, and never come back to that one. */
function leftFailing({ record, all }: Standing): VerdictMark | undefined {
  if (record.kind !== 'agent') return undefined
  const failing = new Set<string>()
  for (const { steps, problems } of all.slice(all.indexOf(record)).reverse()) {
    // A lease's record also holds its earlier steps, and only those after its last failure have passed since.
    const since = steps.slice(steps.findLastIndex((step) => (step.outcome ?? 'pass') !== 'pass') + 1)
    for (const check of since.flatMap(({ checks = [] }) => checks)) failing.delete(check)
    for (const { expected } of problems) if (expected) failing.add(expected)
  }
  for (const { expected = '' } of record.problems) failing.delete(expected)
  if (failing.size === 0) return undefined
  return {
    text: counted(failing.size, 'earlier failure'),
    detail: `Checked earlier without a pass, and not passed since: ${list([...failing])}.`,
  }
}

function uncheckedSteps({ record, all }: Standing): VerdictMark | undefined {
  const last = all.find(({ series }) => series === record.series) ?? record
  const isFollowed = last.outcome === 'unchecked' || !record.steps.at(-1)?.outcome
  if (record.outcome !== 'pass' || record.kind !== 'agent' || !isFollowed) return undefined
  return { text: 'unchecked steps', detail: 'Steps followed this pass, and nothing checked them.' }
}

function repeated({ rounds }: Standing): VerdictMark | undefined {
  if (rounds.length < 2) return undefined
  const passed = rounds.filter(({ outcome }) => outcome === 'pass').length
  const isGood = passed === rounds.length
  const detail = `It passed ${passed} of ${rounds.length} rounds in one run.`
  return { text: `${passed && !isGood ? 'flaky, ' : ''}${passed} of ${rounds.length} rounds`, detail, isGood }
}

const PROOFS: Record<string, string> = {
  proved: "It fails on the base's code, so it shows the change.",
  unproved: "It passes on the base's code too, so it shows nothing about the change.",
}

function proved({ proof }: VerdictRecord): VerdictMark | undefined {
  if (!proof) return undefined
  const { verdict, reason } = proof
  const detail = [PROOFS[verdict] ?? "It could not be tried on the base's code.", reason].filter(Boolean)
  return {
    text: verdict in PROOFS ? verdict : 'no proof',
    detail: detail.join(' '),
    isGood: verdict === 'proved',
  }
}

function warned({ warnings }: VerdictRecord): VerdictMark[] {
  return warnings.map((detail) => ({ text: counted(warnings.length, 'warning'), detail }))
}

export function marksOf(standing: Standing, edits?: Edits): VerdictMark[] {
  const { record } = standing
  const marks = [
    edits && outdated(edits),
    leftFailing(standing),
    uncheckedSteps(standing),
    repeated(standing),
    proved(record),
  ]
  return [...marks.filter((mark) => mark !== undefined), ...warned(record)]
}
