import { rmSync } from 'node:fs'
import { defineConfig, type Options } from 'tsup'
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

const sources = ['node_modules/@reticle/sdk-browser/index.js']
const sourceMap = { version: 3, sources, names: [], mappings: 'AAAA', ignoreList: [0] }
/** Has DevTools skip the SDK's wrappers, so that a log line still points at the app's own code. */
const ignoreListed = {
  js: `//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(sourceMap))}`,
}

export default defineConfig([
  // One file, since each shared chunk would cost every lease a request. So it shares no module state
  // with the build below: the two meet on the page bridge. Their budgets add up to 15 kB.
  {
    ...inPage,
    entry: { index: 'src/index.ts', production: 'src/production.ts' },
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
      sizeBudget('src/index.ts', 8500),
    ],
  },
  // What a person's tab loads at once. The panel and the engine are chunks that follow.
  {
    ...inPage,
    entry: { attach: 'src/attach.ts' },
    outDir: 'dist/tab',
    format: 'esm',
    esbuildPlugins: [sizeBudget('src/attach.ts', 6500)],
  },
  // The script-tag build.
  { ...inPage, entry: { reticle: 'src/global.ts' }, format: 'iife', footer: ignoreListed },
  // What the daemon injects into a lease.
  {
    ...inPage,
    entry: { 'lease-init': 'src/lease/init.ts', engine: 'src/engine/install.ts' },
    format: 'iife',
  },
])
