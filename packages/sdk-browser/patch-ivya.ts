import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

const from = (file: string): string => JSON.stringify(resolve('src/engine/dom', file))
const IMPORTS = `import { comparable } from ${from('text.ts')}; import { isDevTool } from ${from('tree.ts')};`
/** What goes first in two of ivya's functions. */
const OPENINGS = {
  'function normalizeWhiteSpace(text) {': 'return comparable(text);',
  'function shouldSkipForTextMatching(element) {': 'if (isDevTool(element)) return true;',
}

/** Has ivya match text by the same rules as checks do, for which it has no option. */
export const patchIvya: Plugin = {
  name: 'patch-ivya',
  setup(build) {
    build.onLoad({ filter: /ivya[\\/]dist[\\/]src-[\w-]+\.js$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8')
      for (const [head, opening] of Object.entries(OPENINGS)) {
        if (!contents.includes(head)) throw new Error(`ivya has no "${head}" now: update patch-ivya.ts.`)
        contents = contents.replace(head, head + opening)
      }
      return { contents: IMPORTS + contents }
    })
  },
}
