import { LIMITS, type AssertStep, type Check, type FlowStep, type Step } from '@reticle/core'

const LEFT_OUT_KEPT = 200

/** Where a check's events begin, as a flow says it. */
export type Origin = Pick<AssertStep, 'from' | 'afterLoad'>

export interface Entry {
  /** As the caller wrote it, placeholders and all, but with no refs. */
  step: FlowStep
  /** It typed into a password field. */
  isPassword?: boolean
  /** The session's cursor when its call began, for the first entry of a call. */
  cursor?: number
}

export interface LeftOut {
  check: Check
  why: 'fail' | 'unknown' | 'not judged' | 'its ref has no lasting target'
}

const FROM_LOAD: Origin = { from: 0 }

function fromIndex(index: number): Origin {
  return index === 0 ? { from: 0, afterLoad: true } : { from: index }
}

/** The steps that a lease has performed and the checks that passed, in order, from which a flow is saved. */
export class Journal {
  readonly entries: Entry[] = []
  readonly leftOut: LeftOut[] = []
  /** The longest wait that a call asked for. */
  timeoutMs = 0
  /** Why no flow can be made of it any more. */
  spoiled?: string
  #latestAct?: Origin
  #callCursor?: number
  #characters = 0

  beginCall(cursor: number, timeoutMs = 0): void {
    this.#callCursor = cursor
    this.timeoutMs = Math.max(this.timeoutMs, Math.min(timeoutMs, LIMITS.callMs))
  }

  beginAct(): void {
    this.#latestAct = this.#latestAct ? fromIndex(this.entries.length) : FROM_LOAD
  }

  addStep(step: Step, isPassword: boolean): void {
    this.#add({ step, isPassword })
  }

  /** The latest step's own `expect`. */
  addStepChecks(checks: Check[]): void {
    const latest = this.entries.at(-1)
    if (latest && this.#fits(checks)) latest.step = { ...latest.step, expect: checks }
  }

  /** Checks that counted from the cursor `since`, or else from the latest act. */
  addChecks(checks: Check[], since?: number, as?: string): void {
    this.#add({
      step: {
        action: 'assert',
        ...(as === undefined ? {} : { as }),
        expect: checks,
        ...this.#originOf(since),
      },
    })
  }

  leaveOut(checks: Check[], why: LeftOut['why']): void {
    const known = new Set(this.leftOut.map((entry) => JSON.stringify(entry)))
    const added = checks.map((check) => ({ check, why })).filter((entry) => !known.has(JSON.stringify(entry)))
    if (this.#fits(added)) this.leftOut.push(...added)
    this.leftOut.splice(0, this.leftOut.length - LEFT_OUT_KEPT)
  }

  spoil(why: string): void {
    this.spoiled ??= why
    this.entries.length = 0
  }

  #originOf(since: number | undefined): Origin {
    if (since === undefined) return this.#latestAct ?? FROM_LOAD
    if (since === 0) return FROM_LOAD
    const index = this.entries.findIndex(({ cursor }) => cursor !== undefined && cursor >= since)
    return fromIndex(index < 0 ? this.entries.length : index)
  }

  #add(entry: Entry): void {
    if (this.entries.length >= LIMITS.flowSteps) this.spoil(`it has more than ${LIMITS.flowSteps} steps`)
    if (this.#fits(entry.step)) this.entries.push({ ...entry, cursor: this.#callCursor })
    this.#callCursor = undefined
  }

  #fits(value: unknown): boolean {
    this.#characters += JSON.stringify(value).length
    if (this.#characters > LIMITS.flowChars)
      this.spoil(`its steps take more than ${LIMITS.flowChars} characters`)
    return this.spoiled === undefined
  }
}
