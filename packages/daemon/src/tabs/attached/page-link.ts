import { EventEmitter, once } from 'node:events'
import { ReticleError, type MessageToTab, type TabMessageOf, type TabState } from '@reticle/core'
import type { Deadline } from '../../deadline.js'
import { answeredBy, DocumentReplaced } from '../../session/driver.js'

/** One open page socket, as its session sees it. */
export interface Line {
  send(message: MessageToTab): void
}

interface Pending {
  resolve(result: unknown): void
  reject(error: Error): void
}

/** The way to a person's tab. It outlives each socket, since a reload ends one and opens the next. */
export class PageLink extends EventEmitter<{ connect: []; disconnect: [] }> {
  state: TabState
  /** Changes when the tab loads a new document, and not when it only reconnects. */
  document = ''
  readonly #pending = new Map<number, Pending>()
  #line?: Line
  #lastId = 0
  #activity?: string

  constructor(state: TabState) {
    super()
    this.state = state
  }

  get connected(): boolean {
    return this.#line !== undefined
  }

  /** A pause also ends what the page is already waiting for on an agent's behalf. */
  setState(state: TabState): void {
    this.state = state
    if (state.paused) for (const { reject } of this.#pending.values()) reject(tabPaused(state))
  }

  connect(line: Line): void {
    this.#line = line
    if (this.#activity) this.showActivity(this.#activity)
    this.emit('connect')
  }

  disconnect(): void {
    this.#line = undefined
    for (const { reject } of this.#pending.values()) reject(new DocumentReplaced('The tab disconnected.'))
    this.emit('disconnect')
  }

  /** Dropped while the tab is between documents. */
  send(message: MessageToTab): void {
    this.#line?.send(message)
  }

  /** Tells the person what an agent is doing here. Without `text`, it has finished. */
  showActivity(text?: string): void {
    this.#activity = text
    this.send({ type: 'activity', text })
  }

  /** Waits out a reload. Throws PAGE_UNRESPONSIVE if the tab is not back in time. */
  async whenConnected(deadline: Deadline): Promise<void> {
    if (this.connected) return
    const done = new AbortController()
    try {
      await deadline.race(once(this, 'connect', { signal: done.signal }), () => {
        const message = 'The tab is not connected: it is reloading, was closed, or has left the app.'
        throw new ReticleError('PAGE_UNRESPONSIVE', message, 'See reticle_sessions, or acquire a lease.')
      })
    } finally {
      done.abort()
    }
  }

  /**
   * Asks the tab's SDK, once. Throws DocumentReplaced if the socket closes first. The answer is the page's word,
   * so check its shape. What the page throws comes back as an Error of the same name.
   */
  async request(method: string, input: unknown, deadline: Deadline): Promise<unknown> {
    await this.whenConnected(deadline)
    if (!this.connected) throw new DocumentReplaced('The tab disconnected.')
    const id = ++this.#lastId
    const answer = new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }))
    this.send({ type: 'request', id, method, input })
    try {
      return await answeredBy(deadline, answer)
    } finally {
      this.#pending.delete(id)
    }
  }

  settle({ id, result, error }: TabMessageOf<'answer'>): void {
    const pending = this.#pending.get(id)
    // An error is known as Reticle's own by its name, which a page must not be able to borrow.
    const name = error?.name === 'ReticleError' ? 'Error' : error?.name
    if (error) pending?.reject(Object.assign(new Error(error.message), { name }))
    else pending?.resolve(result)
  }
}

export function needsLease(what: string): ReticleError {
  return new ReticleError('NEEDS_LEASE', what)
}

export function tabPaused({ writing }: TabState): ReticleError {
  return writing
    ? new ReticleError(
        'TAB_PAUSED',
        'The person is writing a flag in this tab.',
        'Try again once they have sent it, or acquire a lease.',
      )
    : new ReticleError('TAB_PAUSED', 'The person has paused agents in this tab.')
}

/** Asks the tab, unless its person has paused agents there, and gives the SDK's own refusals their codes. */
export async function askTab(
  link: PageLink,
  method: string,
  input: unknown,
  deadline: Deadline,
): Promise<unknown> {
  if (link.state.paused) throw tabPaused(link.state)
  try {
    return await link.request(method, input, deadline)
  } catch (error) {
    if (!(error instanceof Error)) throw error
    if (error.name === 'Paused') throw tabPaused(link.state)
    if (error.name === 'NeedsLease') throw needsLease(error.message)
    throw error.name === 'InvalidInput' ? new ReticleError('INVALID_ARGUMENT', error.message) : error
  }
}
