// The script-tag build. It may be left in a page that ships, so off loopback it does nothing.
import { isLoopbackHost } from '@reticle/core/page'
import { reticle } from './index.js'
import { pageBridge } from './page/bridge.js'
import { reticle as inert } from './production.js'
import { startWatching } from './tab/watch.js'

function connectFromTag({ projectId, port, panel }: DOMStringMap): void {
  const connect = (): void => {
    const made = pageBridge().settings
    reticle.connect({
      projectId: made?.projectId ?? projectId,
      port: made?.port ?? (port ? Number(port) : undefined),
      panel: made?.panel ?? (panel === 'false' ? false : undefined),
    })
  }
  if (!pageBridge().lease) startWatching()
  // The page's own scripts go first, since one may call connect() with options.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', connect)
  else connect()
}

const active = isLoopbackHost(location.hostname)
Object.assign(globalThis, { reticle: active ? reticle : inert })
if (active) connectFromTag(document.currentScript?.dataset ?? {})
