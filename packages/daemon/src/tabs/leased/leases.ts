import { randomBytes } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { LIMITS, ReticleError, toReticleError } from '@reticle/core'
import { DEFAULT_LEASE_TTL_MS } from '@reticle/core/node'
import type { Client } from '../../clients.js'
import type { Deadline } from '../../deadline.js'
import type { Log } from '../../log.js'
import { awakeClock } from '../../pool/awake-clock.js'
import type { Claim, EndReason } from '../../pool/claim.js'
import { Pool, TICKET_TTL_MS } from '../../pool/pool.js'
import type { Session } from '../../session/session.js'
import { closeLease, openLease, type Lease, type LeaseRequest, type LeaseSources } from './lease.js'
import { openUser, type User } from './users.js'

/** One acquire, from the queue until its lease ends. */
export interface Ticket {
  id: string
  request: LeaseRequest
  claim: Claim<Lease>
  acquirer: Client
  requestedAt: number
  /** The open MCP connections that have used the lease. */
  users: Set<Client>
}

const EXPIRED_HINT =
  'Acquire a new lease. To start it signed in, save a profile after signing in (reticle_lease save), and acquire with that.'

function because(reason: Exclude<EndReason, { kind: 'failed' }>, ttlMs: number): string {
  switch (reason.kind) {
    case 'released':
    case 'cancelled':
      return `it was ${reason.kind}`
    case 'expired':
      return `it had no call for ${ttlMs / 1000} s (RETICLE_LEASE_TTL_MS)`
    case 'abandoned':
      return 'its agent had disconnected and another was waiting'
    case 'yielded':
      return 'another agent was waiting, and it had not been used since its act ("keep": true holds it)'
    case 'lost':
      return reason.why
  }
}

export function endingError(subject: string, reason: EndReason, ttlMs: number): ReticleError {
  if (reason.kind === 'failed') return toReticleError(reason.error)
  const hint = reason.kind === 'expired' ? EXPIRED_HINT : undefined
  return new ReticleError('LEASE_ENDED', `${subject} ended because ${because(reason, ttlMs)}.`, hint)
}

const REAPER_MS = 250

/** Joins the pool to the browser and to clients: who waits, who holds what, and who has gone. */
export class Leases {
  readonly pool: Pool<Lease>
  /** Each of these belongs to a lease in `pool`, which bounds them. */
  readonly #sharing = new Pool<Lease>(Infinity, awakeClock())
  readonly #sources: LeaseSources
  readonly #log: Log
  readonly #tickets = new Map<string, Ticket>()
  #reaper?: NodeJS.Timeout
  #isOneLingering = false
  lastRequestAt = 0
  /** Called after a ticket has ended. */
  onEnded?: () => void

  constructor(sources: LeaseSources, cap: number, log: Log) {
    this.#sources = sources
    this.#log = log
    this.pool = new Pool(cap, awakeClock())
  }

  counts(): { leased: number; queued: number } {
    return { leased: this.pool.leased, queued: this.pool.queued }
  }

  /** Leases that would be lost with the daemon. An acquire that is still under way is simply made again. */
  get loaded(): number {
    return this.tickets().filter(({ claim }) => claim.occupant).length
  }

