import { resolve } from 'node:path'
import globals from 'globals'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]
type Build = Parameters<Plugin['setup']>[0]

/** A page cannot replace these, or, as with the console, its replacement is the one that is meant. */
const LIVE = /^(window|document|location|top|globalThis|undefined|NaN|Infinity|eval|console)$/
const BOUND = Object.keys({ ...globals.builtin, ...globals.browser }).filter((name) => !LIVE.test(name))

/** The globals that the entries mention, their dependencies included, each followed by its static functions. */
async function globalsUsedBy(entryPoints: string[], { esbuild }: Build): Promise<string[]> {
  const { outputFiles } = await esbuild.build({
    entryPoints,
    bundle: true,
    write: false,
    outdir: 'unwritten',
    loader: { '.css': 'text' },
    logLevel: 'silent',
    define: Object.fromEntries(BOUND.map((name) => [name, `GLOBAL$${name}`])),
  })
  const code = outputFiles.map(({ text }) => text).join('\n')
  const paths = [...code.matchAll(/GLOBAL\$(\w+)(?:\.(\w+))?/g)].flatMap(([, name = '', member = '']) => {
    const hasStatics = /^([A-Z]|performance$)/.test(name) && member !== 'prototype'
    const isStatic = hasStatics && typeof Reflect.get(globalThis, name)?.[member] === 'function'
    return isStatic ? [name, `${name}.${member}`] : [name]
  })
  return [...new Set(paths)].sort()
}

/**
 * Turns each bare global, such as `Text` or `JSON.stringify`, into a look-up in the table that src/page/natives.ts
 * fills before the app runs. Write `window.fetch` for whatever the page has there now.
 * With `captures: false`, the bundle relies on one that ran before it to have filled the table for these entries.
 */
export function bindGlobals(entryPoints: string[], { captures = true } = {}): Plugin {
  return {
    name: 'bind-globals',
    async setup(build) {
      const paths = await globalsUsedBy(entryPoints, build)
      const options = build.initialOptions
      options.inject = [resolve(`src/page/${captures ? 'natives' : 'captured-natives'}.ts`)]
      options.define = {
        ...options.define,
        ...Object.fromEntries(paths.map((path) => [path, `NATIVES.${path.replace('.', '$')}`])),
        GLOBALS_USED: JSON.stringify(paths.join(' ').replaceAll('.', '$')),
      }
    },
  }
}
