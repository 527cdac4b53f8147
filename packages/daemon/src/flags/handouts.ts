import { messageOf } from '@reticle/core'
import type { Client } from '../clients.js'
import type { Log } from '../log.js'
import type { FlagStore } from './flag-store.js'
import type { StoredFlag } from './stored-flag.js'

/** Which connection holds which flag, so that a flag goes back in line when its agent never got it or has died. */
export class Handouts {
  readonly #store: FlagStore
  readonly #log: Log
  /** The least recently handed out comes first. */
  readonly #holders = new Map<string, Client>()

  /** Each flag's note, as it was when that connection last got it. */
  readonly #notes = new WeakMap<Client, Map<string, string>>()

  constructor(store: FlagStore, log: Log) {
    this.#store = store
    this.#log = log
  }

  /** All or none: a write that fails puts the earlier ones back. Returns the function that undoes it. */
  take(flags: StoredFlag[], client: Client): () => void {
    const wereOpen = flags.filter(({ status }) => status === 'open').map(({ id }) => id)
    const undo = (): void => this.#giveBack(wereOpen, client)
    try {
      for (const { id, status } of flags.filter((flag) => flag.status !== 'resolved')) {
        if (status === 'open') this.#store.update(id, { status: 'taken' })
        this.#holders.delete(id)
        this.#holders.set(id, client)
      }
    } catch (error) {
      undo()
      throw error
    }
    for (const id of this.#holders.keys()) if (!this.#store.find(id)) this.#holders.delete(id)
    const earlier = [...(this.#notes.get(client) ?? [])].filter(([id]) => this.#store.find(id))
    this.#notes.set(client, new Map([...earlier, ...flags.map(({ id, note }) => [id, note] as const)]))
    return undo
  }

  /** Whether the person has said something of the flag that this connection has not been given. */
  hasNewsFor({ id, note, status, edited, reopened }: StoredFlag, client: Client): boolean {
    if (status === 'open' && (edited || reopened)) return true
    return status !== 'resolved' && (this.#notes.get(client)?.get(id) ?? note) !== note
  }

  isHeldBy(id: string, client: Client): boolean {
    return this.#holders.get(id) === client
  }

  /** Longest untouched first, so that asking again and again reaches every flag. */
  inTurn(flags: StoredFlag[]): StoredFlag[] {
    const order = [...this.#holders.keys()]
    return flags.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
  }

  reclaimFrom(client: Client): void {
    this.#giveBack([...this.#holders.keys()], client)
  }

  #giveBack(ids: string[], client: Client): void {
    for (const id of ids.filter((held) => this.isHeldBy(held, client))) {
      this.#holders.delete(id)
      try {
        if (this.#store.find(id)?.status === 'taken') this.#store.update(id, { status: 'open' })
      } catch (error) {
        this.#log('flag not reopened', { id, reason: messageOf(error) })
      }
    }
  }
}
