import {
  toReticleError,
  type ClientSettings,
  type PageIdentity,
  type ToolInput,
  type ToolReply,
} from '@reticle/core'
import { requestLease, withSession, type Call } from '../calls/call.js'
import { readSettled } from '../checks/settle.js'
import { windowAt } from '../checks/window.js'
import { look } from '../look/views.js'
import { destinationWarnings } from '../scope/destination.js'
import { SHARED_CLIPBOARD } from '../session/driver.js'
import type { Lease } from '../tabs/leased/lease.js'
import type { Leases, Ticket } from '../tabs/leased/leases.js'

const DEFAULT_WAIT_MS = 45_000
const FIRST_RENDER_MS = 5000
const HOLDERS_SHOWN = 16

export type AcquireInput = Extract<ToolInput<'reticle_lease'>, { action: 'acquire' }>

export function stillWaiting(ticket: Ticket, leases: Leases): ToolReply {
  const position = leases.pool.position(ticket.claim)
  const waiting = { ready: false, ticket: ticket.id, position, ...leases.counts() }
  if (position === 0)
    return { json: { ...waiting, hint: 'The page is still loading. Call again with this ticket.' } }
  const holders = leases
    .tickets()
    .filter(({ claim }) => claim.isInSlot)
    .slice(0, HOLDERS_SHOWN)
    .map(({ claim, request, requestedAt }) => ({
      sessionId: claim.occupant?.tabs.main.id,
      label: request.label,
      projectId: claim.occupant?.app?.projectId,
      ageS: Math.round((Date.now() - requestedAt) / 1000),
    }))
  const hint =
    `All ${leases.pool.cap} slots are taken. Call again with this ticket to keep your place, ` +
    "release a lease of yours, or raise RETICLE_MAX_CONTEXTS in the MCP server's env."
  const { freesInMs } = leases.pool
  const freesInS = freesInMs === undefined ? undefined : Math.ceil(freesInMs / 1000)
  return { json: { ...waiting, freesInS, holders, hint } }
}

function settingsWarnings(client: ClientSettings, daemon: ClientSettings): string[] {
  const settings = [
    ['RETICLE_BROWSER_PATH', client.browserPath, daemon.browserPath],
    ['RETICLE_BROWSER_ENDPOINTS', client.browserEndpoints?.join(), daemon.browserEndpoints?.join()],
    ['RETICLE_HISTORY', client.history, daemon.history ?? 'on'],
  ]
  return settings
    .filter(([, wanted, actual]) => wanted !== undefined && wanted !== actual)
    .map(
      ([name]) =>
        `Your ${name} differs from the running daemon's and is not in use. Run "reticle stop" to apply it.`,
    )
}

/** A page that cannot be outlined must not hide the rest of the reply, such as the lease's id. */
export async function outlineOf(sessionId: string, call: Call): Promise<{ text?: string; warning?: string }> {
  try {
    return await withSession(call, sessionId, async (sessionCall) => {
      // Most apps render only once their first requests are answered, which is after the load event.
      const start = windowAt(sessionCall.session, 0)
      await readSettled(
        sessionCall,
        start,
        { checks: [], waitFor: 'requests' },
        sessionCall.deadline.within(FIRST_RENDER_MS),
      )
      return look({}, sessionCall)
    })
  } catch (error) {
    return { warning: `No outline: ${toReticleError(error).message}` }
  }
}

export function leaseWarnings({ request }: Ticket, lease: Lease, { services, caller }: Call): string[] {
  return [
    ...lease.warnings,
    ...destinationWarnings(request.scope, lease.startUrl, request.hasOwnScope),
    ...settingsWarnings(caller.client.settings, services.settings),
    ...(request.emulate?.permissions?.includes('clipboard-read') ? [SHARED_CLIPBOARD] : []),
  ]
}

async function granted(ticket: Ticket, lease: Lease, input: AcquireInput, call: Call): Promise<ToolReply> {
  const { services } = call
  const { main } = lease.tabs
  call.secrets = main.secrets
  const outline = input.outline ? await outlineOf(main.id, call) : {}
  const warnings = [...leaseWarnings(ticket, lease, call), ...(outline.warning ? [outline.warning] : [])]
  const json = {
    sessionId: main.id,
    ready: true,
    ...services.leases.counts(),
    projectId: main.identity?.projectId ?? null,
    checkout: main.identity?.checkout ?? null,
    url: main.driver.url(),
    sdk: main.sdk,
    ttlS: Math.ceil(ticket.claim.request.ttlMs / 1000),
    ...(warnings.length ? { warnings } : {}),
  }
  return { json, text: outline.text }
}

export async function acquire(input: AcquireInput, call: Call): Promise<ToolReply> {
  const { leases, changes } = call.services
  // An edit may come at any time, and its hot update runs between two calls.
  const needsCounting = async (app: PageIdentity): Promise<boolean> => changes.of(app)?.hasGit === true
  const ticket =
    input.ticket === undefined
      ? await requestLease({ ...input, needsCounting }, call)
      : leases.unusedTicket(input.ticket)
  const lease = await leases.redeem(
    ticket,
    call.caller.client,
    call.deadline.within(input.waitMs ?? DEFAULT_WAIT_MS),
  )
  return lease ? granted(ticket, lease, input, call) : stillWaiting(ticket, leases)
}
