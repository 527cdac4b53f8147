import { proofOfRun, type FlowRun, type ReticleError } from '@reticle/core'
import { flakyFlows, tally, type Outcome } from './outcome.js'

export function toJson(
  run: FlowRun | undefined,
  outcomes: Outcome[],
  ms: number,
  error?: ReticleError,
): object {
  const { verdict = 'unknown', skipped, untraced, change } = run ?? {}
  const failures = ['fail', 'unknown'].flatMap((wanted) => outcomes.filter((each) => each.verdict === wanted))
  const flows = outcomes.map(({ flow, round, verdict, ms, warnings, proof }) => ({
    flow,
    round,
    verdict,
    ms,
    warnings,
    proof,
  }))
  return {
    verdict,
    ...tally(outcomes),
    proof: proofOfRun(outcomes),
    skipped,
    untraced,
    change,
    ms,
    error,
    failures,
    flaky: flakyFlows(outcomes),
    flows,
  }
}
