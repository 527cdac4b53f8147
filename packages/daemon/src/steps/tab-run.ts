import {
  ReticleError,
  type AssertStep,
  type Check,
  type FlowStep,
  type Judgement,
  type Step,
} from '@reticle/core'
import { hasClosedItself, performStep } from '../actions/perform.js'
import type { StepOutcome } from '../actions/step-run.js'
import { effectsSince } from '../checks/effects.js'
import { judge } from '../checks/judge.js'
import { closePasses, judgeLate } from '../checks/late.js'
import { beginAct, beginStep } from '../checks/window.js'
import type { CheckWindow } from '../session/check-window.js'
import type { SessionCall } from '../session/session.js'
import { GRACE_MS } from '../targets/step-time.js'
import { finishBeforeLeaving, LEAVES_PAGE } from './leaving.js'

const CLOSED: Judgement = {
  verdict: 'unknown',
  warnings: ['The popup closed before the checks were read. Check the result in the tab that opened it.'],
}

export interface StepResult {
  /** Left out for an `assert`, and for a step that could not be done. */
  outcome?: StepOutcome
  judgement?: Judgement
}

/** Without `from`, the unbroken run of steps before an assert is its act, and the first act answers for the load. */
function originOf(steps: FlowStep[], index: number, { from }: AssertStep): number {
  if (from !== undefined) return from
  const acts = steps.slice(0, index).map((step) => step.action !== 'assert')
  const start = acts.lastIndexOf(false, acts.lastIndexOf(true)) + 1
  return acts.includes(true) && start > acts.indexOf(true) ? start : 0
}

/** One user's pass through some steps. It begins an act at each step from which an assert counts its events. */
export class TabRun {
  /** Where the steps that are under way began. */
  act: CheckWindow
  readonly #steps: FlowStep[]
  readonly #start: CheckWindow
  readonly #user?: string
  /** The checks that count from each step. */
  readonly #counting = new Map<number, Check[]>()
  readonly #windows = new Map<number, CheckWindow>()
  #firstAct?: CheckWindow

  constructor(steps: FlowStep[], start: CheckWindow, user?: string) {
    this.#steps = steps
    this.#user = user
    this.act = this.#start = start
    for (const [index, step] of steps.entries()) {
      if (step.action !== 'assert') continue
      const from = originOf(steps, index, step)
      this.#counting.set(from, [
        ...(this.#counting.get(from) ?? []),
        ...(step.as === user ? step.expect : []),
      ])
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
    const window = await this.#begin(index, step, call, timeoutMs)
    if (step.action !== 'assert') result.outcome = await performStep(step, call, timeoutMs)
    if (!step.expect) return
    result.judgement = hasClosedItself(call) ? CLOSED : await judge(call, step.expect, window, timeoutMs)
  }

  /** For another user's step, which may have consequences here. If this user has just acted, that ends first. */
  async standBy(index: number, step: FlowStep, call: SessionCall, timeoutMs: number): Promise<void> {
    const previous = this.#steps[index - 1]
    const hasJustActed = previous && previous.action !== 'assert' && previous.as === this.#user
    if (hasJustActed) await this.#finishWrites(call, timeoutMs)
    await this.#begin(index, step, call, timeoutMs)
  }

  async #finishWrites(call: SessionCall, timeoutMs: number): Promise<void> {
    if (this.#firstAct) await finishBeforeLeaving(call, this.act, this.#firstAct, timeoutMs)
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

  async #begin(index: number, step: FlowStep, call: SessionCall, timeoutMs: number): Promise<CheckWindow> {
    const previous = this.#steps[index - 1]
    // An act waits for its requests before it answers, so that they are not counted after it.
    if (this.#counting.has(index) && previous && !previous.expect) await effectsSince(call, this.act)
    return step.action === 'assert'
      ? this.#beginAssert(index, step, call)
      : this.#beginStep(index, step, call, timeoutMs)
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
    const isOwn = step.as === this.#user
    if (isOwn && LEAVES_PAGE.has(step.action)) await this.#finishWrites(call, timeoutMs)
    if (!this.#firstAct || this.#counting.has(index)) {
      const leavesOutLoad =
        index === 0 && this.#steps.some((later) => later.action === 'assert' && later.afterLoad)
      if (leavesOutLoad) await effectsSince(call, this.act)
      const origins = new Set([index, this.#firstAct ? index : 0])
      this.act = await beginAct(
        call,
        [...origins].flatMap((from) => this.#counting.get(from) ?? []),
      )
      // Another user's first act answers for their load, wherever in the flow it comes.
      const seesLoad = this.#user !== undefined && !this.#firstAct
      this.#windows.set(index, seesLoad ? this.act : { ...this.act, ...this.act.acted })
      this.#firstAct ??= this.act
    }
    return beginStep(call, isOwn ? step.expect : [])
  }
}
