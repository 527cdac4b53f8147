import { EventEmitter } from 'node:events'
import { LIMITS } from '@reticle/core'
import type { LossLane } from './channels.js'

/** The most that a lease can owe, and so the longest that one of its threads is held at a time. */
const MOST_OWED_MS = 1000
const SHORTEST_HOLD_MS = 20
/** Of each lane, so that an error among a flood of other lines still fails a check. */
const SPARED = 100
/** A script is stopped that has sent this much beyond what can be owed, and has not let its thread be held. */
const RUNAWAY = { costMs: 5000, forMs: 3000 }

/** A page, a frame in another process or a worker, as the browser's protocol reaches it. */
export interface Thread {
  /** Resolves with the result, or with undefined if the call fails or the thread goes. */
  ask(method: string, params?: object): Promise<unknown>
}

interface Hold {
  askedAt: number
  /** What the thread has sent since the lease came to owe all that it can. */
  excessMs: number
}

/**
 * What all the pages, frames and workers of one lease may send towards the daemon. It comes back with time.
 * A thread that sends more is held until that is paid for, as if it had a long task, so nothing is lost.
 * What is already on its way past MOST_OWED_MS is left out where that can be counted.
 */
export class Allowance extends EventEmitter<{ leftOut: [lane: LossLane, count: number]; stopped: [] }> {
  /** Those that run a document. */
  readonly threads = new Set<Thread>()
  /** When a thread was last held, by `performance.now()`. */
  heldAt = -Infinity
  readonly #holds = new Map<Thread, Hold>()
  readonly #spared = new Map<LossLane, number>()
  readonly #leftOut = new Map<LossLane, number>()
  #paidAt = -Infinity

  /** Says whether the message goes on. */
  spend(thread: Thread, costMs: number, lane?: LossLane): boolean {
    const now = performance.now()
    const paidAt = Math.max(this.#paidAt, now - LIMITS.pageBurstMs) + costMs
    this.#paidAt = Math.min(paidAt, now + MOST_OWED_MS)
    const hold = this.#holds.get(thread) ?? (paidAt > now ? this.#hold(thread) : undefined)
    if (!this.#holds.size) this.#spared.clear()
    // A backlog is left out to its end. If time paid for it, a slow daemon would never catch up.
    if (!hold || (!hold.excessMs && paidAt <= now + MOST_OWED_MS)) return true
    hold.excessMs += costMs
    if (hold.excessMs > RUNAWAY.costMs && now - hold.askedAt > RUNAWAY.forMs) void this.#stop(thread, hold)
    if (!lane) return true
    const spared = (this.#spared.get(lane) ?? 0) + Math.max(1, costMs / 10)
    this.#spared.set(lane, spared)
    if (spared > SPARED) this.leaveOut(lane)
    return spared <= SPARED
  }

  /** Told once for each chunk of the pipe, and before any answer that came after it in that chunk is read. */
  leaveOut(lane: LossLane): void {
    const count = this.#leftOut.get(lane) ?? 0
    this.#leftOut.set(lane, count + 1)
    if (count) return
    queueMicrotask(() => {
      this.emit('leftOut', lane, this.#leftOut.get(lane) ?? 0)
      this.#leftOut.delete(lane)
    })
  }

  /** A page that the debugger pauses would drop input and so miss a click. Behind a long task, input waits. */
  #hold(thread: Thread): Hold {
    const hold = { askedAt: (this.heldAt = performance.now()), excessMs: 0 }
    const timeout = Math.ceil(Math.max(SHORTEST_HOLD_MS, this.#paidAt - hold.askedAt))
    this.#holds.set(thread, hold)
    void thread
      .ask('Runtime.evaluate', { expression: 'for (;;);', timeout, silent: true })
      .then(() => this.#holds.delete(thread))
    return hold
  }

  /** The browser breaks into a script to read the metrics, so a hold that is unanswered after them is not just behind a backlog. */
  async #stop(thread: Thread, hold: Hold): Promise<void> {
    hold.askedAt = Infinity
    await thread.ask('Performance.getMetrics')
    if (this.#holds.get(thread) !== hold) return
    this.emit('stopped')
    await thread.ask('Runtime.terminateExecution')
    hold.askedAt = performance.now()
  }
}
