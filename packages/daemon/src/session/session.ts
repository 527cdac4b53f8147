import {
  isReticleError,
  SecretMasker,
  type EventOf,
  type FlowStep,
  type PageIdentity,
  type ReticleError,
} from '@reticle/core'
import { LRUCache } from 'lru-cache'
import { Deadline } from '../deadline.js'
import { ComingBodies } from './bodies.js'
import { CallQueue } from './call-queue.js'
import type { CheckWindow, Overturned, Pass } from './check-window.js'
import type { Driver } from './driver.js'
import { EventLog, type Logged } from './event-log.js'
import { learnSecrets } from './event-rules.js'
import { Journal } from './journal.js'
import { errorIn } from './operations.js'
import { PageExits } from './page-exits.js'
import { PageWork } from './page-work.js'
import { expand, newUnique, secretsIn, type Vars } from './placeholders.js'
import { RefTable } from './refs.js'

const ENDING_MS = 2000
const STREAMS_KEPT = 200
const CLOSED_TABS_URLS_KEPT = 5000

export interface SessionOptions {
  id: string
  leased: boolean
  createDriver(session: Session): Driver
  /** The lease's first tab, for a popup or another user's tab. */
  opener?: Session
  /** The name that steps give as `as`, for another user's tab. */
  user?: string
  /** The profile that the lease started from. */
  profile?: string
}

/** One tab, leased or attached, and all that the daemon knows of it. */
export class Session {
  readonly id: string
  readonly leased: boolean
  readonly opener?: Session
  readonly user?: string
  /** The lease's other users, by name. Only its first tab has any. */
  readonly users = new Map<string, Session>()
  readonly profile?: string
  readonly events = new EventLog()
  /** Shared with the tab's popups, since a password typed in one can turn up in the other. */
  readonly secrets: SecretMasker
  /** The popups that are open, in order. */
  popups: Session[] = []
  /** Whether steps were done in a popup that has closed since. */
  usedClosedPopup = false
  readonly refs = new RefTable()
  /** What a flow is saved from. */
  readonly journal = new Journal()
  /** What `${unique}` stands for, in a lease and its popups alike. */
  readonly unique: string
  readonly bodies = new ComingBodies(this.events)
  readonly exits = new PageExits()
  /** The addresses of the streams whose server-sent events the page reports. */
  readonly seenStreams = new LRUCache<string, true>({ max: STREAMS_KEPT })
  readonly driver: Driver
  /** Whose page the tab shows now; undefined when it is nobody's. */
  identity?: PageIdentity
  /** Whether the app's SDK has connected in the current document. */
  sdk = false
  /** A person's tab that has disconnected and may yet come back. It is not listed meanwhile. */
  away = false
  /** The tab has started a shared worker or a service worker, whose sockets are not seen. */
  hasUnseenWorker = false
  /** Undefined before the first act. */
  latestAct?: CheckWindow
  readonly work = new PageWork(this.events)
  /** Oldest first. */
  readonly passes = new Set<Pass>()
  /** Not yet reported. */
  readonly overturned: Overturned[] = []
  readonly #codeOfClosedTabs = new Set<string>()
  readonly #calls = new CallQueue()
  readonly #ending = new AbortController()

  constructor(options: SessionOptions) {
    this.id = options.id
    this.leased = options.leased
    this.opener = options.opener
    this.user = options.user
    this.profile = options.profile
    this.secrets = options.opener?.secrets ?? new SecretMasker()
    this.unique = options.opener?.unique ?? newUnique()
    this.driver = options.createDriver(this)
  }

  /** Aborts when the session ends, with the ReticleError that says why. */
  get ended(): AbortSignal {
    return this.#ending.signal
  }

