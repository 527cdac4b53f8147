import { LEASE_BINDING, messageOf, ReticleError, type Emulate, type Viewport } from '@reticle/core'
import type { Browser, BrowserContext, Frame, Page } from 'playwright-core'
import { Deadline } from '../deadline.js'
import { LEASE_INIT_SCRIPT } from '../page-scripts.js'
import { exposeOneWay } from './playwright-internals.js'
import { deviceOptions } from './devices.js'

const DEFAULT_VIEWPORT: Viewport = { width: 1280, height: 720 }
const CLOSE_MS = 10_000
const OPENINGS = 3

export interface TabOptions {
  viewport?: Viewport
  emulate?: Emulate
}

/** A context with one page in which no app code has run, pinned to the id of the lease that it will become. */
export interface BlankTab {
  id: string
  context: BrowserContext
  page: Page
  hasTouch?: boolean
  /** The Playwright server that it lives on, if it is not in this machine's browser. */
  remote?: { name: string; isAnswering(): Promise<boolean> }
  /** Receives what the context's pages send through the binding. */
  onMessage?: (frame: Frame, text: unknown) => void
}

/** Never rejects, and gives up on a browser that hangs. */
export async function closeContext(context: BrowserContext): Promise<void> {
  await new Deadline(CLOSE_MS).race(Promise.allSettled([context.close()]), () => undefined)
}

/** For a blank tab that has been to a stand-in page, which `back` must not find. */
export async function forgetHistory(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Page.resetNavigationHistory')
  await devtools.detach()
}

/** Completes "The lease ended because …" for a tab whose page has just closed. */
export async function whyClosed({ context, remote }: BlankTab): Promise<string> {
  // A dying browser closes its pages just before it is seen to be gone.
  await new Promise(setImmediate)
  if (remote)
    return (await remote.isAnswering()) ? 'its page closed' : `its browser endpoint ${remote.name} was lost`
  return context.browser()?.isConnected() ? 'its page closed' : 'the browser died'
}

function explain(cause: unknown): unknown {
  const refusal = /(Unknown permission|Invalid timezone|Invalid locale).*/i.exec(messageOf(cause))?.[0]
  return refusal ? new ReticleError('INVALID_ARGUMENT', `emulate: ${refusal}.`, undefined, { cause }) : cause
}

async function openOnce(browser: Browser, id: string, options: TabOptions): Promise<BlankTab> {
  // The clock and the network are the lease's to set: offline, its first page could not load.
  const { permissions, device: name, time: _time, offline: _offline, ...emulate } = options.emulate ?? {}
  const device = name === undefined ? {} : deviceOptions(name)
  // Dev servers use self-signed certificates.
  const context = await browser.newContext({
    ...device,
    ...emulate,
    viewport: options.viewport ?? device.viewport ?? DEFAULT_VIEWPORT,
    ignoreHTTPSErrors: true,
  })
  try {
    const tab: Omit<BlankTab, 'page'> = { id, context, hasTouch: device.hasTouch }
    await Promise.all([
      exposeOneWay(context, LEASE_BINDING, (frame, text) => tab.onMessage?.(frame, text)),
      context.addInitScript(`((LEASE_ID) => {${LEASE_INIT_SCRIPT}\n})(${JSON.stringify(id)})`),
      permissions && context.grantPermissions(permissions),
    ])
    return Object.assign(tab, { page: await context.newPage() })
  } catch (error) {
    await closeContext(context)
    throw explain(error)
  }
}

/** Playwright never settles a `newPage` whose browser dies before the page's process has started. */
function whileConnected<Result>(browser: Browser, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The browser has gone.'))
    browser.once('disconnected', giveUp)
    work.then(resolve, reject).finally(() => browser.off('disconnected', giveUp))
  })
}

/** No app code has run in a blank tab, so one whose process dies as it opens is simply opened again. */
export async function openBlankTab(browser: Browser, id: string, options: TabOptions): Promise<BlankTab> {
  for (let opening = 1; ; opening++) {
    try {
      return await whileConnected(browser, openOnce(browser, id, options))
    } catch (cause) {
      if (cause instanceof ReticleError || !browser.isConnected()) throw cause
      if (opening < OPENINGS) continue
      const message = `The browser cannot open a tab: ${messageOf(cause).split('\n')[0]}`
      throw new ReticleError('BROWSER_UNAVAILABLE', message, 'Free some memory, then acquire again.', {
        cause,
      })
    }
  }
}
