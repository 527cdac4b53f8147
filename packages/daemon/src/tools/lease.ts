import { isReticleError, ReticleError, type ToolInput, type ToolReply } from '@reticle/core'
import { admit, type Call } from '../calls/call.js'
import type { Session } from '../session/session.js'
import { closeUser } from '../tabs/leased/users.js'
import { acquire } from './acquire.js'
import { mentionOverturned } from './overturned.js'
import { saveProfile } from './save-profile.js'
import type { ToolCall } from './services.js'

function sessionUnlessEnded({ services }: Call, sessionId: string): Session | undefined {
  try {
    return services.sessions.get(sessionId)
  } catch (error) {
    if (isReticleError(error, 'LEASE_ENDED')) return undefined
    throw error
  }
}

/** Takes no turn on the session: it aborts the calls there. The id of a popup or of another user closes only that. */
async function release(sessionId: string, call: ToolCall): Promise<ToolReply> {
  const { leases } = call.services
  const session = sessionUnlessEnded(call, sessionId)
  if (session && !session.leased) {
    throw new ReticleError(
      'INVALID_ARGUMENT',
      `${sessionId} is a person's tab, not a lease.`,
      'It needs no release.',
    )
  }
  const ticket = session && leases.ticketOf(session)
  let reply: ToolReply = { json: {} }
  if (session && ticket) {
    admit(call, session, ticket)
    call.secrets = session.secrets
    reply = await mentionOverturned(reply, session, call)
    const lease = ticket.claim.occupant
    if (session.user && lease) await closeUser(lease, lease.tabs.holding(session))
    else if (session.opener) lease?.tabs.holding(session).closePopup(session)
    else leases.end(ticket, { kind: 'released' })
  }
  return { json: { released: true, ...leases.counts(), ...reply.json } }
}

export async function handleLease(input: ToolInput<'reticle_lease'>, call: ToolCall): Promise<ToolReply> {
  switch (input.action) {
    case 'acquire':
      return acquire(input, call)
    case 'release':
      return release(input.sessionId, call)
    case 'save':
      return saveProfile(input.sessionId, input.profile, call)
  }
}
