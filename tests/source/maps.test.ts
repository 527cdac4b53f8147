import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { sharedRig, type Routes } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { errorSource } from './expected.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

/** Line 1 of the code is a library's, and line 2 is line 3 of src/cart.ts. */
const CODE = "function call() { throw new Error('boom') }\ncall()\n"
const LIBRARY = { version: 3, sources: ['node_modules/kit/index.js'], mappings: 'AAAA' }
const OWN = { version: 3, sources: ['src/cart.ts'], mappings: 'AAEA' }
const MAP = { version: 3, sources: [...LIBRARY.sources, ...OWN.sources], mappings: 'AAAA;ACEA' }
const SECTIONED = {
  version: 3,
  sections: [LIBRARY, OWN].map((map, line) => ({ offset: { line, column: 0 }, map })),
}
const linked = (link: string) => `${CODE}//# sourceMappingURL=${link}`
const inline = (map: object) => linked(`data:application/json;base64,${btoa(JSON.stringify(map))}`)
const open = (routes: Routes) => rig.page('<script src="/app.js"></script>', routes)

test.each<[string, Routes, string | undefined]>([
  ['an inline map', { '/app.js': inline(MAP) }, 'src/cart.ts:3'],
  ['a linked map', { '/app.js': linked('app.map'), '/app.map': MAP }, 'src/cart.ts:3'],
  ['a sectioned map', { '/app.js': inline(SECTIONED) }, 'src/cart.ts:3'],
  [
    'an ignore list',
    { '/app.js': inline({ ...MAP, sources: ['kit.js', 'src/cart.ts'], ignoreList: [0] }) },
    'src/cart.ts:3',
  ],
  ['no map', { '/app.js': CODE }, 'app.js:1'],
  ['a missing map', { '/app.js': linked('gone.map') }, undefined],
  ['a broken map', { '/app.js': linked('app.map'), '/app.map': '{"mappings":' }, undefined],
])("an error's source, with %s", async (_kind, routes, source) => {
  expect(await errorSource(await open(routes), 'boom')).toBe(source)
})

test('a changed map is used at once, and an unchanged one is not sent again', async () => {
  let map = MAP
  const statuses: number[] = []
  const tab = await open({
    '/app.js': linked('app.map'),
    '/app.map': (request, response) => {
      const etag = `"${map.mappings}"`
      statuses.push(request.headers['if-none-match'] === etag ? 304 : 200)
      response.writeHead(statuses.at(-1)!, { etag }).end(JSON.stringify(map))
    },
  })
  expect(await errorSource(tab, 'boom')).toBe('src/cart.ts:3')
  expect(await errorSource(tab, 'boom')).toBe('src/cart.ts:3')
  map = { ...MAP, mappings: 'AAAA;ACIA' }
  await tab.act({ action: 'reload' })
  expect(await errorSource(tab, 'boom')).toBe('src/cart.ts:5')
  expect(statuses).toContain(304)
})

test('code that was edited after the page loaded it gets no line', async () => {
  const file = join(rig.folder({ 'package.json': '{}', 'cart.ts': '\n\ncall()' }), 'cart.ts')
  const script = (lines: object) => inline(lines).replace('call()\n', 'onclick = () => call()\n')
  const own = { version: 3, sources: [pathToFileURL(file).href], mappings: ';AAEA' }
  const tab = await open({ '/app.js': script(own) })
  await tab.evaluate('document.documentElement.click()')
  expect(await errorSource(tab, 'boom')).toBe('cart.ts:3')

  writeFileSync(file, '\n\n\n\ncall()')
  tab.fixture.routes['/app.js'] = script({ ...own, mappings: ';AAIA' })
  await tab.evaluate('document.documentElement.click()')
  expect(await errorSource(tab, 'boom')).toBe('cart.ts')

  await tab.act({ action: 'reload' })
  await tab.evaluate('document.documentElement.click()')
  expect(await errorSource(tab, 'boom')).toBe('cart.ts:5')
})

test('a redirect to a map is not followed', async () => {
  const elsewhere = await rig.serve({ '/app.map': MAP })
  const tab = await open({
    '/app.js': linked('app.map'),
    '/app.map': (_request, response) =>
      response.writeHead(302, { location: `${elsewhere.url}/app.map` }).end(),
  })
  expect(await errorSource(tab, 'boom')).toBeUndefined()
  expect(elsewhere.requests).toEqual([])
})
