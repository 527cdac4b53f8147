import type { Check, Pending, ReadRequest, WaitFor } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import { DocumentReplaced } from '../session/driver.js'
import { waitForEvents, type Logged } from '../session/event-log.js'
import { isDevRequest, isUnderWay } from '../session/event-rules.js'
import type { SessionCall } from '../session/session.js'
import type { Outcome } from './kind.js'
import type { Moment } from '../session/check-window.js'
import { Reading } from './reading.js'
import { kindOf } from './table.js'
import { showUrl } from './wording.js'

/** How long a page may take over one reading, beyond any wait that it was asked for. */
const ANSWER_MS = 5000
/** A window that was opened may turn out to be blocked, reused or a download. */
const POPUP_MS = 1500
/** Readings that are still tried after the time is up, while the page keeps replacing its document. */
const LATE_READINGS = 3

export interface Look extends Pick<ReadRequest, 'explain' | 'text'> {
  checks: Check[]
  /** Left out, the page is read as it is. */
  waitFor?: WaitFor
}

export interface Settled {
  reading: Reading
  outcomes: Outcome[]
  /** What had not ended when the time ran out. */
  pending: string[]
  /** What may never end, and was waited for long enough. */
  overdue: string[]
  /** The log's version when the reading began. */
  version: number
}

function underWay({ session }: SessionCall, since: Moment, waitFor: WaitFor): Logged<'request'>[] {
  return session.events
    .since(since.cursor, 'request')
    .filter((request) => request.resource !== 'asset' || waitFor === 'timers')
    .filter((request) => isUnderWay(request) && !isDevRequest(request))
}

async function readOnce(
  call: SessionCall,
  since: Moment,
  look: Look,
  waiting: Deadline,
): Promise<Settled & { unseen: Logged<'request'>[] }> {
  const { session } = call
  const { checks, waitFor, explain, text } = look
  const { version } = session.events
  const openBefore = waitFor ? underWay(call, since, waitFor) : []
  const lastBefore = session.events.since(since.cursor, 'request').at(-1)?.seq ?? since.cursor

  const reading = new Reading(session, since.cursor, call.deadline.forAnswer(waiting.remaining() + ANSWER_MS))
  const judges = await Promise.all(checks.map(async (check) => kindOf(check).prepare(check, reading)))
  await reading.take({ since, waitFor, waitMs: waiting.remaining(), explain, text })

  // The page waits for its own fetches. Documents, modules and a worker's requests are only seen from outside,
  // and one that ended during the reading may not have had its effect yet.
  const begun = waitFor ? session.events.since(lastBefore, 'request') : []
  const unseen = [...openBefore, ...begun].filter((request) => {
    if (isDevRequest(request) || request.resource === 'stream') return false
    if (request.resource === 'asset') return waitFor === 'timers' && isUnderWay(request)
    const origin = reading.originOf(request)
    return !origin || (!origin.background && request.state === 'answered' && isUnderWay(request))
  })
  const inPage = waitFor ? reading.frames.flatMap((frame) => frame.pending) : []
  const show = (request: { method: string; url: string }): string =>
    `${request.method} ${showUrl(session, request.url)}`
  const standing = (...wanted: Pending['standing'][]): string[] =>
    inPage
      .filter((work) => wanted.includes(work.standing))
      .map(({ request, what }) => (request ? show(request) : what))
  const pending = [...new Set([...standing('awaited', 'owed'), ...unseen.filter(isUnderWay).map(show)])]
  // Only now, since what ends during this wait was still pending when the page was read.
  await session.bodies.arrived(call.deadline, explain)
  await reading.followUp(call)
  return {
    reading,
    outcomes: judges.map((judge) => judge()),
    pending,
    overdue: standing('overdue'),
    version,
    unseen,
  }
}

async function awaitPopups(
  { session }: SessionCall,
  since: Moment,
  reading: Reading,
  waiting: Deadline,
): Promise<void> {
  const opened = reading.frames.flatMap((frame) => frame.popups)
  const age = Math.min(...opened)
  if (!session.driver.can.followPopups || age > POPUP_MS) return
  const haveArrived = (): boolean => session.events.since(since.cursor, 'popup').length >= opened.length
  await waitForEvents(session.events, waiting.within(POPUP_MS - age), haveArrived)
}

/**
 * Reads the page once what began after `since` has ended, or else when `waiting` runs out.
 * Undefined when the page never kept a document for long enough to be read.
 */
export async function readSettled(
  call: SessionCall,
  since: Moment,
  look: Look,
  waiting: Deadline,
): Promise<Settled | undefined> {
  for (let late = 0; late < LATE_READINGS; late += Number(waiting.expired)) {
    call.deadline.signal.throwIfAborted()
    try {
      const wasLate = waiting.expired
      const { unseen, ...settled } = await readOnce(call, since, look, waiting)
      const { frames } = settled.reading
      if (!look.waitFor) return settled
      // Frames that each waited for their own work were not read at the same moment.
      const isStaggered = frames.length > 1 && frames.some((frame) => frame.waited)
      if (wasLate || !(unseen.length || isStaggered)) {
        await awaitPopups(call, since, settled.reading, waiting)
        return settled
      }
      await waitForEvents(call.session.events, waiting, () => !unseen.some(isUnderWay))
    } catch (error) {
      if (!(error instanceof DocumentReplaced)) throw error
    }
  }
  return undefined
}
