import {
  errorReply,
  parseToolInput,
  parseToolName,
  toReticleError,
  type ToolInput,
  type ToolName,
  type ToolReply,
} from '@reticle/core'
import { withOwnPage } from '../calls/call.js'
import { look } from '../look/views.js'
import { masked, maskedReply } from '../session/masking.js'
import { handleAct } from './act-by-url.js'
import { handleAssert } from './act.js'
import { handleFlags, mentionFlags } from './flags.js'
import { handleFlow } from './flow.js'
import { handleLease } from './lease.js'
import { observe } from './observe.js'
import { mentionOverturned } from './overturned.js'
import type { ToolCall } from './services.js'
import { handleSessions } from './sessions.js'

const HANDLERS: { [Name in ToolName]: (input: ToolInput<Name>, call: ToolCall) => Promise<ToolReply> } = {
  reticle_lease: handleLease,
  reticle_act: handleAct,
  reticle_assert: handleAssert,
  reticle_look: (input, call) =>
    withOwnPage(call, input.sessionId, (onTab) => {
      call.services.activity.noteLook(onTab, `look at the ${input.view ?? 'outline'}`)
      return look(input, onTab)
    }),
  reticle_observe: (input, call) =>
    withOwnPage(call, input.sessionId, (onTab) => {
      call.services.activity.noteLook(onTab, 'observe what happened')
      return observe(input, onTab)
    }),
  reticle_sessions: handleSessions,
  reticle_session: handleFlags,
  reticle_flow: handleFlow,
}

function handle<Name extends ToolName>(name: Name, raw: unknown, call: ToolCall): Promise<ToolReply> {
  return HANDLERS[name](parseToolInput(name, raw), call)
}

/** Never throws: a failure is a reply with its coded error. */
export async function callTool(name: string, raw: unknown, call: ToolCall): Promise<ToolReply> {
  let reply: ToolReply
  try {
    reply = await handle(parseToolName(name), raw, call)
    if (call.session) reply = await mentionOverturned(reply, call.session, call)
    if (name !== 'reticle_session') reply = mentionFlags(reply, call)
  } catch (cause) {
    const error = toReticleError(cause)
    const stack = error.cause instanceof Error && masked(error.cause.stack, call.secrets)
    if (error.code === 'INTERNAL') call.services.log('fault', { tool: name, stack })
    reply = errorReply(error)
  }
  return maskedReply(reply, call.secrets)
}
