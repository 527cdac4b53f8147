import { createRig } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import {
  answer,
  app,
  BRIEFLY,
  eventStream,
  GO,
  never,
  NO_ERRORS,
  PATIENTLY,
  posted,
  text,
} from './fixtures.js'

const rig = await createRig()
afterEach(({ task }) => (task.concurrent ? undefined : rig.releaseAll()))
afterAll(() => rig.close())

const SAVE = { '/api/save': answer(201) }

test('a second submit 300 ms later fails an exact count', async () => {
  let calls = 0
  const tab = await rig.page(app(`post('/api/save'); setTimeout(() => post('/api/save'), 300)`), {
    '/api/save': (request, response) => answer(calls++ ? 409 : 201)(request, response),
  })
  const result = await tab.act(GO, { expect: [posted('/api/save', { status: 201, count: 1 })], ...PATIENTLY })
  expect(result).toMatchObject({ ok: false, verdict: 'fail' })
  expect(result.failures[0].observed).toMatch(/2 requests: .*201.*409/)
})

describe('an optimistic update that is rolled back fails', () => {
  const LATE_RENDERS = {
    'at once': `show('')`,
    'after reading the body': `await response.json(); show('')`,
    'in the next frame': `requestAnimationFrame(() => show(''))`,
    'through a query library': `setTimeout(() => show(''))`,
    'in slices': `const { port1, port2 } = new MessageChannel(); let slices = 20
      port1.onmessage = () => { for (const end = Date.now() + 4; Date.now() < end; ); slices-- ? port2.postMessage(0) : show('') }
      port2.postMessage(0)`,
  }
  test.each(Object.entries(LATE_RENDERS))('%s', async (_name, rollBack) => {
    const code = `show('Saved'); const response = await post('/api/save'); ${rollBack}`
    const tab = await rig.page(app(code), { '/api/save': answer(200, { ok: false }, 100) })
    const result = await tab.act(GO, { expect: [text('Saved')] })
    expect(result).toMatchObject({
      verdict: 'fail',
      failures: [{ observed: expect.stringMatching(/^not shown/) }],
    })
  })

  test('a while after the request failed, naming it as the cause', async () => {
    const code = `show('Saved'); await post('/api/save'); await sleep(250); show('')`
    const tab = await rig.page(app(code), { '/api/save': answer(500, { message: 'Disk full' }) })
    const result = await tab.act(GO, { expect: [text('Saved')] })
    expect(result.verdict).toBe('fail')
    expect(result.failures[0].observed).toMatch(/Likely cause: POST \/api\/save 500 .*Disk full/)
  })
})

// Side by side, since each new loop is watched for a while.
describe.concurrent('what never ends spoils no verdict', () => {
  // Each answer outlasts the next round, so there is no quiet moment to slip through.
  const LOOPS = {
    'an interval': `setInterval(() => fetch('/api/poll'), 200)`,
    'a timer that re-arms itself': `(function poll() { fetch('/api/poll'); setTimeout(poll, 200) })()`,
    'a timer re-armed after the answer': `(async function poll() { await (await fetch('/api/poll')).json(); setTimeout(() => poll(), 200) })()`,
    'a loop that sleeps': `(async () => { while (true) { await sleep(200); await fetch('/api/poll') } })()`,
    'a poll with jitter': `(function poll() { fetch('/api/poll'); setTimeout(poll, 100 + Math.random() * 100) })()`,
    'a poll by XHR': `(function poll() { const xhr = new XMLHttpRequest(); xhr.onload = () => setTimeout(poll, 200); xhr.open('GET', '/api/poll'); xhr.send() })()`,
    'a long poll': `(async () => { while (true) await fetch('/api/poll') })()`,
    'a timer re-armed from an effect': `const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => setTimeout(() => port2.postMessage(0), 100); port2.postMessage(0)`,
    'a timer with no delay': `(function spin() { setTimeout(spin) })()`,
    'a stream read through fetch': `fetch('/api/events').then((response) => response.body.getReader().read())`,
    'a long timer': `setTimeout(() => console.error('much later'), 60000)`,
  }
  test.each(Object.entries(LOOPS))('%s', async (_name, loop) => {
    const code = `await post('/api/save'); show('Welcome'); new EventSource('/api/events'); ${loop}`
    const tab = await rig.page(app(code), {
      ...SAVE,
      '/api/poll': answer(200, {}, 220),
      '/api/events': eventStream,
    })
    // Anything still pending at the timeout would make these `unknown`.
    const expected = [text('Welcome'), posted('/api/save', { count: 1 }), NO_ERRORS]
    const results = [await tab.act(GO, { expect: expected, ...PATIENTLY }), await tab.assert(expected)]
    await tab.release()
    for (const result of results) {
      expect({ verdict: result.verdict, said: result.failures ?? result.warnings }).toEqual({
        verdict: 'pass',
      })
    }
  })
})

