import { BASE_HEADER, DEV_SOCKET, parseUrl, withoutQuery, type EventOf } from '@reticle/core'
import { errorsSince } from '../checks/cause.js'
import { effectsSince } from '../checks/effects.js'
import { isDevRequest } from '../session/event-rules.js'
import type { Session, SessionCall } from '../session/session.js'
import type { RunResult } from '../steps/runner.js'

/** What differs from one run or checkout to the next: local ports, UUIDs, times and the boundary of a form. */
const VOLATILE =
  /(localhost|127\.0\.0\.1|\[::1\])(:|%3A)\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\b1\d{12}\b|\d{4}-\d\d-\d\dT[\d:.]+|WebKitFormBoundary\w+/gi
const VOLATILE_HEADER = /auth|token|[cx]srf|key|session|nonce|signature|trace|baggage|-id$/i
/** Chromium's own line. A page that closes a socket before it is open gets the same one, with that for a cause. */
const SOCKET_ERROR = /^WebSocket connection to '(.*?)' failed(?!: WebSocket is closed before)/

export type TracedRequest = Pick<
  EventOf<'request'>,
  'method' | 'resource' | 'state' | 'status' | 'failure' | 'responseBody'
> & {
  host: string
  /** With its query and no origin, and with `${unique}` for the run's own word, so that runs compare. */
  path: string
  /** Equal for requests that ask the same. Bodies that could not be read count as equal. */
  signature: string
}

/** What a replay met on its way, by which a failure can be told from a broken base. */
export interface Trace {
  requests: TracedRequest[]
  /** The paths of the WebSockets that failed or were closed, and never carried a message. */
  failedSockets: string[]
  /** The paths that the tab showed, in order. */
  routes: string[]
  /** What the page threw and logged, and what the dev server covered it with. */
  errors: string[]
}

function signatureOf({ method, url, headers = {}, requestBody }: EventOf<'request'>, unique: string): string {
  const sent = Object.entries(headers)
    .filter(([name]) => name !== BASE_HEADER)
    .map(([name, value]) => (VOLATILE_HEADER.test(name) ? name : `${name}: ${value}`))
  return [method, url, ...sent.sort(), requestBody]
    .join('\n')
    .replaceAll(unique, '${unique}')
    .replace(VOLATILE, '*')
}

/** A socket that is refused shows only in the console, and one that a proxy accepts and drops, only as closed. */
function failedSocketsOf(tab: Session): string[] {
  const events = tab.events.since(0, 'socket')
  const working = new Set(events.flatMap(({ what, url }) => (what === 'closed' ? [] : withoutQuery(url))))
  return [
    ...errorsSince(tab, 0).flatMap(({ text }) => SOCKET_ERROR.exec(text)?.[1] ?? []),
    ...events.flatMap(({ what, url }) => (what === 'closed' ? url : [])),
  ]
    .map(withoutQuery)
    .filter((url) => !working.has(url) && !DEV_SOCKET.test(url))
}

export async function traceOf(call: SessionCall, run: RunResult, unique: string): Promise<Trace> {
  const { session } = call
  const tabs = [session, ...session.users.values(), ...session.popups]
  const effects = run.stoppedAt === undefined ? {} : await effectsSince(call, run.act, { waitMs: 0 })
  const pathOf = (url: string): string => {
    const { pathname = '', search = '' } = parseUrl(url) ?? {}
    return (pathname + search).replaceAll(unique, '${unique}')
  }
  return {
    requests: tabs
      .flatMap(({ events }) => events.since(0, 'request'))
      .filter((request) => !isDevRequest(request))
      .map((request) => {
        const { method, url, resource, state, status, failure, responseBody } = request
        return {
          method,
          host: parseUrl(url)?.host ?? '',
          path: pathOf(url),
          signature: signatureOf(request, unique),
          resource,
          state,
          status,
          failure,
          responseBody,
        }
      }),
    failedSockets: tabs.flatMap(failedSocketsOf).map(pathOf),
    routes: session.events.since(0, 'route').map(({ url }) => pathOf(url)),
    errors: [
      ...('overlay' in effects ? [String(effects.overlay)] : []),
      ...tabs.flatMap((tab) => errorsSince(tab, 0)).map(({ text }) => text),
    ],
  }
}
