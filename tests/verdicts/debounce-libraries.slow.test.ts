import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { runFlows } from '../flows/shop.js'
import { answer, app, GO, PATIENTLY, text } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const require = createRequire(import.meta.url)
const fileOf = (name: string, path: string) =>
  readFileSync(join(dirname(require.resolve(`${name}/package.json`)), path), 'utf8')
const NO_FAILURE = text('Search failed', { absent: true })

test.each([
  'debounceTime(500)',
  `debounceTime(300), switchMap(() => self.fetch('/api/slow'))`,
  'delay(300), auditTime(400)',
  'switchMap(() => interval(150).pipe(take(5), last()))',
])("an absence fails on what follows RxJS's %s", async (operators) => {
  const html = `<script src="/rxjs.js"></script><script>const typed = new rxjs.Subject()
    with (rxjs) typed.pipe(${operators}).subscribe(() => show('Search failed'))</script>`
  const tab = await rig.page(app('typed.next(1)', html), {
    '/rxjs.js': fileOf('rxjs', 'dist/bundles/rxjs.umd.min.js'),
    '/api/slow': answer(200, {}, 2500),
  })
  expect(await tab.act(GO, { expect: [NO_FAILURE] })).toMatchObject({
    verdict: 'fail',
    failures: [{ observed: expect.stringContaining('it is shown') }],
  })
})

test.each([
  ['lodash', 'lodash.min.js', `_.debounce(() => show('Search failed'), 4000)()`],
  [
    'rxjs',
    'dist/bundles/rxjs.umd.min.js',
    `rxjs.NEVER.pipe(rxjs.startWith(1), rxjs.debounceTime(4000)).subscribe(() => show('Search failed'))`,
  ],
])("a flow runs %s's long debounce early, although it asks the clock", async (name, path, code) => {
  const { url } = await rig.serve({
    '/': app(code, '<script src="/library.js"></script>'),
    '/library.js': fileOf(name, path),
  })
  const flows = [{ name: 'search', url, steps: [{ ...GO, expect: [NO_FAILURE] }] }]
  expect(await runFlows(await rig.sharedAgent(), { flows, ...PATIENTLY })).toMatchObject({
    verdict: 'fail',
    failures: [{ step: 0, failures: [{ observed: expect.stringContaining('but later') }] }],
  })
})
