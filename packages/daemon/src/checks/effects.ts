import { isReticleError, type Verdict } from '@reticle/core'
import type { CheckWindow, Moment } from '../session/check-window.js'
import { waitForEvents } from '../session/event-log.js'
import { hasFailed, isNotable } from '../session/event-rules.js'
import type { SessionCall } from '../session/session.js'
import { errorCause, errorsSince, showCause } from './cause.js'
import { RELOADED, wasReloaded } from './doubts.js'
import { overflowWarning } from './kinds/layout.js'
import type { Reading } from './reading.js'
import { readSettled } from './settle.js'
import { fold, quote, shorten, showRequest, showUrl } from './wording.js'

/** An act without checks is not held up for long by a slow request; `effects` shows it as pending. */
const WAIT_MS = 2000
const ANSWER_MS = 1500
/** Characters of new text. After a pass the agent has already said what it cared about. */
const TEXT_BUDGET = { pass: 60, other: 400 }
const ERRORS_SHOWN = 3
/** The browser may refuse a download without a word, and a large one is reported without its path. */
const DOWNLOAD_MS = 5000

/** Waits until the downloads that the page has asked for, or the browser has begun, are on disk. */
async function awaitDownloads(call: SessionCall, cursor: number, reading: Reading): Promise<void> {
  const { events, driver } = call.session
  const asked = driver.can.saveDownloads ? reading.downloadsAsked() : 0
  const areSaved = (): boolean => {
    const begun = events.since(cursor, 'download')
    return begun.length >= asked && begun.every(({ path, failure }) => path ?? failure)
  }
  if (!areSaved()) await waitForEvents(events, call.deadline.within(DOWNLOAD_MS), areSaved)
}

async function readAfter(call: SessionCall, since: Moment, waitMs: number): Promise<Reading | undefined> {
  const brief = { ...call, deadline: call.deadline.within(waitMs + ANSWER_MS) }
  const waiting = call.deadline.within(Math.min(waitMs, brief.deadline.remaining() - ANSWER_MS))
  const look = { text: 'compare', waitFor: waitMs ? 'requests' : undefined } as const
  try {
    const settled = await readSettled(brief, since, { ...look, checks: [] }, waiting)
    call.requireScope()
    return settled?.reading
  } catch (error) {
    // The steps have been done, so what the log knows of them is reported whatever has become of the page.
    if (isReticleError(error)) return undefined
    throw error
  }
}

function appearedText(reading: Reading | undefined, budget: number): string[] {
  const lines = [...new Set(reading?.frames.flatMap((frame) => frame.appeared ?? []))]
  const shown: string[] = []
  let room = budget
  for (const line of lines) {
    if (shown.length && line.length > room) return [...shown, '…']
    shown.push(shorten(line, Math.min(room, 160)))
    room -= line.length + 4
  }
  return shown
}

/** What followed from an act, in few words. A field is left out when there is nothing to say. `warning` belongs with the reply's warnings. */
export async function effectsSince(
  call: SessionCall,
  { acted }: CheckWindow,
  { verdict, waitMs = verdict ? 0 : WAIT_MS }: { verdict?: Verdict; waitMs?: number } = {},
): Promise<Record<string, unknown>> {
  const { session } = call
  const { events } = session
  const { cursor } = acted
  const reading = await readAfter(call, acted, Math.min(waitMs, WAIT_MS))
  if (reading) await awaitDownloads(call, cursor, reading)

  const hasMoved = events.since(cursor, 'route').length > 0
  // Failures and writes come first, since they are what must not be cut. A read that went well tells nothing after a pass.
  const isRead = ({ method }: { method: string }): boolean => method === 'GET'
  const requests = events
    .since(cursor, 'request')
    .filter((request) => isNotable(request) && !(isRead(request) && request.state === 'cancelled'))
    .filter((request) => hasFailed(request) || !isRead(request) || verdict !== 'pass')
  const telling =
    requests.length > 6
      ? requests.toSorted((a, b) => +hasFailed(b) - +hasFailed(a) || +isRead(a) - +isRead(b))
      : requests
  const errors = errorsSince(session, cursor)
  const located = await Promise.all(errors.slice(0, ERRORS_SHOWN).map((error) => errorCause(call, error)))

  const effects = {
    url: hasMoved ? showUrl(session, session.driver.url()) : undefined,
    reloaded: wasReloaded(session, cursor)
      ? RELOADED
      : events.since(cursor, 'reload').length
        ? 'by the app'
        : undefined,
    requests: fold(
      telling.map((request) => showRequest(session, request)),
      6,
    ),
    errors: [
      ...located.map(showCause),
      ...(errors.length > ERRORS_SHOWN ? [`${errors.length - ERRORS_SHOWN} more`] : []),
    ],
    dialogs: fold(
      events
        .since(cursor, 'dialog')
        .map(({ kind, message, answer }) => `${kind} ${quote(message)} ${answer}`),
      5,
    ),
    popups: events
      .since(cursor, 'popup')
      .slice(0, 10)
      .map(({ sessionId, url }) => {
        const popup = session.popups.find(({ id }) => id === sessionId)
        return {
          sessionId,
          url: showUrl(session, popup?.driver.url() ?? url),
          closed: !popup || undefined,
        }
      }),
    downloads: events
      .since(cursor, 'download')
      .slice(0, 10)
      .map(({ name, path, failure }) => ({ name, path, failure })),
    text: appearedText(reading, TEXT_BUDGET[verdict === 'pass' ? 'pass' : 'other']),
    unread: !reading || undefined,
    blank: (reading?.main.blank && errors.length > 0) || undefined,
    overlay: reading?.main.overlay,
    warning: reading && (await overflowWarning(call, reading.main)),
  }
  const isWorthSaying = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined
  return Object.fromEntries(Object.entries(effects).filter(([, value]) => isWorthSaying(value)))
}