describe('what only looks like a loop is waited for', () => {
  const FAIL = `console.error('late')`
  const CHAINS = {
    'sleeps in a row': `await sleep(100); await sleep(100); await sleep(100); ${FAIL}`,
    'timers and requests in turn': `await sleep(50); await post('/api/save'); await sleep(50); await post('/api/save'); await sleep(50); ${FAIL}`,
    'two debounces in a row': `const debounce = (work) => () => setTimeout(() => work(), 100); debounce(debounce(() => ${FAIL}))()`,
    'a debounce that re-arms for the rest of its wait': `let rest = 80
      setTimeout(function expired() { rest ? setTimeout(expired, rest) : ${FAIL}; rest = 0 }, 120)`,
    'sleeps behind a deep wrapper': `const wrapped = (depth, ms) => (depth ? wrapped(depth - 1, ms) : sleep(ms))
      await wrapped(12, 100); await wrapped(12, 100); ${FAIL}`,
    'work put off again and again': `for (let round = 0; round < 5; round++) await sleep(0); await sleep(100); ${FAIL}`,
    'a one-shot timer beside a fast interval': `setInterval(() => {}, 1); await post('/api/save'); await sleep(200); ${FAIL}`,
    'a module loaded on demand': `await import('/slow.js'); ${FAIL}`,
    'an XHR': `const xhr = new XMLHttpRequest(); xhr.onload = () => setTimeout(() => ${FAIL}, 100); xhr.open('GET', '/slow.js'); xhr.send()`,
    'a new page': `location.href = '/slow.html'`,
  }
  const slowly = (type: string, body: string) => (_request, response) =>
    void setTimeout(() => response.writeHead(200, { 'content-type': type }).end(body), 200)
  test.each(Object.entries(CHAINS))('%s', async (_name, code) => {
    const tab = await rig.page(app(code), {
      ...SAVE,
      '/slow.js': slowly('text/javascript', ''),
      '/slow.html': slowly('text/html', `<p>Next</p><script>setTimeout(() => ${FAIL}, 100)</script>`),
    })
    const result = await tab.act(GO, { expect: [NO_ERRORS], ...PATIENTLY })
    expect(result).toMatchObject({
      verdict: 'fail',
      failures: [{ observed: expect.stringContaining('late') }],
    })
  })

  test('the same debounce, however often it is used', async () => {
    const tab = await rig.page(
      app(`clearTimeout(window.timer); window.timer = setTimeout(() => post('/api/save'), 60)`),
      SAVE,
    )
    for (let round = 0; round < 5; round++) {
      const result = await tab.act({ ...GO, expect: [posted('/api/save', { absent: true })] }, PATIENTLY)
      expect(result.verdict).toBe('fail')
    }
  })
})

