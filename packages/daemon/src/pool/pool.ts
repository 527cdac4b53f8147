import { LIMITS, ReticleError } from '@reticle/core'
import { Claim, type ClaimRequest, type EndReason } from './claim.js'

export const TICKET_TTL_MS = 60_000
/** How long a slot whose holder has gone stays safe from those who wait. */
export const GRACE_MS = 3000
/** How many later claims may be served before a background one. */
export const MAX_OVERTAKES = 4

/**
 * Shares a capped number of slots. It knows no browser and owns no timer: what fills a slot comes with
 * each claim, and time passes only through the injected clock and `tick`.
 */
export class Pool<Occupant> {
  readonly #now: () => number
  /** In order of arrival. */
  readonly #claims = new Set<Claim<Occupant>>()
  #cap: number

  constructor(cap: number, now: () => number) {
    this.#cap = cap
    this.#now = now
  }

  get cap(): number {
    return this.#cap
  }

  /** Slots in use, not counting those on their way out. */
  get leased(): number {
    return this.claims().filter((claim) => claim.isInSlot).length
  }

  get queued(): number {
    return this.claims().filter((claim) => claim.state === 'queued').length
  }

  get isEmpty(): boolean {
    return this.#claims.size === 0
  }

  claims(): Claim<Occupant>[] {
    return [...this.#claims]
  }

  /** From 1 in the queue; 0 once it has a slot. */
  position(claim: Claim<Occupant>): number {
    return (
      this.claims()
        .filter((other) => other.state === 'queued')
        .indexOf(claim) + 1
    )
  }

  /** How long until a slot comes free at the latest, unless its holder is used again. Undefined while all are in use. */
  get freesInMs(): number | undefined {
    const idle = this.claims().filter((claim) => claim.isInSlot && claim.calls === 0)
    const ends = idle.map(({ state, touchedAt, abandonedAt = Infinity, request }) =>
      state === 'leased' ? Math.min(touchedAt + request.ttlMs, abandonedAt + GRACE_MS) : touchedAt + GRACE_MS,
    )
    return ends.length ? Math.max(0, Math.min(...ends) - this.#now()) : undefined
  }

  /** A lower cap ends nothing; it only holds back new claims. */
  setCap(cap: number): void {
    this.#cap = cap
    this.#advance()
  }

  /** Joins the queue. The claim is served only while a call attends it. */
  request(request: ClaimRequest<Occupant>): Claim<Occupant> {
    if (this.queued >= LIMITS.queue) {
      throw new ReticleError(
        'LIMIT_EXCEEDED',
        `The queue is full; its limit is ${LIMITS.queue}.`,
        'Try again later.',
      )
    }
    const claim = new Claim(request, this.#now())
    this.#claims.add(claim)
    return claim
  }

  /** Marks a call as waiting on or using the claim, until the returned function is called. */
  attend(claim: Claim<Occupant>): () => void {
    claim.calls++
    claim.yields = false
    this.#advance()
    return () => {
      claim.calls--
      claim.touchedAt = this.#now()
      this.#advance()
    }
  }

  /** Turns a ready claim into a lease, which from then on lives by its own TTL. */
  accept(claim: Claim<Occupant>): void {
    if (claim.state === 'ready') claim.state = 'leased'
  }

  letYield(claim: Claim<Occupant>): void {
    claim.yields = claim.calls === 0
    this.#advance()
  }

  setAbandoned(claim: Claim<Occupant>, abandoned: boolean): void {
    claim.abandonedAt = abandoned ? (claim.abandonedAt ?? this.#now()) : undefined
  }

  end(claim: Claim<Occupant>, reason: EndReason): void {
    this.#end(claim, reason)
    this.#advance()
  }

  /** Reaps what has expired. Call it a few times a second while the pool is not empty. */
  tick(): void {
    for (const claim of this.claims()) {
      const lifetime = claim.state === 'leased' ? claim.request.ttlMs : TICKET_TTL_MS
      if (claim.calls === 0 && this.#now() - claim.touchedAt >= lifetime)
        this.#end(claim, { kind: 'expired' })
    }
    this.#advance()
  }

  #end(claim: Claim<Occupant>, reason: EndReason): void {
    if (claim.endReason) return
    claim.finish(reason)
    if (claim.state === 'queued') this.#claims.delete(claim)
    else this.#vacate(claim)
  }

  /** The slot stays taken until its occupant is really gone, so the cap bounds what exists. */
  #vacate(claim: Claim<Occupant>): void {
    if (claim.state === 'closing') return
    void claim.vacate().then(() => {
      claim.state = 'queued'
      if (claim.endReason) this.#claims.delete(claim)
      this.#advance()
    })
  }

  #advance(): void {
    const claims = this.claims()
    const waiting = claims.filter((claim) => claim.state === 'queued' && claim.calls > 0)
    let taken = claims.filter((claim) => claim.state !== 'queued').length
    for (; taken < this.#cap; taken++) {
      const next = takeNext(waiting)
      if (!next) return
      next.occupy((error) => this.end(next, { kind: 'failed', error }))
    }
    if (waiting.length === 0) return
    const staying = claims.filter((claim) => claim.isInSlot)
    const shortfall = Math.max(0, staying.length + waiting.length - this.#cap)
    for (const claim of staying.filter((claim) => this.#givesWay(claim)).slice(0, shortfall)) {
      if (claim.state === 'leased') this.#end(claim, { kind: claim.yields ? 'yielded' : 'abandoned' })
      // An unattended ticket loses its slot but keeps its place.
      else this.#vacate(claim)
    }
  }

  #givesWay(claim: Claim<Occupant>): boolean {
    const goneSince = claim.state === 'leased' ? claim.abandonedAt : claim.touchedAt
    if (claim.yields) return true
    return claim.calls === 0 && goneSince !== undefined && this.#now() - goneSince >= GRACE_MS
  }
}

/** First come, first served, except that a background claim lets a few others pass. */
function takeNext<Occupant>(waiting: Claim<Occupant>[]): Claim<Occupant> | undefined {
  const urgent = waiting.findIndex((claim) => !claim.request.background || claim.overtaken >= MAX_OVERTAKES)
  const index = Math.max(0, urgent)
  for (const passed of waiting.slice(0, index)) passed.overtaken++
  return waiting.splice(index, 1)[0]
}
