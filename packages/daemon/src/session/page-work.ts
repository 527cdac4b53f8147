import type { FrameReading, PageRequest, Position } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Moment } from './check-window.js'
import type { EventLog, Logged } from './event-log.js'

type Request = Logged<'request'>

const MOMENTS_KEPT = 200
const PAIRS_KEPT = 2000

/** Something that a frame began, by the first in its chain of causes. */
export interface Rooted {
  frame: string
  document: string
  root: number
}

export type Origin = PageRequest & Rooted

export function beganBefore({ frame, document, root }: Rooted, { positions }: Moment): boolean {
  const position = positions[frame]
  return position?.document === document && root <= position.seq
}

function addressOf({ method, url }: PageRequest | Request): string {
  return `${method} ${url}`
}

/** Ties the numbers that a page gives its work to the log's. No clock is compared: the browser may be far away. */
export class PageWork {
  readonly #events: EventLog
  readonly #moments: Moment[] = []
  /** Null for a request that is none of a page's fetches, such as a worker's. */
  readonly #origins = new WeakMap<Request, Origin | null>()
  /** By document and number. False for a request that ended without reaching the network. */
  readonly #entries = new LRUCache<string, Request | false>({ max: PAIRS_KEPT })
  #positions: Record<string, Position> = {}
  #polled = new Map<string, Origin>()

  constructor(events: EventLog) {
    this.#events = events
  }

  /** As of each frame's latest reading. */
  now(): Moment {
    return { cursor: this.#events.cursor, positions: this.#positions }
  }

  /** With positions no later than the frames' when the cursor was given out. */
  at(cursor: number): Moment {
    const moment = cursor ? this.#moments.findLast((earlier) => earlier.cursor <= cursor) : undefined
    return { cursor, positions: moment?.positions ?? {} }
  }

  /** A request that no reading has told of is taken for one more round, if its address is being polled. */
  originOf(request: Request): Origin | undefined {
    return this.#origins.get(request) ?? this.#polled.get(addressOf(request))
  }

  /**
   * Takes in a reading that was asked for at `askedAt`, and pairs the requests to each address in the order in which
   * both sides numbered them. Returns the open ones that the log has yet to hear of.
   */
  note(readings: Map<string, FrameReading>, askedAt: number, liveFrames: string[]): PageRequest[] {
    const events = this.#events
    const positions = liveFrames.map(
      (key) => [key, readings.get(key)?.position ?? this.#positions[key]] as const,
    )
    this.#positions = Object.fromEntries(positions.flatMap(([key, at]) => (at ? [[key, at]] : [])))
    if (this.#moments.at(-1)?.cursor !== events.lastSeq)
      this.#moments.push({ cursor: events.lastSeq, positions: this.#positions })
    if (this.#moments.length > MOMENTS_KEPT) this.#moments.shift()

    const idOf = ({ document, seq }: Origin): string => `${document} ${seq}`
    const origins = [...readings].flatMap(([frame, { requests, position }]) =>
      requests.map((request): Origin => ({ ...request, frame, document: position.document })),
    )
    const fresh = origins.filter((origin) => !this.#entries.has(idOf(origin)))
    const loaded = events.since(0, 'load').at(-1)?.seq ?? 0
    const free = events
      .since(loaded, 'request')
      .filter((entry) => entry.resource === 'api' && !this.#origins.has(entry))
    for (const address of new Set(fresh.map(addressOf))) {
      const sent = fresh.filter((origin) => addressOf(origin) === address)
      const logged = free.filter((entry) => addressOf(entry) === address)
      // The page keeps only its latest, so what the log had over and above them is older.
      const surplus = Math.max(0, logged.filter(({ seq }) => seq <= askedAt).length - sent.length)
      for (const [index, origin] of sent.entries()) {
        const entry = logged[surplus + index]
        if (entry || !origin.open) this.#entries.set(idOf(origin), entry ?? false)
      }
    }
    for (const entry of free) if (entry.seq <= askedAt) this.#origins.set(entry, null)
    for (const origin of origins) {
      const entry = this.#entries.get(idOf(origin))
      if (entry) this.#origins.set(entry, origin)
    }
    this.#polled = new Map(
      origins.filter(({ background }) => background).map((origin) => [addressOf(origin), origin]),
    )
    return fresh.filter((origin) => !this.#entries.has(idOf(origin)))
  }
}
