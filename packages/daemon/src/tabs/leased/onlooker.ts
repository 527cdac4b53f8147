import type { Box } from '@reticle/core'
import type { CDPSession, Page } from 'playwright-core'
import { loadingOf } from './loading.js'

const QUALITY = 60
const HUNG_MS = 3000

/**
 * Looks at a page over a connection of its own. Unlike Playwright's calls, this is no user gesture to the page, and
 * never resizes its view.
 */
export class Onlooker {
  readonly #page: Page
  #devtools?: Promise<CDPSession>
  /** When the question that is still unanswered was sent. */
  #askedAt?: number

  constructor(page: Page) {
    this.#page = page
  }

  /** A JPEG, from one frame of a screencast. */
  async picture(): Promise<Buffer> {
    const devtools = await this.#connect()
    const frame = new Promise<string>((resolve) =>
      devtools.once('Page.screencastFrame', ({ data }) => resolve(data)),
    )
    await Promise.all([
      // Ends that of an earlier picture which never came.
      devtools.send('Page.stopScreencast'),
      devtools.send('Page.startScreencast', { format: 'jpeg', quality: QUALITY }),
    ])
    const data = await frame
    await devtools.send('Page.stopScreencast')
    return Buffer.from(data, 'base64')
  }

  /** A PNG in base64. With a clip, or over Playwright's connection, a page that died meanwhile would crash Chromium. */
  async screenshot(): Promise<string> {
    const devtools = await this.#connect()
    return (await devtools.send('Page.captureScreenshot', { format: 'png' })).data
  }

  /** What a screenshot shows of the viewport, in CSS pixels. A phone zooms out on a wide page. */
  async shownPart(): Promise<Box> {
    const devtools = await this.#connect()
    const { offsetX, offsetY, scale } = (await devtools.send('Page.getLayoutMetrics')).cssVisualViewport
    const { width = 0, height = 0 } = this.#page.viewportSize() ?? {}
    return { x: offsetX, y: offsetY, width: width / scale, height: height / scale }
  }

  async showsWholePage(): Promise<boolean> {
    const devtools = await this.#connect()
    const { cssContentSize: content } = await devtools.send('Page.getLayoutMetrics')
    const { width = 0, height = 0 } = this.#page.viewportSize() ?? {}
    return content.width <= width && content.height <= height
  }

  isHung(): boolean {
    if (this.#askedAt === undefined) {
      this.#askedAt = performance.now()
      const answer = this.#connect().then((devtools) =>
        devtools.send('Runtime.evaluate', { expression: '0' }),
      )
      void Promise.allSettled([answer]).then(() => (this.#askedAt = undefined))
    }
    // The browser holds questions back while a tab waits for its next page.
    return performance.now() - this.#askedAt > HUNG_MS && !loadingOf(this.#page).url
  }

  #connect(): Promise<CDPSession> {
    return (this.#devtools ??= this.#page.context().newCDPSession(this.#page))
  }
}
