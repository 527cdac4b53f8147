import { relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { installedVersion, isOlder } from '@reticle/core/node'
import type { NextConfig } from 'next'
import type { Configuration } from 'webpack'

const built = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** Next's own first module in a development page, for each router. */
const WEBPACK_ENTRIES = /[\\/]next[\\/]dist[\\/]client[\\/](app-)?next-dev\.js$/
const TURBOPACK_ENTRIES = ['app-next-turbopack.js', 'app-next-dev-turbopack.js', 'next-dev-turbopack.js']

type Turbopack = NonNullable<NextConfig['turbopack']>

function onWebpack(config: NextConfig, loader: string): NextConfig {
  return {
    webpack(given: Configuration, context) {
      const own = (config.webpack ? config.webpack(given, context) : given) as Configuration | undefined
      if (!context.isServer) own?.module?.rules?.push({ test: WEBPACK_ENTRIES, loader })
      return own
    },
  }
}

function onTurbopack(config: NextConfig, loader: string, version: string): NextConfig {
  // Before 15.3 these options were `experimental.turbo`, which the rest of 15 still reads.
  const experimental: NextConfig['experimental'] & { turbo?: Turbopack } = { ...config.experimental }
  const ours = Object.fromEntries(TURBOPACK_ENTRIES.map((name) => [name, { loaders: [loader] }]))
  const rules = { ...ours, ...(config.turbopack?.rules ?? experimental.turbo?.rules) }
  if (!isOlder(version, '15.3')) return { turbopack: { ...config.turbopack, rules } }
  experimental.turbo = { ...experimental.turbo, rules }
  return { experimental }
}

/** The settings that run the stamp and the SDK in every page, ahead of the app's code. They write no file into the app. */
export function injectClient(folder: string, config: NextConfig): NextConfig {
  const version = installedVersion(folder, 'next')
  if (version && isOlder(version, '16.3')) {
    const loader = built('next-loader.cjs')
    // Next complains of settings for the bundler that is not in use.
    return process.env.TURBOPACK ? onTurbopack(config, loader, version) : onWebpack(config, loader)
  }
  // Relative, because Turbopack takes no absolute path and under pnpm no name leads from the app to here.
  const client = relative(folder, built('next-client.js')).replaceAll(sep, '/')
  return { instrumentationClientInject: [`./${client}`, ...(config.instrumentationClientInject ?? [])] }
}
