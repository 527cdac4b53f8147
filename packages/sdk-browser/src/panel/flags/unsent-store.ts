import type { FlagDraft } from '@reticle/core'
import { createStore, del, entries, set, type UseStore } from 'idb-keyval'
import { pageBridge } from '../../page/bridge.js'

const DATABASE = '__reticle'
/** By then no tab can still hold a copy of the flag. */
const WITHDRAWAL_MS = 7 * 24 * 60 * 60_000

/** Stands in a draft's place, so that another tab's copy does not bring it back. */
export interface Withdrawal {
  withdrawn: string
  at: number
}

export type Kept = [key: string, value: FlagDraft | Withdrawal]

const idOf = (value: Kept[1]): string => ('withdrawn' in value ? value.withdrawn : value.id)

/** Another app may be served from this origin tomorrow, and must not deliver this one's flags. */
function keyOf(id: string): string {
  const { projectId, checkout } = pageBridge().settings ?? {}
  return JSON.stringify([projectId, checkout]) + id
}

export const keyed = (value: Kept[1]): Kept => [keyOf(idOf(value)), value]

let database: UseStore | undefined

/** Where the browser refuses storage, flags still wait in memory and pass from one document to the next. */
async function use<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work((database ??= createStore(DATABASE, 'unsent')))
  } catch {
    return undefined
  }
}

export function store(value: Kept[1]): void {
  void use((unsent) => set(...keyed(value), unsent))
}

export function discard(id: string): void {
  void use((unsent) => del(keyOf(id), unsent))
}

/** What this app has in IndexedDB, which apps clear less often than local storage, and what the last document left. */
export async function restore(carried: Kept[]): Promise<{ drafts: FlagDraft[]; withdrawals: Withdrawal[] }> {
  // Opening the database would create it, in the storage of an app in which nothing was ever flagged.
  const databases = await (async () => indexedDB.databases())().catch(() => [])
  const exists = databases.some(({ name }) => name === DATABASE)
  const stored = exists ? await use((unsent) => entries<string, Kept[1]>(unsent)) : []
  const own = [...(stored ?? []), ...carried].filter(([key, value]) => key === keyOf(idOf(value)))
  const drafts = new Map<string, FlagDraft>()
  const withdrawals: Withdrawal[] = []
  for (const [, value] of own) {
    if (!('withdrawn' in value)) drafts.set(value.id, { ...drafts.get(value.id), ...value })
    else if (Date.now() - value.at < WITHDRAWAL_MS) withdrawals.push(value)
    else discard(value.withdrawn)
  }
  for (const { withdrawn } of withdrawals) drafts.delete(withdrawn)
  return { drafts: [...drafts.values()], withdrawals }
}
