import { EventEmitter, once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { serverKey, type AskPlugin, type PageIdentity } from '@reticle/core'
import {
  discardFile,
  isAlive,
  pluginsOff,
  readProjectConfig,
  type Home,
  type PluginOff,
} from '@reticle/core/node'

const CATCH_UP_MS = 5000

export interface AnnouncedApp extends PageIdentity {
  url: string
  /** Set when only a page has spoken for the app. A dev server's word outranks it. */
  byPage?: boolean
  /** Set when its plugin can serve the base's code. */
  askPlugin?: AskPlugin
}

/** The apps that are running now. A record lasts only as long as whoever announced it. */
export class Apps {
  readonly #home: Home
  readonly #records = new Set<AnnouncedApp>()
  /** Markers that need no more waiting for: announced, or given up on. */
  #settledMarkers = new Set<string>()
  readonly #changes = new EventEmitter().setMaxListeners(0)

  constructor(home: Home) {
    this.#home = home
  }

  announce(app: AnnouncedApp, lifetime: AbortSignal, marker?: string): void {
    if (lifetime.aborted) return
    this.#records.add(app)
    lifetime.addEventListener('abort', () => this.#records.delete(app))
    if (marker) this.#settledMarkers.add(marker)
    this.#changes.emit('announce')
  }

  /** Newest first, each app once for each server that it runs on. */
  list(): AnnouncedApp[] {
    const records = [...this.#records].reverse()
    const server = (app: AnnouncedApp): string => serverKey(new URL(app.url))
    const devServers = new Set(records.filter((app) => !app.byPage).map(server))
    const seen = new Set<string>()
    return records.filter((app) => {
      const key = `${server(app)} ${app.projectId} ${app.folder}`
      if (seen.has(key) || (app.byPage && devServers.has(server(app)))) return false
      seen.add(key)
      return true
    })
  }

  /** Usually one; two apps can hold one port on different loopback addresses. */
  at(url: URL): AnnouncedApp[] {
    return this.list().filter((app) => serverKey(new URL(app.url)) === serverKey(url))
  }

  /** Dev servers that are running, but have announced nothing because their plugin is off. */
  turnedOff(): PluginOff[] {
    return pluginsOff(this.#home)
  }

  /** The hosts that dev servers' projects allow, or one project's. Read afresh, so an edit needs no restart. */
  allowedHosts(projectId?: string): string[] {
    return this.list()
      .filter((app) => !app.byPage && (projectId === undefined || app.projectId === projectId))
      .flatMap((app) => {
        try {
          return (app.folder && readProjectConfig(app.folder).allowedHosts) || []
        } catch {
          // A broken file allows nothing. The plugin and that project's own calls report it.
          return []
        }
      })
  }

  /** Waits for dev servers that are running but have not reached this daemon yet, as after its restart. */
  async caughtUp(): Promise<void> {
    let missing = this.#missingMarkers()
    if (missing.length === 0) return
    const signal = AbortSignal.timeout(CATCH_UP_MS)
    while (missing.length > 0 && !signal.aborted) {
      await Promise.allSettled([once(this.#changes, 'announce', { signal })])
      missing = missing.filter((marker) => !this.#settledMarkers.has(marker))
    }
    for (const marker of missing) this.#settledMarkers.add(marker)
  }

  #missingMarkers(): string[] {
    const folder = this.#home.apps
    const markers = existsSync(folder)
      ? readdirSync(folder).filter((name) => /^\d+-[\da-f]{8}$/.test(name))
      : []
    this.#settledMarkers = new Set(markers.filter((marker) => this.#settledMarkers.has(marker)))
    return markers.filter((marker) => {
      if (isAlive(Number.parseInt(marker))) return !this.#settledMarkers.has(marker)
      discardFile(join(folder, marker))
      return false
    })
  }
}
