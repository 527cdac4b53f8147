import { LIMITS } from '@reticle/core/page'

const LOGS = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'table', 'dir', 'count', 'group'] as const

/**
 * A loop can log faster than the browser delivers, and the backlog would hold up every other lease. So a page past
 * its allowance is made to wait, and nothing is dropped. The app still calls the real function, from its own line.
 */
export function paceConsole(onError: () => void): void {
  const now = performance.now.bind(performance)
  const lineMs = 1000 / LIMITS.consoleLinesASecond
  const burstMs = LIMITS.consoleBurstLines * lineMs
  let paidUntil = 0
  // A function that the app has put in the place of one of these may log nothing.
  const natives = new Set<unknown>(LOGS.map((name) => console[name]))
  globalThis.console = new Proxy(console, {
    get(real, name): unknown {
      const member: unknown = Reflect.get(real, name)
      if (name === 'error') onError()
      if (natives.has(member)) {
        paidUntil = Math.max(paidUntil, now()) + lineMs
        while (paidUntil - now() > burstMs);
      }
      return member
    },
  })
}
