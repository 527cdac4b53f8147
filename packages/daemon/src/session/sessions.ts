import { ReticleError, type ErrorBody } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Session } from './session.js'

const REMEMBERED_ENDINGS = 500

/** What starts the lease ids of this daemon, and those of the ones before it. */
export interface RunTags {
  /** Three digits. */
  tag: number
  earlierTags: number[]
}

/** The live sessions by id, and why the latest dead ones ended. */
export class Sessions {
  readonly #run: RunTags
  readonly #live = new Map<string, Session>()
  readonly #endings = new LRUCache<string, ErrorBody>({ max: REMEMBERED_ENDINGS })
  #leaseCount = 0

  constructor(run: RunTags) {
    this.#run = run
  }

  /** Digits are cheap in tokens. The first three name this daemon's run, so a later one knows the id is dead. */
  nextLeaseId(): string {
    return `lease-${this.#run.tag}${++this.#leaseCount}`
  }

  /** Lists the session until it ends. */
  add(session: Session): void {
    this.#live.set(session.id, session)
    session.ended.addEventListener('abort', () => {
      // The error itself would keep the whole tab alive through its stack.
      const { code, message, hint }: ReticleError = session.ended.reason
      this.#live.delete(session.id)
      this.#endings.set(session.id, { code, message, hint })
    })
  }

  list(): Session[] {
    return [...this.#live.values()]
  }

  find(id: string): Session | undefined {
    return this.#live.get(id)
  }

  /** Throws why the session is dead, or that it never was. */
  get(id: string): Session {
    const session = this.#live.get(id)
    if (session) return session
    const ending = this.#endings.get(id)
    if (ending) throw new ReticleError(ending.code, ending.message, ending.hint)
    const [, tag, number] = /^lease-(\d{3})(\d+)/.exec(id)?.map(Number) ?? []
    if (tag === this.#run.tag && number !== undefined && number <= this.#leaseCount) {
      throw new ReticleError('LEASE_ENDED', `${id} ended long ago.`)
    }
    if (tag !== undefined && this.#run.earlierTags.includes(tag)) {
      throw new ReticleError(
        'LEASE_ENDED',
        `${id} ended because the daemon that held it was stopped or killed.`,
      )
    }
    throw new ReticleError('SESSION_NOT_FOUND', `There is no session ${JSON.stringify(id.slice(0, 80))}.`)
  }
}
