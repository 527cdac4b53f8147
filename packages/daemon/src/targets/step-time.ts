import { ReticleError } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import { DocumentReplaced } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'

/** The page does the waiting. Between slices the daemon notices new frames, a cancelled call and a strayed tab. */
const SLICE_MS = 300
/** How long after its time is up a page may take to answer before it counts as stuck. */
export const GRACE_MS = 4000

/** How long one step may wait for its elements. */
export class StepTime {
  readonly #call: Deadline
  readonly #forLoading: Deadline
  readonly #forReplacements: Deadline
  readonly wait: Deadline

  constructor(call: Deadline, timeoutMs: number) {
    this.#call = call
    this.wait = call.within(Math.min(timeoutMs, Math.max(0, call.remaining() - GRACE_MS)))
    this.#forLoading = call.within(this.wait.remaining() * 0.8)
    this.#forReplacements = this.answer()
  }

  /** For one answer from the page. */
  answer(): Deadline {
    return this.#call.forAnswer(this.wait.remaining() + GRACE_MS)
  }

  slice(): number {
    return Math.min(SLICE_MS, this.wait.remaining())
  }

  get waitsForLoading(): boolean {
    return !this.#forLoading.expired
  }

  /** Throws the error again unless it only says that the document was replaced, and there is time left. */
  allowAnotherTry(error: unknown): void {
    if (!(error instanceof DocumentReplaced)) throw error
    if (!this.#forReplacements.expired) return
    const hint = 'Look for a redirect or reload loop with reticle_observe.'
    throw new ReticleError('PAGE_UNRESPONSIVE', 'The page keeps being replaced by another.', hint)
  }

  /** Runs a reading that has no effect on the page, again if the document is replaced under it. */
  async read<Result>(reading: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await reading()
      } catch (error) {
        this.allowAnotherTry(error)
      }
    }
  }
}

const LEAVING_MS = 500

/** Waits out a navigation that is under way, so that what follows meets the new page and not the old one. */
export function awaitCurrentPage({ session: { driver } }: SessionCall, time: StepTime): Promise<void> {
  return time.read(async () => {
    await driver.controls.arrived(time.answer())
    await driver.frames()[0].call('stays', { waitMs: LEAVING_MS }, time.answer())
    await driver.controls.arrived(time.answer())
  })
}
