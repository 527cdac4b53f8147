import { TOOLCHAINS, type Toolchain } from '@reticle/core/node'
import fc from 'fast-check'
import { parse as parseJsonc } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { UnsafeEdit } from '../src/init/edit.js'
import { addPlugin } from '../src/init/plugin-edit.js'
import { json, toml } from '../src/init/server-entry.js'

const framework = (id: string) => TOOLCHAINS[id as Toolchain['id']]
/** In these samples «…» marks what init adds. */
const before = (sample: string) => sample.replace(/«[^»]*»/g, '')
const after = (sample: string) => sample.replace(/[«»]/g, '')
const IMPORT = `«import reticle from '@reticle/vite'\n\n»`
const IMPORT_NEXT = `«import { withReticle } from '@reticle/next'\n\n»`

describe('the plugin', () => {
  test.each([
    [
      'vite',
      `import react from 'x' // why«\nimport reticle from '@reticle/vite'»\n\nexport default defineConfig({\n  plugins: [react()«, reticle()»],\n})\n`,
    ],
    [
      'vite',
      `import a from "a";«\r\nimport reticle from "@reticle/vite";»\r\nexport default {\r\n\tplugins: [\r\n\t\ta(), // first«\r\n\t\treticle(),»\r\n\t],\r\n};\r\n`,
    ],
    ['vite', `${IMPORT}export default {\n  plugins: [\n    a()«,» // a, (b)«\n    reticle()»\n  ]\n}`],
    ['vite', `${IMPORT}export default { plugins: [(dev && a())«, reticle()»].filter(Boolean) }`],
    ['vite', `${IMPORT}export default { plugins: [a({\n  b: 1,\n})«, reticle()»] }`],
    ['vite', `${IMPORT}export default defineConfig({«\n  plugins: [reticle()]\n»})`],
    [
      'vite',
      `${IMPORT}export default defineConfig(({ mode }) => ({\n    base: mode,«\n    plugins: [reticle()],»\n}))`,
    ],
    [
      'vite',
      `${IMPORT}export default defineConfig(async () => { const f = () => { return 1 }; return { plugins: [«reticle()»] } })`,
    ],
    [
      'vite',
      `${IMPORT}const plugins = [a()«, reticle()»]\nconst config = { plugins } satisfies UserConfig\nexport default config`,
    ],
    [
      'vite',
      `${IMPORT}export default mergeConfig(base, { css: { postcss: { plugins: [] } }«, plugins: [reticle()]» })`,
    ],
    [
      'vite',
      `// import reticle from '@reticle/vite'\n${IMPORT}export default { ...base, plugins: [...base.plugins«, reticle()»] }`,
    ],
    [
      'vite',
      `import pkg from './package.json' assert { type: 'json' }«\nimport reticle from '@reticle/vite'»\nexport default { plugins: [«reticle()»] }`,
    ],
    [
      'webpack',
      `const path = require('path');«\nconst reticle = require('unplugin-reticle/webpack');»\nmodule.exports = { 'plugins': [new A()«, reticle()»] };`,
    ],
    [
      'next',
      `import type { NextConfig } from "next";«\nimport { withReticle } from "@reticle/next";»\nconst c: NextConfig = {};\nexport default «withReticle(»c«)»;\n`,
    ],
    [
      'next',
      `// @ts-check\n«const { withReticle } = require('@reticle/next')\n\n»/** @type {import('next').NextConfig} */\nmodule.exports = {}\nmodule.exports = «withReticle(»wrap(module.exports)«)»`,
    ],
    [
      'nuxt',
      `${IMPORT}export default defineNuxtConfig({\n  ssr: true«,»«\n  vite: { plugins: [reticle()] }»\n})`,
    ],
    [
      'nuxt',
      `${IMPORT}export default defineNuxtConfig({ plugins: ['~/a'], vite: { plugins: [a()«, reticle()»] } })`,
    ],
    [
      'astro',
      `${IMPORT}const vite = { css: {}«, plugins: [reticle()]» }\nexport default defineConfig({ vite })`,
    ],
    ['next', `${IMPORT_NEXT}export default «withReticle(»async function config(phase) { return {} }«)»`],
  ])('%s: %j', (id, sample) => {
    expect(addPlugin(before(sample), framework(id))).toBe(after(sample))
    expect(addPlugin(after(sample), framework(id))).toBe(after(sample))
  })

  test.each([
    `import verify from '@reticle/vite'\nexport default make(verify({ panel: false }))`,
    `module.exports = { plugins: [require('unplugin-reticle/vite')()] }`,
    `const { withReticle: r } = require('@reticle/next')\nmodule.exports = compose(a, r)({})`,
  ])('is recognised in %j', (text) => expect(addPlugin(text, framework('vite'))).toBe(text))

  test.each([
    ['export default { plugins: [', /does not parse/],
    ['export default { ...base }', /another object/],
    ['export default { plugins: [], ...base }', /another object/],
    ['export default { plugins: load() }', /not a plain array/],
    ['export default make({})', /one plain object/],
    ['export default () => { if (a) return {}; return { plugins: [] } }', /one plain object/],
    ['const c = { plugins: [] }\nc.plugins = other\nexport default c', /one plain object/],
    ['const a = b, b = a\nexport default a', /one plain object/],
    ['export { default } from "./base.js"', /no plain/],
    ['module.exports = {}\nmodule.exports.plugins = [a()]', /goes on to use/],
    ['module.exports = {}\nif (ci) module.exports = wrap(module.exports)', /goes on to use/],
    ['const reticle = 1\nexport default {}', /name reticle/],
    ['import reticle from "@reticle/vite"\nexport default {}', /never calls/],
  ])('is left to the user in %j', (text, why) => {
    expect(() => addPlugin(text, framework('vite'))).toThrow(UnsafeEdit)
    expect(() => addPlugin(text, framework('vite'))).toThrow(why)
  })
})

