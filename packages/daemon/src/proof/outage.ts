// A backend that was broken for the base alone, wherever the base is served from.
import { onlyOnBase, withoutIds, type Traces } from './other-causes.js'
import type { Trace, TracedRequest } from './trace.js'

/** These speak of the server's state, whatever was asked of it. */
const UNAVAILABLE = [429, 502, 503, 504]
/** A request that CORS blocks fails too, but that may be the fault of the page. */
const NO_CONNECTION = /ERR_(CONNECTION_|EMPTY_RESPONSE|TIMED_OUT|NAME_NOT_RESOLVED|ADDRESS_UNREACHABLE)/

function isUnavailable({ resource, status = 0, failure = '' }: TracedRequest): boolean {
  return UNAVAILABLE.includes(status) || (resource !== 'asset' && NO_CONNECTION.test(failure))
}

function succeededIn({ requests }: Trace, { signature }: TracedRequest): boolean {
  return requests.some(
    (each) => each.signature === signature && each.state !== 'failed' && (each.status ?? 400) < 400,
  )
}

function failedSocket({ base, today }: Traces): string | undefined {
  const shared = today.failedSockets.map(withoutIds)
  const path = base.failedSockets.find((each) => !shared.includes(withoutIds(each)))
  return path && `the WebSocket to ${path} failed`
}

/** Where the server's code changed, an error in answer to a sound request may be the very bug that was fixed. */
export function outage(traces: Traces, hasServerChanged: boolean): string | undefined {
  const unavailable = onlyOnBase(traces, isUnavailable) ?? failedSocket(traces)
  if (unavailable) return `its backend may have been unavailable: ${unavailable}`
  if (hasServerChanged) return undefined
  const broken = onlyOnBase(
    traces,
    (request) => (request.status ?? 0) >= 500 && succeededIn(traces.today, request),
  )
  return broken && `its backend may be broken: ${broken}, and the same request succeeds with the change`
}
