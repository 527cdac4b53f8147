import type { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'
import type { Server } from 'node:net'
import { dirname, join } from 'node:path'
import { installedVersion, isOlder, TOOLCHAINS, versionProblem } from '@reticle/core/node'
import type { Compiler, javascript } from 'webpack'
import { appUrl } from '../app-url.js'
import { DevApp, type DevServerFacts } from '../dev-app.js'
import type { ReticleOptions } from '../options.js'
import { SAVED_FILES_GLOB, SAVED_FILES_PATTERN } from '../saved-files.js'
import { SDK_FILE } from '../stamped-sdk.js'
import { toConsole, turnOff } from '../turn-off.js'

const NAME = 'reticle'
/** What Rspack leaves unwatched unless the config has a list of its own. */
const RSPACK_IGNORED = /[\\/](?:\.git|node_modules)[\\/]/

/** What webpack-dev-server and Rspack's dev server have in common. */
interface DevServer {
  server?: Server
  /** The server in webpack-dev-server 3. */
  listeningApp?: Server
  options: { host?: string }
  staticWatchers?: EventEmitter[]
}

interface DevServerOptions {
  setupMiddlewares?: (middlewares: unknown[], devServer: DevServer) => unknown[]
  onListening?: (devServer: DevServer) => void
}

/** Only Rspack takes a function. */
type Ignored = Compiler['options']['watchOptions']['ignored'] | ((path: string) => boolean)

function ignoringSavedFiles(ignored: Ignored): Ignored {
  if (ignored instanceof RegExp)
    return new RegExp(`${ignored.source}|${SAVED_FILES_PATTERN.source}`, ignored.flags)
  if (typeof ignored === 'function') return (path) => SAVED_FILES_PATTERN.test(path) || ignored(path)
  return [ignored ?? [], SAVED_FILES_GLOB].flat()
}

/** `unwatch` has no effect on a watcher that was given a relative path, so its listeners are filtered instead. */
function muteSavedFiles(watcher: EventEmitter): void {
  const listeners = watcher.listeners('change')
  watcher.removeAllListeners('change').on('change', (path: string) => {
    if (!SAVED_FILES_PATTERN.test(`/${path}`)) for (const listener of listeners) listener(path)
  })
}

/** The command line reads `devServer` from the compiler after its plugins have been applied. */
function hookDevServer(compiler: Compiler, open: () => DevApp | undefined): void {
  if (compiler.options.devServer === false) return
  const own: DevServerOptions = compiler.options.devServer ?? {}
  const hooks: DevServerOptions = {
    onListening(devServer) {
      const app = open()
      app?.guard(() => {
        const { listeningApp, server = listeningApp, options, staticWatchers = [] } = devServer
        if (!server) return
        app.carrySocket(server)
        app.announce(appUrl(server, options.host))
        staticWatchers.forEach(muteSavedFiles)
      })
      own.onListening?.(devServer)
    },
  }
  // A dev server refuses to start on an option that it does not know. Its pages then use the relay.
  const serverVersion = !('rspack' in compiler) && installedVersion(compiler.context, 'webpack-dev-server')
  if (!serverVersion || !isOlder(serverVersion, '4.7')) {
    // Unlike listening, this comes before the first compilation writes the stamp.
    hooks.setupMiddlewares = (middlewares, devServer) => {
      open()?.carrySocket()
      return own.setupMiddlewares?.(middlewares, devServer) ?? middlewares
    }
  }
  compiler.options.devServer = { ...own, ...hooks }
}

/** Early releases of webpack 5 and Rspack 1 have no `platform`. This preset says the same of the target. */
function isForBrowser({ platform, options }: Compiler): boolean {
  return (platform ? platform.web : options.externalsPresets?.web) !== false
}

function devServerOf(compiler: Compiler): DevServerFacts {
  const api: Partial<Compiler['webpack']> & { rspackVersion?: string } = compiler.webpack ?? {}
  const [toolchain, version] =
    api.rspackVersion === undefined
      ? [TOOLCHAINS.webpack, api.version]
      : [TOOLCHAINS.rspack, api.rspackVersion]
  return { root: compiler.context, toolchain, version, warn: toConsole }
}

/**
 * Early releases of webpack 5 parse class fields but do not look inside, so an import that the SDK uses there
 * is left undefined. The app's own modules are read as before.
 */
function readSdkClassFields(compiler: Compiler): void {
  const tapParser = (parser: javascript.JavascriptParser): void => {
    parser.hooks.classBodyElement.tap(NAME, (element) => {
      if (element.type !== 'PropertyDefinition' || !element.value) return undefined
      if (!parser.state.module.resource.startsWith(dirname(SDK_FILE))) return undefined
      const { topLevelScope } = parser.scope
      parser.scope.topLevelScope = false
      parser.walkExpression(element.value)
      parser.scope.topLevelScope = topLevelScope
      return true
    })
  }
  compiler.hooks.compilation.tap(NAME, (_compilation, { normalModuleFactory }) => {
    for (const type of ['javascript/auto', 'javascript/esm'] as const)
      normalModuleFactory.hooks.parser.for(type).tap(NAME, tapParser)
  })
}

function addSdkEntry(compiler: Compiler): void {
  // webpack 5.0 does not hand its API to plugins.
  const { EntryPlugin } =
    compiler.webpack ??
    (createRequire(join(compiler.context, 'package.json'))('webpack') as Compiler['webpack'])
  // An entry with no name goes in front of every entry point.
  new EntryPlugin(compiler.context, SDK_FILE, { name: undefined }).apply(compiler)
}

/** Returns the way to the app, which exists only while a development build for the browser is watching. */
export function applyToCompiler(compiler: Compiler, options?: ReticleOptions): () => DevApp | undefined {
  let opened: { app?: DevApp } | undefined
  if (compiler.options.mode !== 'development') return () => undefined
  const facts = devServerOf(compiler)

  function open(): DevApp | undefined {
    if (!opened && isForBrowser(compiler)) {
      opened = { app: DevApp.open(facts, options) }
      opened.app?.guard(() => addSdkEntry(compiler))
    }
    return current()
  }
  const current = (): DevApp | undefined => (opened?.app?.isOpen ? opened.app : undefined)

  try {
    compiler.hooks.watchRun.tap(NAME, () => void open())
    if (versionProblem(facts.toolchain, facts.root, facts.version)) return current
    compiler.hooks.watchClose.tap(NAME, () => opened?.app?.close())
    hookDevServer(compiler, open)
    if (facts.toolchain.id === 'webpack' && isOlder(facts.version ?? '5.0', '5.50'))
      readSdkClassFields(compiler)
    const { watchOptions } = compiler.options
    const ignored = watchOptions?.ignored ?? ('rspack' in compiler ? RSPACK_IGNORED : undefined)
    Object.assign(compiler.options, {
      watchOptions: { ...watchOptions, ignored: ignoringSavedFiles(ignored) },
    })
  } catch (error) {
    opened = {}
    turnOff(facts.root, error, facts.warn)
  }
  return current
}
