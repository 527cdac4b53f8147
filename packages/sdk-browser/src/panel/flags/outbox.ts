import type { FlagDraft, MessageToTab } from '@reticle/core'
import { untracked } from '../../activity/intercept.js'
import type { Connection } from '../../tab/connection.js'
import { handOver } from '../../tab/handover.js'
import { randomId } from '../../tab/random-id.js'
import { tabStatus } from '../../tab/status.js'
import { panelState, setEdit, showToast } from '../state.js'
import type { ListedFlag, UnsentFlag } from './list.js'
import { maskerForPage } from './secrets.js'
import { discard, keyed, restore, store, type Withdrawal } from './unsent-store.js'

const SCREENSHOT_WAIT_MS = 8000

/** Tells the other tabs of this origin, which hold copies of its unsent flags. Without `note`, it was withdrawn. */
interface DraftChange {
  id: string
  note?: string
}

const unsent = (): UnsentFlag[] => panelState.get().unsent
const draftOf = (id: string): FlagDraft | undefined => unsent().find(({ draft }) => draft.id === id)?.draft

export const newFlagId = (): string => `flag-${randomId(8)}`

/** Keeps each flag, and each edit, in the browser until the daemon has it on disk. */
export class Outbox {
  readonly #connection: Connection
  readonly #otherTabs = untracked(() => new BroadcastChannel('__reticle'))
  /** Flags that wait for their screenshot. */
  readonly #held = new Set<string>()
  readonly #withdrawals = new Map<string, Withdrawal>()
  /** Unsent flags that were edited. The daemon may have the first words all the same, from another tab. */
  readonly #editedDrafts = new Set<string>()
  /** Edits that the daemon has not confirmed. */
  readonly #sentEdits = new Map<string, string>()

  constructor(connection: Connection) {
    this.#connection = connection
    connection.onMessage((message) => this.#receive(message))
    tabStatus.subscribe(() => {
      if (tabStatus.get().link !== 'connected')
        for (const id of this.#sentEdits.keys()) this.#giveBackEdit(id)
    })
    this.#otherTabs.onmessage = ({ data }: MessageEvent<DraftChange>) => this.#changeDraft(data)
    // A write to IndexedDB may not finish before a reload. Pictures go apart, since they may not fit.
    const carried = handOver('unsent', () =>
      [
        ...unsent().map(({ draft }) => ({ ...draft, screenshot: undefined })),
        ...this.#withdrawals.values(),
      ].map(keyed),
    )
    const pictures = handOver('unsent-pictures', () =>
      Object.fromEntries(unsent().map(({ draft }) => [draft.id, draft.screenshot])),
    )
    void restore(carried ?? []).then(({ drafts, withdrawals }) => {
      for (const withdrawal of withdrawals) this.#noteWithdrawal(withdrawal)
      for (const draft of drafts.filter(({ id }) => !this.#withdrawals.has(id)))
        this.#keep({ ...draft, screenshot: draft.screenshot ?? pictures?.[draft.id] })
      this.#withdrawCopies()
    })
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

  edit(id: string, typed: string): void {
    const note = maskerForPage().prose(typed)
    if (draftOf(id)) return this.#changeEverywhere({ id, note })
    if (tabStatus.get().flags.find((flag) => flag.id === id)?.note === note) return
    this.#sentEdits.set(id, typed)
    if (!this.#connection.send({ type: 'edit', flagId: id, note })) this.#giveBackEdit(id)
  }

  withdraw(flag: ListedFlag): void {
    const { id } = flag
    const draft = draftOf(id)
    panelState.set({ withdrawn: [...panelState.get().withdrawn, { flag, draft }] })
    if (draft) this.#changeEverywhere({ id })
    else this.#connection.send({ type: 'withdraw', flagId: id })
  }

  undoWithdrawal(id: string): void {
    const { draft } = this.#unlistWithdrawn(id) ?? {}
    // Other tabs and the daemon remember the old id as gone.
    if (draft) this.#keep({ ...draft, id: newFlagId() })
    else this.#connection.send({ type: 'restore', flagId: id })
  }

  reopen(id: string): void {
    this.#connection.send({ type: 'reopen', flagId: id })
  }

  retry(id: string): void {
    this.#change(id, {})
  }

  #receive(message: MessageToTab): void {
    if (message.type === 'welcome') for (const { draft } of unsent()) this.#deliver(draft)
    else if (message.type === 'flags') {
      this.#sentEdits.clear()
      this.#withdrawCopies()
    } else if (message.type === 'filed') this.#onFiled(message.flagId)
    else if (message.type === 'refused' && message.flagId && tabStatus.get().link === 'connected') {
      const { flagId, error } = message
      const refusal = `${error.message} ${error.hint}`
      panelState.set({
        unsent: unsent().map((flag) => (flag.draft.id === flagId ? { ...flag, refusal } : flag)),
      })
      this.#giveBackEdit(flagId)
      this.#unlistWithdrawn(flagId)
      showToast(error.message)
    }
  }

  #onFiled(id: string): void {
    const draft = draftOf(id)
    if (!draft) return
    if (this.#editedDrafts.delete(id)) this.#connection.send({ type: 'edit', flagId: id, note: draft.note })
    this.#unlist(id)
    discard(id)
    if (panelState.get().mode !== 'open') showToast('Flag sent. An agent can review it now.')
  }

  #giveBackEdit(id: string): void {
    const typed = this.#sentEdits.get(id)
    if (this.#sentEdits.delete(id)) setEdit(id, typed)
  }

  #changeEverywhere(change: DraftChange): void {
    untracked(() => this.#otherTabs.postMessage(change))
    this.#changeDraft(change)
  }

  #changeDraft({ id, note }: DraftChange): void {
    if (note === undefined) {
      this.#noteWithdrawal({ withdrawn: id, at: Date.now() })
      this.#withdrawCopies()
    } else if (draftOf(id)) {
      this.#editedDrafts.add(id)
      this.#change(id, { note })
    }
  }

  #noteWithdrawal(withdrawal: Withdrawal): void {
    this.#withdrawals.set(withdrawal.withdrawn, withdrawal)
    this.#unlist(withdrawal.withdrawn)
    store(withdrawal)
  }

  /** A copy may have reached the daemon first. */
  #withdrawCopies(): void {
    for (const { id } of tabStatus.get().flags)
      if (this.#withdrawals.has(id)) this.#connection.send({ type: 'withdraw', flagId: id })
  }

  #deliver(flag: FlagDraft): void {
    if (!this.#held.has(flag.id)) this.#connection.send({ type: 'flag', flag })
  }

  #change(id: string, change: Partial<FlagDraft>): void {
    const draft = draftOf(id)
    if (draft) this.#keep({ ...draft, ...change })
  }

  #keep(draft: FlagDraft): void {
    const others = unsent().filter((flag) => flag.draft.id !== draft.id)
    panelState.set({ unsent: [...others, { draft }].sort((a, b) => a.draft.createdAt - b.draft.createdAt) })
    store(draft)
    this.#deliver(draft)
  }

  #unlist(id: string): void {
    panelState.set({ unsent: unsent().filter(({ draft }) => draft.id !== id) })
  }

  #unlistWithdrawn(id: string): { draft?: FlagDraft } | undefined {
    const { withdrawn } = panelState.get()
    panelState.set({ withdrawn: withdrawn.filter(({ flag }) => flag.id !== id) })
    return withdrawn.find(({ flag }) => flag.id === id)
  }
}
