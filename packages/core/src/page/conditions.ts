/** What a lease's init script leaves on CONDITIONS_GLOBAL. Each does nothing to the page until it is called. */
export interface PageConditions {
  /** Puts the page's date this far from the machine's, and fires no timer. */
  setClock(offsetMs: number): void
  /** From now on, asks through MOCK_BINDING before Mock Service Worker's handlers get a request. */
  precedeMsw(): void
}

/** A request that Mock Service Worker is about to handle. `body` is left out when it is too long. */
export interface MswRequest {
  url: string
  method: string
  body?: string
  contentType?: string
}

/** Status 0 is a network error. Null leaves the request to the app's handlers. */
export type MswAnswer = { status: number; body?: string; contentType?: string } | null

export interface ClockMove {
  /** What was still under way when the time went on without it. */
  outrun: string[]
  /** Some timers that repeat were run fewer times than they were due. */
  skippedRounds: boolean
  /** False if the time for the step ran out first. */
  isDone: boolean
}

export interface ClockEngine {
  /** How far a date and time is from the machine's. Without a zone, it is read in the page's. */
  clockOffsetOf(input: { time: string }): number
  /** Runs timers until the page's date is `offsetMs` from the machine's. It waits up to `waitMs` in all for answers. */
  runClock(input: { offsetMs: number; waitMs: number; limitMs: number }): Promise<ClockMove>
}
