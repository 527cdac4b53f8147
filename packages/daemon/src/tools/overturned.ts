import type { ToolReply } from '@reticle/core'
import { takeOverturned } from '../checks/late.js'
import { PAGE_CONTENT } from '../checks/wording.js'
import type { Session } from '../session/session.js'
import type { ToolCall } from './services.js'

const MOST_SHOWN = 10

/** Adds the session's passes that have been contradicted since its last reply. */
export async function mentionOverturned(
  reply: ToolReply,
  session: Session,
  { deadline, services }: ToolCall,
): Promise<ToolReply> {
  const tabs = [session, ...session.users.values()]
  const late = (await Promise.all(tabs.map((tab) => takeOverturned({ session: tab, deadline })))).flat()
  // One late error contradicts the same check of many steps.
  const distinct = new Map(late.map(({ failure }) => [JSON.stringify(failure.check), failure]))
  if (distinct.size) services.activity.noteOverturned(session, [...distinct.values()])
  const overturned = [...distinct.values()]
    .slice(0, MOST_SHOWN)
    .map(({ check, observed, source }) => ({ check, observed, source }))
  return overturned.length ? { ...reply, json: { ...reply.json, overturned, note: PAGE_CONTENT } } : reply
}
