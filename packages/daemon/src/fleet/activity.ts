import { toReticleError, type FleetFailure, type FleetLease, type FlowStep } from '@reticle/core'
import { masked } from '../session/masking.js'
import type { Session } from '../session/session.js'
import type { RunResult } from '../steps/runner.js'
import type { Leases } from '../tabs/leased/leases.js'
import { clip, describeStep, labelOf, linesOf } from './step-lines.js'

const STEPS_KEPT = 12
const FAILURES_KEPT = 30
const PROBLEMS_KEPT = 5
const PROBLEM_CHARS = 500

type Noted = Omit<RunResult, 'act'>
type Latest = Pick<FleetLease, 'running' | 'lastStep' | 'outcome'>

interface Trail extends Latest {
  /** Kept here, since the lease may be gone by the end of a call. */
  label?: string
  /** A flow gives a verdict for a step that cannot be done, where a call gives an error. */
  isFlow?: boolean
  lines: string[]
  lineCount: number
}

function problemsOf({ failure, judgement, warnings }: Noted): FleetFailure['problems'] {
  const problems: FleetFailure['problems'] = failure
    ? [{ observed: `${failure.error.code}: ${failure.error.message}`, source: failure.source }]
    : (judgement?.failures ?? warnings.map((observed) => ({ observed })))
  return problems.slice(0, PROBLEMS_KEPT).map(({ expected, observed, source }) => ({
    expected: expected && clip(expected, PROBLEM_CHARS),
    observed: clip(observed, PROBLEM_CHARS),
    source: source && clip(source),
  }))
}

/** What each session last did, and the latest failures of all, as short text. */
export class Activity {
  readonly #leases: Leases
  readonly #trails = new WeakMap<Session, Trail>()
  readonly #failures: FleetFailure[] = []
  #failureCount = 0

  constructor(leases: Leases) {
    this.#leases = leases
  }

  /** Newest first. */
  get failures(): readonly FleetFailure[] {
    return this.#failures
  }

  of(session: Session): Latest {
    const { running, lastStep, outcome } = this.#trailOf(session)
    return { running, lastStep, outcome }
  }

  /** Notes a run of steps, given as they were written. */
  async record<Result extends RunResult>(
    session: Session,
    steps: FlowStep[],
    run: (onStep: (index: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const trail = this.#trailOf(session)
    const running = { text: '', since: Date.now() }
    const onStep = (index: number): void => {
      const step = steps[index]
      const place = steps.length > 1 ? `${index + 1}/${steps.length} ` : ''
      if (step) running.text = place + describeStep(step, false)
    }
    onStep(0)
    trail.running = running
    try {
      const result = await run(onStep)
      this.#note(session, steps, result)
      return result
    } catch (error) {
      const failure = { verdict: 'unknown', error: toReticleError(error) } as const
      this.#note(session, steps, { steps: [{}], failure, warnings: [] })
      throw error
    } finally {
      if (trail.running === running) trail.running = undefined
    }
  }

  /** A popup's steps count as its lease's. */
  #trailOf(session: Session): Trail {
    const main = session.opener ?? session
    const known = this.#trails.get(main)
    if (known) return known
    const request = this.#leases.ticketOf(main)?.request
    const trail = { label: request && labelOf(request), isFlow: request?.background, lines: [], lineCount: 0 }
    this.#trails.set(main, trail)
    return trail
  }

  #note(session: Session, steps: FlowStep[], run: Noted): void {
    if (run.failure?.error.code === 'CANCELLED') return
    const trail = this.#trailOf(session)
    const lines = linesOf(steps, run.steps)
    const failed = trail.isFlow ? run.failure?.verdict : run.failure && 'error'
    const outcome = failed ?? run.judgement?.verdict
    const at = Date.now()
    trail.lineCount += lines.length
    trail.lines = [...trail.lines, ...lines.slice(-STEPS_KEPT).map((line) => line())].slice(-STEPS_KEPT)
    trail.lastStep = { text: trail.lines.at(-1) ?? '', at }
    // An earlier verdict says nothing about the page after further steps.
    trail.outcome = outcome
    if (outcome === undefined || outcome === 'pass') return
    const failure: FleetFailure = {
      id: ++this.#failureCount,
      at,
      sessionId: session.id,
      label: trail.label,
      projectId: session.identity?.projectId,
      checkout: session.identity?.checkout,
      url: clip(session.driver.url()),
      outcome,
      steps: trail.lines,
      earlierSteps: trail.lineCount - trail.lines.length,
      problems: problemsOf(run),
    }
    this.#failures.unshift(masked(failure, session.secrets))
    this.#failures.splice(FAILURES_KEPT)
  }
}
