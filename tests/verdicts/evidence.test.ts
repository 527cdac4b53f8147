import type { ServerResponse } from 'node:http'
import { sharedRig, until } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { answer, app, BRIEFLY, eventStream, GO, NO_ERRORS, PATIENTLY, posted, text } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const SAVE = { '/api/save': answer(201) }
const NOTHING = { action: 'click', target: { text: 'Dead' } }
const DEAD = '<button>Dead</button>'
const NOTHING_AT_ALL = { action: 'evaluate', value: '0' }
const saying = (words: string) => expect.stringContaining(words)

describe('what counts', () => {
  test('a dead button fails its request, and its text is called already true', async () => {
    const tab = await rig.page(app(`await post('/api/save'); show('Saved')`, DEAD), SAVE)
    const checks = [posted('/api/save'), text('Saved')]
    const first = await tab.act(GO, { expect: checks })
    expect([first.verdict, first.warnings]).toEqual(['pass', undefined])

    const warnings = ['Already true before acting: text "Saved".']
    const failed = {
      verdict: 'fail',
      failures: [{ check: checks[0], observed: 'no request was made' }],
      warnings,
    }
    expect(await tab.act(NOTHING, { expect: checks, ...BRIEFLY })).toMatchObject(failed)
    expect(await tab.assert(checks, BRIEFLY)).toMatchObject(failed)
    expect((await tab.assert(checks[0], { since: 0 })).verdict).toBe('pass')
    expect((await tab.assert(checks[0], { since: first.cursor, ...BRIEFLY })).verdict).toBe('fail')
  })

  test.each([[[]], [[{ action: 'mock', mock: { url: '/api/save', status: 201 } }]]])(
    "a step's checks do not see the request of the step before (%j)",
    async (setUp) => {
      const tab = await rig.page(app(`post('/api/save')`, DEAD), SAVE)
      const result = await tab.act([...setUp, GO, { ...NOTHING, expect: [posted('/api/save')] }], {
        timeoutMs: 400,
      })
      expect(result).toMatchObject({ verdict: 'fail', step: setUp.length + 1 })
    },
  )

  test("a request that an earlier step's timer sends is pointed out", async () => {
    const code = `await sleep(0); await fetch('/api/gate'); post('/api/save')`
    let gate: ServerResponse | undefined
    const tab = await rig.page(app(code, `<button onclick="fetch('/api/open')">Dead</button>`), {
      ...SAVE,
      '/api/gate': (_request, response) => void (gate = response),
      '/api/open': (_request, response) => void (gate?.end(), response.end()),
    })
    await tab.act(GO, { expect: [{ kind: 'net', url: '/api/gate' }], ...BRIEFLY })
    await until(() => gate, 'the request at the gate')
    const result = await tab.act(NOTHING, { expect: [posted('/api/save')] })
    expect(result).toMatchObject({
      verdict: 'pass',
      warnings: [saying('begun before acting: POST /api/save')],
    })
  })

  test('an error at load counts until the second act', async () => {
    const tab = await rig.page(app('', `<script>missing()</script>`))
    expect((await tab.assert(NO_ERRORS)).verdict).toBe('fail')
    const first = await tab.act(GO, { expect: [NO_ERRORS] })
    expect([first.verdict, first.effects]).toEqual(['fail', {}])
    expect((await tab.assert(NO_ERRORS)).verdict).toBe('fail')
    expect((await tab.act(GO, { expect: [NO_ERRORS] })).verdict).toBe('pass')
  })

  test('a beacon that fails beside a good save is a warning', async () => {
    const code = `navigator.sendBeacon('/api/stats'); await post('/api/save'); show('Saved')`
    const tab = await rig.page(app(code), { ...SAVE, '/api/stats': answer(503, {}, 100) })
    const result = await tab.act(GO, { expect: [posted('/api/save'), text('Saved'), NO_ERRORS] })
    expect(result).toMatchObject({ ok: true, verdict: 'pass', warnings: [saying('POST /api/stats 503')] })
  })

  test('a call that is redirected to a sign-in page is a warning', async () => {
    const tab = await rig.page(app(`post('/api/save')`), {
      '/api/save': answer(302, {}, 0, { location: '/login' }),
      '/login': 'Hi',
    })
    expect((await tab.act(GO, { expect: [posted('/api/save')] })).warnings).toEqual([
      saying('redirects to /login'),
    ])
  })

  test('a request that a service worker passes on counts once', async () => {
    const html = `<script>navigator.serviceWorker.register('/sw.js'); navigator.serviceWorker.oncontrollerchange = () => show('Ready')</script>`
    const tab = await rig.page(app(`post('/api/save')`, html), {
      ...SAVE,
      '/sw.js': `onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(fetch(event.request))`,
    })
    expect((await tab.assert(text('Ready'), PATIENTLY)).verdict).toBe('pass')
    for (let round = 0; round < 8; round++) {
      const { failures } = await tab.act({ ...GO, expect: [posted('/api/save', { count: 1, status: 201 })] })
      expect(failures).toBeUndefined()
    }
  })
})

