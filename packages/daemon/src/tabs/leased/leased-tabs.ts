import { EventEmitter } from 'node:events'
import {
  decodeMessage,
  leaseMessageSchema,
  LIMITS,
  parseUrl,
  PROTOCOL,
  ReticleError,
  VERSION,
} from '@reticle/core'
import type { BrowserContext, Frame, Page } from 'playwright-core'
import { whyClosed, type BlankTab } from '../../browser/blank-tab.js'
import { pipeOf } from '../../browser/pipe.js'
import type { Apps } from '../../scope/apps.js'
import { identifyPage } from '../../scope/page-identity.js'
import type { EventLog } from '../../session/event-log.js'
import { Session } from '../../session/session.js'
import type { Sessions } from '../../session/sessions.js'
import { ContextConditions } from './conditions.js'
import { FLOODED } from './console-budget.js'
import type { ContextParts } from './leased-controls.js'
import { LeasedDriver } from './leased-driver.js'
import { watchLease } from './watch-lease.js'

const STOPPED = {
  type: 'console',
  level: 'error',
  uncaught: true,
  text: 'Reticle stopped a script that flooded the browser for seconds without ever yielding.',
} as const

export interface LeasedTabsOptions {
  apps: Apps
  sessions: Sessions
  profile?: string
  /** Where downloads go. The next daemon clears it if this one is killed. */
  tempFolder: string
  /** For a further context of a lease: whose it is, and the lease's first tab. */
  user?: { name: string; opener: Session }
}

/** The tabs of one leased context as sessions: the main one and its popups. */
export class LeasedTabs extends EventEmitter<{ hello: []; lost: [why: string] }> {
  readonly context: BrowserContext
  readonly page: Page
  readonly main: Session
  /** The Playwright server that holds the context, if it is not this machine's browser. */
  readonly endpoint?: string
  /** Set when the app's SDK speaks another protocol. */
  sdkProblem?: string
  /** The contexts of the lease's other users, by name. */
  readonly users = new Map<string, LeasedTabs>()
  readonly #shared: ContextParts
  readonly #options: LeasedTabsOptions
  readonly #sessions = new WeakMap<Page, Session>()
  readonly #record: ReturnType<typeof watchLease>
  #popupCount = 0

  constructor(tab: BlankTab, options: LeasedTabsOptions) {
    super()
    this.context = tab.context
    this.page = tab.page
    this.endpoint = tab.remote?.name
    this.#options = options
    const conditions = new ContextConditions(tab.context)
    this.#shared = { conditions, tempFolder: options.tempFolder, hasTouch: tab.hasTouch }
    this.main = this.#adopt(tab.page, tab.id, options.user?.opener, options.user?.name)
    tab.onMessage = (frame, text) => this.#receive(frame, text)
    tab.context.on('page', (page) => this.sessionOf(page))
    tab.page.on('crash', () => this.emit('lost', 'its page crashed'))
    tab.page.on('close', () => void whyClosed(tab).then((why) => this.emit('lost', why)))
    this.#record = watchLease(
      tab.context,
      this.main,
      (page) => this.sessionOf(page),
      () => this.emit('lost', FLOODED),
    )
    // The pipe knows a lease and not its tabs, so each of them may have lost it.
    const logs = (): EventLog[] => [this.main, ...this.main.popups].map(({ events }) => events)
    pipeOf(tab.context)
      ?.allowanceOf(tab.context)
      ?.on('leftOut', (lane, count) => logs().forEach((events) => events.lose(lane, count)))
      .on('stopped', () => logs().forEach((events) => events.add(STOPPED)))
  }

  /** A popup belongs to the main session, whichever tab opened it, and takes no slot. */
  sessionOf(page: Page): Session {
    const known = this.#sessions.get(page)
    if (known) return known
    const popup = this.#adopt(
      page,
      `${this.main.id}-popup${++this.#popupCount}`,
      this.main.opener ?? this.main,
    )
    const end = (why: string): void =>
      popup.end(new ReticleError('LEASE_ENDED', `${popup.id} ${why}.`, `Carry on in ${this.main.id}.`))
    page.on('close', () => end('has closed'))
    page.on('crash', () => end('crashed'))
    this.main.addPopup(popup)
    if (this.main.ended.aborted) end('has closed')
    if (this.context.pages().length > LIMITS.popups + 1) this.closePopup(popup)
    return popup
  }

  /** These tabs, or those of the user that the session belongs to. */
  holding(session: Session): LeasedTabs {
    const isTheirs = ({ main }: LeasedTabs): boolean => main === session || main.popups.includes(session)
    return [...this.users.values()].find(isTheirs) ?? this
  }

  closePopup(popup: Session): void {
    const page = this.context.pages().find((candidate) => this.#sessions.get(candidate) === popup)
    popup.end(new ReticleError('LEASE_ENDED', `${popup.id} was closed.`, `Carry on in ${this.main.id}.`))
    void Promise.allSettled([page?.close()])
  }

  end(reason: ReticleError): void {
    for (const user of [...this.users.values()]) user.end(reason)
    for (const session of [...this.main.popups, this.main]) session.end(reason)
  }

  #adopt(page: Page, id: string, opener?: Session, user?: string): Session {
    const { apps, sessions, profile } = this.#options
    const session = new Session({
      id,
      leased: true,
      opener,
      user,
      profile,
      createDriver: (own) => new LeasedDriver(page, own, this.#shared),
    })
    this.#sessions.set(page, session)
    sessions.add(session)
    session.identity = identifyPage(apps, page.url())
    // Covers documents that run no script, such as an error page.
    let origin = parseUrl(page.url())?.origin
    page.on('framenavigated', (frame) => {
      if (frame !== page.mainFrame() || origin === parseUrl(frame.url())?.origin) return
      origin = parseUrl(frame.url())?.origin
      this.#beginDocument(session, frame)
    })
    return session
  }

  #beginDocument(session: Session, frame: Frame): void {
    session.sdk = false
    session.identity = identifyPage(this.#options.apps, frame.url())
  }

  #receive(frame: Frame, text: unknown): void {
    if (typeof text !== 'string' || text.length > LIMITS.pageMessageBytes) return
    const message = decodeMessage(leaseMessageSchema, text)
    if (!message) return
    const session = this.sessionOf(frame.page())
    if (!frame.parentFrame() && message.type === 'document') this.#beginDocument(session, frame)
    if (!frame.parentFrame() && message.type === 'hello') {
      session.identity = identifyPage(this.#options.apps, frame.url(), message.identity)
      session.sdk = message.protocol === PROTOCOL
      this.sdkProblem = session.sdk
        ? undefined
        : `The app's SDK is Reticle ${JSON.stringify(message.version)} (protocol ${message.protocol}) and the daemon is ${VERSION} (protocol ${PROTOCOL}). Install one version, restart the dev server and run "reticle stop".`
      this.emit('hello')
    }
    this.#record(message, frame)
  }
}
