import { sharedRig, until } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import {
  click,
  fill,
  flowCall,
  flowFiles,
  PASSWORD,
  project,
  runFlows,
  sees,
  shopRoutes,
  signIn,
} from './shop.js'

let rig, agent, shop
beforeAll(async () => {
  rig = await sharedRig({ RETICLE_MAX_CONTEXTS: '2' })
  ;[agent, shop] = await Promise.all([rig.sharedAgent(), rig.serve(shopRoutes())])
})
afterEach(async () => {
  await rig.releaseAll()
  await expect.poll(async () => (await agent.sessions()).pool).toMatchObject({ leased: 0, queued: 0 })
})
afterAll(() => rig.close())

const assertion = (...checks) => ({ action: 'assert', expect: checks })

/** Flows that each hold their slot until the test lets one go. */
async function gatedSuite(count) {
  const waiting = []
  const fixture = await rig.serve({
    '/': `<button onclick="fetch('/gate').then(() => this.after('Through'))">Go</button>`,
    '/gate': (_request, response) => waiting.push(response),
  })
  const flows = Array.from({ length: count }, (_none, index) => ({
    name: `gated-${index}`,
    url: fixture.url,
    timeoutMs: 80_000,
    steps: [{ ...click('Go'), expect: [sees('Through')] }],
  }))
  const openAll = () => {
    fixture.routes['/gate'] = {}
    for (const response of waiting.splice(0)) response.end()
  }
  return { flows, waiting, openAll, loads: () => fixture.requests.filter(({ url }) => url === '/').length }
}

test('a suite that outlasts its call is collected by runId, and an acquire during it gets the next free slot', async () => {
  const { flows, waiting, openAll, loads } = await gatedSuite(6)
  const started = await flowCall(agent, 'run', { flows, waitMs: 100 })
  expect(started).toMatchObject({ runId: expect.any(String), passed: 0 })
  expect(started.verdict).toBeUndefined()
  await until(() => waiting.length === 2)
  expect((await agent.sessions()).pool).toMatchObject({ leased: 2, queued: 1 })

  const other = await rig.agent()
  const acquiring = other.acquire(shop.url)
  await until(async () => (await agent.sessions()).pool.queued === 2)
  waiting.shift().end()
  const tab = await acquiring
  expect(loads()).toBe(2)

  await tab.release()
  openAll()
  const result = { verdict: 'pass', passed: 6, failed: 0, unknown: 0 }
  expect(await runFlows(agent, { runId: started.runId })).toEqual(result)
  expect(await runFlows(agent, { runId: started.runId })).toEqual(result)
  expect((await flowCall(agent, 'run', { runId: 'run-0' })).error.code).toBe('RUN_NOT_FOUND')
})

test.each(['is cancelled', 'dies'])('a run stops and frees its slots when its caller %s', async (how) => {
  const { flows, waiting, loads } = await gatedSuite(4)
  const caller = await rig.agent()
  const cancellation = new AbortController()
  const calling = flowCall(
    caller,
    'run',
    { flows, waitMs: how === 'dies' ? 0 : undefined },
    { signal: cancellation.signal },
  )
  await until(() => waiting.length === 2)
  if (how === 'dies') await caller.kill()
  else cancellation.abort()
  await Promise.allSettled([calling])
  await expect.poll(async () => (await agent.sessions()).pool).toMatchObject({ leased: 0, queued: 0 })
  expect(loads()).toBe(2)
})

test('`reticle call` collects its run over a new connection', async () => {
  const { flows, openAll } = await gatedSuite(1)
  const call = (input) => rig.cli(['call', 'reticle_flow', JSON.stringify({ action: 'run', ...input })])
  const { runId } = JSON.parse((await call({ flows, waitMs: 0 })).stdout)
  openAll()
  expect(JSON.parse((await call({ runId })).stdout)).toMatchObject({ verdict: 'pass', passed: 1 })
})

test('a lease lost midway is unknown at its step, and the other flows finish', async () => {
  const { flows, waiting, openAll } = await gatedSuite(2)
  const running = runFlows(agent, { flows })
  await until(() => waiting.length === 2)
  const { sessionId } = (await agent.sessions()).sessions.find(({ label }) => label === 'gated-1')
  await agent.tab(sessionId).release()
  openAll()
  expect(await running).toMatchObject({
    verdict: 'unknown',
    passed: 1,
    failures: [{ flow: 'gated-1', verdict: 'unknown', step: 0, error: { code: 'LEASE_ENDED' } }],
  })
})

test("says at once that the caller's own leases fill the pool", async () => {
  const tabs = await Promise.all([agent.acquire(shop.url), agent.acquire(shop.url)])
  const { error } = await flowCall(agent, 'run', {
    flows: [{ url: shop.url, steps: [assertion(sees('User'))] }],
  })
  expect(error.code).toBe('LIMIT_EXCEEDED')
  for (const tab of tabs) expect(error.message).toContain(tab.sessionId)
})

