import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { Findings, FrameReading, PageRequest, Pending, Probe, ReadRequest } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Moment } from '../session/check-window.js'
import { DocumentReplaced, type Cookie, type PageFrame } from '../session/driver.js'
import type { Logged } from '../session/event-log.js'
import { withoutStamp } from '../session/lease-stamp.js'
import type { Origin, Rooted } from '../session/page-work.js'
import type { Session } from '../session/session.js'
import { visibleFrames } from '../targets/queries.js'
import type { Inquiry } from './kind.js'

const POLL_MS = 100

function isWatched({ standing }: Pending): boolean {
  return standing === 'owed' || standing === 'watched'
}

/** One look at every visible frame: checks ask first, then `take` reads each frame in one round trip. */
export class Reading implements Inquiry {
  readonly session: Session
  readonly deadline: Deadline
  readonly cursor: number
  /** The page's open requests that the log has yet to hear of. */
  unlogged: PageRequest[] = []
  readonly #probes = new Map<PageFrame, Probe[]>()
  readonly #frames = new Map<PageFrame, FrameReading>()
  readonly #followUps: (() => Promise<unknown>)[] = []
  #cookies?: Cookie[]
  #isPolled = false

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

  afterwards<Result>(work: () => Promise<Result>): () => Result | undefined {
    let result: Result | undefined
    this.#followUps.push(async () => (result = await work()))
    return () => result
  }

  poll(): void {
    this.#isPolled = true
  }

  /** Does what was left for `afterwards`, one piece at a time, so that a call takes one thread however many checks it has. */
  async followUp(call: { requireScope?(): void }): Promise<void> {
    if (!this.#followUps.length) return
    try {
      call.requireScope?.()
    } catch {
      // No code may run in another app's page. Whoever reads the outcome reports the straying.
      return
    }
    for (const work of this.#followUps)
      if (!this.deadline.expired && !this.deadline.signal.aborted) await work()
  }

  /** The same reading, for a check whose events count from elsewhere. */
  from(cursor: number): Inquiry {
    return {
      session: this.session,
      deadline: this.deadline,
      cursor,
      ask: this.ask.bind(this),
      askCookies: () => this.askCookies(),
      afterwards: this.afterwards.bind(this),
      poll: () => this.poll(),
      url: () => this.url(),
      downloadsAsked: () => this.downloadsAsked(),
      originOf: (request) => this.originOf(request),
    }
  }

  /** Throws DocumentReplaced when a frame navigates meanwhile. */
  async take({
    since,
    ...request
  }: Omit<ReadRequest, 'probes' | 'since'> & { since: Moment }): Promise<void> {
    const { session, deadline } = this
    const shown = new Set([...(await visibleFrames(session, deadline)), ...this.#probes.keys()])
    // A hidden frame shows nothing, but may be working on a message from one that does.
    const hidden = request.waitFor ? session.driver.frames().filter((frame) => !shown.has(frame)) : []
    const askedAt = session.events.lastSeq
    const readings = [...shown, ...hidden].map(async (frame) => {
      const own = shown.has(frame)
        ? { probes: this.#probes.get(frame) ?? [] }
        : { probes: [], isHidden: true }
      try {
        const input = { ...request, ...own, since: since.positions[frame.key] }
        return [[frame, await frame.call('read', input, deadline)] as const]
      } catch (error) {
        if (shown.has(frame) || !(error instanceof DocumentReplaced)) throw error
        return []
      }
    })
    for (const [frame, reading] of (await Promise.all(readings)).flat()) this.#frames.set(frame, reading)

    if (this.#cookies) this.#cookies = await session.driver.cookies(deadline)
    // Events and answers share one ordered channel, so what the page did before it answered is at most a turn behind.
    await nextTurn()
    const byKey = new Map([...this.#frames].map(([{ key }, reading]) => [key, reading]))
    const liveFrames = session.driver.frames().map(({ key }) => key)
    this.unlogged = session.work.note(byKey, askedAt, liveFrames)
  }

  get frames(): FrameReading[] {
    return [...this.#frames.values()]
  }

  get main(): FrameReading {
    const [main] = this.#frames.values()
    if (!main) throw new Error('The page has not been read yet.')
    return main
  }

  /** Whether work is left that may yet undo what holds now. */
  get isWatching(): boolean {
    return this.frames.some(({ pending }) => pending.some(isWatched))
  }

  get answers(): number {
    return this.frames.reduce((sum, { answers }) => sum + answers, 0)
  }

  get faults(): (Rooted & { seq: number })[] {
    return [...this.#frames].flatMap(([{ key }, { faults, position }]) =>
      faults.map(([seq, root]) => ({ frame: key, document: position.document, seq, root })),
    )
  }

  url(): string {
    return withoutStamp(this.main.url)
  }

  downloadsAsked(): number {
    return this.frames.flatMap(({ downloads }) => downloads).length
  }

  originOf(request: Logged<'request'>): Origin | undefined {
    return this.session.work.originOf(request)
  }

  /** Settles when a frame would answer differently, has ended what was being watched, or has gone. Never rejects. */
  changed(waitMs: number): Promise<unknown> {
    const [main] = this.session.driver.frames()
    const asked = [...this.#frames].filter(
      ([frame, { pending }]) =>
        this.#probes.has(frame) || pending.some(isWatched) || (this.#cookies && frame === main),
    )
    return Promise.race([
      ...asked.map(([frame]) => frame.call('changed', { waitMs }, this.deadline).catch(() => {})),
      ...(this.#isPolled ? [sleep(POLL_MS)] : []),
    ])
  }
}
