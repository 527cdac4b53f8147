import { EventEmitter } from 'node:events'
import type { ClientKind, ClientSettings } from '@reticle/core'

/** One open control connection. */
export interface Client {
  kind: ClientKind
  settings: ClientSettings
  /** Aborts when the connection closes. */
  closed: AbortSignal
}

export class Clients extends EventEmitter<{ joined: [Client]; left: [Client] }> {
  readonly #open = new Set<Client>()

  get size(): number {
    return this.#open.size
  }

  /** The highest cap that a connected client has set. */
  get maxContexts(): number | undefined {
    const caps = [...this.#open].flatMap((client) => client.settings.maxContexts ?? [])
    return caps.length ? Math.max(...caps) : undefined
  }

  add(client: Client): void {
    this.#open.add(client)
    client.closed.addEventListener('abort', () => {
      this.#open.delete(client)
      this.emit('left', client)
    })
    this.emit('joined', client)
  }
}
