export type EndReason =
  | { kind: 'released' | 'cancelled' | 'expired' | 'abandoned' | 'yielded' }
  | { kind: 'failed'; error: unknown }
  /** `why` completes "The lease ended because …". */
  | { kind: 'lost'; why: string }

export interface ClaimRequest<Occupant> {
  /** Fills the slot. If it fails or is aborted, it cleans up after itself before it rejects. */
  open(signal: AbortSignal): Promise<Occupant>
  close(occupant: Occupant): Promise<void>
  onEnd(reason: EndReason): void
  ttlMs: number
  /** A flow run's claim, which lets interactive ones pass. */
  background?: boolean
}

export type ClaimState = 'queued' | 'opening' | 'ready' | 'leased' | 'closing'

/** One request for a slot, from the queue to its end. Only the pool changes it. */
export class Claim<Occupant> {
  readonly request: ClaimRequest<Occupant>
  state: ClaimState = 'queued'
  occupant?: Occupant
  endReason?: EndReason
  calls = 0
  overtaken = 0
  touchedAt: number
  abandonedAt?: number
  /** Its holder may not want it, so it gives way at once to anyone who waits. The next call on it ends that. */
  yields = false
  #opening?: { abort: AbortController; occupant: Promise<Occupant> }
  readonly #watchers = new Set<() => void>()

  constructor(request: ClaimRequest<Occupant>, now: number) {
    this.request = request
    this.touchedAt = now
  }

  get isInSlot(): boolean {
    return this.state !== 'queued' && this.state !== 'closing'
  }

  /** Resolves once the occupant is ready or the claim has ended. */
  decided(): Promise<void> {
    if (this.occupant !== undefined || this.endReason) return Promise.resolve()
    return new Promise((resolve) => this.#watchers.add(resolve))
  }

  occupy(onFailure: (error: unknown) => void): void {
    const abort = new AbortController()
    this.state = 'opening'
    this.#opening = { abort, occupant: this.request.open(abort.signal) }
    this.#opening.occupant.then(
      (occupant) => {
        if (abort.signal.aborted) return
        this.state = 'ready'
        this.occupant = occupant
        this.#notify()
      },
      (error: unknown) => abort.signal.aborted || onFailure(error),
    )
  }

  /** Never rejects: a slot must come back whatever became of its occupant. */
  async vacate(): Promise<void> {
    const opening = this.#opening
    this.state = 'closing'
    this.occupant = this.#opening = undefined
    opening?.abort.abort()
    await Promise.allSettled([opening?.occupant.then((occupant) => this.request.close(occupant))])
  }

  finish(reason: EndReason): void {
    this.endReason = reason
    this.request.onEnd(reason)
    this.#notify()
  }

  #notify(): void {
    for (const wake of this.#watchers) wake()
    this.#watchers.clear()
  }
}
