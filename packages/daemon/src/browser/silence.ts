// Finds out who is behind a page's silence: its own scripts, the browser or the machine.
import { setTimeout as delay } from 'node:timers/promises'
import { ReticleError } from '@reticle/core'
import { Deadline } from '../deadline.js'
import type { Allowance, Thread } from './allowance.js'
import { hasIdleCore } from './idle-core.js'
import type { BrowserPipe } from './pipe.js'

const ROUND_MS = 250
/** Time on the processor, which a busy machine does not stretch as it does the clock's. */
const STUCK_AFTER_MS = 2500
/** For how many rounds on end a sign must hold. */
const ROUNDS = 6
const LONGEST_EXTRA_MS = 20_000

interface Metrics {
  metrics?: { name: string; value: number }[]
}

/** The browser breaks into a running script to read the time, while a ping waits for the script to end. */
class ThreadWatch {
  /** On the processor since the watch began. */
  ranMs = 0
  /** Of that, since the thread last answered a ping. */
  silentMs = 0
  readonly #thread: Thread
  #clockMs?: number

  constructor(thread: Thread) {
    this.#thread = thread
  }

  async probe(): Promise<void> {
    void this.#thread.ask('Performance.getMetrics').then((answer) => {
      const seconds = (answer as Metrics | undefined)?.metrics?.find(
        ({ name }) => name === 'ThreadTime',
      )?.value
      if (seconds === undefined) return
      const ranMs = Math.max(0, 1000 * seconds - (this.#clockMs ?? Infinity))
      this.#clockMs = 1000 * seconds
      this.ranMs += ranMs
      this.silentMs += ranMs
    })
    await this.#thread.ask('Runtime.evaluate', { expression: '0' })
    this.silentMs = 0
  }
}

function unresponsive(message: string, hint?: string): ReticleError {
  return new ReticleError('PAGE_UNRESPONSIVE', `The page did not answer in time${message}.`, hint)
}

/**
 * Watches a lease that owes an answer. From `deadline` on it returns the error as soon as the page is seen to be at
 * fault, and gives a page that is not until `deadline.outer`. Aborting `answered` ends it.
 */
export async function explainSilence(
  pipe: BrowserPipe,
  allowance: Allowance,
  deadline: Deadline,
  answered: AbortSignal,
): Promise<ReticleError> {
  const startedAt = performance.now()
  const last = (deadline.outer ?? deadline).within(deadline.remaining() + LONGEST_EXTRA_MS)
  const watches = [...allowance.threads].map((thread) => new ThreadWatch(thread))
  const most = (field: 'ranMs' | 'silentMs'): number => Math.max(0, ...watches.map((watch) => watch[field]))
  const streaks = { lively: 0, blocked: 0, browserSilent: 0 }

  while (!last.expired) {
    const round = new Deadline(Math.min(ROUND_MS, last.remaining()), AbortSignal.any([answered, last.signal]))
    const inTime = (work: Promise<unknown>): Promise<boolean> =>
      round.race(
        work.then(() => true),
        () => false,
      )
    const ranBefore = most('ranMs')
    const [isLively, browserAnswers, isIdle] = await Promise.all([
      inTime(Promise.all(watches.map((watch) => watch.probe()))),
      inTime(pipe.ask('Browser.getVersion')),
      hasIdleCore(),
      delay(round.remaining()),
    ])
    const isBlocked = !isLively && browserAnswers && isIdle && most('ranMs') - ranBefore < 1
    streaks.lively = isLively ? streaks.lively + 1 : 0
    streaks.blocked = isBlocked ? streaks.blocked + 1 : 0
    streaks.browserSilent = browserAnswers ? 0 : streaks.browserSilent + 1
    if (!deadline.expired) continue
    if (most('silentMs') >= STUCK_AFTER_MS) return unresponsive('; one of its scripts does not end')
    if (streaks.blocked >= ROUNDS)
      return unresponsive('; it is blocked', 'Look for a synchronous request that gets no answer.')
    if (streaks.lively >= ROUNDS && allowance.heldAt < startedAt)
      return unresponsive(
        ', although its scripts are not stuck',
        'Try again, or give it longer with timeoutMs.',
      )
  }

  if (allowance.heldAt >= startedAt)
    return unresponsive(
      '; it is being slowed down because it logs, navigates or sends without pause',
      'Find the loop with reticle_observe.',
    )
  if (most('ranMs') > (performance.now() - startedAt) / 2) return unresponsive('; its scripts keep it busy')
  const cause =
    streaks.browserSilent >= ROUNDS
      ? 'The browser does not answer'
      : 'The machine is too busy to run the page'
  return new ReticleError('BROWSER_SLOW', `${cause}. Nothing shows that the page is at fault.`)
}
