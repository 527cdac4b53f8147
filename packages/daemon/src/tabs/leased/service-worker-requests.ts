import type { EventLog, Logged } from '../../session/event-log.js'
import { isOpen } from '../../session/event-rules.js'

/** How long after one report of a request has ended the other can still arrive. */
const APART_MS = 1000
const REPORTS_KEPT = 200

interface Report {
  events: EventLog
  entry: Logged<'request'>
  byWorker: boolean
}

function isRecent({ entry }: Report): boolean {
  return isOpen(entry) || Date.now() - entry.at - (entry.durationMs ?? 0) < APART_MS
}

/**
 * A service worker that passes a page's request on makes a second one, which must not count twice. Either may be
 * reported first: they come over separate channels, and while a mock is routing, the page's comes only with its answer.
 */
export class PassedOnRequests {
  #unpaired: Report[] = []

  /** Retracts the worker's report once it has a partner. */
  note(report: Report): void {
    const { method, url } = report.entry
    this.#unpaired = this.#unpaired.filter(isRecent).slice(-REPORTS_KEPT)
    const partner = this.#unpaired.findLast(
      ({ entry, byWorker }) => byWorker !== report.byWorker && entry.method === method && entry.url === url,
    )
    if (!partner) return void this.#unpaired.push(report)
    this.#unpaired.splice(this.#unpaired.indexOf(partner), 1)
    const { events, entry } = report.byWorker ? report : partner
    events.retract(entry)
  }
}
