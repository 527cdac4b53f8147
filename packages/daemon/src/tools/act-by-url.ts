import { ReticleError, toReticleError, type ToolInput, type ToolReply } from '@reticle/core'
import { requestLease } from '../calls/call.js'
import { expand, UNIQUE } from '../session/placeholders.js'
import { leaseWarnings, stillWaiting } from './acquire.js'
import { actOn, withWarnings } from './act.js'
import { saveFlow } from './save-flow.js'
import type { ToolCall } from './services.js'

type Input = ToolInput<'reticle_act'>

/** Kept back from the wait for a slot, so that the steps still have time once there is one. */
const STEPS_MS = 20_000

const hasPassed = ({ json }: ToolReply): boolean => json.verdict === 'pass'

/** A flow that cannot be written costs no verdict. */
async function withSaved(
  reply: ToolReply,
  sessionId: string,
  name: string,
  call: ToolCall,
): Promise<ToolReply> {
  try {
    if (!hasPassed(reply)) throw new ReticleError('INVALID_ARGUMENT', 'Only what passed is saved.', '')
    const { saved: _saved, warnings, ...saved } = await saveFlow({ action: 'save', sessionId, name }, call)
    return withWarnings({ ...reply, json: { ...reply.json, saved } }, warnings ?? [])
  } catch (cause) {
    const { message, hint } = toReticleError(cause)
    return withWarnings(reply, [`The flow was not saved. ${message} ${hint}`.trim()])
  }
}

/** Acquires, acts and judges. The lease is kept only where the agent has a use for it. */
async function actByUrl(input: Input, call: ToolCall): Promise<ToolReply> {
  const { leases } = call.services
  const { keep, save, waitMs = Infinity } = input
  // Refuses a variable that has no value now, and not once the call holds a slot.
  expand([input.steps, input.expect], UNIQUE, call.caller.vars)
  const ticket =
    input.ticket === undefined ? await requestLease(input, call) : leases.unusedTicket(input.ticket)
  const waiting = call.deadline.within(Math.min(waitMs, call.deadline.remaining() - STEPS_MS))
  const lease = await leases.redeem(ticket, call.caller.client, waiting)
  if (!lease) return stillWaiting(ticket, leases)

  const sessionId = lease.tabs.main.id
  let isKept = false
  try {
    let reply = withWarnings(await actOn(sessionId, input, call), leaseWarnings(ticket, lease, call))
    if (save !== undefined) reply = await withSaved(reply, sessionId, save, call)
    call.deadline.signal.throwIfAborted()
    isKept =
      !ticket.claim.endReason && (keep || !hasPassed(reply) || (save !== undefined && !reply.json.saved))
    // The cursor and the kind of input are of use only with the session.
    const { cursor: _cursor, input: _input, ...brief } = reply.json
    return { ...reply, json: isKept ? { sessionId, ...reply.json } : brief }
  } finally {
    // The verdict has taken in what came late, so the reply reads the page no further.
    if (!keep) call.session = undefined
    if (!isKept) leases.end(ticket, { kind: 'released' })
    else if (!keep) leases.pool.letYield(ticket.claim)
  }
}

export async function handleAct(input: Input, call: ToolCall): Promise<ToolReply> {
  const { sessionId, save } = input
  if (sessionId === undefined) return actByUrl(input, call)
  const reply = await actOn(sessionId, input, call)
  return save === undefined ? reply : withSaved(reply, sessionId, save, call)
}
