import { PROTOCOL, STAMP_GLOBAL, VERSION, type AppStamp } from '@reticle/core/page'
import type { ConnectOptions } from './api.js'
import { identityOf, pageBridge, type PageSettings } from './page/bridge.js'
import { startWatching } from './tab/watch.js'

export function connectPage(options: ConnectOptions): void {
  const bridge = pageBridge()
  const earlier = bridge.settings
  const stamp = (globalThis as { [STAMP_GLOBAL]?: AppStamp })[STAMP_GLOBAL]
  const settings: PageSettings = {
    ...stamp,
    projectId: stamp?.projectId ?? options.projectId ?? earlier?.projectId,
    port: options.port ?? earlier?.port,
    panel: options.panel ?? earlier?.panel ?? stamp?.panel,
  }
  if (JSON.stringify(settings) === JSON.stringify(earlier)) return
  bridge.settings = settings

  if (bridge.lease) {
    bridge.lease.send({ type: 'hello', protocol: PROTOCOL, version: VERSION, identity: identityOf(settings) })
  } else if (earlier) {
    bridge.onSettings?.()
  } else {
    startWatching()
    import('./attach.js')
      .then(({ attachTab }) => attachTab())
      .catch((error: unknown) => console.warn('[reticle] This tab could not be attached:', error))
  }
}
