import type { TabControls } from '@reticle/core'
import { nextEvent } from '../engine/dom/waits.js'
import { NeedsLease } from '../engine/dom/refusals.js'

interface HistoryEntry {
  index: number
  sameDocument: boolean
}

/** The Navigation API lists only this origin's entries, so a move that it knows never leaves the app. */
function neighbour(offset: number): HistoryEntry | undefined {
  const { navigation } = globalThis as {
    navigation?: { entries(): HistoryEntry[]; currentEntry: HistoryEntry }
  }
  return navigation?.entries()[navigation.currentEntry.index + offset]
}

/** Starts the move. A new document arrives only after this has answered. */
export const go: TabControls['go'] = async ({ where }) => {
  if (where === 'reload') {
    location.reload()
    return { isNewDocument: true }
  }
  if (where === 'back' || where === 'forward') {
    const entry = neighbour(where === 'back' ? -1 : 1)
    if (!entry) throw new NeedsLease(`This tab has no page of this app to go ${where} to.`)
    const isNewDocument = !entry.sameDocument
    history[where]()
    if (!isNewDocument) await nextEvent(window, 'popstate')
    return { isNewDocument }
  }
  const url = new URL(where)
  if (url.origin !== location.origin) throw new NeedsLease("A person's tab is not sent to another origin.")
  const isNewDocument = !where.includes('#') || where.split('#')[0] !== location.href.split('#')[0]
  location.assign(url)
  return { isNewDocument }
}

export async function loaded(): Promise<null> {
  if (document.readyState !== 'complete') await nextEvent(window, 'load')
  return null
}
