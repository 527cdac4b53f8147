import { handOver } from '../tab/handover.js'
import { panelState, showToast, type Corner } from './state.js'

const CORNER_KEY = '__reticle:corner'
export const CORNERS: Corner[] = ['bottom-right', 'bottom-left', 'top-left', 'top-right']

/** The corner lasts. Hiding lasts only as long as the tab, so a forgotten shortcut cannot lose the panel. */
export function restorePreferences(): void {
  panelState.set({ hidden: handOver('hidden', () => panelState.get().hidden) === true })
  try {
    const corner = CORNERS.find((known) => known === localStorage.getItem(CORNER_KEY))
    if (corner) panelState.set({ corner })
  } catch {
    // Storage is blocked; the default corner will do.
  }
}

export function moveTo(corner: Corner): void {
  panelState.set({ corner })
  try {
    localStorage.setItem(CORNER_KEY, corner)
  } catch {
    // Storage is blocked; the corner lasts until the next load.
  }
}

/** Where there may be no keyboard, a hidden panel leaves a handle at the edge. The same query is in base.css. */
const NO_KEYS = '(max-width: 600px), (pointer: coarse)'

export function hide(): void {
  panelState.set({ hidden: true, mode: 'closed', outlined: undefined })
  const way = matchMedia(NO_KEYS).matches ? 'The handle at the edge' : 'Alt+Shift+R'
  showToast(`Hidden in this tab. ${way} brings it back.`)
}
