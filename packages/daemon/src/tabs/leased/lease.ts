import { ReticleError, serverKey, type PageIdentity } from '@reticle/core'
import type { BrowserContext, Page } from 'playwright-core'
import { closeContext, type BlankTab, type TabOptions } from '../../browser/blank-tab.js'
import type { Browsers } from '../../browser/browsers.js'
import { Coverage } from '../../browser/coverage.js'
import { LeaseCode, mayBeAppCode } from '../../change/lease-code.js'
import { restoreState } from '../../profiles/browser-state.js'
import type { Profile } from '../../profiles/profile.js'
import { rebaseProfile } from '../../profiles/rebase.js'
import type { Apps } from '../../scope/apps.js'
import { resolveDestination } from '../../scope/destination.js'
import { requireInScope } from '../../scope/refusals.js'
import type { Scope } from '../../scope/scope.js'
import type { Sessions } from '../../session/sessions.js'
import { loadFirstPage } from './first-load.js'
import { LeasedTabs, type LeasedTabsOptions } from './leased-tabs.js'

export interface LeaseRequest extends TabOptions {
  scope: Scope
  /** Whether `project` chose the scope, which then holds for the acquiring client's later calls. */
  hasOwnScope: boolean
  url?: string
  profile?: string
  /** What that profile holds. */
  signIn?: Profile
  label?: string
  /** A flow run's lease, which lets interactive ones pass in the queue. */
  background?: boolean
  /** A proof's replay, in the slot of the lease that its caller keeps. It waits for no slot of its own. */
  sharesSlot?: boolean
  /** Called when it leaves the queue. */
  onSlot?: () => void
  /** Called for each of its contexts, before that loads a page. */
  prepare?: (context: BrowserContext) => Promise<unknown>
  /** Whether to count what the pages run, from the first load on. Asked when it leaves the queue. */
  needsCounting?: (app: PageIdentity) => Promise<boolean>
}

/** A loaded context. */
export interface Lease {
  tabs: LeasedTabs
  startUrl: URL
  /** The app that it was opened on, wherever the tab has gone since. */
  app?: PageIdentity
  /** What its pages have run, for an app whose folder is known. */
  code?: LeaseCode
  openedAt: number
  warnings: string[]
  /** Set while its last screen is being pictured, which its context stays open for. Never rejects. */
  picturing?: Promise<unknown>
}

export interface LeaseSources {
  apps: Apps
  sessions: Sessions
  browsers: Browsers
}

export async function closeLease({ tabs }: Pick<Lease, 'tabs'>): Promise<void> {
  tabs.end(new ReticleError('LEASE_ENDED', `${tabs.main.id} ended before it was handed out.`))
  await Promise.all([tabs, ...tabs.users.values()].map(({ context }) => closeContext(context)))
}

interface Opening {
  signal: AbortSignal
  onLost: (why: string) => void
  user?: LeasedTabsOptions['user']
  beforeLoad?: (page: Page) => Promise<void> | undefined
}

/** Makes a blank tab into a loaded one, for each context of a lease. Closes it if that fails or `signal` aborts. */
export async function loadContext(
  { apps, sessions, browsers }: LeaseSources,
  request: LeaseRequest,
  tab: BlankTab,
  startUrl: URL,
  { signal, onLost, user, beforeLoad }: Opening,
): Promise<Pick<Lease, 'tabs' | 'warnings'>> {
  const { scope, profile, signIn, emulate } = request
  if (profile && signIn) await restoreState(tab.page, rebaseProfile(signIn, startUrl), profile)
  const tabs = new LeasedTabs(tab, { apps, sessions, profile, user, tempFolder: browsers.tempFolder })
  const abandon = (): void => void closeLease({ tabs })
  const lost = new Promise<void>((resolve) => tabs.once('lost', () => resolve()))
  tabs.on('lost', (why) => signal.aborted || onLost(why))
  signal.addEventListener('abort', abandon)
  try {
    signal.throwIfAborted()
    await request.prepare?.(tabs.context)
    await beforeLoad?.(tab.page)
    const warnings = await loadFirstPage(tabs, startUrl, scope, emulate)
    requireInScope(scope, tabs.main.identity, new URL(tabs.main.driver.url()).origin)
    return { tabs, warnings }
  } catch (error) {
    // Lets a crash be reported as that, and not as the failed load that it caused.
    if (tabs.page.isClosed()) await lost
    tabs.removeAllListeners('lost')
    await closeLease({ tabs })
    throw error
  } finally {
    signal.removeEventListener('abort', abandon)
  }
}

/** Leaves no context behind if it fails or `signal` aborts. */
export async function openLease(
  sources: LeaseSources,
  request: LeaseRequest,
  opening: Opening,
): Promise<Lease> {
  request.onSlot?.()
  // Resolved anew, since the app may have moved while this waited in the queue.
  const startUrl = resolveDestination(request.scope, request.url)
  const { apps, browsers } = sources
  // A backend may serve the page, and the dev server only its scripts.
  const expected = apps.at(startUrl)[0] ?? request.scope.runningApps()[0]
  const needsCounting = expected && request.needsCounting?.(expected).catch(() => false)
  const coverage = expected && new Coverage(mayBeAppCode)
  const beforeLoad = async (page: Page): Promise<void> => {
    await coverage?.watch(page)
    if (await needsCounting) await coverage?.start()
  }
  const tab = await browsers.openTab(request, opening.signal)
  const { tabs, warnings } = await loadContext(sources, request, tab, startUrl, { ...opening, beforeLoad })
  const app = tabs.main.identity ?? apps.at(startUrl)[0]
  const lease: Lease = { tabs, startUrl, app, openedAt: Date.now(), warnings }
  const folder = app?.folder
  const isForeign = (url: URL): boolean => apps.at(url).some((other) => other.folder !== folder)
  if (coverage && folder !== undefined) lease.code = new LeaseCode(coverage, startUrl, folder, isForeign)
  tabs.on('hello', () => {
    const isAtStart = serverKey(new URL(tabs.main.driver.url())) === serverKey(startUrl)
    if (isAtStart) lease.app ??= tabs.main.identity
  })
  return lease
}
