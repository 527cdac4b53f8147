import { ReticleError } from '@reticle/core'
import type { Browser } from 'playwright-core'
import { Deadline } from '../deadline.js'
import { openBlankTab, type BlankTab, type TabOptions } from './blank-tab.js'
import { LocalBrowser, type LocalBrowserOptions } from './local-browser.js'
import { RemoteBrowsers } from './remote-browsers.js'
import { SpareTabs, type WarmUp } from './spare-tabs.js'

const ANSWER_MS = 30_000
const MOST_LOSSES = 3

export interface BrowsersOptions extends LocalBrowserOptions {
  browserEndpoints?: string[]
  /** How many contexts one browser may hold. */
  capEach(): number
  nextId(): string
  warmUp: WarmUp
}

/** Where leases get their contexts. */
export class Browsers {
  readonly local: LocalBrowser
  /** When set, it serves every lease, and the local browser is never launched. */
  readonly remote?: RemoteBrowsers
  readonly tempFolder: string
  readonly #options: BrowsersOptions
  /** By browser, so that spares go with the one that they live in. */
  readonly #spares = new WeakMap<Browser, SpareTabs>()

  constructor(options: BrowsersOptions) {
    this.local = new LocalBrowser(options)
    this.remote = options.browserEndpoints && new RemoteBrowsers(options.browserEndpoints, options)
    this.tempFolder = options.tempFolder
    this.#options = options
  }

  /** How many browsers the cap applies to. Never 0: with no endpoint live, an acquire must get to learn why. */
  get count(): number {
    return Math.max(1, this.remote?.live.length ?? 0)
  }

  async openTab(options: TabOptions, signal: AbortSignal): Promise<BlankTab> {
    if (this.remote) return this.remote.openTab(this.#options.nextId, options, signal)
    for (let losses = 0; losses < MOST_LOSSES; losses++) {
      const browser = await this.local.get()
      try {
        return await this.#openIn(browser, options)
      } catch (error) {
        // A browser killed a moment ago is still handed out until its pipe is seen to close.
        if (browser.isConnected()) throw error
        // A daemon that is stopping has closed it on purpose, and must not launch another.
        signal.throwIfAborted()
      }
    }
    const message = `The browser died ${MOST_LOSSES} times while it opened a tab.`
    throw new ReticleError('BROWSER_UNAVAILABLE', message, 'Free some memory, then acquire again.')
  }

  close(): Promise<void> {
    return (this.remote ?? this.local).close()
  }

  #openIn(browser: Browser, options: TabOptions): Promise<BlankTab> {
    return new Deadline(ANSWER_MS).race(this.#spareOrNew(browser, options), () => {
      this.local.discard(browser)
      throw new ReticleError(
        'BROWSER_UNAVAILABLE',
        'The browser hangs and is being replaced.',
        'Acquire again.',
      )
    })
  }

  async #spareOrNew(browser: Browser, options: TabOptions): Promise<BlankTab> {
    const { nextId, capEach, warmUp } = this.#options
    const spares =
      this.#spares.get(browser) ?? new SpareTabs(() => openBlankTab(browser, nextId(), {}), warmUp, capEach)
    this.#spares.set(browser, spares)
    const spare = options.viewport || options.emulate ? undefined : await spares.take()
    const tab = spare ?? (await openBlankTab(browser, nextId(), options))
    spares.noteLeased(tab)
    return tab
  }
}
