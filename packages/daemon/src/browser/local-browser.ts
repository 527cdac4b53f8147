import { messageOf } from '@reticle/core'
import type { Browser } from 'playwright-core'
import type { Log } from '../log.js'
import { hasLostOwnFiles, launchBrowser } from './launch-browser.js'
import { takeOverPipe } from './pipe.js'
import { forgetWhenGone } from './playwright-internals.js'

export interface LocalBrowserOptions {
  browserPath?: string
  tempFolder: string
  log: Log
}

/** The machine's one Chromium: launched on first need, and again after it dies. */
export class LocalBrowser {
  readonly #options: LocalBrowserOptions
  #browser?: Promise<Browser>
  #launched?: Browser
  #launchFailure?: string
  #hasLaunched = false

  constructor(options: LocalBrowserOptions) {
    this.#options = options
  }

  /** Why no browser can be launched from this process, if none can. */
  get impairment(): string | undefined {
    return hasLostOwnFiles() ? 'Its own files are gone.' : this.#launchFailure
  }

  get hasLaunched(): boolean {
    return this.#hasLaunched
  }

  get(): Promise<Browser> {
    if (this.#browser) return this.#browser
    this.#launched = undefined
    const launching = launchBrowser(this.#options).then(takeOverPipe).then(forgetWhenGone)
    const forget = (): void => {
      if (this.#browser === launching) this.#browser = undefined
    }
    launching.then(
      (browser) => {
        this.#launched = browser
        this.#hasLaunched = true
        this.#launchFailure = undefined
        this.#options.log('browser launched', { version: browser.version() })
        browser.on('disconnected', () => {
          this.#options.log('browser gone')
          forget()
        })
      },
      (error: unknown) => {
        this.#launchFailure = messageOf(error)
        this.#options.log('browser failed', { error: this.#launchFailure })
        forget()
      },
    )
    return (this.#browser = launching)
  }

  /** Several tabs may find one browser hanging, and the later ones must not close its successor. */
  discard(browser: Browser): void {
    if (this.#launched === browser) void this.close()
  }

  async close(): Promise<void> {
    const closing = this.#browser
    this.#browser = undefined
    await Promise.allSettled([closing?.then((browser) => browser.close())])
  }
}