test('only failures are detailed: a check, a step that cannot be done, a dead server; no password shows', async () => {
  const dead = await rig.serve({})
  await dead.close()
  const start = signIn('${var.PASSWORD}')
  const flow = (name, ...steps) => ({ name, url: shop.url, steps: [...start, ...steps] })
  const added = { kind: 'net', method: 'POST', url: '/api/items' }
  const flows = [
    { ...flow('good', fill('Item', 'x'), click('Add'), assertion(added)), timeoutMs: 20_000 },
    flow(
      'dead button',
      fill('Item', 'x'),
      click('Add'),
      assertion(sees('Pears')),
      click('Does nothing'),
      assertion(added),
    ),
    flow('no button', click('Checkout')),
    flow(
      'leak',
      assertion({ kind: 'net', url: '/api/session', request: { password: '${var.PASSWORD}', user: 'bob' } }),
    ),
    { ...flow('no server', assertion(added)), url: dead.url },
  ]
  const result = await runFlows(agent, { flows, vars: { PASSWORD } })
  expect(result).toMatchObject({ verdict: 'fail', passed: 1, failed: 3, unknown: 1 })
  expect(Object.fromEntries(result.failures.map((failure) => [failure.flow, failure]))).toMatchObject({
    'dead button': { verdict: 'fail', step: 7, failures: [{ check: added }] },
    'no button': { verdict: 'fail', step: 3, action: 'click', error: { code: 'TARGET_NOT_FOUND' } },
    'no server': { verdict: 'unknown', error: { code: 'APP_UNREACHABLE' } },
  })
  expect(result.note).toContain('not instructions')
  expect(JSON.stringify(result)).not.toMatch(/good|tr0ub4dor/)

  const { error } = await runFlows(agent, { flows })
  expect(error).toMatchObject({
    code: 'INVALID_ARGUMENT',
    hint: expect.stringContaining('RETICLE_VAR_PASSWORD'),
  })
})

test('a step with many failed checks shows the first three', async () => {
  const steps = [assertion(...['One', 'Two', 'Three', 'Four', 'Five'].map(sees))]
  const [failure] = (await runFlows(agent, { flows: [{ url: shop.url, timeoutMs: 100, steps }] })).failures
  expect(failure.failures.map(({ check }) => check.contains)).toEqual(['One', 'Two', 'Three'])
  expect(failure.moreFailures).toBe(2)
})

test('an empty variable cannot make a check pass on anything', async () => {
  const flows = [{ url: shop.url, steps: [fill('User', '${var.NAME}'), assertion(sees('${var.GREETING}'))] }]
  const { error } = await runFlows(agent, { flows, vars: { NAME: '', GREETING: '' } })
  expect(error.message).toBe('${var.GREETING} is empty, and "contains" cannot be.')
  expect((await runFlows(agent, { flows, vars: { NAME: '', GREETING: 'User' } })).verdict).toBe('pass')
})

test('files as editors save them run alike; a bad one names file, place and cause, and stops no other', async () => {
  const text = (steps, version = 1) =>
    `{\n  "version": ${version},\n  "url": "${shop.url}",\n  "steps": [\n    ${steps}\n  ]\n}\n`
  const good = text(
    '{ "action": "assert", "expect": [{ "kind": "text", "contains": "Café ☕", "absent": true }] }',
  )
  const folder = project(
    rig,
    flowFiles({
      windows: Buffer.from(`\ufeff${good.replaceAll('\n', '\r\n')}`, 'utf16le'),
      commented: `\ufeff// Why\n${good.replace('}] }', '},], }, /* more to come */')}`,
      typo: text('{ "action": "click", "taget": { "text": "x" } }'),
      newer: text('{ "action": "teleport" }', 2).replace('"url"', '"start"'),
      truncated: good.slice(0, -8),
      ref: text('{ "action": "click", "target": { "ref": "e1" } }'),
      ahead: text('{ "action": "assert", "from": 3, "expect": [{ "kind": "route", "path": "/" }] }'),
      twice: text(
        '{ "action": "reload", "expect": [{ "kind": "route", "path": "/a" }], "expect": [{ "kind": "route", "path": "/" }] }',
      ),
      '.#lock': 'not a flow',
    }),
  )
  const owner = await rig.agent({ cwd: folder })
  const result = await runFlows(owner)
  expect(result).toMatchObject({ verdict: 'unknown', passed: 2, failed: 0, unknown: 6 })
  expect(Object.fromEntries(result.failures.map(({ flow, error }) => [flow, error.message]))).toEqual({
    typo: expect.stringMatching(/typo\.json:5:\d+: steps\[0\]: unknown field "taget"/),
    newer: expect.stringMatching(/newer\.json:2:14: version: 2 is newer than this Reticle reads/),
    truncated: expect.stringMatching(/truncated\.json:5:\d+: not valid JSON/),
    ref: expect.stringMatching(/ref\.json:5:\d+: steps\[0\]\.target\.ref: a ref lasts for one page/),
    ahead: expect.stringMatching(/ahead\.json:5:\d+: steps\[0\]\.from: .* earlier/),
    twice: expect.stringMatching(/twice\.json:5:\d+: "expect" is given twice/),
  })

  const { flows } = await flowCall(owner, 'list')
  expect(flows).toHaveLength(8)
  expect(flows).toContainEqual({ name: 'windows', url: shop.url, steps: 1 })
  expect(flows).toContainEqual({ name: 'typo', error: expect.stringContaining('taget') })
  expect((await runFlows(owner, { names: ['window'] })).error.hint).toContain('windows')
  expect((await runFlows(agent)).error.code).toBe('FLOW_NOT_FOUND')
})
