import { randomInt } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { isAllowedUrl, LIMITS, ReticleError, type PageIdentity, type TabMessageOf } from '@reticle/core'
import { secretsMatch } from '@reticle/core/node'
import type { Apps } from '../../scope/apps.js'
import { identifyPage } from '../../scope/page-identity.js'
import type { Sessions } from '../../session/sessions.js'
import { AttachedTab } from './attached-tab.js'
import type { Line } from './page-link.js'

/** Through a dev server's proxy, a reloaded page's hello can overtake the close of its old socket. */
const OVERTAKE_MS = 500

const isSameApp = (a: PageIdentity | undefined, b: PageIdentity | undefined): boolean =>
  a?.projectId === b?.projectId && a?.checkout === b?.checkout && a?.folder === b?.folder

/** The tabs of people: who may be one, and which session each is. */
export class AttachedTabs extends EventEmitter<{ connect: [tab: AttachedTab, closed: AbortSignal] }> {
  readonly #apps: Apps
  readonly #sessions: Sessions
  readonly #tabs = new Set<AttachedTab>()

  constructor(apps: Apps, sessions: Sessions) {
    super()
    this.#apps = apps
    this.#sessions = sessions
  }

  /** Gives the socket its session until `closed` aborts, or throws why it gets none. */
  async attach(
    line: Line,
    origin: URL,
    hello: TabMessageOf<'hello'>,
    closed: AbortSignal,
  ): Promise<AttachedTab> {
    await this.#apps.caughtUp()
    const identity = identifyPage(this.#apps, origin.href, hello.identity)
    this.#requireAllowed(origin, identity)
    const claimed = (): AttachedTab | undefined =>
      [...this.#tabs].find(
        (tab) =>
          secretsMatch(hello.resume ?? '', tab.secret) &&
          tab.origin === origin.origin &&
          isSameApp(tab.session.identity, identity),
      )
    const link = claimed()?.link
    if (link?.connected)
      await Promise.allSettled([once(link, 'disconnect', { signal: AbortSignal.timeout(OVERTAKE_MS) })])
    closed.throwIfAborted()

    const earlier = claimed()
    const tab = earlier && !earlier.link.connected ? earlier : this.#create(origin, identity, hello)
    tab.connect(line, hello)
    closed.addEventListener('abort', () => tab.disconnect())
    this.#announce(tab, hello, closed)
    this.emit('connect', tab, closed)
    return tab
  }

  /** Off loopback, the page must be of a running dev server whose own project allows that host. */
  #requireAllowed(origin: URL, identity: PageIdentity | undefined): void {
    if (isAllowedUrl(origin, [])) return
    const app = this.#apps.list().find((running) => !running.byPage && isSameApp(running, identity))
    if (app && isAllowedUrl(origin, this.#apps.allowedHosts(app.projectId))) return
    throw new ReticleError(
      'URL_NOT_ALLOWED',
      `${origin.host} is not an allowed host of ${identity?.projectId ?? 'a running app'}.`,
      `Add "${origin.hostname}" to "allowedHosts" in that project's .reticle.json.`,
    )
  }

  #create(origin: URL, identity: PageIdentity | undefined, { state }: TabMessageOf<'hello'>): AttachedTab {
    if (this.#tabs.size >= LIMITS.attachedSessions) [...this.#tabs].find(({ link }) => !link.connected)?.end()
    if (this.#tabs.size >= LIMITS.attachedSessions) {
      const message = `${LIMITS.attachedSessions} tabs are attached, which is the limit (attachedSessions).`
      throw new ReticleError('LIMIT_EXCEEDED', message, 'Close some tabs.')
    }
    let id: string
    do id = `tab-${randomInt(100_000, 1_000_000)}`
    while (this.#sessions.find(id))
    const tab = new AttachedTab(id, origin.origin, identity, state)
    this.#tabs.add(tab)
    this.#sessions.add(tab.session)
    tab.session.ended.addEventListener('abort', () => this.#tabs.delete(tab))
    return tab
  }

  /** Where no dev server speaks for the app, its open tab does. */
  #announce(
    { session: { identity }, origin }: AttachedTab,
    hello: TabMessageOf<'hello'>,
    closed: AbortSignal,
  ): void {
    const isSpokenFor = this.#apps.list().some((app) => !app.byPage && isSameApp(app, identity))
    if (identity && hello.identity && !isSpokenFor) {
      this.#apps.announce({ ...identity, url: `${origin}/`, byPage: true }, closed)
    }
  }
}
