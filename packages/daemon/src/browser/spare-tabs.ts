import { Deadline } from '../deadline.js'
import { closeContext, type BlankTab } from './blank-tab.js'
import { hasIdleCore } from './idle-core.js'

/** After this long with no lease begun or ended, one spare is left. That one goes with the idle browser. */
const SURPLUS_MS = 20_000
/** About what a spare takes to make. A caller that pauses for longer leaves the time for one between its leases. */
const PAUSE_MS = 250
/** Even on an idle core, making a spare slows a short flow by a tenth. A lease that lasts longer hardly feels it. */
const SHORT_FLOW_MS = 1000
const ANSWER_MS = 2000
const WARMING_MS = 15_000
const MAKING_MS = 30_000

/** Readies a blank tab. It may stop early once an acquire has taken the tab. */
export type WarmUp = (tab: BlankTab, isTaken: () => boolean) => Promise<void>

/** Undefined stands for one that could not be made. */
type Spare = Promise<BlankTab | undefined>

async function ifAnswering(spare: Spare): Promise<BlankTab | undefined> {
  const tab = await spare
  return tab?.page.evaluate('true').then(
    () => tab,
    () => undefined,
  )
}

function discard(spare: Spare): void {
  void spare.then((tab) => tab && closeContext(tab.context))
}

/**
 * Blank tabs made ahead in one browser, so that an acquire need not wait for a context and a renderer.
 * There are at most as many as the recent peak of leases, and never more than the cap.
 */
export class SpareTabs {
  readonly #open: () => Promise<BlankTab>
  readonly #warmUp: WarmUp
  readonly #cap: () => number
  /** The last may still be in the making. */
  readonly #spares: Spare[] = []
  #leased = 0
  #peak = 0
  /** When a lease last began or ended. */
  #changedAt = -Infinity
  /** Until then, a spare waits for the leases to end. */
  #putOffUntil = 0
  #isMaking = false
  #trim?: NodeJS.Timeout

  constructor(open: () => Promise<BlankTab>, warmUp: WarmUp, cap: () => number) {
    this.#open = open
    this.#warmUp = warmUp
    this.#cap = cap
  }

  /** A spare that still answers, if there is one. It is never given back. */
  async take(): Promise<BlankTab | undefined> {
    const spare = this.#spares.shift()
    if (!spare) return undefined
    // One that hangs while it is being made must not be taken for a browser that hangs.
    const tab = await new Deadline(ANSWER_MS).race(ifAnswering(spare), () => undefined)
    if (!tab) discard(spare)
    return tab
  }

  /** Notes a tab that has become a lease, whether it was a spare or not. */
  noteLeased(tab: BlankTab): void {
    this.#peak = Math.max(this.#peak, ++this.#leased)
    const now = performance.now()
    this.#putOffUntil = now - this.#changedAt > PAUSE_MS ? now + SHORT_FLOW_MS : 0
    this.#refill()
    tab.context.once('close', () => {
      this.#peak = Math.max(this.#peak, this.#leased--)
      this.#putOffUntil = 0
      this.#refill()
    })
  }

  get #wanted(): number {
    return Math.max(1, Math.min(this.#peak, this.#cap()))
  }

  #refill(): void {
    this.#changedAt = performance.now()
    void this.#makeWanted()
    clearTimeout(this.#trim)
    this.#trim = setTimeout(() => this.#dropSurplus(), SURPLUS_MS).unref()
  }

  async #makeWanted(): Promise<void> {
    if (this.#isMaking) return
    this.#isMaking = true
    while (this.#spares.length < this.#wanted) {
      // A spare must not slow the leases that run.
      if (this.#leased && (!(await hasIdleCore()) || performance.now() < this.#putOffUntil)) continue
      const spare = this.#make()
      this.#spares.push(spare)
      if (!(await new Deadline(MAKING_MS).race(spare, () => undefined))) break
    }
    this.#isMaking = false
  }

  #make(): Spare {
    const warmed = async (tab: BlankTab): Promise<BlankTab> => {
      try {
        const warming = this.#warmUp(tab, () => !this.#spares.includes(spare))
        await new Deadline(WARMING_MS).race(warming, () => {
          throw new Error('The spare hangs.')
        })
        return tab
      } catch (error) {
        await closeContext(tab.context)
        throw error
      }
    }
    // Whatever went wrong, the acquire that opens its own tab instead will report it.
    const spare: Spare = this.#open()
      .then(warmed)
      .catch(() => undefined)
    return spare
  }

  #dropSurplus(): void {
    this.#peak = 0
    this.#spares.splice(1).forEach(discard)
  }
}
