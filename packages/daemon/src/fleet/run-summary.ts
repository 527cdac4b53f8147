// What is kept of a run of steps: short text, bounded, and not yet masked.
import type { ErrorBody, FlowStep, RecordedOutcome, RecordedProblem, RecordedStep } from '@reticle/core'
import { fold } from '../checks/wording.js'
import type { RunResult } from '../steps/runner.js'
import { checkLines, clip, describeStep } from './step-lines.js'

export const STEPS_KEPT = 60
const PROBLEMS_KEPT = 5
const WARNINGS_KEPT = 10
const PROBLEM_CHARS = 500

export type StepsRun = Pick<RunResult, 'steps' | 'stoppedAt' | 'failure'>

/** The latest steps that were begun, and always the one that ended the run. `undone` is that one's outcome if it could not be done. */
export function stepsOf(given: FlowStep[], run: StepsRun, undone: RecordedOutcome): RecordedStep[] {
  const first = Math.max(0, Math.min(run.steps.length - STEPS_KEPT, run.stoppedAt ?? Infinity))
  return given.slice(first, run.steps.length).map((step, offset) => {
    const number = first + offset
    const { outcome, judgement } = run.steps[number] ?? {}
    const isAssert = step.action === 'assert'
    return {
      number,
      text: isAssert ? undefined : describeStep(step, outcome !== undefined),
      checks: step.expect && (isAssert || outcome) ? checkLines(step.expect) : undefined,
      outcome: run.failure && number === run.stoppedAt ? undone : judgement?.verdict,
    }
  })
}

interface Ending {
  error?: ErrorBody
  source?: string
  failures?: RecordedProblem[]
}

export function problemsOf({ error, source, failures = [] }: Ending): RecordedProblem[] {
  const problems: RecordedProblem[] = error
    ? [{ observed: `${error.code}: ${error.message}`, source, hint: error.hint }]
    : failures
  return problems.slice(0, PROBLEMS_KEPT).map(({ expected, observed, source, hint }) => ({
    expected: expected && clip(expected),
    observed: clip(observed, PROBLEM_CHARS),
    source: source && clip(source),
    hint: hint ? clip(hint) : undefined,
  }))
}

export function warningsOf(warnings: Iterable<string> = []): string[] {
  return fold([...new Set(warnings)], WARNINGS_KEPT).map((warning) => clip(warning, PROBLEM_CHARS))
}
