import { setTimeout as delay } from 'node:timers/promises'
import { messageOf, ReticleError, serverKey, type SessionList } from '@reticle/core'
import { readJsonFile, readSettings, type Home } from '@reticle/core/node'
import type { Page } from 'playwright-core'
import { launchBrowser } from '../browser/launch-browser.js'
import { Apps } from '../scope/apps.js'
import { ownApp, resolveDestination } from '../scope/destination.js'
import { Scope } from '../scope/scope.js'
import { captureState, readSessionStores, unsavedIn, type SessionStores } from './browser-state.js'
import {
  profileOwner,
  requireProfileName,
  storageStateSchema,
  writeProfile,
  type SavedProfile,
  type StorageState,
} from './profile.js'
import { isPlainLoopback } from './rebase.js'

const SNAPSHOT_MS = 250

/** Runs in the command's own process, which has the person's display; the daemon may have none. */
export interface LoginRequest {
  home: Home
  name: string
  folder: string
  url?: string
  /** As the daemon lists them. */
  apps: SessionList['apps']
}

function scopeFor({ home, folder, apps }: LoginRequest): Scope {
  const known = new Apps(home)
  for (const app of apps.toReversed()) known.announce(app, new AbortController().signal)
  return new Scope(known, [folder])
}

/** A storage state does not say which of its origins is the app, and may come from a run on another port. */
function appOriginIn({ cookies, origins }: StorageState, appUrl: URL | undefined): string {
  const urls = origins.map(({ origin }) => new URL(origin))
  const same = appUrl && urls.find((url) => serverKey(url) === serverKey(appUrl))
  const local = urls.filter((url) => isPlainLoopback(url.hostname))
  if (!same && local.length > 1) {
    const message = `The file holds storage for ${local.map((url) => url.origin).join(' and ')}.`
    throw new ReticleError('INVALID_ARGUMENT', message, 'Say which is the app with --url.')
  }
  const cookieHost = cookies.map(({ domain }) => domain.replace(/^\./, '')).find(isPlainLoopback)
  return (
    (same ?? local[0])?.origin ??
    (cookieHost ? `http://${cookieHost}` : (appUrl?.origin ?? 'http://localhost'))
  )
}

/** A named URL may be where the app ran when the file was made, and serve nothing now. */
function runningUrl(scope: Scope, named: URL | undefined): URL | undefined {
  if (named && scope.apps.at(named).length) return named
  return scope.runningApps().length ? new URL(ownApp(scope).url) : undefined
}

export function importProfile(request: LoginRequest, file: string): SavedProfile {
  const scope = scopeFor(request)
  const named = request.url === undefined ? undefined : resolveDestination(scope, request.url)
  const running = runningUrl(scope, named)
  const state = readJsonFile(file, storageStateSchema, { asWritten: true })
  if (!state.cookies.length && !state.origins.length) {
    const hint = "Give a file written by Playwright's context.storageState()."
    throw new ReticleError('INVALID_CONFIG', `${file} has no "cookies" and no "origins".`, hint)
  }
  const owner = { projectId: profileOwner(scope, running), name: request.name }
  return writeProfile(request.home, { ...owner, appOrigin: appOriginIn(state, named ?? running) }, state)
}

/** Session storage dies with its tab, so it is read again and again until the person is done. */
async function watchUntilDone(page: Page, confirmed: Promise<void>): Promise<SessionStores> {
  const stores: SessionStores = new Map()
  let isConfirmed = false
  void confirmed.then(() => (isConfirmed = true))
  for (let isLast = false; !isLast && !page.isClosed(); await delay(isLast ? 0 : SNAPSHOT_MS)) {
    isLast = isConfirmed
    for (const [origin, items] of await readSessionStores(page)) stores.set(origin, items)
  }
  return stores
}

function requireDisplay(): void {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return
  throw new ReticleError(
    'BROWSER_UNAVAILABLE',
    'There is no display to open a window on.',
    'Sign in on another machine, and import its Playwright storage state with --from.',
  )
}

/** Opens a window, and saves once `askPerson` resolves or the person closes it. */
export async function signInVisibly(
  request: LoginRequest,
  askPerson: (url: URL) => Promise<void>,
): Promise<SavedProfile> {
  const { home, name } = request
  requireProfileName(name)
  const scope = scopeFor(request)
  const url = resolveDestination(scope, request.url)
  requireDisplay()
  const { browserPath } = readSettings()
  const showsWindows = browserPath !== undefined && !/headless[-_]shell/.test(browserPath)
  const browser = await launchBrowser({ visible: true, browserPath: showsWindows ? browserPath : undefined })
  try {
    const context = await browser.newContext({ viewport: null, ignoreHTTPSErrors: true })
    const page = await context.newPage()
    // With no listener Playwright would dismiss the dialogs that are the person's to answer.
    context.on('dialog', () => {})
    await page.goto(url.href, { waitUntil: 'commit' }).catch((cause: unknown) => {
      const reason = /net::(\w+)/.exec(messageOf(cause))?.[1] ?? 'no answer'
      throw new ReticleError('APP_UNREACHABLE', `${url.href} did not load (${reason}).`, undefined, { cause })
    })
    const state = await captureState(context, await watchUntilDone(page, askPerson(url)))
    const saved = writeProfile(
      home,
      { projectId: profileOwner(scope, url), name, appOrigin: url.origin },
      state,
    )
    return { ...saved, warnings: await unsavedIn(page) }
  } catch (cause) {
    if (browser.isConnected()) throw cause
    const hint = 'Run it again, and press Enter in the terminal once you are signed in.'
    throw new ReticleError('CANCELLED', 'The browser was quit before anything was saved.', hint, { cause })
  } finally {
    await browser.close()
  }
}
