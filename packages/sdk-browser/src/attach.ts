import { BRIDGE_KEY } from '@reticle/core/page'
import { pageBridge, type PageBridge } from './page/bridge.js'
import { Connection } from './tab/connection.js'

/** A frame inside a page that has the SDK is part of that tab, not a tab of its own. */
function isFrameOfAttachedTab(): boolean {
  try {
    const above = top as unknown as Record<symbol, PageBridge | undefined>
    return top !== window && above[Symbol.for(BRIDGE_KEY)]?.watching === true
  } catch {
    return false
  }
}

export function attachTab(): void {
  if (!location.protocol.startsWith('http') || isFrameOfAttachedTab()) return
  const bridge = pageBridge()
  const connection = new Connection()
  let panel: Promise<unknown> | undefined
  let dialled: string | undefined

  bridge.onSettings = () => {
    const { panel: wanted = true, ...route } = bridge.settings ?? {}
    if (JSON.stringify(route) !== dialled) connection.open()
    dialled = JSON.stringify(route)
    if (!wanted && !panel) return
    panel = import('./panel/mount.js')
      .then(({ showPanel }) => showPanel(connection, wanted))
      .catch((error: unknown) => console.warn('[reticle] The panel could not be loaded:', error))
  }
  bridge.onSettings()
}
