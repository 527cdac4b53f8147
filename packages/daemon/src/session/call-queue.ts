import { ReticleError } from '@reticle/core'
import type { Deadline } from '../deadline.js'

/** Runs one session's calls in the order they came. A call that gives up waiting is never started. */
export class CallQueue {
  #last: Promise<unknown> = Promise.resolve()

  /** Resolves once the calls made so far have ended. */
  get idle(): Promise<unknown> {
    return this.#last
  }

  run<Result>(deadline: Deadline, work: () => Promise<Result>): Promise<Result> {
    const earlier = this.#last
    const result = deadline
      .race(earlier, () => {
        const message = 'Earlier calls on this session used up the time of this one, so it was not started.'
        throw new ReticleError(
          'LIMIT_EXCEEDED',
          message,
          'Call again, or use one lease for each parallel task.',
        )
      })
      .then(() => {
        deadline.signal.throwIfAborted()
        return work()
      })
    this.#last = Promise.allSettled([earlier, result]).then(() => undefined)
    return result
  }
}
