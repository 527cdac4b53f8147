import {
  CONDITIONS_GLOBAL,
  isReticleError,
  ReticleError,
  type ClockMove,
  type Conditions,
} from '@reticle/core'
import type { BrowserContext, Disposable, Page } from 'playwright-core'
import type { Deadline } from '../../deadline.js'
import { DocumentReplaced } from '../../session/driver.js'
import { LeasedFrame } from './leased-frame.js'

/** Kept back from a move of the clock, for the page to say how far it got. */
const ANSWER_MS = 3000

/** For a call to a frame that may go meanwhile. Its next document gets the same from an init script. */
function unlessGone(error: unknown): undefined {
  if (error instanceof DocumentReplaced || isReticleError(error, 'LEASE_ENDED')) return undefined
  throw error
}

/** The clock, the media features and the network of one context: of all its tabs, and of each document to come. */
export class ContextConditions {
  readonly #context: BrowserContext
  #offsetMs = 0
  #isOffline = false
  #clockScript?: Disposable
  #media?: Omit<Conditions, 'offline'>

  constructor(context: BrowserContext) {
    this.#context = context
  }

  get isOffline(): boolean {
    return this.#isOffline
  }

  async emulate({ offline, ...media }: Conditions): Promise<void> {
    if (offline !== undefined) {
      this.#isOffline = offline
      await this.#context.setOffline(offline)
    }
    if (!Object.keys(media).length) return
    // A popup may close before it is reached.
    if (!this.#media)
      this.#context.on('page', (page) => void Promise.allSettled([page.emulateMedia(this.#media)]))
    this.#media = { ...this.#media, ...media }
    await Promise.all(this.#context.pages().map((page) => page.emulateMedia(media)))
  }

  async setClock(time: string, page: Page, deadline: Deadline): Promise<void> {
    const offsetMs = await LeasedFrame.of(page.mainFrame()).call('clockOffsetOf', { time }, deadline)
    const script = await this.#startDocumentsAt(offsetMs)
    await Promise.allSettled(this.#frames().map(({ frame }) => frame.evaluate(script)))
  }

  /** Returns what the agent should be warned of. */
  async moveClock(ms: number, waitMs: number, deadline: Deadline): Promise<string[]> {
    // First, since a timer may send the tab to another page.
    await this.#startDocumentsAt(this.#offsetMs + ms)
    const input = { offsetMs: this.#offsetMs, waitMs, limitMs: deadline.remaining() - waitMs - ANSWER_MS }
    const running = this.#frames().map((frame) => frame.call('runClock', input, deadline).catch(unlessGone))
    const moves = (await Promise.all(running)).filter((move): move is ClockMove => move !== undefined)
    if (moves.some(({ isDone }) => !isDone)) {
      const message = 'The clock has moved, but the time ran out before all its timers had fired.'
      throw new ReticleError('LIMIT_EXCEEDED', message, 'Move it in smaller steps.')
    }
    const [outrun] = moves.flatMap((move) => move.outrun)
    return [
      outrun && `The clock moved on while ${outrun.slice(0, 200)} was unanswered.`,
      moves.some(({ skippedRounds }) => skippedRounds) &&
        'A timer that repeats was due too often to fire each time. To count its rounds, move the clock in smaller steps.',
    ].filter((warning) => typeof warning === 'string')
  }

  /** A frame that has not begun to load has no URL, and no document to answer a call. */
  #frames(): LeasedFrame[] {
    const frames = this.#context.pages().flatMap((page) => page.frames())
    return frames.filter((frame) => frame.url() !== '').map((frame) => LeasedFrame.of(frame))
  }

  async #startDocumentsAt(offsetMs: number): Promise<string> {
    if (!Number.isFinite(offsetMs))
      throw new ReticleError(
        'INVALID_ARGUMENT',
        'The clock takes a time such as "+90s" or "2030-12-31T23:59".',
      )
    const script = `window.${CONDITIONS_GLOBAL}?.setClock(${offsetMs})`
    const earlier = this.#clockScript
    this.#offsetMs = offsetMs
    this.#clockScript = await this.#context.addInitScript(script)
    await earlier?.dispose()
    return script
  }
}
