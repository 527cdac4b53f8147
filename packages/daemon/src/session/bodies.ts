import type { Deadline } from '../deadline.js'
import { waitForEvents, type EventLog, type Logged } from './event-log.js'

type Request = Logged<'request'>

/** A body that takes longer may be a stream. It is waited for once, and logged whenever it ends. */
const BODY_MS = 2000

/** A lease's bodies are fetched from the browser after the fact, so the page may be ahead of the log. */
export class ComingBodies {
  readonly #events: EventLog
  readonly #receiving = new Set<Request>()
  readonly #fetching = new Set<Promise<unknown>>()

  constructor(events: EventLog) {
    this.#events = events
  }

  /** The headers have arrived, and the body will be fetched once the request has ended. */
  expect(request: Request): void {
    for (const ended of this.#receiving) if (ended.state !== 'answered') this.#receiving.delete(ended)
    this.#receiving.add(request)
  }

  track(fetching: Promise<unknown>): void {
    this.#fetching.add(fetching)
    void fetching.finally(() => this.#fetching.delete(fetching))
  }

  /**
   * Waits for the bodies of requests that have ended, since they may hold secrets that the page now shows.
   * With `toShow`, also for those still being received, which a page that does not read them has not waited for.
   */
  async arrived(deadline: Deadline, toShow = false): Promise<void> {
    const receiving = toShow ? [...this.#receiving] : []
    if (!receiving.length && !this.#fetching.size) return
    const waiting = deadline.within(BODY_MS)
    await waitForEvents(this.#events, waiting, () => receiving.every(({ state }) => state !== 'answered'))
    const fetching = [...this.#fetching]
    await waiting.race(Promise.all(fetching), () => fetching.forEach((late) => this.#fetching.delete(late)))
    for (const request of receiving) this.#receiving.delete(request)
  }
}
