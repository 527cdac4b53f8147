import {
  ReticleError,
  toReticleError,
  type AssertStep,
  type Check,
  type FlowStep,
  type Judgement,
  type Step,
} from '@reticle/core'
import { hasClosedItself, performStep } from '../actions/perform.js'
import type { StepOutcome } from '../actions/step-run.js'
import { effectsSince } from '../checks/effects.js'
import { DEFAULT_TIMEOUT_MS, judge } from '../checks/judge.js'
import { closePasses, judgeLate } from '../checks/late.js'
import { beginAct, beginStep, windowAt } from '../checks/window.js'
import type { CheckWindow } from '../session/check-window.js'
import type { SessionCall } from '../session/session.js'
import { GRACE_MS } from '../targets/step-time.js'
import { explainFailure, type StepFailure } from './failure.js'
import { finishBeforeLeaving, LEAVES_PAGE } from './leaving.js'

/** Beyond a step's own two waits, for a long text to be typed or a page to load. */
const STEP_SLACK_MS = 45_000

const MOST_STRETCH = 4

const CLOSED: Judgement = {
  verdict: 'unknown',
  warnings: ['The popup closed before the checks were read. Check the result in the tab that opened it.'],
}

export interface StepResult {
  /** Left out for an `assert`, and for a step that could not be done. */
  outcome?: StepOutcome
  judgement?: Judgement
}

export interface RunResult {
  /** One for each step that was begun. */
  steps: StepResult[]
  /** The index of the step that could not be done, or whose checks did not pass. */
  stoppedAt?: number
  /** The latest. */
  judgement?: Judgement
  failure?: StepFailure
  warnings: string[]
  /** Where the latest act began. */
  act: CheckWindow
}

export interface RunOptions {
  timeoutMs?: number
  /** Where events count from, until a step is performed. Left out, from the session's start. */
  since?: CheckWindow
  /** The lease is given up after these steps, so their timers are run early to see what they would overturn. */
  isLast?: boolean
  onStep?(index: number): void
  /** Called once the last checks have passed, if steps follow that no check answers for. */
  beforeUnchecked?(): Promise<unknown>
  /** Called while the page is still as the step left it. */
  onResult?(index: number, result: StepResult): Promise<void>
}

/** Without `from`, the unbroken run of steps before an assert is its act, and the first act answers for the load. */
function originOf(steps: FlowStep[], index: number, { from }: AssertStep): number {
  if (from !== undefined) return from
  const acts = steps.slice(0, index).map((step) => step.action !== 'assert')
  const start = acts.lastIndexOf(false, acts.lastIndexOf(true)) + 1
  return acts.includes(true) && start > acts.indexOf(true) ? start : 0
}

/** The default wait grows while pages share the cores, as far as the call has time for a step's two waits. */
function defaultTimeoutMs(call: SessionCall): number {
  const stretched = DEFAULT_TIMEOUT_MS * Math.min(MOST_STRETCH, call.leasesPerCore())
  return Math.floor(
    Math.max(DEFAULT_TIMEOUT_MS, Math.min(stretched, call.deadline.remaining() / 2 - GRACE_MS)),
  )
}

/** One pass through some steps. It begins an act at each step from which an assert counts its events. */
class Runner {
  /** Where the steps that are under way began. */
  act: CheckWindow
  readonly #steps: FlowStep[]
  readonly #start: CheckWindow
  /** The checks that count from each step. */
  readonly #counting = new Map<number, Check[]>()
  readonly #windows = new Map<number, CheckWindow>()
  #firstAct?: CheckWindow

  constructor(steps: FlowStep[], start: CheckWindow) {
    this.#steps = steps
    this.act = this.#start = start
    for (const [index, step] of steps.entries()) {
      if (step.action !== 'assert') continue
      const from = originOf(steps, index, step)
      this.#counting.set(from, [...(this.#counting.get(from) ?? []), ...step.expect])
    }
  }

