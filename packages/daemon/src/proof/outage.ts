// A backend that was broken for the base alone, wherever the base is served from.
import { withoutQuery } from '@reticle/core'
import { onlyOnBase, withoutIds, type Traces } from './other-causes.js'
import type { Trace, TracedRequest } from './trace.js'

/** These speak of the server's state, whatever was asked of it. */
const UNAVAILABLE = [429, 502, 503, 504]
/** A request that CORS blocks fails too, but that may be the fault of the page. */
const NO_CONNECTION = /ERR_(CONNECTION_|EMPTY_RESPONSE|TIMED_OUT|NAME_NOT_RESOLVED|ADDRESS_UNREACHABLE)/

function isUnavailable({ resource, status = 0, failure = '' }: TracedRequest): boolean {
  return UNAVAILABLE.includes(status) || (resource !== 'asset' && NO_CONNECTION.test(failure))
}

const endpointOf = ({ method, path }: TracedRequest): string => withoutIds(`${method} ${withoutQuery(path)}`)

/** A request that differs between the base's own replays holds something random, so only its endpoint compares. */
function succeededIn({ requests }: Trace, request: TracedRequest, replays: Trace[]): boolean {
  const isSame = ({ signature }: TracedRequest): boolean => signature === request.signature
  const isRandom = replays.some((replay) => !replay.requests.some(isSame))
  return requests
    .filter((each) => (isRandom ? endpointOf(each) === endpointOf(request) : isSame(each)))
    .some(({ state, status = 400 }) => state !== 'failed' && status < 400)
}

function failedSocket({ base, today }: Traces): string | undefined {
  const shared = today.failedSockets.map(withoutIds)
  const path = base.failedSockets.find((each) => !shared.includes(withoutIds(each)))
  return path && `the WebSocket to ${path} failed`
}

/** Where the server's code changed, an error in answer to a sound request may be the very bug that was fixed. */
export function outage(traces: Traces, replays: Trace[], hasServerChanged: boolean): string | undefined {
  const unavailable = onlyOnBase(traces, isUnavailable) ?? failedSocket(traces)
  if (unavailable) return `its backend may have been unavailable: ${unavailable}`
  if (hasServerChanged) return undefined
  const broken = onlyOnBase(
    traces,
    (request) => (request.status ?? 0) >= 500 && succeededIn(traces.today, request, replays),
  )
  return broken && `its backend may be broken: ${broken}, and the same request succeeds with the change`
}
