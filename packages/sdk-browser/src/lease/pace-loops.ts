import { LIMITS } from '@reticle/core/page'

const LOGS = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'table', 'dir', 'count', 'group'] as const
const LINE_MS = 1000 / LIMITS.consoleLinesASecond
/** What a change of the address costs the browser, in lines. */
const HISTORY_LINES = 10

const now = performance.now.bind(performance)
let paidUntil = 0

function spend(lines: number): void {
  paidUntil = Math.max(paidUntil, now()) + lines * LINE_MS
  while (paidUntil - now() > LIMITS.consoleBurstLines * LINE_MS);
}

/** A proxy looks for its trap at each call, and finds none. So nothing of Reticle's is on the stack of a logged line. */
function before<Owner extends object>(owner: Owner, name: keyof Owner, prepare: () => void): void {
  owner[name] = new Proxy(owner[name] as Owner[keyof Owner] & object, {
    get apply(): undefined {
      return void prepare()
    },
  })
}

/**
 * The daemon can hold a page or a worker only between its tasks, and one loop can send more than the browser gets
 * through in seconds. So a loop is made to wait, and nothing is lost.
 */
export function paceLoops(onError: () => void = () => {}): void {
  for (const name of LOGS)
    before(console, name, () => {
      if (name === 'error') onError()
      spend(1)
    })
  if (typeof History === 'undefined') return
  for (const name of ['pushState', 'replaceState'] as const)
    before(History.prototype, name, () => spend(HISTORY_LINES))
}
