import { waitForEvents } from '../session/event-log.js'
import type { SessionCall } from '../session/session.js'
import type { Reading } from './reading.js'

/** The browser may refuse a download without a word, and a large one is reported without its path. */
const DOWNLOAD_MS = 5000

/** Waits until the downloads that the page has asked for, or the browser has begun, are on disk. */
export async function awaitDownloads(call: SessionCall, cursor: number, reading: Reading): Promise<void> {
  const { events, driver } = call.session
  const asked = driver.can.saveDownloads ? reading.frames.flatMap((frame) => frame.downloads).length : 0
  const areSaved = (): boolean => {
    const begun = events.since(cursor, 'download')
    return begun.length >= asked && begun.every(({ path, failure }) => path ?? failure)
  }
  if (!areSaved()) await waitForEvents(events, call.deadline.within(DOWNLOAD_MS), areSaved)
}
