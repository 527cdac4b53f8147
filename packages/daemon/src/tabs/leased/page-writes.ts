import { parseUrl, type LeaseMessage, type PageWrite } from '@reticle/core'
import type { Frame } from 'playwright-core'
import type { Logged } from '../../session/event-log.js'
import type { Session } from '../../session/session.js'

/** How long one report of a write waits for the other. A worker's has no second, nor has one that a policy blocked. */
const APART_MS = 2000
const MOST_WAITING = 500

interface Write {
  session: Session
  frame: Frame
  at: number
  address: string
  entry?: Logged<'request'>
  /** What the page has said of it, under its own number. */
  told?: { number: number; keepalive: boolean; body?: string; contentType?: string }
}

/** Joins what a lease's pages say of their writes to the browser's reports of them. Both come in the same order. */
export class PageWrites {
  #writes: Write[] = []
  readonly #exitWrites = new WeakSet<Logged<'request'>>()

  noteRequest(session: Session, frame: Frame, entry: Logged<'request'>): void {
    this.#apply(Object.assign(this.#slotFor(session, frame, entry, 'entry'), { entry }))
  }

  noteMessage(session: Session, frame: Frame, message: LeaseMessage): void {
    const origin = (): string => parseUrl(frame.url())?.origin ?? ''
    if (message.type === 'write')
      this.#apply(Object.assign(this.#slotFor(session, frame, message, 'told'), { told: message }))
    else if (message.type === 'body') {
      const write = this.#writes.findLast(
        (each) => each.frame === frame && each.told?.number === message.number,
      )
      if (write?.told) this.#apply(Object.assign(write, { told: { ...write.told, ...message } }))
    } else if (message.type === 'hearsExit') session.exits.expect(origin())
    else if (message.type === 'exitWrites') {
      session.exits.reported(origin())
      for (const { method, url, keepalive, body } of message.writes) {
        const state = keepalive ? 'finished' : 'cancelled'
        const seen = this.#seenOnExit(session, method, url)
        const told = { keepalive, requestBody: body ?? seen?.requestBody }
        if (seen) session.updateRequest(seen, seen.status === undefined ? { ...told, state } : told)
        this.#exitWrites.add(
          seen ?? session.addRequest({ type: 'request', resource: 'api', method, url, state, ...told }),
        )
      }
    }
  }

  /** The browser reports such a request itself if the next document takes over the same frame. */
  #seenOnExit({ events }: Session, method: string, url: string): Logged<'request'> | undefined {
    const requests = events.since(0, 'request')
    const loads = events.since(0, 'load')
    const isBetweenPages = ({ seq }: Logged<'request'>): boolean => {
      const asked = requests.findLast((request) => request.resource === 'document' && request.seq < seq)
      return asked !== undefined && !loads.some((load) => load.seq > asked.seq && load.seq < seq)
    }
    return requests.findLast(
      (request) =>
        request.method === method &&
        request.url === url &&
        !this.#exitWrites.has(request) &&
        !this.#writes.some(({ entry, told }) => told && entry === request) &&
        isBetweenPages(request),
    )
  }

  #slotFor(
    session: Session,
    frame: Frame,
    { method, url }: Pick<PageWrite, 'method' | 'url'>,
    half: 'entry' | 'told',
  ): Write {
    const at = Date.now()
    const address = `${method} ${url}`
    const waiting = this.#writes.find(
      (write) =>
        !write[half] && write.frame === frame && write.address === address && at - write.at < APART_MS,
    )
    if (waiting) return waiting
    const write = { session, frame, at, address }
    this.#writes = [
      ...this.#writes.slice(-MOST_WAITING).filter((each) => at - each.at < 10 * APART_MS),
      write,
    ]
    return write
  }

  #apply({ session, entry, told }: Write): void {
    if (!entry || !told) return
    if (told.keepalive) session.events.update(entry, { keepalive: true })
    if (entry.requestBody === undefined && told.body !== undefined)
      session.updateRequest(entry, {
        requestBody: told.body,
        requestType: told.contentType ?? entry.requestType,
      })
    told.body = undefined
  }
}
