import { readPidfile } from '../client/running-daemon.js'
import type { Services } from '../tools/services.js'

export interface IdleTimes {
  /** With no lease for this long, the browser is closed. */
  browserMs: number
  /** With no client, app, lease or tab for this long, the daemon exits. */
  exitMs: number
}

export const DEFAULT_IDLE_TIMES: IdleTimes = { browserMs: 5 * 60_000, exitMs: 60 * 60_000 }

/** Gives back what an idle daemon holds. Returns the function that ends it. */
export function keepHouse(
  services: Services,
  token: string,
  idle: IdleTimes,
  stop: (why: string) => void,
): () => void {
  const { home, leases, clients, sessions, browsers } = services
  const periodMs = Math.min(2000, idle.browserMs, idle.exitMs)
  let unleasedMs = 0
  let unusedMs = 0
  const timer = setInterval(() => {
    const isUnleased = leases.pool.isEmpty && performance.now() - leases.lastRequestAt > periodMs
    unleasedMs = isUnleased ? unleasedMs + periodMs : 0
    unusedMs = isUnleased && clients.size === 0 && sessions.list().length === 0 ? unusedMs + periodMs : 0
    if (unleasedMs >= idle.browserMs) void browsers.close()
    if (unusedMs >= idle.exitMs) stop('it was idle')
    // Without a pidfile nobody new can find this daemon, but its leases may go on until another one starts.
    const pidfile = readPidfile(home)
    if (!pidfile && leases.pool.isEmpty) stop('its pidfile was removed')
    if (pidfile && pidfile.token !== token) stop('another daemon has taken over its home')
  }, periodMs)
  return () => clearInterval(timer)
}
