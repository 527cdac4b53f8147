import { LIMITS, ReticleError, type FleetRun } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Client } from '../clients.js'
import type { Run } from './run.js'

const FINISHED_KEPT = 50

/** The runs under way, and the latest finished ones, by id. */
export class Runs {
  readonly #going = new Map<string, { run: Run; owner?: Client }>()
  readonly #finished = new LRUCache<string, Run>({ max: FINISHED_KEPT })

  /** A run with an owner ends with that client's connection. */
  start(create: () => Run, owner: Client | undefined): Run {
    if (this.#going.size >= LIMITS.runs) {
      const message = `${LIMITS.runs} flow runs are under way, which is the limit.`
      throw new ReticleError('LIMIT_EXCEEDED', message, 'Collect one with its runId first.')
    }
    const run = create()
    this.#going.set(run.id, { run, owner })
    void run.finished.then(() => {
      this.#going.delete(run.id)
      this.#finished.set(run.id, run)
    })
    return run
  }

  progress(): FleetRun[] {
    return [...this.#going.values()].map(({ run }) => run.progress())
  }

  get(id: string): Run {
    const run = this.#going.get(id)?.run ?? this.#finished.get(id)
    if (run) return run
    throw new ReticleError('RUN_NOT_FOUND', `There is no run ${JSON.stringify(id.slice(0, 80))}.`)
  }

  /** Called when a client's connection has closed. */
  forget(client: Client): void {
    for (const { run, owner } of this.#going.values())
      if (owner === client) run.cancel('its client went away')
  }
}