describe('missing evidence is never a pass', () => {
  test('an error outlives a flood of logs, and one lost to other errors is unknown', async () => {
    const flood = (level: string) => `for (let n = 0; n < 1100; n++) console.${level}('noise ' + n)`
    const tab = await rig.page(app(`console.error('the one'); ${flood('log')}`))
    expect(await tab.act(GO, { expect: [NO_ERRORS], ...PATIENTLY })).toMatchObject({ verdict: 'fail' })
    const early = await tab.assert(
      { kind: 'console', contains: 'noise 7 ', level: 'debug', absent: true },
      BRIEFLY,
    )
    expect(early).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: saying('dropped 100 messages') }],
    })

    await tab.evaluate(`() => { ${flood('error')} }`)
    expect((await tab.assert({ ...NO_ERRORS, contains: 'the one' }, { since: 0, ...BRIEFLY })).verdict).toBe(
      'unknown',
    )
    expect((await tab.act(NOTHING_AT_ALL, { expect: [NO_ERRORS] })).verdict).toBe('pass')
  })

  test.runIf(process.env.FULL)(
    'a page that throws every millisecond and logs a hostile object is counted, not stored',
    async () => {
      const code = `setInterval(() => { console.log({ get trap() { throw new Error('getter') } }); throw new Error('again') }, 1)`
      const tab = await rig.page(app(code))
      expect((await tab.act(GO, { expect: [NO_ERRORS], ...PATIENTLY })).verdict).toBe('fail')
      const { cursor } = await tab.observe()
      // The count is right for a moment as it rises, and fails for good once it is past.
      const exactly = { kind: 'console', contains: 'again', count: 600 }
      const verdict = async () => (await tab.assert(exactly, { since: cursor, timeoutMs: 40_000 })).verdict
      await expect.poll(verdict, { timeout: 60_000 }).toBe('fail')
      const seen = await tab.observe({ what: 'console', since: cursor })
      expect(seen.console.length).toBeLessThan(10)
      expect(seen.consoleDropped).toBeUndefined()
      expect(seen.console.join()).toMatch(/uncaught "Error: again" ×\d{3}/)
      expect(seen.console.join()).not.toContain('getter')
    },
  )

  test('state and signals need the SDK', async () => {
    const tab = await rig.page(app(''))
    const checks = [
      { kind: 'signal', name: 'saved', absent: true },
      { kind: 'state', store: 'cart', equals: null },
    ]
    const unknown = { observed: saying('SDK has not connected') }
    expect(await tab.assert(checks, BRIEFLY)).toMatchObject({
      verdict: 'unknown',
      failures: [unknown, unknown],
    })
  })

  test('a body that was not read decides nothing', async () => {
    const tab = await rig.page(app(`await (await post('/api/save')).text()`), {
      '/api/save': answer(200, { padding: 'x'.repeat(2_200_000), failed: true }),
    })
    expect((await tab.act(GO, { expect: [posted('/api/save')], ...PATIENTLY })).verdict).toBe('pass')
    for (const absent of [true, false]) {
      const result = await tab.assert(posted('/api/save', { response: { failed: true }, absent }), BRIEFLY)
      expect(result).toMatchObject({
        verdict: 'unknown',
        failures: [{ observed: saying('could not be read') }],
      })
    }
  })

  test('an app that throws and goes blank has no absences', async () => {
    const tab = await rig.page(app(`document.body.replaceChildren(); null.total`))
    const result = await tab.act(GO, { expect: [text('Payment failed', { absent: true })] })
    expect(result).toMatchObject({ ok: false, verdict: 'unknown', effects: { blank: true } })
    expect(result.failures[0].observed).toMatch(/crashed and is blank after uncaught "TypeError/)
    expect((await tab.look()).text).toMatch(/crash.*TypeError/s)
  })

  test('a page that is blank without an error is a warning', async () => {
    const tab = await rig.page('<div id="root"></div>')
    expect(await tab.assert(text('Error', { absent: true }))).toEqual({
      verdict: 'pass',
      warnings: ['The page is blank.'],
    })
  })

  test('a frame that has not loaded may hold what is said to be absent', async () => {
    const frame = '<div style="height: 20000px"></div><iframe loading="lazy" src="/frame"></iframe>'
    const tab = await rig.page(app('', frame), { '/frame': '<p>Declined</p>' })
    const absent = text('Declined', { absent: true })
    expect(await tab.assert(absent, BRIEFLY)).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: saying('a frame') }],
    })
    expect((await tab.assert({ ...absent, within: { css: '#go' } })).verdict).toBe('pass')
    await tab.act(
      { action: 'scroll', target: { css: 'iframe' } },
      { expect: [text('Declined')], ...PATIENTLY },
    )
    expect((await tab.assert(absent, BRIEFLY)).verdict).toBe('fail')
  })

  test('a ref from before a reload is not absent', async () => {
    const tab = await rig.page(app(''))
    const ref = /ref=(e\d+)/.exec((await tab.look()).text ?? '')?.[1]
    const result = await tab.act(
      { action: 'reload' },
      { expect: [{ kind: 'element', target: { ref }, absent: true }] },
    )
    expect(result).toMatchObject({ verdict: 'unknown', failures: [{ observed: saying('earlier page') }] })
  })
})

