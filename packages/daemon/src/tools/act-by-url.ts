import {
  ReticleError,
  toReticleError,
  type PageIdentity,
  type Proof,
  type ToolInput,
  type ToolReply,
} from '@reticle/core'
import { requestLease } from '../calls/call.js'
import type { AppChange } from '../change/changes.js'
import { PAGE_CONTENT } from '../checks/wording.js'
import { prove } from '../proof/prove.js'
import { expand, UNIQUE } from '../session/placeholders.js'
import type { Lease } from '../tabs/leased/lease.js'
import type { Ticket } from '../tabs/leased/leases.js'
import { leaseWarnings, stillWaiting } from './acquire.js'
import { actOn, stepsOf, withWarnings } from './act.js'
import { saveFlow } from './save-flow.js'
import type { ToolCall } from './services.js'

type Input = ToolInput<'reticle_act'>

/** Kept back from the wait for a slot, so that the steps still have time once there is one. */
const STEPS_MS = 20_000
const COUNTING_MS = 1000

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

/** The lease is kept only where the agent has a use for it. */
async function actAndRelease(
  ticket: Ticket,
  lease: Lease,
  input: Input,
  call: ToolCall,
  reading?: Promise<AppChange>,
): Promise<ToolReply> {
  const { leases, changes } = call.services
  const { keep, save } = input
  const sessionId = lease.tabs.main.id
  let isKept = false
  try {
    let reply = withWarnings(await actOn(sessionId, input, call, reading), leaseWarnings(ticket, lease, call))
    if (save !== undefined) reply = await withSaved(reply, sessionId, save, call)
    call.deadline.signal.throwIfAborted()
    isKept =
      !ticket.claim.endReason && (keep || !hasPassed(reply) || (save !== undefined && !reply.json.saved))
    // The agent may now edit the app, and go on in this lease.
    if (isKept && changes.of(lease.app)?.hasGit)
      await call.deadline.within(COUNTING_MS).race(Promise.resolve(lease.code?.coverage.start()), () => {})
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

async function withProof(
  reply: ToolReply,
  { ticket, lease }: { ticket: Ticket; lease: Lease },
  input: Input,
  call: ToolCall,
): Promise<ToolReply> {
  const steps = stepsOf(input)
  if (!steps.some(({ expect }) => expect))
    return withWarnings(reply, ['There is nothing to prove without "expect".'])
  if (!hasPassed(reply)) return reply
  const { startUrl, app } = lease
  const request = { ...ticket.request, sharesSlot: !ticket.claim.endReason }
  const passed = { request, startUrl, app, steps, vars: call.caller.vars, timeoutMs: input.timeoutMs }
  const proving = (): Promise<Proof> => prove(passed, input.base, call)
  const proof = await (request.sharesSlot
    ? call.services.leases.use(ticket, call.caller.client, proving)
    : proving())
  // The caller would never learn the id of the lease that it kept.
  if (call.deadline.signal.aborted) call.services.leases.end(ticket, { kind: 'cancelled' })
  call.deadline.signal.throwIfAborted()
  call.services.activity.amend(lease.tabs.main, { proof: { verdict: proof.verdict, reason: proof.reason } })
  const note = proof.verdict === 'proved' ? PAGE_CONTENT : reply.json.note
  return { ...reply, json: { ...reply.json, proof, note } }
}

/** Acquires, acts and judges. */
async function actByUrl(input: Input, call: ToolCall): Promise<ToolReply> {
  const { leases, changes } = call.services
  const { waitMs = Infinity } = input
  // Refuses a variable that has no value now, and not once the call holds a slot.
  expand([input.steps, input.expect], UNIQUE, call.caller.vars)
  let reading: Promise<AppChange> | undefined
  const needsCounting = async (app: PageIdentity): Promise<boolean> => {
    const own = changes.of(app)
    if (input.keep) return own?.hasGit === true
    reading = own?.read(input.base)
    return Boolean((await reading)?.files.length)
  }
  const ticket =
    input.ticket === undefined
      ? await requestLease({ ...input, needsCounting }, call)
      : leases.unusedTicket(input.ticket)
  const waiting = call.deadline.within(Math.min(waitMs, call.deadline.remaining() - STEPS_MS))
  const lease = await leases.redeem(ticket, call.caller.client, waiting)
  if (!lease) return stillWaiting(ticket, leases)
  const reply = await actAndRelease(ticket, lease, input, call, reading)
  return input.prove ? withProof(reply, { ticket, lease }, input, call) : reply
}

export async function handleAct(input: Input, call: ToolCall): Promise<ToolReply> {
  const { sessionId, save } = input
  if (sessionId === undefined) return actByUrl(input, call)
  const reply = await actOn(sessionId, input, call)
  return save === undefined ? reply : withSaved(reply, sessionId, save, call)
}
