import type { CDPSession, Frame, Page } from 'playwright-core'

/** Asks a page's top frame in one message. Through Playwright it takes three calls, and a helper in each document. */
class TopFrame {
  readonly #devtools: Promise<CDPSession>
  /** A crashed page never answers these. */
  readonly #waiting = new Set<(error: Error) => void>()
  #crash?: Error

  constructor(page: Page) {
    this.#devtools = page.context().newCDPSession(page)
    this.#devtools.catch(() => {})
    page.once('crash', () => {
      this.#crash = new Error('The page crashed.')
      for (const reject of this.#waiting) reject(this.#crash)
    })
  }

  evaluate(expression: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#crash) return reject(this.#crash)
      this.#waiting.add(reject)
      this.#send(expression)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject))
    })
  }

  async #send(expression: string): Promise<string> {
    const devtools = await this.#devtools
    const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      userGesture: true,
    })
    if (exceptionDetails) throw new Error(result.description ?? exceptionDetails.text)
    return String(result.value)
  }
}

const topFrames = new WeakMap<Page, TopFrame>()

function topFrameOf(page: Page): TopFrame {
  const top = topFrames.get(page) ?? new TopFrame(page)
  topFrames.set(page, top)
  return top
}

/** Opens the way to a page ahead of its first script. */
export function connectAhead(page: Page): void {
  topFrameOf(page)
}

/** Runs a script that gives a string. Rejects if the document goes away first. */
export async function evaluateText(frame: Frame, script: string): Promise<string> {
  if (frame === frame.page().mainFrame()) return topFrameOf(frame.page()).evaluate(script)
  // Playwright's `evaluate` packs a result with the page's own `Map`. A handle on a string needs no packing.
  const handle = await frame.evaluateHandle<string>(script)
  const text = await handle.jsonValue()
  void handle.dispose().catch(() => {})
  return text
}
