import { messageOf, parseUrl, ReticleError } from '@reticle/core'
import type { BrowserContext, Page } from 'playwright-core'
import * as z from 'zod'
import { closeContext, forgetHistory } from '../browser/blank-tab.js'
import { storageStateSchema, type StorageState } from './profile.js'

type Items = StorageState['origins'][number]['sessionStorage']
/** One tab's session storage, by origin. */
export type SessionStores = Map<string, Items>

const entriesSchema = z.array(z.tuple([z.string(), z.string()]))
const READ_SESSION_STORAGE = `Array.from({ length: sessionStorage.length }, (_, index) => sessionStorage.key(index))
  .map((name) => [name, sessionStorage.getItem(name)])`

/** Playwright's storage state leaves session storage out. A sandboxed or vanishing frame has none to give. */
export async function readSessionStores(page: Page): Promise<SessionStores> {
  const readings = page.frames().map(async (frame): Promise<[string, Items][]> => {
    const url = parseUrl(frame.url())
    if (!url?.protocol.startsWith('http')) return []
    const entries = entriesSchema.parse(await frame.evaluate(READ_SESSION_STORAGE))
    return [[url.origin, entries.map(([name, value]) => ({ name, value }))]]
  })
  const settled = await Promise.allSettled(readings)
  return new Map(settled.flatMap((reading) => (reading.status === 'fulfilled' ? reading.value : [])))
}

/** Finds the classes in IndexedDB that Playwright saves as empty objects. A key that is not extractable cannot be read at all. */
const FIND_UNSAVED = `(async () => {
  const found = new Set()
  const result = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }))
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name))
    for (const store of database.objectStoreNames) {
      const values = new Set(await result(database.transaction(store).objectStore(store).getAll()))
      for (const value of values) {
        const kind = Object.prototype.toString.call(value).slice(8, -1)
        if (/^(Object|Array|Map|Set)$/.test(kind)) for (const inner of /Map|Set/.test(kind) ? value : Object.values(value)) values.add(inner)
        else if (!/^(Null|Undefined|Boolean|Number|BigInt|String|Date|RegExp|Error|ArrayBuffer|\\w+\\d+\\w*Array)$/.test(kind))
          found.add('a ' + kind + ' in the IndexedDB store ' + JSON.stringify(name + '/' + store))
      }
    }
    database.close()
  }
  return [...found].slice(0, 5)
})()`

/** Names what the page holds and a profile cannot. A frame that has no storage, or has gone, loses nothing. */
export async function unsavedIn(page: Page): Promise<string[]> {
  const readings = page
    .frames()
    .map(async (frame) => z.array(z.string()).parse(await frame.evaluate(FIND_UNSAVED)))
  const settled = await Promise.allSettled(readings)
  const lost = settled.flatMap((reading) => (reading.status === 'fulfilled' ? reading.value : []))
  return [...new Set(lost)].map(
    (what) => `Not kept: ${what}. If the sign-in needs it, sign in on each lease instead.`,
  )
}

export async function captureState(context: BrowserContext, stores: SessionStores): Promise<StorageState> {
  const state = storageStateSchema.parse(await context.storageState({ indexedDB: true }))
  for (const [origin, sessionStorage] of stores) {
    const known = state.origins.find((entry) => entry.origin === origin)
    if (known) known.sessionStorage = sessionStorage
    else if (sessionStorage.length)
      state.origins.push({ origin, localStorage: [], sessionStorage, indexedDB: [] })
  }
  return state
}

/**
 * Writes from an empty stand-in page at each origin, which no server sees. An init script would write
 * again on every load, and so undo a sign-out.
 */
async function restoreSessionStores(page: Page, origins: StorageState['origins']): Promise<void> {
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  for (const { origin, sessionStorage } of origins) {
    await page.goto(origin)
    await page.evaluate(
      `for (const { name, value } of ${JSON.stringify(sessionStorage)}) sessionStorage.setItem(name, value)`,
    )
  }
  await page.goto('about:blank')
  await page.unrouteAll()
  await forgetHistory(page)
}

/** For a tab in which no app code has run yet. Leaves no context behind if it fails. */
export async function restoreState(page: Page, state: StorageState, profile: string): Promise<void> {
  const lasting = state.origins.filter((entry) => entry.localStorage.length || entry.indexedDB.length)
  const withSession = state.origins.filter((entry) => entry.sessionStorage.length)
  try {
    if (lasting.length) await page.context().setStorageState({ cookies: state.cookies, origins: lasting })
    else await page.context().addCookies(state.cookies)
    if (withSession.length) await restoreSessionStores(page, withSession)
  } catch (cause) {
    if (page.isClosed())
      throw new ReticleError('LEASE_ENDED', 'The browser died while the lease was being signed in.')
    await closeContext(page.context())
    const message = `The browser refused the profile "${profile}": ${messageOf(cause).split('\n')[0]}`
    throw new ReticleError('INVALID_CONFIG', message, 'Save the profile again.', { cause })
  }
}
