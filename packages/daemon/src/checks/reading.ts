import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Findings, FrameReading, PageRequest, Probe, ReadRequest } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Cookie, PageFrame } from '../session/driver.js'
import type { Logged } from '../session/event-log.js'
import { withoutStamp } from '../session/lease-stamp.js'
import type { Session } from '../session/session.js'
import { visibleFrames } from '../targets/queries.js'
import type { Inquiry } from './kind.js'

const CLOCK_TOLERANCE_MS = 20

/** One look at every visible frame: checks ask first, then `take` reads each frame in one round trip. */
export class Reading implements Inquiry {
  readonly session: Session
  readonly deadline: Deadline
  readonly cursor: number
  /** Set when the page's clock turned out to differ, so that the window was misplaced. */
  mistimed = false
  readonly #probes = new Map<PageFrame, Probe[]>()
  readonly #frames = new Map<PageFrame, FrameReading>()
  #cookies?: Cookie[]
  #origins?: Map<string, PageRequest[]>

  constructor(session: Session, cursor: number, deadline: Deadline) {
    this.session = session
    this.cursor = cursor
    this.deadline = deadline
  }

  ask<Kind extends Probe['kind']>(frame: PageFrame, probe: Probe & { kind: Kind }): () => Findings[Kind] {
    const probes = this.#probes.get(frame) ?? []
    this.#probes.set(frame, probes)
    const index = probes.push(probe) - 1
    return () => this.#frames.get(frame)?.findings[index] as Findings[Kind]
  }

  askCookies(): () => Cookie[] {
    this.#cookies = []
    return () => this.#cookies ?? []
  }

  /** Throws DocumentReplaced when a frame navigates meanwhile. `since` is by the daemon's clock. */
  async take(request: Omit<ReadRequest, 'probes'>): Promise<void> {
    const { session, deadline } = this
    const frames = [...new Set([...(await visibleFrames(session, deadline)), ...this.#probes.keys()])]
    const skew = session.clockSkew
    const sentAt = Date.now()
    const readings = frames.map(async (frame) => {
      const input = { ...request, since: request.since + skew, probes: this.#probes.get(frame) ?? [] }
      return [frame, await frame.call('read', input, deadline)] as const
    })
    for (const [frame, reading] of await Promise.all(readings)) this.#frames.set(frame, reading)

    const readAt = this.main.now - skew
    this.mistimed = readAt < sentAt - CLOCK_TOLERANCE_MS || readAt > Date.now() + CLOCK_TOLERANCE_MS
    if (this.mistimed) session.clockSkew = this.main.now - Date.now()
    if (this.#cookies) this.#cookies = await session.driver.cookies(deadline)
    // Events and answers share one ordered channel, so what the page did before it answered is at most a turn behind.
    await nextTurn()
  }

  get frames(): FrameReading[] {
    return [...this.#frames.values()]
  }

  get main(): FrameReading {
    const [main] = this.#frames.values()
    if (!main) throw new Error('The page has not been read yet.')
    return main
  }

  url(): string {
    return withoutStamp(this.main.url)
  }

  /** Requests to one address are paired with the page's in order, from the latest back. */
  originOf(request: Logged<'request'>): PageRequest | undefined {
    const keyOf = ({ method, url }: PageRequest | Logged<'request'>): string => `${method} ${url}`
    if (!this.#origins) {
      this.#origins = new Map()
      for (const origin of this.frames.flatMap(({ requests }) => requests)) {
        this.#origins.set(keyOf(origin), [...(this.#origins.get(keyOf(origin)) ?? []), origin])
      }
    }
    const origins = this.#origins.get(keyOf(request))
    if (!origins) return undefined
    const later = this.session.events
      .since(request.seq, 'request')
      .filter((other) => keyOf(other) === keyOf(request))
    const origin = origins.at(-1 - later.length) ?? origins[0]
    return origin && { ...origin, causedAt: origin.causedAt - this.session.clockSkew }
  }

  /** Settles when a frame would answer differently, or has gone. Never rejects. */
  changed(waitMs: number): Promise<unknown> {
    const asked = this.#probes.size ? [...this.#probes.keys()] : []
    const frames = this.#cookies ? [...new Set([this.session.driver.frames()[0], ...asked])] : asked
    return Promise.race(
      frames.map((frame) => frame.call('changed', { waitMs }, this.deadline).catch(() => {})),
    )
  }
}
