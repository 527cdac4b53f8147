import type { NextConfig } from 'next'
import { configFolder } from './adapters/next-server.js'
import type { ReticleOptions } from './options.js'

type ConfigContext = { defaultConfig: NextConfig }
type ConfigObject = NextConfig | Promise<NextConfig>
export type NextConfigFunction = (phase: string, context: ConfigContext) => Promise<NextConfig>

/** Connects the app to Reticle under `next dev`. In every other phase the config is passed on untouched. */
export function withReticle(
  config: ConfigObject | ((phase: string, context: ConfigContext) => ConfigObject) = {},
  options?: ReticleOptions,
): NextConfigFunction {
  const folder = configFolder()
  return async (phase, context) => {
    const own = await (typeof config === 'function' ? config(phase, context) : config)
    if (phase !== 'phase-development-server') return own
    const { devConfig } = await import('./adapters/next.js')
    return (await devConfig(folder, own, options)) ?? own
  }
}

// `require()` gives the function itself; a config compiled to CommonJS looks for its exports on it.
withReticle.withReticle = withReticle
withReticle.default = withReticle
export { withReticle as default, withReticle as 'module.exports', type ReticleOptions }