describe('reloads', () => {
  test('one that the dev server orders mid-step is named, spoils the checks and repeats nothing', async () => {
    let channel: ServerResponse | undefined
    const client = `<script>const hmr = new EventSource('/hmr'); hmr.onopen = () => show('Connected')
      hmr.onmessage = ({ data }) => data === 'reload' && location.reload()</script>`
    const tab = await rig.page(app(`await post('/api/save'); show('Saved')`, client), {
      '/hmr': (request, response) => eventStream(request, (channel = response)),
      '/api/save': () => void channel?.write('data: reload\n\n'),
    })
    await tab.assert(text('Connected'), PATIENTLY)
    const result = await tab.act(GO, {
      expect: [text('Saved'), posted('/api/save'), NO_ERRORS],
      ...PATIENTLY,
    })
    const spoiled = { observed: saying('reloaded unasked') }
    expect(result).toMatchObject({ verdict: 'unknown', failures: [spoiled, spoiled, spoiled] })
    expect(result.effects.reloaded).toContain('dev server')
    expect(tab.fixture.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
    expect((await tab.act({ action: 'reload' }, { expect: [NO_ERRORS] })).verdict).toBe('pass')
  })

  test("the app's own reload after a click spoils nothing", async () => {
    const tab = await rig.page(app(`await post('/api/save'); location.reload()`), SAVE)
    const result = await tab.act(GO, { expect: [posted('/api/save', { count: 1 }), NO_ERRORS] })
    expect(result).toMatchObject({ verdict: 'pass', effects: { reloaded: 'by the app' } })
    expect((await tab.assert(text('Saved'), BRIEFLY)).verdict).toBe('fail')
  })
})

describe('effects', () => {
  test('say what followed, without what the dev server does', async () => {
    const code = `fetch('/__reticle'); console.log('[vite] connected.'); await import('/module.js')
      await Promise.all([post('/api/save'), post('/api/save')]); await fetch('/api/missing')
      history.pushState(null, '', '/orders?page=2'); console.error('Bad "row"')
      document.body.insertAdjacentHTML('beforeend', '<p>Row one</p><p hidden>Unseen</p><p role="status">Order <b>saved</b></p>')`
    const tab = await rig.page(app(code, '<p>Old text</p>'), { ...SAVE, '/module.js': '' })
    await tab.act(NOTHING_AT_ALL)
    const awaitRow = { action: 'hover', target: { text: 'Row one' } }
    expect((await tab.act([GO, awaitRow], PATIENTLY)).effects).toEqual({
      url: '/orders?page=2',
      requests: ['POST /api/save 201 ×2', 'GET /api/missing 404'],
      errors: [saying('error "Bad \\"row\\""')],
      text: ['Order saved', 'Row one'],
    })
  })

  test('name a popup, whose events are its own', async () => {
    const tab = await rig.page(app(`open('/popup')`), {
      '/popup': `<p>Consent</p><script>console.error('in popup'); opener.out.append('Opened')</script>`,
    })
    const { effects, verdict } = await tab.act(GO, { expect: [text('Opened'), NO_ERRORS], ...PATIENTLY })
    expect([verdict, effects.popups]).toEqual(['pass', [{ sessionId: saying('popup'), url: '/popup' }]])
    expect((await tab.agent.tab(effects.popups[0].sessionId).assert(NO_ERRORS)).verdict).toBe('fail')
  })
})
