import { randomBytes } from 'node:crypto'
import { ReticleError, type PageIdentity, type Report, type TabMessageOf, type TabState } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Logged } from '../../session/event-log.js'
import { abandoned, isOpen } from '../../session/event-rules.js'
import { Session } from '../../session/session.js'
import { AttachedDriver } from './attached-driver.js'
import { PageLink, type Line } from './page-link.js'

/** A reload is quicker than this, so a tab that is gone for longer is no longer listed. */
const AWAY_MS = 2000
/** How long a tab may take to come back, from a slow build or a sign-in elsewhere, and keep its id. */
const RESUME_MS = 30_000
const OPEN_REQUESTS = 2000

/** A person's tab: its session, and the link that carries it from one document to the next. */
export class AttachedTab {
  readonly session: Session
  readonly link: PageLink
  /** The Origin that its browser vouched for. */
  readonly origin: string
  /** Whoever says this while the tab is disconnected is the tab. It changes with each use. */
  secret = ''
  readonly #requests = new LRUCache<number, Logged<'request'>>({ max: OPEN_REQUESTS })
  #timers: NodeJS.Timeout[] = []

  constructor(id: string, origin: string, identity: PageIdentity | undefined, state: TabState) {
    this.link = new PageLink(state)
    this.origin = origin
    this.session = new Session({
      id,
      leased: false,
      createDriver: (session) => new AttachedDriver(this.link, session),
    })
    this.session.identity = identity
    this.session.sdk = true
  }

  connect(line: Line, { document, state }: TabMessageOf<'hello'>): void {
    const { session, link } = this
    this.#timers.forEach(clearTimeout)
    this.secret = randomBytes(18).toString('base64url')
    session.away = false
    const isNew = document !== link.document
    if (isNew) {
      link.document = document
      for (const request of [...this.#requests.values()].filter(isOpen))
        session.events.update(request, abandoned(request))
      this.#requests.clear()
      session.events.add({ type: 'load', url: state.url })
    }
    this.setState(state, isNew)
    line.send({
      type: 'welcome',
      sessionId: session.id,
      resume: this.secret,
      projectId: session.identity?.projectId,
    })
    link.connect(line)
  }

  disconnect(): void {
    this.link.disconnect()
    this.#timers = [
      setTimeout(() => (this.session.away = true), AWAY_MS).unref(),
      setTimeout(() => this.end(), RESUME_MS).unref(),
    ]
  }

  end(): void {
    this.#timers.forEach(clearTimeout)
    this.session.end(
      new ReticleError(
        'SESSION_NOT_FOUND',
        `The person's tab ${this.session.id} was closed or left the app.`,
      ),
    )
  }

  setState(state: TabState, isNewDocument = false): void {
    const moved = isNewDocument || state.url !== this.link.state.url
    this.link.setState(state)
    if (moved) this.session.events.add({ type: 'route', url: state.url })
  }

  record({ reports, dropped }: TabMessageOf<'events'>): void {
    // The tab's buffer does not know which kinds it lost.
    for (const lane of dropped ? (['errors', 'logs', 'calls', 'signals'] as const) : []) {
      this.session.events.lose(lane, dropped)
    }
    for (const report of reports) this.#record(report)
  }

  #record({ event, key }: Report): void {
    const { events } = this.session
    // Only the daemon saves files, so a path from a page could only point an agent at some other file.
    if (event.type === 'download') event.path = undefined
    if (event.type !== 'request' || key === undefined) return void events.add(event)
    const earlier = this.#requests.get(key)
    if (earlier) this.session.updateRequest(earlier, event)
    const entry = earlier ?? this.session.addRequest(event)
    // The tab reads a blob or a form by itself, and may finish that after the request has ended.
    if (isOpen(event) || event.requestBody === undefined) this.#requests.set(key, entry)
    else this.#requests.delete(key)
  }
}
