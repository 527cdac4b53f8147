import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig, type Options } from 'tsup'
import { bindGlobals } from './bind-globals.js'
import { patchIvya } from './patch-ivya.js'
import { sizeBudget } from './size-budget.js'

// Not tsup's `clean`: the builds below run side by side and would delete each other's output.
rmSync('dist', { recursive: true, force: true })

const inPage: Options = {
  platform: 'browser',
  target: 'es2022',
  noExternal: [/./],
  minify: true,
  loader: { '.css': 'text' },
}

/** All that a person's tab may come to run, which the first script must capture the globals for. */
const WHOLE_TAB = ['src/global.ts']
const LEASE = { 'lease-init': 'src/lease/init.ts', engine: 'src/engine/install.ts' }

const sources = ['node_modules/@reticle/sdk-browser/index.js']
const sourceMap = { version: 3, sources, names: [], mappings: 'AAAA', ignoreList: [0] }
/** Has DevTools skip the SDK's wrappers, so that a log line still points at the app's own code. */
const ignoreListed = {
  js: `//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(sourceMap))}`,
}

/** Chunks are split by file, so with one copy of core's, the panel's masking would load with the connection. */
const coreForLaterChunks: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'core-for-later-chunks',
  setup(build) {
    const isLater = (importer: string): boolean =>
      /sdk-browser[\\/]src[\\/](engine|panel)[\\/]/.test(importer)
    build.onResolve({ filter: /^@reticle\/core\/page$/ }, ({ importer }) =>
      isLater(importer) ? { path: resolve('../core/src/page/index.ts') } : undefined,
    )
  },
}

export default defineConfig([
  // Apart from the rest, so that nothing of theirs is injected into it.
  { ...inPage, entry: { production: 'src/production.ts' }, format: 'esm' },
  // One file, since each shared chunk would cost every lease a request. So it shares no module state
  // with the build below: the two meet on the page bridge. Their budgets add up to 15 kB.
  {
    ...inPage,
    entry: { index: 'src/index.ts' },
    format: 'esm',
    splitting: false,
    footer: ignoreListed,
    esbuildPlugins: [
      {
        name: 'tab-loads-later',
        setup: (build) =>
          build.onResolve({ filter: /^\.\/attach\.js$/ }, () => ({
            path: './tab/attach.js',
            external: true,
          })),
      },
      bindGlobals(WHOLE_TAB),
      sizeBudget('src/index.ts', 10_000),
    ],
  },
  // What a person's tab loads at once. The panel and the engine are chunks that follow.
  {
    ...inPage,
    entry: { attach: 'src/attach.ts' },
    outDir: 'dist/tab',
    format: 'esm',
    esbuildPlugins: [
      bindGlobals(WHOLE_TAB, { captures: false }),
      patchIvya,
      coreForLaterChunks,
      sizeBudget('src/attach.ts', 5000),
    ],
  },
  // The script-tag build.
  {
    ...inPage,
    entry: { reticle: 'src/global.ts' },
    format: 'iife',
    // The bundler writes a `Promise` of its own for each import() that it inlines.
    banner: { js: '"use strict";{const Promise=(async()=>{})().constructor;' },
    footer: { js: `}\n${ignoreListed.js}` },
    esbuildPlugins: [bindGlobals(WHOLE_TAB), patchIvya],
  },
  { ...inPage, entry: { 'worker-init': 'src/lease/worker-init.ts' }, format: 'iife' },
  // What the daemon injects into a lease.
  {
    ...inPage,
    entry: LEASE,
    format: 'iife',
    esbuildPlugins: [bindGlobals(Object.values(LEASE)), patchIvya],
  },
])
