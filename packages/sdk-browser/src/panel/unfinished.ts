import { handOver } from '../tab/handover.js'
import { tabStatus } from '../tab/status.js'
import { panelState } from './state.js'

/** A dev server reloads the page whenever an agent edits a file, and that must not cost the person a note or an edit. */
export function keepUnfinishedWork(): void {
  const unfinished = handOver('note', () => {
    const { subject, note } = panelState.get()
    return subject ? { facts: subject.facts, note } : null
  })
  const editing = handOver('edits', () => {
    const { edits, mode } = panelState.get()
    return Object.keys(edits).length ? { edits, isOpen: mode === 'open' } : null
  })
  // Last, since it may not fit.
  const picture = handOver('picture', () => panelState.get().subject?.picture ?? null) ?? undefined
  if (editing) panelState.set({ edits: editing.edits, mode: editing.isOpen ? 'open' : 'closed' })
  if (!unfinished) return
  const subject = { facts: unfinished.facts, picture, screenshot: Promise.resolve(picture) }
  panelState.set({ mode: 'composing', subject, note: unfinished.note })
}

/** An agent's keys would land in the note, and its Escape would discard it. */
export function holdAgentsWhileWriting(): void {
  const update = (): void => {
    const { mode, edits, unsent } = panelState.get()
    const { flags, writing: wasWriting } = tabStatus.get()
    const isEditing = [...flags, ...unsent.map(({ draft }) => draft)].some(({ id }) => id in edits)
    const writing = mode === 'open' ? isEditing : mode !== 'closed'
    if (writing !== wasWriting) tabStatus.set({ writing })
  }
  panelState.subscribe(update)
  tabStatus.subscribe(update)
  update()
}
