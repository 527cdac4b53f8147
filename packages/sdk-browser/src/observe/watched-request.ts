import type { EventOf } from '@reticle/core'
import { report } from '../page/feed.js'

/** Longer bodies are left out, so that a big answer does not crowd the page socket. */
export const LONGEST_BODY = 500_000
const AWAITING_END = 200

type RequestEvent = EventOf<'request'>

let lastKey = 0
/** Answered requests whose end only the browser's resource timing may tell, as the app need not read them. */
const answered = new Set<WatchedRequest>()

/** "" for no body; undefined for one that cannot be read without disturbing it. */
export function bodyText(body: unknown): string | undefined {
  if (body === undefined || body === null) return ''
  const text = typeof body === 'string' || body instanceof URLSearchParams ? String(body) : undefined
  return text !== undefined && text.length <= LONGEST_BODY ? text : undefined
}

/** One call of the app's, reported whole each time that more is known. */
export class WatchedRequest {
  event: RequestEvent
  readonly #key = ++lastKey
  readonly #startedAt = performance.now()

  constructor(method: unknown, address: unknown, body: unknown, headers: Record<string, string> = {}) {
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
    }
    this.update({})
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
