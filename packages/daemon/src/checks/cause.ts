import { parseUrl } from '@reticle/core'
import type { CheckWindow } from '../session/check-window.js'
import type { Logged } from '../session/event-log.js'
import { hasFailed, isNotable } from '../session/event-rules.js'
import type { Session, SessionCall } from '../session/session.js'
import { locateStack } from '../source/locate.js'
import { loggedError, readErrorPage } from '../source/server-errors.js'
import type { Reading } from './reading.js'
import { hydrationMismatch, quote, shorten, showBody, showConsole, showRequest, showUrl } from './wording.js'

const SIGN_IN_PAGE = /log-?in|sign-?in|sign_in|auth|sso/i
const SERVER_MS = 5000
const MAX_SERVER_LOGS = 20

export interface Cause {
  /** Follows "Likely cause:". */
  text: string
  source?: string
  event?: Logged
}

/** Uncaught ones first. */
export function errorsSince({ events }: Session, cursor: number): Logged<'console'>[] {
  const errors = events.since(cursor, 'console').filter(({ level }) => level === 'error')
  return errors.sort((a, b) => Number(b.uncaught ?? false) - Number(a.uncaught ?? false))
}

export function failedRequestsSince({ events }: Session, cursor: number): Logged<'request'>[] {
  return events.since(cursor, 'request').filter((request) => hasFailed(request) && isNotable(request))
}

/** A lease that began signed in, and now shows a sign-in page that nobody asked for. */
function expiredProfile(session: Session): Cause | undefined {
  const { profile } = session
  if (!profile) return undefined
  const requests = session.events.since(0, 'request')
  const asked = requests.find(({ resource }) => resource === 'document')?.url
  const shown = session.driver.url()
  const [from, to] = [asked, shown].map((url) => parseUrl(url ?? ''))
  const isRefused = requests.some(({ status }) => status === 401)
  const hasMoved = from && to && from.pathname + from.hash !== to.pathname + to.hash
  const isAtSignIn = SIGN_IN_PAGE.test(`${to?.hostname}${to?.pathname}${to?.hash}`)
  if (hasMoved ? !isAtSignIn && !isRefused : !isRefused) return undefined
  const what = hasMoved
    ? `${showUrl(session, from.href)} redirected to ${showUrl(session, shown)}`
    : 'the app answered 401'
  return {
    text: `${what}, so the sign-in in profile ${JSON.stringify(profile)} may have expired; save it again`,
  }
}

export async function errorCause(
  { session, deadline }: SessionCall,
  event: Logged<'console'>,
): Promise<Cause> {
  return {
    text: showConsole(event),
    source: await locateStack(session, event.stack, deadline, event.at),
    event,
  }
}

export function showCause({ text, source }: Cause): string {
  return source ? `${text} (${source})` : text
}

/** What the server has to say of one of this tab's requests: an error in its log, or a stack on its error page. */
async function serverSide({ session }: SessionCall, request: Logged<'request'>): Promise<Cause | undefined> {
  const folder = session.identity?.folder
  const shown = showRequest(session, request)
  const logged = request.serverLog && (await loggedError(request.serverLog, folder))
  if (logged) {
    const text = `${shown}, and the server logged ${quote(logged.message, 300)}`
    return { text, source: logged.source, event: request }
  }
  const page = hasFailed(request) ? readErrorPage(request.responseBody ?? '', folder) : undefined
  if (!page?.source) return undefined
  return { text: `${shown} answering ${quote(page.message, 200)}`, source: page.source, event: request }
}

async function serverCause(call: SessionCall, requests: Logged<'request'>[]): Promise<Cause | undefined> {
  const asking = Promise.all(requests.slice(-MAX_SERVER_LOGS).map((request) => serverSide(call, request)))
  // A file may be deleted as it is looked up, and a verdict must not be lost over its explanation.
  const causes = await call.deadline.within(SERVER_MS).race(
    asking.catch(() => []),
    () => [],
  )
  return causes.find(Boolean)
}

/** What went wrong in the window that would explain a failed check or step. `expected` events explain nothing, but for what the server says of them. */
export async function likelyCause(
  call: SessionCall,
  window: CheckWindow,
  { reading, expected = [] }: { reading?: Reading; expected?: Logged[] } = {},
): Promise<Cause | undefined> {
  const { session, deadline } = call
  const profile = expiredProfile(session)
  if (profile) return profile

  const errors = errorsSince(session, window.cursor).filter((event) => !expected.includes(event))
  const mismatch = errors.find(({ text }) => hydrationMismatch(text))
  const [error] = errors
  const failed = failedRequestsSince(session, window.acted.cursor).filter(
    (event) => !expected.includes(event),
  )
  const calls = session.events
    .since(window.acted.cursor, 'request')
    .filter((event) => isNotable(event) && !(error?.uncaught && error.seq < event.seq))
  // An error behind a 200 comes second to a request that failed.
  const hasFailedCall = failed.some(({ resource }) => resource !== 'asset')
  const server = await serverCause(call, hasFailedCall ? calls.filter(hasFailed) : calls)
  const overlay = reading?.main.overlay
  if (server && (server.source || !overlay)) return server
  if (overlay) {
    // The error itself has a place in the source, which the overlay's message lacks.
    const shown = mismatch ?? (error?.uncaught && error.text.includes(overlay.slice(0, 60)) && error)
    return shown ? errorCause(call, shown) : { text: `the dev server shows ${quote(overlay, 300)}` }
  }

  const request = failed.find(({ resource }) => resource !== 'asset')
  if (!request || (error?.uncaught && error.seq < request.seq)) return error && errorCause(call, error)
  const answer = request.responseBody ? ` answering ${showBody(request.responseBody)}` : ''
  const thrown = error?.uncaught ? await errorCause(call, error) : undefined
  return {
    text: `${showRequest(session, request)}${answer}${thrown ? `, then ${thrown.text}` : ''}`,
    source:
      thrown?.source ?? (await locateStack(session, reading?.originOf(request)?.stack, deadline, request.at)),
    event: request,
  }
}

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
