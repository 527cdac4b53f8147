import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig, DASHBOARD, DASHBOARD_PASSWORD, startDashboard, type Agent } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { button, click, fill, refOf } from './steps.js'

const rig = await sharedRig()
let agent: Agent
beforeAll(async () => {
  await startDashboard(rig)
  agent = await rig.agent({ cwd: DASHBOARD })
  // The first load bundles the dependencies, which may reload the page.
  const first = await agent.acquire('/')
  expect((await first.assert({ kind: 'text', contains: 'Sign in' }, PATIENT)).verdict).toBe('pass')
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const PATIENT = { timeoutMs: 20_000 }
const signIn = [fill('Email', 'ada@harbor.test'), fill('Password', DASHBOARD_PASSWORD), click('Sign in')]

function lineAt(source: string): string | undefined {
  const [file = '', line] = source.split(':')
  return readFileSync(join(DASHBOARD, file), 'utf8').split('\n')[Number(line) - 1]
}

test('the order list fits an outline whole, and failures point into the source', async () => {
  const tab = await agent.acquire('/')
  await tab.act([...signIn, { action: 'navigate', value: '/orders' }], {
    ...PATIENT,
    expect: [{ kind: 'text', contains: 'Showing 1' }],
  })
  const { json, text } = await tab.look()
  expect(json.leftOut).toBeUndefined()

  const element = (await tab.look({ view: 'element', target: button('Next') })).json
  expect(element.component).toBe('Pager')
  expect(lineAt(element.source)).toContain('<button')

  await tab.act(click({ ref: refOf(text, 'Delete order #1048') }), {
    ...PATIENT,
    expect: [{ kind: 'element', target: { role: 'dialog' } }],
  })
  // A failed step waits only briefly for a source map, so the dialog's is fetched first.
  expect((await tab.look({ view: 'element', target: { role: 'dialog' } })).json.source).toBeDefined()
  const { message } = (await tab.act(click('Next'), { timeoutMs: 300 })).error
  const [, cover = ''] = /is covered by dialog "Delete.*" \((.+)\)\.$/.exec(message) ?? [message, message]
  expect(lineAt(cover)).toContain('<dialog')
})

test('a target that a failed request kept from appearing names that request', async () => {
  const tab = await agent.acquire('/orders')
  await tab.act([{ action: 'mock', mock: { url: '/api/orders', status: 503 } }, ...signIn], {
    ...PATIENT,
    expect: [{ kind: 'element', target: button('Try again') }],
  })
  const { error } = await tab.act([click('Try again'), click('Delete order #1048')], { timeoutMs: 3000 })
  expect(error.message).toMatch(/Likely cause: GET \/api\/orders.* 503/)
})