test('with a request pending at the timeout, presence passes with a warning and absence is unknown', async () => {
  const tab = await rig.page(app(`show('Saving'); post('/api/save')`), { '/api/save': never })
  const present = await tab.act(GO, { expect: [text('Saving')], ...BRIEFLY })
  expect(present).toMatchObject({ verdict: 'pass', warnings: [expect.stringContaining('POST /api/save')] })
  expect(present.effects.requests).toEqual(['POST /api/save pending'])
  for (const check of [NO_ERRORS, posted('/api/save', { status: 500, absent: true })]) {
    const absent = await tab.assert(check, BRIEFLY)
    expect(absent).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: expect.stringContaining('POST /api/save') }],
    })
  }
  expect((await tab.assert(posted('/api/save'), BRIEFLY)).verdict).toBe('fail')
})

test('a body that the app never reads, and a GET that it gives up, hold nothing up', async () => {
  const code = `const first = new AbortController()
    fetch('/api/list', { signal: first.signal }).catch(() => {}); await sleep(30); first.abort()
    fetch('/api/list'); post('/api/save')`
  const tab = await rig.page(app(code), {
    '/api/list': answer(200, [], 1000),
    '/api/save': answer(201, {}, 0, { 'cache-control': 'no-store' }),
  })
  const checks = [{ kind: 'net', url: '/api/list' }, posted('/api/save', { count: 1 }), NO_ERRORS]
  expect(await tab.act(GO, { expect: checks, ...PATIENTLY })).toMatchObject({ ok: true })
})

test('a check waits for what no event announces', async () => {
  const html = `<div id="host"></div><script src="/reticle.js"></script>
    <script>let count = 0; reticle.connect(); reticle.store('counter', () => count); host.attachShadow({ mode: 'open' })</script>`
  const code = `const later = (work, ms) => AbortSignal.timeout(ms).addEventListener('abort', work)
    later(() => count++, 100); later(() => (host.shadowRoot.innerHTML = 'Done'), 200); later(() => (document.cookie = 'a=1'), 300)`
  const tab = await rig.page(app(code, html))
  const checks = [
    { kind: 'state', store: 'counter', equals: 1 },
    text('Done'),
    { kind: 'storage', area: 'cookie', key: 'a' },
  ]
  const began = Date.now()
  expect(await tab.act(GO, { expect: checks, timeoutMs: 40_000 })).toMatchObject({ ok: true })
  expect(Date.now() - began, 'it passed only on the last reading').toBeLessThan(40_000)
})

test('an error message that is still fading in is not absent', async () => {
  const code = `show('Declined'); out.animate([{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], 400)`
  const tab = await rig.page(app(code))
  const result = await tab.act(GO, { expect: [text('Declined', { absent: true })], timeoutMs: 1000 })
  expect(result.verdict).not.toBe('pass')
})

test('checks that hold only one after the other do not pass', async () => {
  const tab = await rig.page(app(`show('First'); await sleep(150); show('Second')`))
  expect((await tab.act(GO, { expect: [text('First'), text('Second')], timeoutMs: 500 })).verdict).toBe(
    'fail',
  )
})

test('following the page changes nothing that the app can tell', async () => {
  const tab = await rig.page(app(''), { '/api/x': { a: 1 } })
  const seen = await tab.evaluate(`async () => {
    const reasons = []
    addEventListener('unhandledrejection', (event) => { reasons.push(event.reason.name); event.preventDefault() })
    const unhandled = new Promise((resolve) => addEventListener('unhandledrejection', resolve))
    fetch('/api/x', { signal: AbortSignal.abort() })
    await unhandled
    let cleared = true
    clearInterval(setTimeout(() => (cleared = false)))
    const passed = await new Promise((resolve) => setTimeout(function (...args) { resolve([this === window, args]) }, 5, 1, 2))
    const response = await fetch(new Request('/api/x'))
    const bodies = [await response.clone().text(), await response.json(), await response.json().catch((error) => error.name)]
    return { reasons, cleared, passed, bodies, shape: [fetch.name, setTimeout.length, /native code/.test(fetch)] }
  }`)
  expect(seen).toEqual({
    reasons: ['AbortError'],
    cleared: true,
    passed: [true, [1, 2]],
    bodies: ['{"a":1}', { a: 1 }, 'TypeError'],
    shape: ['fetch', 1, true],
  })
})
