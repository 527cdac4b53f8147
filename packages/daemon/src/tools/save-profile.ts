import { ReticleError, type ToolReply } from '@reticle/core'
import { withSession, type Call } from '../calls/call.js'
import { captureState, readSessionStores, unsavedIn } from '../profiles/browser-state.js'
import { profileOwner, requireProfileName, writeProfile } from '../profiles/profile.js'
import { answeredBy } from '../session/driver.js'

const CAPTURE_MS = 20_000

export function saveProfile(sessionId: string, name: string, call: Call): Promise<ToolReply> {
  const { home, leases } = call.services
  requireProfileName(name)
  return withSession(call, sessionId, async ({ session, deadline, requireScope }) => {
    const ticket = leases.ticketOf(session)
    const lease = ticket?.claim.occupant
    if (!ticket || !lease) {
      const hint = `Sign in on a lease, or have the person run "reticle login ${name}".`
      throw new ReticleError('NEEDS_LEASE', "A person's tab does not give away its cookies.", hint)
    }
    requireScope()
    const { context, page } = lease.tabs.holding(session)
    const capture = readSessionStores(page).then((stores) => captureState(context, stores))
    const state = await answeredBy(deadline.within(CAPTURE_MS), capture)
    const projectId = profileOwner(ticket.request.scope, lease.startUrl)
    const saved = writeProfile(home, { projectId, name, appOrigin: lease.startUrl.origin }, state)
    const lost = saved.indexedDB ? await answeredBy(deadline.within(CAPTURE_MS), unsavedIn(page)) : []
    return { json: { saved: true, ...saved, warnings: lost.length ? lost : undefined } }
  })
}
