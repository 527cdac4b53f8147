import { basename } from 'node:path'
import { createUnplugin, type UnpluginOptions } from 'unplugin'
import type { Compiler } from 'webpack'
import { viteHooks } from './adapters/vite.js'
import { applyToCompiler } from './adapters/webpack.js'
import type { DevApp } from './dev-app.js'
import type { ReticleOptions } from './options.js'
import { SDK_FILE, stampedSdk } from './stamped-sdk.js'

function compilerHooks(options: ReticleOptions | undefined): Partial<UnpluginOptions> {
  let currentApp: (() => DevApp | undefined) | undefined
  const apply = (compiler: Compiler): void => {
    currentApp = applyToCompiler(compiler, options)
  }
  return {
    webpack: apply,
    // Rspack copies webpack's plugin API, under types of its own.
    rspack: (compiler) => apply(compiler as unknown as Compiler),
    loadInclude: (id) => id === SDK_FILE,
    async load() {
      // A cache on disk would bring back the stamp of another run or checkout.
      const native = this.getNativeBuildContext?.()
      if (native && 'loaderContext' in native) native.loaderContext?.cacheable(false)
      const app = currentApp?.()
      return app?.guard(async () => stampedSdk(`./${basename(SDK_FILE)}`, await app.pageSetup()))
    },
  }
}

export const unplugin = createUnplugin<ReticleOptions | undefined, false>((options, { framework }) => ({
  name: 'reticle',
  ...(framework === 'vite' ? { vite: viteHooks(options) } : compilerHooks(options)),
}))
