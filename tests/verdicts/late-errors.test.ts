import { sharedRig, until } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { flowFiles, project, runFlows } from '../flows/shop.js'
import { answer, app, GO, NO_ERRORS, posted, text } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const OTHER = { action: 'click', target: { text: 'Other' } }
const other = (code: string) => `<button onclick="${code}">Other</button>`
const THROWS = `show('Saved'); setTimeout(() => null.total, 2000)`
const NO_TOAST = text('Failed', { absent: true })
const ONCE = posted('/api/save', { count: 1 })

describe('a flow runs its late timers early', () => {
  /** No timer here is waited for: the longest would outlast the test. */
  const timeoutMs = 110_000
  const go = (...checks) => ({ ...GO, expect: checks })
  const FLOWS = {
    throws: ['fail', THROWS, [go(text('Saved'), NO_ERRORS)]],
    rejects: ['fail', `await sleep(100000); throw new Error('late')`, [go(NO_ERRORS)]],
    'shows-a-toast': [
      'fail',
      `await sleep(2000); show('Failed'); await sleep(2000); show('')`,
      [go(NO_TOAST)],
    ],
    'posts-again': [
      'fail',
      `post('/api/save'); await sleep(1500); await sleep(1600); post('/api/save')`,
      [go(ONCE)],
    ],
    'debounces-by-the-clock': [
      'fail',
      `const due = Date.now() + 100000; (function wait() { new Date() < due ? setTimeout(wait, due - Date.now()) : console.error('late') })()`,
      [go(NO_ERRORS)],
    ],
    'counts-down': [
      'fail',
      `let left = 4; setInterval(() => --left || console.error('late'), 1000)`,
      [go(NO_ERRORS)],
    ],
    'throws-after-the-next-step': ['fail', THROWS, [go(NO_ERRORS), { ...OTHER, expect: [text('Saved')] }]],
    'removes-its-toast': [
      'pass',
      `show('Saved'); await sleep(30000); show('')`,
      [go(text('Saved'), { kind: 'element', target: { text: 'Saved' }, count: 1 }, NO_ERRORS)],
    ],
    'limits-a-finished-request': [
      'pass',
      `const limit = new AbortController(); setTimeout(() => limit.abort(), 30000)
      await (await fetch('/api/save', { method: 'POST', signal: limit.signal })).json()`,
      [go(ONCE, NO_ERRORS)],
    ],
    'limits-an-open-request': [
      'pass',
      `const limit = new AbortController(), id = setTimeout(() => limit.abort(), 30000)
      await fetch('/api/slow', { signal: limit.signal }); clearTimeout(id)`,
      [GO, { ...OTHER, expect: [NO_ERRORS] }],
    ],
    polls: [
      'pass',
      `(function poll() { post('/api/save'); setTimeout(poll, 30000) })()`,
      [go(NO_ERRORS, { kind: 'net', url: '/api/other', count: 0 })],
    ],
    refetches: ['pass', `post('/api/save'); setInterval(() => post('/api/save'), 30000)`, [go(ONCE)]],
    'is-past-the-timeout': ['pass', `setTimeout(() => null.total, 600000)`, [go(NO_ERRORS)]],
    'saves-in-a-later-step': [
      'pass',
      `setTimeout(() => { post('/api/save'); show('Failed'); console.error('meant') }, 30000)`,
      [{ ...OTHER, expect: [NO_ERRORS, NO_TOAST, posted('/api/save', { absent: true })] }, GO],
    ],
  }

  test('and fails at the step whose absence or count they overturn, and only then', async () => {
    const entries = Object.entries(FLOWS)
    const { url } = await rig.serve({
      ...Object.fromEntries(entries.map(([name, [, code]]) => [`/${name}`, app(code, other(''))])),
      '/api/save': answer(201),
      '/api/slow': answer(200, {}, 1500),
    })
    const flows = entries.map(([name, [, , steps]]) => [
      name,
      { name, url: `${url}/${name}`, timeoutMs, steps },
    ])
    const agent = await rig.agent({ cwd: project(rig, flowFiles(Object.fromEntries(flows))) })
    const { failures, alsoNotPassed = [], passed, unknown } = await runFlows(agent)
    const failing = entries.filter(([, [verdict]]) => verdict === 'fail').map(([name]) => name)
    expect([...failures.map(({ flow }) => flow), ...alsoNotPassed].sort()).toEqual(failing.sort())
    expect([passed, unknown]).toEqual([entries.length - failing.length, 0])
    const {
      failures: [late],
    } = await runFlows(agent, { names: ['throws-after-the-next-step'] })
    expect(late).toMatchObject({
      step: 0,
      failures: [{ check: NO_ERRORS, observed: expect.stringContaining('TypeError') }],
    })
  })
})

describe('in a kept lease', () => {
  /** A page whose click leaves `code` to run when the test says so, outside any call. */
  async function gated(code: string, html = '') {
    let gate
    const tab = await rig.page(
      app(
        `await post('/api/save'); const feed = new EventSource('/gate')
        feed.onmessage = async () => { feed.close(); try { ${code} } finally { setTimeout(() => fetch('/done'), 50) } }`,
        html,
      ),
      {
        '/api/save': answer(201),
        '/gate': (_request, response) =>
          (gate = response.writeHead(200, { 'content-type': 'text/event-stream' })),
        '/done': {},
      },
    )
    const happen = async () => {
      ;(await until(() => gate)).write('data: go\n\n')
      await until(() => tab.fixture.requests.some(({ url }) => url === '/done'))
    }
    return Object.assign(tab, { happen })
  }

  test('a click that throws 2 s later is overturned on the next reply, once', async () => {
    const tab = await rig.page(app(`${THROWS}; setTimeout(() => fetch('/done'), 2100)`), { '/done': {} })
    expect((await tab.act(GO, { expect: [NO_ERRORS] })).verdict).toBe('pass')
    await until(() => tab.fixture.requests.some(({ url }) => url === '/done'))
    expect((await tab.look()).json.overturned).toMatchObject([
      { check: NO_ERRORS, observed: expect.stringContaining('TypeError') },
    ])
    expect((await tab.release()).overturned).toBeUndefined()
  })

  test.each([
    ['a release', `await post('/api/save')`, ONCE, (tab) => tab.release()],
    ['the next act, although it clears the message', `show('Failed')`, NO_TOAST, (tab) => tab.act(OTHER)],
    [
      'an assert',
      `console.error('late')`,
      { kind: 'anyOf', checks: [NO_ERRORS, text('Retry')] },
      (tab) => tab.assert(text('Go')),
    ],
  ])('it comes with %s', async (_name, code, check, next) => {
    const tab = await gated(code, other("show('')"))
    expect((await tab.act(GO, { expect: [check] })).verdict).toBe('pass')
    await tab.happen()
    expect((await next(tab)).overturned).toMatchObject([{ check }])
  })

  test('what a later step does overturns nothing', async () => {
    const tab = await rig.page(app('', other(`post('/api/save'); show('Failed'); console.error('meant')`)), {
      '/api/save': answer(201),
    })
    const checks = [NO_ERRORS, NO_TOAST, posted('/api/save', { absent: true })]
    expect((await tab.act(GO, { expect: checks })).verdict).toBe('pass')
    const replies = [await tab.act(OTHER, { expect: [ONCE, text('Failed')] }), await tab.release()]
    expect(replies.map(({ overturned }) => overturned)).toEqual([undefined, undefined])
  })
})