describe('the server entry', () => {
  const entry = { command: 'node', args: ['a "b"\\c', 'mcp'] }

  test('keeps comments and layout in JSON', () => {
    const added = `"reticle": {\r\n\t\t\t"command": "node",\r\n\t\t\t"args": ["a \\"b\\"\\\\c", "mcp"]\r\n\t\t}`
    const sample = `{\r\n\t// ours\r\n\t"servers": {\r\n\t\t"x": { "url": "//y" }«,» // keep«\r\n\t\t${added}»\r\n\t},\r\n}`
    expect(json.add(before(sample), 'servers', entry)).toBe(after(sample))
  })

  test('adds to any JSON object and changes nothing else', () => {
    const servers = fc.dictionary(
      fc.string().filter((key) => key !== '__proto__'),
      fc.oneof(fc.string(), fc.array(fc.nat())),
    )
    const config = fc.record({ first: fc.string(), servers, last: servers }, { requiredKeys: [] })
    fc.assert(
      fc.property(config, fc.constantFrom('', '  ', '\t'), (value, indent) => {
        const edited = json.add(JSON.stringify(value, null, indent), 'servers', entry)
        expect(JSON.parse(edited)).toEqual({ ...value, servers: { ...value.servers, reticle: entry } })
      }),
      { seed: 1 },
    )
  })

  test.each(['', '\n', '// nothing yet', '{ /* none */ }', '{"servers":{"a":1},"servers":{}}'])(
    'goes into %j',
    (text) => {
      expect(parseJsonc(json.add(text, 'servers', entry))).toEqual({ servers: { reticle: entry } })
    },
  )

  test('is appended to TOML', () => {
    const text = '# mine\nmodel = "m"\n[mcp_servers.other]\ncommand = "x"'
    const edited = toml.add(text, 'mcp_servers', entry)
    expect(edited.startsWith(`${text}\n\n[mcp_servers.reticle]\n`)).toBe(true)
    expect(toml.read(edited, 'mcp_servers')).toEqual(entry)
  })

  test('is refused where the file is broken or has no room', () => {
    expect(() => json.add('{\n"a": 1\n"b": 2}', 'servers', entry)).toThrow(/line 3/)
    expect(() => json.add('{"servers": []}', 'servers', entry)).toThrow(/not an object/)
    expect(() => toml.read('a = 1\nb = ', 'mcp_servers')).toThrow(/line 2/)
    expect(() => toml.add('mcp_servers = { a = 1 }', 'mcp_servers', entry)).toThrow(/not a table/)
  })
})