  /** Fills in `result` as it goes, so that a step counts as done even if its checks cannot be read. */
  async take(
    index: number,
    step: FlowStep,
    call: SessionCall,
    timeoutMs: number,
    result: StepResult,
  ): Promise<void> {
    const previous = this.#steps[index - 1]
    // An act waits for its requests before it answers, so that they are not counted after it.
    if (this.#counting.has(index) && previous && !previous.expect) await effectsSince(call, this.act)
    const window = await (step.action === 'assert'
      ? this.#beginAssert(index, step, call)
      : this.#beginStep(index, step, call, timeoutMs))
    if (step.action !== 'assert') result.outcome = await performStep(step, call, timeoutMs)
    if (!step.expect) return
    result.judgement = hasClosedItself(call) ? CLOSED : await judge(call, step.expect, window, timeoutMs)
  }

  /** The first step whose checks have passed and no longer stand, or would not once its timers had run. */
  async overturned(
    call: SessionCall,
    timeoutMs: number,
  ): Promise<{ index: number; judgement: Judgement } | undefined> {
    const late = await judgeLate(call, (this.#firstAct ?? this.act).acted, timeoutMs)
    const index = this.#steps.findIndex(({ expect }) => late.some(({ pass }) => pass.among === expect))
    const failures = late
      .filter(({ pass }) => pass.among === this.#steps[index]?.expect)
      .map(({ failure }) => ({ ...failure, observed: `it held at first, but later: ${failure.observed}` }))
    return index < 0 ? undefined : { index, judgement: { verdict: 'fail', failures } }
  }

  async #beginAssert(index: number, step: AssertStep, call: SessionCall): Promise<CheckWindow> {
    const from = originOf(this.#steps, index, step)
    if (index === 0 && step.afterLoad) await effectsSince(call, this.act)
    if (this.#counting.has(index)) this.#windows.set(index, await beginStep(call))
    const fromLoad = this.#firstAct ?? this.#start
    return from === 0 && !step.afterLoad ? fromLoad : (this.#windows.get(from) ?? fromLoad)
  }

  async #beginStep(index: number, step: Step, call: SessionCall, timeoutMs: number): Promise<CheckWindow> {
    if (call.deadline.remaining() < GRACE_MS) {
      const hint = `Call again with the steps from index ${index} on.`
      throw new ReticleError('LIMIT_EXCEEDED', `The time for one call ran out after ${index} steps.`, hint)
    }
    await closePasses(call)
    if (this.#firstAct && LEAVES_PAGE.has(step.action))
      await finishBeforeLeaving(call, this.act, this.#firstAct, timeoutMs)
    if (!this.#firstAct || this.#counting.has(index)) {
      const leavesOutLoad =
        index === 0 && this.#steps.some((later) => later.action === 'assert' && later.afterLoad)
      if (leavesOutLoad) await effectsSince(call, this.act)
      const origins = new Set([index, this.#firstAct ? index : 0])
      this.act = await beginAct(
        call,
        [...origins].flatMap((from) => this.#counting.get(from) ?? []),
      )
      this.#firstAct ??= this.act
      this.#windows.set(index, { ...this.act, ...this.act.acted })
    }
    return beginStep(call, step.expect)
  }
}

/** Runs an act, an assert or a flow. Stops at the first step that cannot be done or whose checks do not pass. */
export async function runSteps(
  call: SessionCall,
  steps: FlowStep[],
  options: RunOptions,
): Promise<RunResult> {
  const { since = windowAt(call.session, 0) } = options
  const runner = new Runner(steps, since)
  const run: RunResult = { steps: [], warnings: [], act: since }
  const lastChecked = steps.findLastIndex((step) => step.expect)
  for (const [index, step] of steps.entries()) {
    const result: StepResult = {}
    run.steps.push(result)
    try {
      call.deadline.signal.throwIfAborted()
      options.onStep?.(index)
      const timeoutMs = options.timeoutMs ?? defaultTimeoutMs(call)
      const deadline = call.deadline.within(2 * timeoutMs + STEP_SLACK_MS)
      await runner.take(
        index,
        step,
        { ...call, deadline, failsEarly: options.timeoutMs === undefined },
        timeoutMs,
        result,
      )
    } catch (error) {
      run.failure = await explainFailure(toReticleError(error), call, runner.act)
    }
    await options.onResult?.(index, result)
    run.act = runner.act
    run.judgement = result.judgement ?? run.judgement
    run.warnings.push(...(result.outcome?.warnings ?? []), ...(result.judgement?.warnings ?? []))
    if (run.failure || (result.judgement?.verdict ?? 'pass') !== 'pass') return { ...run, stoppedAt: index }
    if (index === lastChecked && index < steps.length - 1) await options.beforeUnchecked?.()
  }
  if (!options.isLast) return run
  try {
    const late = await runner.overturned(call, options.timeoutMs ?? DEFAULT_TIMEOUT_MS)
    if (!late) return run
    run.steps[late.index] = { ...run.steps[late.index], judgement: late.judgement }
    return { ...run, judgement: late.judgement, stoppedAt: late.index }
  } catch (error) {
    const failure = await explainFailure(toReticleError(error), call, runner.act)
    return { ...run, failure, stoppedAt: steps.length - 1 }
  }
}
