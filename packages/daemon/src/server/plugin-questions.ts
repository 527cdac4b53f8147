import { EventEmitter, once } from 'node:events'
import type { AskPlugin, DaemonMessage } from '@reticle/core'

/** A plugin may have to compile the pages that no tab has opened yet. */
const ANSWER_MS = 30_000

/** Matches a plugin's answers to the daemon's questions, on one connection. */
export class PluginQuestions {
  readonly #send: (message: DaemonMessage) => void
  readonly #closed: AbortSignal
  readonly #answers = new EventEmitter<Record<string, [problem?: string]>>().setMaxListeners(0)
  #lastId = 0

  constructor(send: (message: DaemonMessage) => void, closed: AbortSignal) {
    this.#send = send
    this.#closed = closed
  }

  readonly ask: AskPlugin = async (question) => {
    const id = ++this.#lastId
    const signal = AbortSignal.any([this.#closed, AbortSignal.timeout(ANSWER_MS)])
    this.#send({ type: 'question', id, question })
    try {
      const [problem] = (await once(this.#answers, String(id), { signal })) as [string?]
      return problem
    } catch {
      return this.#closed.aborted ? 'the dev server stopped or restarted' : 'the dev server did not answer'
    }
  }

  receive({ id, problem }: { id: number; problem?: string }): void {
    this.#answers.emit(String(id), problem)
  }
}
