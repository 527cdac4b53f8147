import type { Intent, Step, Target } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Aimed, Controls } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'
import { aimAt } from '../targets/aim.js'
import { StepTime } from '../targets/step-time.js'

export interface StepOutcome {
  /** For each of the step's targets that used a ref, one that finds the same element without it. */
  lasting: { target?: Target; to?: Target }
  /** The step typed into a password field. */
  isPassword: boolean
  /** What `evaluate` gave. */
  value?: unknown
  warnings: string[]
}

export interface StepAimOptions {
  guard?: boolean
  /** Which of the step's targets this is; null for an element that the step found by itself. */
  field?: 'target' | 'to' | null
}

/** One step as it is being performed: its time, its tab and what has been learned so far. */
export class StepRun {
  readonly call: SessionCall
  readonly controls: Controls
  readonly time: StepTime
  readonly outcome: StepOutcome = { lasting: {}, isPassword: false, warnings: [] }
  /** The step got as far as its element, so input may have been sent. */
  hasAimed = false
  readonly #dialog: Step['dialog']

  constructor(call: SessionCall, timeoutMs: number, dialog: Step['dialog']) {
    this.#dialog = dialog
    this.call = call
    this.controls = call.session.driver.controls
    this.time = new StepTime(call.deadline, timeoutMs)
  }

  /** For one answer from the page. */
  answer(): Deadline {
    return this.time.answer()
  }

  async aim(
    target: Target,
    intent: Intent,
    { guard, field = 'target' }: StepAimOptions = {},
  ): Promise<Aimed> {
    const lasting =
      field !== null && (target.ref ?? target.within?.ref) !== undefined && !this.outcome.lasting[field]
    const aimed = await aimAt(this.call, target, intent, this.time, { guard, lasting })
    if (field && aimed.lasting) this.outcome.lasting[field] = aimed.lasting
    this.hasAimed = true
    this.controls.answerDialogs(this.#dialog)
    return aimed
  }
}
