import { expect, test } from 'vitest'
import { findCode } from '../src/source/scripts.js'

const CODE = 'function Cart() {\n  return jsxDEV("p", {})\n}'
const evaluated = (url: string, code: string) => `eval(${JSON.stringify(`${code}\n//# sourceURL=${url}\n`)});`

function pageWith(files: Record<string, string>) {
  const url = new URL('http://localhost/')
  return {
    url,
    scripts: async () => Object.keys(files).map((path) => ({ url: new URL(path, url).href, at: 0 })),
    textOf: async ({ pathname }: URL) => files[pathname],
  }
}

test.each([
  [
    'a module',
    { '/src/main.js': 'start()', '/src/parts.jsx': `// one\nexport ${CODE}` },
    { url: 'http://localhost/src/parts.jsx', line: 2, column: 8 },
  ],
  [
    "a bundle of webpack's eval devtool",
    {
      '/main.js': `${evaluated('webpack://app/./cart.jsx', `\n\n${CODE}`)}\n${evaluated('webpack://app/./b.js', 'b()')}`,
    },
    { url: 'webpack://app/./cart.jsx', line: 3, column: 1 },
  ],
  ['a library, which is not searched', { '/node_modules/kit/cart.js': CODE }, undefined],
])("a component's code in %s", async (_where, files, position) => {
  expect(await findCode(CODE, 'Cart', pageWith(files))).toEqual(position)
})