  /** The documents and scripts that this tab, its popups and the lease's other users have asked for. */
  codeUrls(): string[] {
    const own = this.events
      .since(0, 'request')
      .flatMap(({ resource, url }) => (resource === 'document' || resource === 'code' ? url : []))
    const others = [...this.popups, ...this.users.values()].flatMap((tab) => tab.codeUrls())
    return [...new Set([...own, ...others, ...this.#codeOfClosedTabs])]
  }

  end(reason: ReticleError): void {
    if (this.opener) {
      const kept = this.opener.#codeOfClosedTabs
      for (const url of this.codeUrls()) if (kept.size < CLOSED_TABS_URLS_KEPT) kept.add(url)
    }
    this.#ending.abort(reason)
  }

  /** Once a popup has closed, its log is let go, and only its last address stays in this tab's. */
  addPopup(popup: Session): void {
    this.popups.push(popup)
    popup.ended.addEventListener('abort', () => {
      this.popups = this.popups.filter((other) => other !== popup)
      this.usedClosedPopup ||= popup.journal.entries.length > 0
      const opening = this.events.since(0, 'popup').find(({ sessionId }) => sessionId === popup.id)
      if (opening) this.events.update(opening, { url: popup.driver.url() })
      // Whatever still holds one of its requests would keep all of them alive. A call under way reads them first.
      void popup.#calls.idle.then(() => popup.events.dropAll())
    })
  }

  addRequest(event: EventOf<'request'>): Logged<'request'> {
    return this.events.add({ ...event, ...this.#readFrom(event) })
  }

  updateRequest(entry: Logged<'request'>, change: Partial<EventOf<'request'>>): void {
    this.events.update(entry, { ...change, ...this.#readFrom(change) })
  }

  #readFrom(request: Partial<EventOf<'request'>>): { bodyError?: string } {
    learnSecrets(this.secrets, request)
    return request.responseBody ? { bodyError: errorIn(request.responseBody) } : {}
  }

  /** Fills in placeholders. The secrets that the steps hold are masked from then on. */
  expand(steps: FlowStep[], vars: Vars, unique = this.unique): FlowStep[] {
    const expanded = expand(steps, unique, vars)
    for (const [, secret] of secretsIn(steps, vars)) this.secrets.learn(secret)
    return expanded
  }

  /** Runs `work` after this session's earlier calls. Its deadline also aborts when the session ends. */
  run<Result>(deadline: Deadline, work: (deadline: Deadline) => Promise<Result>): Promise<Result> {
    const own = new Deadline(deadline.remaining(), AbortSignal.any([deadline.signal, this.ended]))
    return this.#calls.run(own, async () => {
      this.requireAccess()
      return work(own).catch(async (error: unknown) => Promise.reject(await this.causeOf(error)))
    })
  }

  /** A pause covers the log as well as the page. */
  requireAccess(): void {
    const refusal = this.driver.refusal?.()
    if (refusal) throw refusal
  }

  /** A dying browser fails the call under way a moment before it is known to have died. */
  async causeOf(error: unknown): Promise<unknown> {
    if (isReticleError(error) || !this.leased) return error
    return new Deadline(ENDING_MS, this.ended)
      .race(new Promise(() => {}), () => error)
      .catch((reason: unknown) => reason)
  }
}

/** What the agent should know of what happened in a tab, and in those of the lease's other users. */
export function takeWarnings(session: Session): string[] {
  return [session, ...session.users.values()].flatMap(({ driver }) => driver.controls.takeWarnings())
}

/** A call that has its turn on a session. */
export interface SessionCall {
  session: Session
  /** Aborts on cancellation and when the session ends. Answer by then with what is done so far. */
  deadline: Deadline
  /** No timeout was given, so a failure need not wait it out once it is certain. */
  failsEarly?: boolean
  /** Above 1, leases outnumber the cores, and each page runs that many times slower. */
  leasesPerCore(): number
  /** The caller's checkout and the one that it picked with `project`. */
  checkouts: string[]
  /** The caller's RETICLE_VAR_* values. */
  vars: Record<string, string>
  /**
   * Throws unless the page that the tab shows now is in the caller's scope. Call it before each step
   * but `navigate` and `back`, and after each reading of the page, since a tab can stray at any time.
   */
  requireScope(): void
  /** A URL or path as an absolute URL that the caller may open, or throws why not. */
  resolveUrl(value: string): URL
  /** The same call on another tab of the lease. */
  on(session: Session): SessionCall
  /** The tab of the lease's user of that name, which is opened if this is the first time. */
  userNamed(name: string, deadline: Deadline): Promise<{ session: Session; warnings: string[] }>
}
