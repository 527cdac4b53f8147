import { proofOfRun, type ReticleError, type Verdict } from '@reticle/core'
import { flakyFlows, tally, type Outcome } from './outcome.js'

export function toJson(verdict: Verdict, outcomes: Outcome[], ms: number, error?: ReticleError): object {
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
    ms,
    error,
    failures,
    flaky: flakyFlows(outcomes),
    flows,
  }
}
