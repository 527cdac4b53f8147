import { parseUrl, ReticleError, serverKey, type ClientSettings, type SecretMasker } from '@reticle/core'
import type { Home } from '@reticle/core/node'
import type { Changes } from '../change/changes.js'
import { deviceOptions } from '../browser/devices.js'
import type { Client } from '../clients.js'
import type { Deadline } from '../deadline.js'
import type { Log } from '../log.js'
import { hasProfile, profileOwner, readProfile } from '../profiles/profile.js'
import type { Apps } from '../scope/apps.js'
import { resolveDestination, resolvePath } from '../scope/destination.js'
import { requireInScope, requireServerInScope } from '../scope/refusals.js'
import { scopeOf, type Scope } from '../scope/scope.js'
import type { Session, SessionCall } from '../session/session.js'
import type { Sessions } from '../session/sessions.js'
import type { Lease, LeaseRequest } from '../tabs/leased/lease.js'
import type { Leases, Ticket } from '../tabs/leased/leases.js'

export interface Caller {
  client: Client
  /** Real paths. Scope follows from them. */
  folders: string[]
  /** The caller's RETICLE_VAR_* values. */
  vars: Record<string, string>
}

/** What it takes to reach a session. */
export interface SessionServices {
  home: Home
  /** The daemon's own environment, as read when it started. */
  settings: ClientSettings
  log: Log
  apps: Apps
  sessions: Sessions
  leases: Leases
  changes: Changes
}

export interface Call<Services extends SessionServices = SessionServices> {
  services: Services
  caller: Caller
  /** Aborts when the call is cancelled or its client disconnects. */
  deadline: Deadline
  /** Of the session that the call has reached. They are masked in its reply. */
  secrets?: SecretMasker
  /** The session that the call has had its turn on. */
  session?: Session
  progress(message: string, data?: unknown): void
  /** Runs `undo` if the caller turns out to have cancelled while the reply was on its way. */
  onUndelivered?(undo: () => void): void
}

/** Checks the request and joins the queue. A refusal costs no slot and no wait. */
export async function requestLease(
  input: Omit<LeaseRequest, 'scope' | 'hasOwnScope' | 'signIn'> & { project?: string },
  { services, caller }: Call,
): Promise<Ticket> {
  const { url, project, profile, viewport, emulate, label, background, onSlot, needsCounting } = input
  if (emulate?.device !== undefined) deviceOptions(emulate.device)
  await services.apps.caughtUp()
  const scope = scopeOf(caller, project, services.apps)
  const destination = resolveDestination(scope, url)
  const signIn =
    profile === undefined ? undefined : readProfile(services.home, profileOwner(scope, destination), profile)
  const request = { url, profile, viewport, emulate, label, background, onSlot, needsCounting }
  return services.leases.enqueue(
    { ...request, scope, hasOwnScope: project !== undefined, signIn },
    caller.client,
  )
}

/** The scope in which this caller uses a session. Throws if the session is another project's. */
export function admit({ services, caller }: Call, session: Session, ticket: Ticket | undefined): Scope {
  const isAcquirer = ticket?.acquirer === caller.client
  if (isAcquirer && ticket.request.hasOwnScope) return ticket.request.scope
  const scope = scopeOf(caller, undefined, services.apps)
  if (!isAcquirer) requireInScope(scope, ticket ? ticket.claim.occupant?.app : session.identity, session.id)
  return scope
}

function requirePageInScope(scope: Scope, session: Session): void {
  const url = parseUrl(session.driver.url())
  requireInScope(scope, session.identity, `The page at ${url?.origin}`)
  if (url) requireServerInScope(scope, url)
}

/** A path means the app that the tab is on, or, once it has strayed, the lease's own wherever that runs now. */
function pathResolver(scope: Scope, session: Session, lease: Lease | undefined): (path: string) => URL {
  return (path) => {
    const page = parseUrl(session.driver.url())
    const here = page && scope.apps.at(page).find((app) => scope.includes(app))
    if (page && here) return resolvePath(path, page.href, here.url)
    const own = scope
      .runningApps()
      .find((app) => app.projectId === lease?.app?.projectId && app.folder === lease.app.folder)
    if (own) return resolvePath(path, own.url, own.url)
    const isAtStart = page && lease && serverKey(page) === serverKey(lease.startUrl)
    const isUnclaimed = page?.protocol.startsWith('http') && !session.identity && !lease?.app
    return resolvePath(path, lease && !isAtStart && !isUnclaimed ? lease.startUrl.href : session.driver.url())
  }
}

async function userNamed(
  { leases, home }: SessionServices,
  session: Session,
  name: string,
  deadline: Deadline,
): ReturnType<SessionCall['userNamed']> {
  const known = session.users.get(name)
  if (known) return { session: known, warnings: [] }
  const ticket = leases.ticketOf(session)
  const lease = ticket?.claim.occupant
  if (!ticket || !lease) throw new ReticleError('NEEDS_LEASE', "A person's tab has only its own user.")
  const owner = profileOwner(ticket.request.scope, lease.startUrl)
  const signIn = hasProfile(home, owner, name) ? readProfile(home, owner, name) : undefined
  const { tabs, warnings } = await leases.openUser(ticket, lease, { name, signIn }, deadline)
  return { session: tabs.main, warnings }
}

/** Runs `work` in its turn on the session, keeping a lease from the reaper meanwhile. */
export async function withSession<Result>(
  call: Call,
  sessionId: string,
  work: (call: SessionCall) => Promise<Result>,
): Promise<Result> {
  const { services, caller } = call
  const session = services.sessions.get(sessionId)
  const ticket = services.leases.ticketOf(session)
  const scope = admit(call, session, ticket)
  call.secrets = session.secrets
  call.session = session
  const callOn = (tab: Session, deadline: Deadline): SessionCall => ({
    session: tab,
    deadline,
    checkouts: [...new Set([...scopeOf(caller, undefined, services.apps).checkouts, ...scope.checkouts])],
    vars: caller.vars,
    leasesPerCore: () => services.leases.perCore(),
    requireScope: () => requirePageInScope(scope, tab),
    resolveUrl: (value) => resolveDestination(scope, value, pathResolver(scope, tab, ticket?.claim.occupant)),
    on: (other) => callOn(other, deadline),
    userNamed: (name, within) => userNamed(services, session, name, within),
  })
  const run = (): Promise<Result> => session.run(call.deadline, (deadline) => work(callOn(session, deadline)))
  return ticket ? services.leases.use(ticket, caller.client, run) : run()
}

/** For work that reads the page: it must be the caller's both before and after. */
export function withOwnPage<Result>(
  call: Call,
  sessionId: string,
  work: (call: SessionCall) => Promise<Result>,
): Promise<Result> {
  return withSession(call, sessionId, async (sessionCall) => {
    sessionCall.requireScope()
    const result = await work(sessionCall)
    sessionCall.session.requireAccess()
    sessionCall.requireScope()
    return result
  })
}
