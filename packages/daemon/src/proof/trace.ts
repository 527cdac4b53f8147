import { parseUrl, type EventOf } from '@reticle/core'
import { errorsSince } from '../checks/cause.js'
import { effectsSince } from '../checks/effects.js'
import { isDevRequest } from '../session/event-rules.js'
import type { SessionCall } from '../session/session.js'
import type { RunResult } from '../steps/runner.js'

export type TracedRequest = Pick<
  EventOf<'request'>,
  'method' | 'resource' | 'state' | 'status' | 'responseBody'
> & {
  host: string
  /** With its query and no origin, and with `${unique}` for the run's own word, so that runs compare. */
  path: string
}

/** What a replay met on its way, by which a failure can be told from a broken base. */
export interface Trace {
  requests: TracedRequest[]
  /** The paths that the tab showed, in order. */
  routes: string[]
  /** What the page threw and logged, and what the dev server covered it with. */
  errors: string[]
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
      .map(({ method, url, resource, state, status, responseBody }) => {
        return {
          method,
          host: parseUrl(url)?.host ?? '',
          path: pathOf(url),
          resource,
          state,
          status,
          responseBody,
        }
      }),
    routes: session.events.since(0, 'route').map(({ url }) => pathOf(url)),
    errors: [
      ...('overlay' in effects ? [String(effects.overlay)] : []),
      ...tabs.flatMap((tab) => errorsSince(tab, 0)).map(({ text }) => text),
    ],
  }
}
