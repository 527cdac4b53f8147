import { TOOLCHAINS } from '@reticle/core/node'
import { PAGE_SOCKET_PATH } from '@reticle/core/page'
import type { NextConfig } from 'next'
import { DevApp } from '../dev-app.js'
import type { ReticleOptions } from '../options.js'
import { keepServerErrors } from '../server-errors.js'
import { toConsole } from '../turn-off.js'
import { injectClient } from './next-inject.js'
import { claimServerUrl } from './next-server.js'

/** Next may load its config more than once in a process. */
const apps = new Map<string, DevApp | undefined>()

function openApp(folder: string, config: NextConfig, options?: ReticleOptions): DevApp | undefined {
  if (!apps.has(folder)) {
    const app = DevApp.open({ root: folder, toolchain: TOOLCHAINS.next, warn: toConsole }, options)
    app?.guard(() => app.announce(claimServerUrl(config.basePath)))
    apps.set(folder, app)
  }
  return apps.get(folder)
}

/** A rewrite's destination is fixed, so it leads to the relay, which finds the daemon for each dial. */
function rewritesWithSocket(config: NextConfig, source: string, relayPort: number): NextConfig['rewrites'] {
  const destination = `http://127.0.0.1:${relayPort}${PAGE_SOCKET_PATH}`
  return async () => {
    const own = (await config.rewrites?.()) ?? []
    const phases = Array.isArray(own) ? { afterFiles: own } : own
    const { beforeFiles = [], afterFiles = [], fallback = [] } = { beforeFiles: [], fallback: [], ...phases }
    return { beforeFiles: [{ source, destination, basePath: false }, ...beforeFiles], afterFiles, fallback }
  }
}

async function withApp(app: DevApp, folder: string, config: NextConfig): Promise<NextConfig> {
  keepServerErrors()
  const setup = await app.pageSetup()
  const { relayPort } = setup.stamp
  const added = injectClient(folder, config)
  // A static export has no rewrites, so its pages dial the relay themselves.
  if (relayPort !== undefined && config.output !== 'export') {
    setup.stamp.socketPath = config.trailingSlash ? `${PAGE_SOCKET_PATH}/` : PAGE_SOCKET_PATH
    added.rewrites = rewritesWithSocket(config, setup.stamp.socketPath, relayPort)
  }
  return {
    ...config,
    ...added,
    env: { ...config.env, RETICLE_PAGE_SETUP: JSON.stringify(setup) },
  }
}

/** The user's config for `next dev`, with the stamp, the SDK and the page socket added. Undefined if Reticle is off. */
export async function devConfig(
  folder: string,
  config: NextConfig,
  options?: ReticleOptions,
): Promise<NextConfig | undefined> {
  const app = openApp(folder, config, options)
  return app?.isOpen ? app.guard(() => withApp(app, folder, config)) : undefined
}
