import type { Deadline } from '../deadline.js'
import { DocumentReplaced } from './driver.js'
import { isDevRequest, isOpen, isUnderWay } from './event-rules.js'
import type { SessionCall } from './session.js'

/** Long enough for a dev server to notice an edit, and for what the browser does unasked, such as a smooth scroll. */
const REST_MS = 600
const RECHECK_MS = 200

/** Tells when a failure is certain, because the page is at rest and nothing is pending that could mend it in time. */
export class RestWatch {
  readonly #call: SessionCall
  readonly #waiting: Deadline
  readonly #isWanted: boolean
  #rest?: { state: string; since: number }

  /** A person, or another tab of the lease, may do anything at any time. */
  constructor(call: SessionCall, waiting: Deadline) {
    const { leased, opener } = call.session
    this.#call = call
    this.#waiting = waiting
    this.#isWanted = Boolean(call.failsEarly) && leased && !opener
  }

  /** How long to wait for a change before asking again. */
  get recheckMs(): number {
    return this.#isWanted ? RECHECK_MS : Infinity
  }

  /** Ask after each attempt that has failed. */
  async isCertain(): Promise<boolean> {
    const state = this.#isWanted ? await this.#stateAtRest() : undefined
    if (state !== this.#rest?.state) this.#rest = state ? { state, since: performance.now() } : undefined
    return this.#rest !== undefined && performance.now() - this.#rest.since >= REST_MS
  }

  async #stateAtRest(): Promise<string | undefined> {
    const { events, driver, popups, users } = this.#call.session
    const isBusy = events
      .since(0, 'request')
      .some(
        (request) => (request.resource === 'stream' ? isOpen : isUnderWay)(request) && !isDevRequest(request),
      )
    const isDownloading = events.since(0, 'download').some(({ path, failure }) => !path && !failure)
    if (isBusy || isDownloading || users.size || popups.some(({ ended }) => !ended.aborted)) return undefined
    const input = { withinMs: this.#waiting.remaining() }
    try {
      const asked = Promise.all(
        driver.frames().map((frame) => frame.call('atRest', input, this.#call.deadline)),
      )
      const positions = await this.#waiting.race(asked, () => [null])
      return positions.includes(null) ? undefined : JSON.stringify([positions, events.version])
    } catch (error) {
      if (error instanceof DocumentReplaced) return undefined
      throw error
    }
  }
}
