import type { IncomingMessage } from 'node:http'
import { Server } from 'node:net'
import { TOOLCHAINS, type Toolchain } from '@reticle/core/node'
import type { Plugin, ResolvedConfig, ViteDevServer } from 'vite'
import { appUrl } from '../app-url.js'
import { BaseServer } from '../base/base-server.js'
import { DevApp } from '../dev-app.js'
import type { ReticleOptions } from '../options.js'
import { SAVED_FILES_GLOB } from '../saved-files.js'
import { followRequest, keepServerErrors } from '../server-errors.js'
import { INERT_SDK, SDK_FILE, SDK_NAMES, stampedSdk } from '../stamped-sdk.js'
import { keepVueLines } from '../vue-lines.js'
import { astroBase, markAstroLines } from './astro.js'
import { nuxtUrl } from './nuxt.js'

const SDK_ID = '/@reticle/sdk'
/** Every dev page loads Vite's client ahead of app code, also where a framework renders the HTML. */
const VITE_CLIENT = /\/dist\/client\/client\.mjs(?:\?|$)/

/** Not by its environment variable, which a real dev server that a test starts inherits. */
function isVitest({ plugins }: ResolvedConfig): boolean {
  return plugins.some(({ name }) => name === 'vitest' || name.startsWith('vitest:'))
}

function serverOf({ socket }: IncomingMessage): Server | undefined {
  return 'server' in socket && socket.server instanceof Server ? socket.server : undefined
}

function toolchainOf({ plugins }: ResolvedConfig): Toolchain {
  const runs = (id: string): boolean => plugins.some(({ name }) => name.startsWith(`${id}:`))
  return [TOOLCHAINS.nuxt, TOOLCHAINS.astro].find(({ id }) => runs(id)) ?? TOOLCHAINS.vite
}

/** Vite 5 has no environments. */
function clientOf({ environments }: Partial<ViteDevServer>): object | undefined {
  return environments?.client
}

function serve(app: DevApp, vite: ViteDevServer, base: string): void {
  const { httpServer, config } = vite
  const announce = (server: Server, host?: unknown): void =>
    app.guard(() => app.announce(appUrl(server, host, base)))
  if (httpServer) {
    app.carrySocket(httpServer)
    httpServer.on('listening', () => announce(httpServer, config.server.host))
  } else {
    // In middleware mode only a request shows which server the app is on.
    let announced = false
    vite.middlewares.use((request, _response, next) => {
      const server = announced ? undefined : serverOf(request)
      if (server) announce(server)
      announced ||= server !== undefined
      next()
    })
  }
}

function open(vite: ViteDevServer, options: ReticleOptions | undefined): DevApp | undefined {
  const { config } = vite
  const toolchain = toolchainOf(config)
  // Nuxt gives its plugins to a second Vite as well, which builds for the server.
  if (isVitest(config) || (toolchain.id === 'nuxt' && config.build.ssr)) return undefined
  // Vite does not tell its version, and the one that is hoisted beside the app may be another tool's.
  const version = toolchain.id === 'vite' && clientOf(vite) ? '6' : undefined
  const warn = (line: string): void => config.logger.warn(line)
  return DevApp.open({ root: config.root, toolchain, version, warn }, options)
}

export function viteHooks(options: ReticleOptions | undefined): Partial<Plugin> {
  // On a restart one plugin may serve two servers at once, so each app is kept by its server's environment.
  const apps = new Map<object, DevApp>()
  /** A hook in Vite 5 cannot tell which server calls it, and the newest is the one that stays. */
  const appFor = ({ environment }: { environment?: object }, ssr?: boolean): DevApp | undefined =>
    ssr ? undefined : environment ? apps.get(environment) : [...apps.values()].at(-1)
  const bases = new WeakMap<DevApp, BaseServer>()
  let astroRoot: string | undefined
  const isAstroFile = (id: string): boolean =>
    astroRoot !== undefined && id.endsWith('.astro') && !/[?\0]|\/node_modules\//.test(id)
  async function markLines(code: string, file: string): Promise<string> {
    const app = appFor({})
    return (app?.isOpen && (await app.guard(() => markAstroLines(code, file, astroRoot ?? '')))) || code
  }
  return {
    apply: 'serve',
    enforce: 'pre',
    config: ({ server }) => ({
      optimizeDeps: { exclude: SDK_NAMES },
      server: server?.watch === null ? {} : { watch: { ignored: [SAVED_FILES_GLOB] } },
    }),
    async configureServer(vite) {
      const app = open(vite, options)
      await app?.guard(async () => {
        apps.set(clientOf(vite) ?? app, app)
        keepVueLines(vite.config.plugins)
        keepServerErrors()
        // For HTTPS, which Vite serves over HTTP/2.
        vite.middlewares.use((request, response, next) => {
          followRequest(request, response)
          next()
        })
        const base = new BaseServer(vite)
        bases.set(app, base)
        app.serveBase(base)
        const { id } = toolchainOf(vite.config)
        if (id === 'astro') astroRoot = vite.config.root
        if (id === 'nuxt') app.announce(await nuxtUrl(vite.config.root))
        else serve(app, vite, id === 'astro' ? astroBase(vite.config) : vite.config.base)
      })
      return () => app && bases.get(app)?.servePages()
    },
    closeBundle() {
      const [oldest] = apps.keys()
      const key: object = this.environment ?? oldest
      apps.get(key)?.close()
      apps.delete(key)
    },
    resolveId(source, importer, hook) {
      const app = appFor(this, hook?.ssr)
      if (!app) return undefined
      if (source === SDK_ID || SDK_NAMES.includes(source)) return SDK_ID
      if (importer === SDK_ID) return app.guard(() => this.resolve(source, SDK_FILE))
      // Not guarded: an error here is the base's, and ends only its proof.
      return bases.get(app)?.resolveId(source, importer)
    },
    async load(id, hook) {
      const app = appFor(this, hook?.ssr)
      if (!app) return undefined
      if (id !== SDK_ID) return bases.get(app)?.load(id)
      const code = app.isOpen && (await app.guard(async () => stampedSdk(SDK_ID, await app.pageSetup())))
      // An empty map, or Vite sends the whole source a second time as one.
      return { code: code || INERT_SDK, map: { mappings: '' } }
    },
    // Ahead of Astro's own hooks, which come before any plugin of the app's.
    transform: {
      order: 'pre',
      handler(code, id, hook) {
        if (isAstroFile(id)) return markLines(code, id).then((marked) => ({ code: marked, map: null }))
        if (!appFor(this, hook?.ssr)?.isOpen || !VITE_CLIENT.test(id) || !id.includes('vite'))
          return undefined
        return { code: `${code}\nimport ${JSON.stringify(SDK_ID)};\n`, map: null }
      },
    },
    handleHotUpdate: {
      order: 'pre',
      handler(update) {
        // Astro compares the new text with what it compiled, and keeps the page if only styles differ.
        const { file, read } = update
        if (isAstroFile(file)) update.read = async () => markLines(await read(), file)
      },
    },
  }
}