  /** How many leases are loading or in a call for each of this machine's cores. */
  perCore(): number {
    if (this.#sources.browsers.remote) return 0
    const working = this.tickets().filter(({ claim }) => claim.state !== 'queued' && claim.calls > 0)
    return working.length / availableParallelism()
  }

  /** The highest cap set by a client whose lease is open. `reticle call` is gone between calls, and its cap is not. */
  get heldCap(): number {
    const caps = this.tickets().map(
      ({ claim, acquirer }) => (claim.occupant && acquirer.settings.maxContexts) || 0,
    )
    return Math.max(0, ...caps)
  }

  /** Queued, loading and leased, in order of arrival. */
  tickets(): Ticket[] {
    return [...this.#tickets.values()]
  }

  /** The ticket of a lease's main session or of one of its popups. */
  ticketOf(session: Session): Ticket | undefined {
    const main = session.opener ?? session
    return this.tickets().find(({ claim }) => claim.occupant?.tabs.main === main)
  }

  enqueue(request: LeaseRequest, acquirer: Client): Ticket {
    const id = `ticket-${randomBytes(4).toString('hex')}`
    if (this.pool.queued >= LIMITS.queue) this.#dropForsakenTicket()
    const claim = this.#poolFor(request).request({
      ttlMs: acquirer.settings.leaseTtlMs ?? DEFAULT_LEASE_TTL_MS,
      background: request.background,
      open: (signal) =>
        openLease(this.#sources, request, {
          signal,
          onLost: (why) => this.end(ticket, { kind: 'lost', why }),
        }),
      close: (lease) => this.#close(lease),
      onEnd: (reason) => this.#onEnd(ticket, reason),
    })
    const ticket: Ticket = { id, request, claim, acquirer, requestedAt: Date.now(), users: new Set() }
    this.#tickets.set(id, ticket)
    this.lastRequestAt = performance.now()
    this.#reaper ??= setInterval(() => this.#reap(), REAPER_MS)
    return ticket
  }

  openUser({ request }: Ticket, lease: Lease, user: User, deadline: Deadline): ReturnType<typeof openUser> {
    return openUser(this.#sources, request, lease, user, deadline)
  }

  unusedTicket(id: string): Ticket {
    const ticket = this.#tickets.get(id)
    if (ticket && ticket.claim.state !== 'leased') return ticket
    const message = `The ticket ${JSON.stringify(id)} is unknown, was used, failed, or had no call for ${TICKET_TTL_MS / 1000} s.`
    throw new ReticleError('TICKET_EXPIRED', message)
  }

  /** Waits for the ticket's lease. Undefined if time runs out first; a cancelled wait gives up the place. */
  async redeem(ticket: Ticket, client: Client, deadline: Deadline): Promise<Lease | undefined> {
    const { claim } = ticket
    const leave = this.#poolFor(ticket.request).attend(claim)
    try {
      await deadline.race(claim.decided(), () => undefined)
      if (claim.endReason) throw endingError('The lease', claim.endReason, claim.request.ttlMs)
      if (!claim.occupant) return undefined
      this.unusedTicket(ticket.id)
      this.pool.accept(claim)
      ticket.acquirer = client
      this.#addUser(ticket, client)
      this.#log('lease granted', { id: claim.occupant.tabs.main.id, project: claim.occupant.app?.projectId })
      return claim.occupant
    } catch (error) {
      if (deadline.signal.aborted && claim.calls === 1) this.end(ticket, { kind: 'cancelled' })
      throw error
    } finally {
      leave()
    }
  }

  /** Keeps the lease from being reaped while `work` runs, and counts the client among its users. */
  async use<Result>(ticket: Ticket, client: Client, work: () => Promise<Result>): Promise<Result> {
    this.#addUser(ticket, client)
    const leave = this.#poolFor(ticket.request).attend(ticket.claim)
    try {
      return await work()
    } finally {
      leave()
    }
  }

  end(ticket: Ticket, reason: EndReason): void {
    this.#poolFor(ticket.request).end(ticket.claim, reason)
  }

  /** Called when a client's connection has closed. */
  forget(client: Client): void {
    for (const ticket of this.#tickets.values()) {
      if (ticket.users.delete(client) && ticket.users.size === 0) this.pool.setAbandoned(ticket.claim, true)
    }
  }

  endAll(why: string): void {
    for (const ticket of this.tickets().reverse()) this.end(ticket, { kind: 'lost', why })
  }

  #poolFor({ sharesSlot }: LeaseRequest): Pool<Lease> {
    return sharesSlot ? this.#sharing : this.pool
  }

  /** A ticket outlasts its connection, but not at the cost of another's place. The longest unasked for goes. */
  #dropForsakenTicket(): void {
    const [forsaken] = this.tickets()
      .filter(
        ({ claim, acquirer }) => claim.state === 'queued' && claim.calls === 0 && acquirer.closed.aborted,
      )
      .sort((a, b) => a.claim.touchedAt - b.claim.touchedAt)
    if (forsaken) this.end(forsaken, { kind: 'abandoned' })
  }

  /** `reticle call` connects anew for each call, so its leases live by their TTL alone. */
  #addUser(ticket: Ticket, client: Client): void {
    if (client.closed.aborted) return
    if (client.kind === 'mcp' && ticket.acquirer.kind === 'mcp') ticket.users.add(client)
    this.pool.setAbandoned(ticket.claim, false)
  }

  /** One context at a time may outlast its slot for a picture, so that flows in a row do not wait for those. */
  async #close(lease: Lease): Promise<void> {
    if (!lease.picturing) return closeLease(lease)
    const closing = lease.picturing.then(() => closeLease(lease))
    if (this.#isOneLingering) return closing
    this.#isOneLingering = true
    void closing.finally(() => (this.#isOneLingering = false))
  }

  #onEnd(ticket: Ticket, reason: EndReason): void {
    const tabs = ticket.claim.occupant?.tabs
    const error = endingError(tabs?.main.id ?? ticket.id, reason, ticket.claim.request.ttlMs)
    this.#tickets.delete(ticket.id)
    tabs?.end(error)
    this.#log('lease ended', { why: error.message })
    queueMicrotask(() => this.onEnded?.())
  }

  #reap(): void {
    this.pool.tick()
    if (!this.pool.isEmpty) return
    clearInterval(this.#reaper)
    this.#reaper = undefined
  }
}
