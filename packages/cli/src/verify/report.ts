import type { ChangeSummary, FlowRun } from '@reticle/core'
import { inert, paint, print } from '../terminal.js'
import { causeOf, detailsOf, flakyFlows, tally, titleOf, type Outcome } from './outcome.js'

const COLOURS = { pass: 'green', fail: 'red', unknown: 'yellow' } as const
const PROOF_WORDS = { proved: 'proved', unproved: 'unproved', unknown: 'proof unknown' } as const
const LABEL_WIDTH = 10

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

export function printProgress(outcome: Outcome, done: number, total: number): void {
  const count = `${String(done).padStart(String(total).length)}/${total}`
  const verdict = paint(COLOURS[outcome.verdict], outcome.verdict.padEnd('unknown'.length))
  const time = outcome.notRun ? 'not run' : seconds(outcome.ms)
  const proof = outcome.proof ? ` ${PROOF_WORDS[outcome.proof.verdict]}` : ''
  print(`${paint('dim', count)} ${verdict} ${inert(titleOf(outcome))} ${paint('dim', time)}${proof}`)
}

/** One cause often leaves every proof unknown, and is told once. */
function printProofs(outcomes: Outcome[]): void {
  const proofs = outcomes.flatMap(({ proof }) => proof ?? [])
  const count = (wanted: string): number => proofs.filter(({ verdict }) => verdict === wanted).length
  const others = proofs.filter(
    ({ verdict }) => verdict === 'unknown' || (verdict === 'unproved' && !count('proved')),
  )
  for (const { verdict, reason = '' } of new Map(others.map((proof) => [proof.reason, proof])).values()) {
    const flows = outcomes.filter(({ proof }) => proof?.reason === reason).map(({ flow }) => flow)
    print(`${paint('yellow', PROOF_WORDS[verdict])} ${inert(`${flows.join(', ')}: ${reason}`)}`)
  }
  if (proofs.length)
    print(`Proof: ${count('proved')} proved, ${count('unproved')} unproved, ${count('unknown')} unknown`)
}

function printChange({ ran, of, neverRan, notSeen, reason }: ChangeSummary): void {
  print(inert(reason ?? `${ran} of ${of} changed lines ran`))
  for (const [label, places] of [
    ['never ran', neverRan],
    ['not seen', notSeen],
  ] as const)
    if (places) print(`  ${paint('yellow', label.padEnd(LABEL_WIDTH))} ${inert(places.join(', '))}`)
}

export function printSummary(outcomes: Outcome[], ms: number, run?: FlowRun): void {
  const shown = new Set<string>()
  const isWorthTelling = ({ verdict, warnings, proof }: Outcome): boolean =>
    verdict !== 'pass' || Boolean(warnings?.length) || proof?.verdict === 'proved'
  for (const outcome of outcomes.filter(isWorthTelling)) {
    // Rounds that end the same way are told once.
    const story = `${outcome.flow} ${causeOf(outcome)}`
    if (shown.has(story)) continue
    shown.add(story)
    print(`\n${paint(COLOURS[outcome.verdict], outcome.verdict)} ${paint('bold', inert(titleOf(outcome)))}`)
    for (const [label, text] of detailsOf(outcome))
      print(`  ${paint('dim', label.padEnd(LABEL_WIDTH))} ${inert(text)}`)
  }
  print()
  for (const { flow, passed, rounds } of flakyFlows(outcomes)) {
    print(`${paint('yellow', 'flaky')} ${inert(flow)} passed ${passed} of ${rounds} rounds`)
  }
  if (run?.untraced) print(`No flow was skipped for an edit that cannot be traced: ${inert(run.untraced)}`)
  if (run?.change) printChange(run.change)
  printProofs(outcomes)
  const { passed, failed, unknown } = tally(outcomes)
  const skipped = run?.skipped ? `, ${run.skipped} skipped` : ''
  print(`${passed} passed, ${failed} failed, ${unknown} unknown${skipped} in ${seconds(ms)}`)
}
