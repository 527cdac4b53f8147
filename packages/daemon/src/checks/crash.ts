import type { Logged } from '../session/event-log.js'
import type { Session, SessionCall } from '../session/session.js'
import { locateStack } from '../source/locate.js'
import { shorten } from './wording.js'

/** The latest uncaught error of the document that the tab shows. */
export function latestUncaught({ events }: Session): Logged<'console'> | undefined {
  const loaded = events.since(0, 'load').at(-1)?.seq ?? 0
  return events.since(loaded, 'console').findLast((event) => event.uncaught)
}

/** The same, located: why a blank page is blank. */
export async function lastUncaught(
  call: SessionCall,
): Promise<{ message: string; source?: string } | undefined> {
  const error = latestUncaught(call.session)
  if (!error) return undefined
  const message = shorten(error.text, 300)
  return { message, source: await locateStack(call.session, error.stack, call.deadline, error.at) }
}
