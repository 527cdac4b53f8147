import type { EventOf } from '@reticle/core'
import { report } from '../page/feed.js'
import { bodyText, readBody } from '../page/request-body.js'

const AWAITING_END = 200

type RequestEvent = EventOf<'request'>

let lastKey = 0
/** Answered requests whose end only the browser's resource timing may tell, as the app need not read them. */
const answered = new Set<WatchedRequest>()

/** One call of the app's, reported whole each time that more is known. */
export class WatchedRequest {
  event: RequestEvent
  readonly #key = ++lastKey
  readonly #startedAt = performance.now()

  constructor(
    method: unknown,
    address: unknown,
    body: unknown,
    headers: Record<string, string> = {},
    keepalive?: boolean,
  ) {
    const impliedType = body instanceof URLSearchParams ? 'application/x-www-form-urlencoded' : undefined
    this.event = {
      type: 'request',
      resource: 'api',
      state: 'pending',
      method: String(method ?? 'GET').toUpperCase(),
      url: new URL(String(address), document.baseURI).href.replace(/#.*/, ''),
      headers,
      requestType: headers['content-type'] ?? impliedType,
      requestBody: bodyText(body),
      keepalive,
    }
    this.update({})
    readBody(body, (requestBody, requestType = this.event.requestType) =>
      this.update({ requestBody, requestType }),
    )
  }

  update(change: Partial<RequestEvent>): void {
    const event = (this.event = { ...this.event, ...change })
    if (event.state === 'answered') answered.add(this)
    else answered.delete(this)
    for (const oldest of answered) if (answered.size > AWAITING_END) answered.delete(oldest)
    if (event.state !== 'pending' && event.state !== 'answered') {
      event.durationMs ??= Math.round(performance.now() - this.#startedAt)
    }
    if (event.url.startsWith('http')) report(event, this.#key)
  }

  /** Giving up an answer that has begun is no failure of the request. */
  fail(isAborted: boolean, failure: string): void {
    if (!isAborted) this.update({ state: 'failed', failure })
    else this.update({ state: this.event.status === undefined ? 'cancelled' : 'finished' })
  }
}

export function noteTransferEnded(url: string): void {
  ;[...answered].find(({ event }) => event.url === url)?.update({ state: 'finished' })
}
