import type { FlowResult, Verdict } from '@reticle/core'

/** A flow's result, with the file that its screenshot went to. */
export type Outcome = FlowResult & { screenshot?: string }

export function titleOf({ flow, round }: Outcome): string {
  return round === undefined ? flow : `${flow} (round ${round})`
}

export function tally(outcomes: Outcome[]): { passed: number; failed: number; unknown: number } {
  const count = (wanted: Verdict): number => outcomes.filter(({ verdict }) => verdict === wanted).length
  return { passed: count('pass'), failed: count('fail'), unknown: count('unknown') }
}

/** One line that says why a flow did not pass. */
export function causeOf({ step, error, failures, warnings }: Outcome): string {
  const [failure] = failures ?? []
  const cause =
    error?.message ?? (failure ? `expected ${failure.expected}; observed ${failure.observed}` : warnings?.[0])
  return `${step === undefined ? '' : `step ${step}: `}${cause ?? 'no verdict'}`
}

/** All that is known of a result, as labelled lines. The texts may come from the page. */
export function detailsOf(outcome: Outcome): [label: string, text: string][] {
  const { step, action, at, error, failures = [], warnings = [], source, screenshot, proof } = outcome
  const rows: [string, string | undefined][] = [
    step === undefined ? ['flow', at] : [`step ${step}`, at ? `${action} at ${at}` : action],
    ...failures.flatMap((failure): [string, string | undefined][] => [
      ['expected', failure.expected],
      ['observed', failure.observed],
      ['source', failure.source],
      ['used at', failure.usedAt],
    ]),
    ['error', error && `${error.code}: ${error.message}`],
    ['source', failures.some((failure) => failure.source) ? undefined : source],
    ['hint', error?.hint],
    ...warnings.map((warning): [string, string] => ['warning', warning]),
    [proof?.verdict ?? 'proof', proof?.reason],
    ['screenshot', screenshot],
  ]
  return rows.flatMap(([label, text]) => (text ? [[label, text]] : []))
}

/** The flows that passed in some rounds and not in others. */
export function flakyFlows(outcomes: Outcome[]): { flow: string; passed: number; rounds: number }[] {
  return [...new Set(outcomes.map(({ flow }) => flow))].flatMap((flow) => {
    const rounds = outcomes.filter((outcome) => outcome.flow === flow)
    const { passed } = tally(rounds)
    return passed > 0 && passed < rounds.length ? [{ flow, passed, rounds: rounds.length }] : []
  })
}
