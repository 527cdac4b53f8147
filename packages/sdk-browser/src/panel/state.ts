import type { FlagDraft } from '@reticle/core'
import { Observable } from '../tab/observable.js'
import type { ListedFlag, UnsentFlag } from './flags/list.js'

export type Corner = `${'top' | 'bottom'}-${'left' | 'right'}`

/** What a flag is about, as the page was at the moment it was picked. */
export interface Subject {
  facts: Omit<FlagDraft, 'id' | 'note' | 'createdAt' | 'screenshot'>
  node?: Element
  screenshot?: Promise<string | undefined>
  /** The screenshot, once it is drawn. */
  picture?: string
}

export interface PanelState {
  mode: 'closed' | 'open' | 'picking' | 'composing'
  hidden: boolean
  corner: Corner
  /** The element under the pointer while picking, or that of the flag under the pointer in the list. */
  outlined?: Element
  subject?: Subject
  note: string
  /** The new words of each flag that is being edited, by its id. */
  edits: Record<string, string>
  unsent: UnsentFlag[]
  /** These keep their place in the open card, with a way to undo. */
  withdrawn: { flag: ListedFlag; draft?: FlagDraft }[]
  toast?: { text: string }
}

export const panelState = new Observable<PanelState>({
  mode: 'closed',
  hidden: false,
  corner: 'bottom-right',
  note: '',
  edits: {},
  unsent: [],
  withdrawn: [],
})

/** Without `note`, the edit has ended. */
export function setEdit(id: string, note?: string): void {
  const { [id]: _earlier, ...others } = panelState.get().edits
  panelState.set({ edits: note === undefined ? others : { ...others, [id]: note } })
}

export function showToast(text: string): void {
  const toast = { text }
  panelState.set({ toast })
  setTimeout(() => panelState.get().toast === toast && panelState.set({ toast: undefined }), 4000)
}
