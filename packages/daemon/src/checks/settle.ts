import type { Check, Patience, ReadRequest } from '@reticle/core'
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
  patience?: Patience
}

export interface Settled {
  reading: Reading
  outcomes: Outcome[]
  /** What had not ended when the time ran out. */
  pending: string[]
  /** The log's version when the reading began. */
  version: number
}

function underWay({ session }: SessionCall, since: Moment, patience: Patience): Logged<'request'>[] {
  return session.events
    .since(since.cursor, 'request')
    .filter((request) => request.resource !== 'asset' || patience === 'settled')
    .filter((request) => isUnderWay(request) && !isDevRequest(request))
}

async function readOnce(
  call: SessionCall,
  since: Moment,
  look: Look,
  waiting: Deadline,
): Promise<Settled & { unseen: Logged<'request'>[] }> {
  const { session } = call
  const { checks, patience, explain, text } = look
  const { version } = session.events
  const openBefore = patience ? underWay(call, since, patience) : []
  const lastBefore = session.events.since(since.cursor, 'request').at(-1)?.seq ?? since.cursor

  const reading = new Reading(session, since.cursor, call.deadline.within(waiting.remaining() + ANSWER_MS))
  const judges = await Promise.all(checks.map(async (check) => kindOf(check).prepare(check, reading)))
  await reading.take({ since: since.at, patience, waitMs: waiting.remaining(), explain, text })

  // The page waits for its own fetches. Documents, modules and a worker's requests are only seen from outside,
  // and one that ended during the reading may not have had its effect yet.
  const begun = patience ? session.events.since(lastBefore, 'request') : []
  const unseen = [...openBefore, ...begun].filter((request) => {
    if (isDevRequest(request) || request.resource === 'stream') return false
    if (request.resource === 'asset') return patience === 'settled' && isUnderWay(request)
    const origin = reading.originOf(request)
    return !origin || (!origin.background && request.state === 'answered' && isUnderWay(request))
  })
  const inPage = patience ? reading.frames.flatMap((frame) => frame.pending) : []
  const pending = [...inPage, ...unseen.filter(isUnderWay)].map((item) =>
    'what' in item ? item.what : `${item.method} ${showUrl(session, item.url)}`,
  )
  // Only now, since what ends during this wait was still pending when the page was read.
  await session.bodies.arrived(call.deadline, explain)
  return { reading, outcomes: judges.map((judge) => judge()), pending, version, unseen }
}

async function awaitPopups(
  { session }: SessionCall,
  since: Moment,
  reading: Reading,
  waiting: Deadline,
): Promise<void> {
  const opened = reading.frames.flatMap((frame) => frame.popups)
  const age = reading.main.now - Math.max(...opened)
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
      const { frames, mistimed } = settled.reading
      if (!look.patience) return settled
      // Frames that each waited for their own work were not read at the same moment.
      const isStaggered = frames.length > 1 && frames.some((frame) => frame.waited)
      if (wasLate || !(unseen.length || isStaggered || mistimed)) {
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
