// Every lease downloads and runs this file. What only a person's tab needs is loaded later.
import type { Reticle } from './api.js'
import { connectPage } from './connect.js'
import { pageBridge } from './page/bridge.js'
import { report } from './page/feed.js'
import { plainJson } from './page/plain-json.js'

export type { ConnectOptions, Reticle, StoreSource } from './api.js'

/** False on a server, in a worker and in a unit test's simulated DOM. */
function inPage(): boolean {
  return typeof document !== 'undefined' && !/jsdom|HappyDOM/.test(globalThis.navigator?.userAgent)
}

/** A fault in Reticle, or in how it is called, must never become the app's. */
function harmless<Args extends unknown[]>(
  name: string,
  work: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    try {
      if (inPage()) work(...args)
    } catch (error) {
      console.warn(`[reticle] ${name}() failed:`, error)
    }
  }
}

export const reticle: Reticle = {
  connect: harmless('connect', (options) => connectPage(options ?? {})),

  signal: harmless('signal', (name, data) => {
    const signal = { type: 'signal', name: String(name), data: plainJson(data) } as const
    const { lease } = pageBridge()
    if (lease) lease.send(signal)
    else report(signal)
  }),

  store: harmless('store', (name, source) => {
    // A zustand hook is a function too, but may only be called while React renders.
    const read = 'getState' in source ? () => source.getState() : source
    if (typeof read !== 'function') throw new TypeError('Pass a function, or an object with getState().')
    pageBridge().stores.set(String(name), read)
  }),
}
