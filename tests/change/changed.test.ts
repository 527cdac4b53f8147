import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { bareVite, checkout, click, page, shows } from './checkout.js'

const rig = await sharedRig()

const NAMES = ['add', 'list', 'total']
const flow = (name, words = name) =>
  JSON.stringify({ version: 1, url: '/', steps: [{ ...click(name), expect: [shows(`Did ${words}`)] }] })
const FILES = {
  'index.html': page(NAMES.map((id) => `<button id="${id}">${id}</button>`).join('') + '<output></output>'),
  'main.js': `import './style.css'
import { add, list, total } from './actions.js'
for (const action of [add, list, total])
  document.getElementById(action.name).onclick = async () => (document.querySelector('output').textContent = await action())
`,
  'actions.js': `import { price } from './price.js'
import { round } from './round.js'
const DID = 'Did '
export function add() {
  return DID + 'add' + price(1) + round(1)
}
export async function list() {
  return DID + (await import('./lazy.js')).word
}
export function total() {
  const worker = new Worker(new URL('./sum.js', import.meta.url), { type: 'module' })
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(DID + data)))
}
export function unused() {
  return 'unused'
}
`,
  'lazy.js': `export const word = 'list'\n`,
  'price.js': `export const price = (cents) => cents * 1\n`,
  'round.js': `export const round = (value) => value + 0\n`,
  'sum.js': `import { round } from './round.js'\npostMessage('total' + round(1))\n`,
  'server/api.js': `import { price } from '../price.js'\nexport default () => price(2)\n`,
  'style.css': 'p { color: red }\n',
  'README.md': 'An app.\n',
  'CHANGELOG.md': 'New.\n',
  'news.js': `export { default } from './CHANGELOG.md?raw'\n`,
  ...Object.fromEntries(NAMES.map((name) => [`.reticle/flows/${name}.json`, flow(name)])),
}
const work = await checkout(rig, bareVite, FILES)
const first = work.git('rev-parse', 'HEAD')
const change = (file, find, replace) => work.copy.write(file, work.copy.read(file).replace(find, replace))
async function due() {
  const { flows, untraced } = (await work.agent.call('reticle_flow', { action: 'list', changed: true })).json
  return [flows.map(({ name }) => name), untraced]
}

beforeAll(async () => expect(await work.runFlows({ changed: true })).toMatchObject({ passed: 3, skipped: 0 }))
afterEach(() => {
  work.git('reset', '--hard', first)
  work.git('clean', '-fdx', '-e', 'node_modules')
})
afterAll(async () => {
  await work.close()
  await rig.close()
})

test.each([
  ['a function that one flow ran', 'actions.js', 'price(1)', 'price(2)', ['add']],
  ['a function that none ran', 'actions.js', `'unused'`, `'other'`, []],
  ['a module that one flow loaded', 'lazy.js', 'list', 'lost', ['list']],
  ['the top level of a module that all load', 'actions.js', `'Did '`, `'Done '`, NAMES],
  ['an import inside a function that none ran', 'actions.js', `'unused'`, `import('./missing.js')`, NAMES],
  [
    'a function that none ran, with a type in a .js file',
    'actions.js',
    `return 'unused'`,
    'let n: number',
    ['add'],
  ],
  ['a flow', '.reticle/flows/total.json', 'Did total', 'Did tot', ['total']],
  ['the README', 'README.md', 'An', 'The', []],
])('an edit to %s', async (_what, file, find, replace, flows) => {
  change(file, find, replace)
  expect(await due()).toEqual([flows, undefined])
  work.commitAll()
  expect(await due()).toEqual([flows, undefined])
})

test.each([
  ['style.css', 'red', 'blue', 'style.css was edited, and is no code that a page has run.'],
  ['CHANGELOG.md', 'New', 'Old', 'CHANGELOG.md was edited, and is no code that a page has run.'],
  ['server/api.js', '2', '3', 'server/api.js was edited, and is no code that a page has run.'],
  ['price.js', '* 1', '* 2', 'price.js was edited, and may also run outside a page, through server/api.js.'],
  ['round.js', '+ 0', '+ 1', 'round.js was edited, and may also run outside a page, through sum.js.'],
  ['actions.js', `'unused'`, `'unused`, 'actions.js was edited, and cannot be read as code.'],
])('an edit to %s that cannot be traced takes all flows, and says why', async (file, find, replace, why) => {
  change(file, find, replace)
  expect(await due()).toEqual([NAMES, why])
})

test('so does an env file that git ignores', async () => {
  // Not one of Vite's own, for which it would restart and be gone during the next test.
  work.copy.write('.env.server.local', 'VITE_MODE=other\n')
  expect(await due()).toEqual([NAMES, '.env.server.local is new or gone.'])
})

test('a flow stays due until it passes, and a run says what of the change it ran', async () => {
  expect(await work.runFlows({ changed: true })).toEqual({
    verdict: 'pass',
    passed: 0,
    failed: 0,
    unknown: 0,
    skipped: 3,
  })
  await expect
    .poll(async () => (await work.act([click('add')], [shows('Did add11')], { keep: false })).verdict)
    .toBe('pass')
  await work.edit('actions.js', `'add'`, `'nothing'`)
  for (let round = 0; round < 2; round++)
    expect(await work.runFlows({ changed: true })).toMatchObject({ verdict: 'fail', failed: 1, skipped: 2 })
  await work.edit('actions.js', `'nothing'`, `'add' + ''`)
  expect(await work.runFlows({ changed: true })).toMatchObject({
    passed: 1,
    skipped: 2,
    change: { ran: 1, of: 1 },
  })
  const { code, stdout } = await rig.cli(['verify', '--changed'], { cwd: work.copy.folder })
  expect([code, stdout]).toEqual([0, expect.stringContaining('3 skipped')])
})

test('what passed on the dev server skips nothing on another server', async () => {
  const other = await rig.serve({ '/': '<p>Other</p>' })
  expect(await work.runFlows({ changed: true, url: other.url })).toMatchObject({ failed: 3, skipped: 0 })
})

test('a damaged record costs only time', async () => {
  const folder = join(rig.home, 'coverage')
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"version":1,')
  expect(await due()).toEqual([NAMES, undefined])
})
