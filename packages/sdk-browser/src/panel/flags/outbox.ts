import type { FlagDraft, MessageToTab } from '@reticle/core'
import { createStore, del, entries, set, type UseStore } from 'idb-keyval'
import { pageBridge } from '../../page/bridge.js'
import type { Connection } from '../../tab/connection.js'
import { handOver } from '../../tab/handover.js'
import { tabStatus } from '../../tab/status.js'
import { panelState, showToast, type UnsentFlag } from '../state.js'

const DATABASE = '__reticle'
const SCREENSHOT_WAIT_MS = 8000

/** Another app may be served from this origin tomorrow, and must not deliver this one's flags. */
function keyOf(id: string): string {
  const { projectId, checkout } = pageBridge().settings ?? {}
  return JSON.stringify([projectId, checkout]) + id
}

const unsent = (): UnsentFlag[] => panelState.get().unsent

/** Keeps each flag in the browser until the daemon has it on disk. IndexedDB, because apps clear local storage. */
export class Outbox {
  readonly #connection: Connection
  /** Flags that wait for their screenshot. */
  readonly #held = new Set<string>()
  #store?: UseStore

  constructor(connection: Connection) {
    this.#connection = connection
    connection.onMessage((message) => this.#receive(message))
    // A write to IndexedDB may not finish before a reload.
    const carried = handOver('unsent', () =>
      unsent().map(({ draft }): [string, FlagDraft] => [
        keyOf(draft.id),
        { ...draft, screenshot: undefined },
      ]),
    )
    void this.#restore(carried ?? [])
  }

  add(draft: FlagDraft, screenshot?: Promise<string | undefined>): void {
    const { id } = draft
    this.#held.add(id)
    this.#keep(draft)
    if (tabStatus.get().link !== 'connected')
      showToast('Kept in this browser. It is sent once Reticle connects.')
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, SCREENSHOT_WAIT_MS))
    void Promise.race([screenshot, patience]).then((picture) => {
      this.#held.delete(id)
      this.#change(id, { screenshot: picture })
    })
  }

  edit(id: string, note: string): void {
    this.#change(id, { note })
    this.#connection.send({ type: 'edit', flagId: id, note })
  }

  withdraw(id: string): void {
    this.#forget(id)
    this.#connection.send({ type: 'withdraw', flagId: id })
  }

  reopen(id: string): void {
    this.#connection.send({ type: 'reopen', flagId: id })
  }

  retry(id: string): void {
    this.#change(id, {})
  }

  #receive(message: MessageToTab): void {
    if (message.type === 'welcome') for (const { draft } of unsent()) this.#deliver(draft)
    else if (message.type === 'filed' && this.#forget(message.flagId))
      showToast('Flag sent. An agent can review it now.')
    else if (message.type === 'refused' && tabStatus.get().link === 'connected') {
      const refusal = `${message.error.message} ${message.error.hint}`
      panelState.set({
        unsent: unsent().map((flag) => (flag.draft.id === message.flagId ? { ...flag, refusal } : flag)),
      })
      if (message.flagId) showToast(message.error.message)
    }
  }

  #deliver(flag: FlagDraft): void {
    if (!this.#held.has(flag.id)) this.#connection.send({ type: 'flag', flag })
  }

  #change(id: string, change: Partial<FlagDraft>): void {
    const flag = unsent().find(({ draft }) => draft.id === id)
    if (flag) this.#keep({ ...flag.draft, ...change })
  }

  #keep(draft: FlagDraft): void {
    const others = unsent().filter((flag) => flag.draft.id !== draft.id)
    panelState.set({ unsent: [...others, { draft }].sort((a, b) => a.draft.createdAt - b.draft.createdAt) })
    void this.#use((store) => set(keyOf(draft.id), draft, store))
    this.#deliver(draft)
  }

  #forget(id: string): boolean {
    const others = unsent().filter(({ draft }) => draft.id !== id)
    if (others.length === unsent().length) return false
    panelState.set({ unsent: others })
    void this.#use((store) => del(keyOf(id), store))
    return true
  }

  async #restore(carried: [string, FlagDraft][]): Promise<void> {
    // Opening the database would create it, in the storage of an app in which nothing was ever flagged.
    const databases = await (async () => indexedDB.databases())().catch(() => [])
    const exists = databases.some(({ name }) => name === DATABASE)
    const stored = exists ? await this.#use((store) => entries<string, FlagDraft>(store)) : []
    for (const [key, draft] of new Map([...carried, ...(stored ?? [])])) {
      if (key === keyOf(draft.id)) this.#keep(draft)
    }
  }

  /** Where the browser refuses storage, flags still wait in memory and pass from one document to the next. */
  async #use<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work((this.#store ??= createStore(DATABASE, 'unsent')))
    } catch {
      return undefined
    }
  }
}
