import { LIMITS } from '@reticle/core'
import type { JSHandle } from 'playwright-core'

/** Letting go of a logged value is a call to the browser, and costs about as much as reading this many characters. */
const CHARS_A_VALUE = 2000
const CHARS_A_LINE = 200
const RELEASE_MS = 100
const RELEASED_AT_ONCE = Math.ceil((LIMITS.consoleCharsASecond / CHARS_A_VALUE) * (RELEASE_MS / 1000))

export const FLOODED =
  'its page flooded the console, as a loop that logs does (the limit is consoleCharsASecond)'

/** For a remote browser, whose pipe is out of reach: a page that logs faster than the daemon reads loses its lease. */
export class ConsoleBudget {
  #left: number = LIMITS.consoleBurstChars
  #at = 0
  #values: JSHandle[] = []
  #releasing?: NodeJS.Timeout

  /** False once the budget is used up. `at` is when the page logged, which a backlog does not change. */
  spend(text: string, at: number, values: JSHandle[] = []): boolean {
    const earned = (Math.max(0, at - this.#at) / 1000) * LIMITS.consoleCharsASecond
    const cost = text.length + CHARS_A_LINE + values.length * CHARS_A_VALUE
    this.#left = Math.min(LIMITS.consoleBurstChars, this.#left + earned) - cost
    this.#at = Math.max(this.#at, at)
    this.#values.push(...values)
    this.#releasing ??= setTimeout(() => this.#release(), RELEASE_MS).unref()
    return this.#left >= 0
  }

  /** Called when the context is closing, and takes its values with it. */
  close(): void {
    this.#values = []
  }

  /** Each value is otherwise kept alive, here and in the page, for as long as the document. A burst is spread out. */
  #release(): void {
    for (const value of this.#values.splice(0, RELEASED_AT_ONCE)) value.dispose().catch(() => {})
    this.#releasing = this.#values.length ? this.#releasing?.refresh() : undefined
  }
}
