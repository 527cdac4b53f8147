import { sharedRig, DASHBOARD, freePort, until, type Agent } from '@reticle/testing'
import { encode } from 'gpt-tokenizer'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { VITE_DEV } from '../apps/apps.js'
import { button, click, fill, refOf } from '../driving/steps.js'
import { NO_ERRORS, PATIENTLY, posted, text } from './fixtures.js'

const FORM = 'src/pages/NewOrder.tsx'

const rig = await sharedRig()
const copy = new AppCopy(
  rig,
  { source: DASHBOARD, installed: DASHBOARD, dev: VITE_DEV },
  { '.reticle.json': '{"projectId":"example-dashboard-1a2b3c"}' },
)
// In this copy, one note crashes the form while it renders.
copy.write(
  FORM,
  copy.read(FORM).replace(
    '  function edit<',
    `  if (form.note === 'crash') throw new Error('Bad note')
  function edit<`,
  ),
)
const lineOf = (code: string) =>
  `${FORM}:${
    copy
      .read(FORM)
      .split('\n')
      .findIndex((line) => line.includes(code)) + 1
  }`

function lineAt(source: string): string | undefined {
  const [file = '', line] = source.split(':')
  return copy.read(file).split('\n')[Number(line) - 1]
}

const SIGN_IN = [fill('Email', 'ada@harbor.test'), fill('Password', 'harbor-demo'), click('Sign in')]
const ORDER = [fill('Customer', 'Tin Mug'), fill('Email', 'hi@mug.test'), click('Create order')]

let agent: Agent
beforeAll(async () => {
  copy.run([...VITE_DEV, String(await freePort())])
  agent = await rig.agent({ cwd: copy.folder })
  await until(
    async () => (await agent.sessions()).apps.some(({ folder }) => folder === copy.folder),
    'the dev server',
  )
  const first = await agent.acquire('/')
  expect((await first.assert(text('Sign in'), { timeoutMs: 40_000 })).verdict).toBe('pass')
})
afterEach(() => rig.releaseAll())
afterAll(async () => {
  await copy.remove()
  await rig.close()
})

test('signing in, adding an order and verifying it takes three calls and 450 tokens', async () => {
  const said: string[] = []
  async function call(tool: string, input: object) {
    const { json, text = '' } = await agent.call(tool, input)
    said.push(tool, JSON.stringify(input), JSON.stringify(json), text)
    return json
  }
  const { sessionId } = await call('reticle_lease', { action: 'acquire', url: '/orders/new' })
  const checks = [
    posted('/api/orders', { status: 201, count: 1 }),
    { kind: 'element', target: { role: 'row', hasText: 'Tin Mug' } },
    NO_ERRORS,
  ]
  const result = await call('reticle_act', { sessionId, steps: [...SIGN_IN, ...ORDER], expect: checks })
  await call('reticle_lease', { action: 'release', sessionId })

  expect(result).toMatchObject({ verdict: 'pass', effects: { url: '/orders' } })
  expect(result.warnings).toBeUndefined()
  expect(
    said.reduce((sum, part) => sum + encode(part).length, 0),
    said.join('\n'),
  ).toBeLessThanOrEqual(450)
})

test("a failure points at the element's line, and at the request that is the likely cause", async () => {
  const tab = await agent.acquire('/orders/new')
  const disabled = { kind: 'element', target: click('Create order').target, state: 'disabled' }
  await tab.act(SIGN_IN, { expect: [text('New order')], ...PATIENTLY })
  expect((await tab.assert(disabled, { timeoutMs: 0 })).failures[0].source).toMatch(
    /^src\/pages\/NewOrder\.tsx:\d+$/,
  )

  const outage = { action: 'mock', mock: { url: '/api/orders', method: 'POST', status: 503 } }
  await tab.act([outage, ...ORDER], { expect: [text('Could not create')], ...PATIENTLY })
  const { failures } = await tab.assert({ kind: 'route', path: '/orders' }, { timeoutMs: 0 })
  expect(failures[0].observed).toMatch(/Likely cause: POST \/api\/orders 503/)
  expect(failures[0].source).toMatch(/^src\/api\.ts:\d+$/)
})

test('a crash while rendering spoils an absence, and is traced to its line', async () => {
  const tab = await agent.acquire('/orders/new')
  const result = await tab.act([...SIGN_IN, fill('Note', 'crash')], {
    expect: [text('Could not', { absent: true })],
    ...PATIENTLY,
  })
  const where = lineOf('Bad note')
  expect(result).toMatchObject({
    verdict: 'unknown',
    failures: [{ observed: expect.stringContaining(where) }],
  })
  expect((await tab.assert(NO_ERRORS)).failures[0].source).toBe(where)
  expect((await tab.look()).text).toContain(where)
})

test('the order list fits an outline whole, and failures point into the source', async () => {
  const tab = await agent.acquire('/')
  await tab.act([...SIGN_IN, { action: 'navigate', value: '/orders' }], {
    ...PATIENTLY,
    expect: [{ kind: 'text', contains: 'Showing 1' }],
  })
  const { json, text } = await tab.look()
  expect(json.leftOut).toBeUndefined()

  const element = (await tab.look({ view: 'element', target: button('Next') })).json
  expect(element.component).toBe('Pager')
  expect(lineAt(element.source)).toContain('<button')

  await tab.act(click({ ref: refOf(text, 'Delete order #1048') }), {
    ...PATIENTLY,
    expect: [{ kind: 'element', target: { role: 'dialog' } }],
  })
  // A failed step waits only briefly for a source map, so the dialog's is fetched first.
  expect((await tab.look({ view: 'element', target: { role: 'dialog' } })).json.source).toBeDefined()
  const { message } = (await tab.act(click('Next'), { timeoutMs: 300 })).error
  const places = /is covered by dialog "Delete.*" \((.+), used at (.+)\)\.$/
  const [, cover = '', usedAt = ''] = places.exec(message) ?? [message, message]
  expect(lineAt(cover)).toContain('<dialog')
  expect(lineAt(usedAt)).toMatch(/<\w*(Dialog|Modal)/)
})

test('a target that a failed request kept from appearing names that request', async () => {
  const tab = await agent.acquire('/orders')
  await tab.act([{ action: 'mock', mock: { url: '/api/orders', status: 503 } }, ...SIGN_IN], {
    ...PATIENTLY,
    expect: [{ kind: 'element', target: button('Try again') }],
  })
  const { error } = await tab.act([click('Try again'), click('Delete order #1048')], { timeoutMs: 3000 })
  expect(error.message).toMatch(/Likely cause: GET \/api\/orders.* 503/)
})

test("another agent's edit reloads the page mid-step, which makes the verdict unknown", async () => {
  const tab = await agent.acquire('/orders/new')
  await tab.act(SIGN_IN, { expect: [text('New order')], ...PATIENTLY })
  const server = await rig.serve({
    '/edit': () => copy.write('index.html', `${copy.read('index.html')}\n`),
  })
  const edit = { action: 'evaluate', value: `void fetch('${server.url}/edit', { mode: 'no-cors' })` }
  const result = await tab.act([fill('Customer', 'Tin Mug'), edit], { expect: [NO_ERRORS], ...PATIENTLY })
  expect(result).toMatchObject({
    verdict: 'unknown',
    effects: { reloaded: expect.stringContaining('dev server') },
  })
  expect(server.requests).toHaveLength(1)
})
