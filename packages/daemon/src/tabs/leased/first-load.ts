import { once } from 'node:events'
import { messageOf, parseUrl, ReticleError, type Emulate, type ReadRequest } from '@reticle/core'
import type { Response } from 'playwright-core'
import { Deadline } from '../../deadline.js'
import type { Scope } from '../../scope/scope.js'
import { DocumentReplaced } from '../../session/driver.js'
import { withStamp } from '../../session/lease-stamp.js'
import type { LeasedTabs } from './leased-tabs.js'

const SDK_MS = 5000
const EMULATE_MS = 30_000
const FIRST_RENDER_MS = 10_000
const CRASH_REPORT_MS = 5000
/** A hanging image or font holds back `load` without keeping anyone from using the page. */
const SUBRESOURCES_MS = 20_000

async function navigate(tabs: LeasedTabs, url: URL, scope: Scope): Promise<Response | null> {
  try {
    return await tabs.page.goto(withStamp(url, tabs.main.id), { waitUntil: 'commit', timeout: 0 })
  } catch (cause) {
    const reason =
      /net::(\w+)/.exec(messageOf(cause))?.[1] ?? /Download is starting/.exec(messageOf(cause))?.[0]
    if (!reason) throw cause
    // A crash aborts the load before it is reported. A round trip to the page lets the report come first.
    if (reason === 'ERR_ABORTED')
      await new Deadline(CRASH_REPORT_MS).race(Promise.allSettled([tabs.page.evaluate('0')]), () => undefined)
    const own = scope.runningApps().map((app) => app.url)
    const hint = own.length
      ? `Your app is announced at ${own.join(', ')}; a path opens it wherever it runs.`
      : 'Start the dev server, or check the port. Reticle never starts it.'
    throw new ReticleError(
      'APP_UNREACHABLE',
      `${url.origin}${url.pathname} did not load (${reason}).`,
      hint,
      { cause },
    )
  }
}

/** A fresh context has nothing cached, so the network goes only once the app has loaded and asked for its data. */
async function goOffline({ main }: LeasedTabs): Promise<void> {
  const deadline = new Deadline(EMULATE_MS, main.ended)
  const settling = { probes: [], waitFor: 'requests', waitMs: FIRST_RENDER_MS } satisfies ReadRequest
  await main.driver
    .frames()[0]
    .call('read', settling, deadline)
    .catch((error: unknown) => {
      if (!(error instanceof DocumentReplaced)) throw error
    })
  await main.driver.controls.emulate({ offline: true }, deadline)
}

/** Opens the lease's first page, and returns what the caller should be warned of. Closing the context ends the wait. */
export async function loadFirstPage(
  tabs: LeasedTabs,
  url: URL,
  scope: Scope,
  emulate: Emulate = {},
): Promise<string[]> {
  const { page, main } = tabs
  const warnings: string[] = []
  if (emulate.time) await main.driver.controls.clock(emulate.time, 0, new Deadline(EMULATE_MS, main.ended))
  const response = await navigate(tabs, url, scope)
  if (response && response.status() >= 400)
    warnings.push(`The page was served with status ${response.status()}.`)

  await page.waitForLoadState('domcontentloaded', { timeout: 0 })
  await new Deadline(SUBRESOURCES_MS).race(page.waitForLoadState('load', { timeout: 0 }), () =>
    warnings.push(`Some of the page's files were still loading after ${SUBRESOURCES_MS / 1000} s.`),
  )

  const landed = parseUrl(main.driver.url())?.origin
  if (landed !== url.origin)
    warnings.push(
      `${url.origin} redirected to ${landed}. If that is a sign-in, pass it once and save a profile.`,
    )

  if (!main.sdk && !tabs.sdkProblem && main.identity) {
    await new Deadline(SDK_MS, main.ended).race(once(tabs, 'hello'), () =>
      warnings.push(
        "The app's SDK did not connect, so state and signal checks cannot pass. Check that the page calls reticle.connect().",
      ),
    )
  }
  if (emulate.offline) await goOffline(tabs)
  return tabs.sdkProblem ? [...warnings, tabs.sdkProblem] : warnings
}
