import type { SessionList, ToolInput, ToolReply } from '@reticle/core'
import type { Call } from '../calls/call.js'
import { masked } from '../session/masking.js'

export async function handleSessions(
  _input: ToolInput<'reticle_sessions'>,
  { services }: Call,
): Promise<ToolReply> {
  const { apps, sessions, leases } = services
  await apps.caughtUp()
  const listed = sessions.list().flatMap((session) => {
    const ticket = leases.ticketOf(session)
    if (session.away) return []
    if (session.leased && ticket?.claim.state !== 'leased') return []
    const openedAt = ticket?.claim.occupant?.openedAt
    const paused = session.driver.refusal?.() && true
    const entry = {
      sessionId: session.id,
      projectId: session.identity?.projectId ?? null,
      checkout: session.identity?.checkout,
      leased: session.leased,
      url: paused ? new URL('/', session.driver.url()).href : session.driver.url(),
      paused,
      label: ticket?.request.label,
      endpoint: ticket?.claim.occupant?.tabs.endpoint,
      opener: session.opener?.id,
      ageS: openedAt && Math.round((Date.now() - openedAt) / 1000),
    }
    return masked(entry, session.secrets)
  })
  return {
    json: {
      sessions: listed,
      apps: apps.list().map(({ projectId, url, checkout, folder }) => ({ projectId, url, checkout, folder })),
      pool: { ...leases.counts(), max: leases.pool.cap },
    } satisfies SessionList,
  }
}
