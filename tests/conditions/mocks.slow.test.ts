import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { sharedRig } from '@reticle/testing'
import { build } from 'esbuild'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { app, GO, NO_ERRORS, PATIENTLY, posted, text } from '../verdicts/fixtures.js'

let rig
beforeAll(async () => {
  rig = await sharedRig()
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const mock = (fields) => ({ action: 'mock', mock: fields })
const run = (code) => ({ action: 'evaluate', value: code })
const operation = (operationName, variables = {}) => ({
  operationName,
  query: `query ${operationName} { a }`,
  variables,
})
const ask = (body) => run(`post('/graphql', ${JSON.stringify(body)}).then((response) => response.json())`)

describe('a GraphQL operation', () => {
  const routes = {
    '/graphql': (_request, response, body) => {
      const sent = JSON.parse(body || '{}')
      const real = ({ operationName }) => ({ data: `real ${operationName}` })
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(Array.isArray(sent) ? sent.map(real) : real(sent)))
    },
  }
  const USER = { url: '/graphql', request: { operationName: 'User', variables: { id: 1 } } }

  test('is picked by its request, in a body or a query, and lifted alone', async () => {
    const tab = await rig.page(app(''), routes)
    const query = `/graphql?operationName=User&variables=${encodeURIComponent('{"id":1}')}`
    const reply = await tab.act([
      mock({ ...USER, body: { data: 'mocked User' } }),
      mock({ url: '/graphql', request: 'query Cart', body: { data: 'mocked Cart' } }),
      ask(operation('User', { id: 1 })),
      ask(operation('User', { id: 2 })),
      run(`fetch('${query}').then((response) => response.json())`),
      run(
        `fetch('/graphql', { method: 'POST', body: new Blob(['${JSON.stringify(operation('Cart'))}'], { type: 'application/json' }) }).then((response) => response.json())`,
      ),
      mock(USER),
      ask(operation('User', { id: 1 })),
      ask(operation('Cart')),
    ])
    expect(reply.values.map(({ data }) => data)).toEqual([
      'mocked User',
      'real User',
      'mocked User',
      'mocked Cart',
      'real User',
      'mocked Cart',
    ])
    expect(reply.warnings).toBeUndefined()
  })

  test('is answered alone in a batch, and the server never gets it', async () => {
    const tab = await rig.page(app(''), routes)
    const batch = [operation('Cart'), operation('User', { id: 1 }), operation('Shop')]
    const reply = await tab.act([mock({ ...USER, body: { data: 'mocked' } }), ask(batch), ask([batch[1]])])
    expect(reply.values).toEqual([
      [{ data: 'real Cart' }, { data: 'mocked' }, { data: 'real Shop' }],
      [{ data: 'mocked' }],
    ])
    expect(JSON.stringify(tab.fixture.requests)).not.toContain('User')
  })

  test('fails with its batch while the lease is offline, if the rest needs the server', async () => {
    const tab = await rig.page(app(''), routes)
    const user = operation('User', { id: 1 })
    const offline = (isOffline) => ({ action: 'emulate', emulate: { offline: isOffline } })
    const batch = JSON.stringify([user, operation('Cart')])
    const reply = await tab.act([
      mock({ ...USER, body: { data: 'mocked' } }),
      offline(true),
      run(`post('/graphql', ${batch}).then(() => 'Answered', () => 'No network')`),
      ask([user]),
      offline(false),
      ask([user, operation('Shop')]),
    ])
    expect(reply.values).toEqual([
      'No network',
      [{ data: 'mocked' }],
      [{ data: 'mocked' }, { data: 'real Shop' }],
    ])
    expect(JSON.stringify(tab.fixture.requests)).not.toContain('Cart')
  })
})

test('text picks a request, and matches a body, through the escapes of JSON', async () => {
  const tab = await rig.page(app(''))
  const escaped = '{"by":"Zo\\u00eb"}'
  const send = `fetch('/names', { method: 'POST', body: ${JSON.stringify(escaped)} }).then(({ status }) => status)`
  const reply = await tab.act(
    [mock({ url: '/names', request: 'Zoë', status: 201, body: escaped }), run(send)],
    { expect: [posted('/names', { request: 'Zoë', status: 201, response: 'Zoë' })], ...PATIENTLY },
  )
  expect(reply.verdict).toBe('pass')
})

describe('an app on Mock Service Worker', () => {
  let routes
  beforeAll(async () => {
    const contents = `
      import { delay, graphql, http, HttpResponse } from 'msw'
      import { setupWorker } from 'msw/browser'
      window.orders = 0
      setupWorker(
        http.post('/api/orders', async () => (await delay(30), HttpResponse.json({ id: ++window.orders }, { status: 201 }))),
        graphql.query('User', () => HttpResponse.json({ data: 'handled User' })),
        graphql.query('Cart', () => HttpResponse.json({ data: 'handled Cart' })),
      ).start({ quiet: true, onUnhandledRequest: 'bypass' }).then(() => document.body.append('Ready'))`
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      bundle: true,
      write: false,
    })
    const worker = createRequire(import.meta.url).resolve('msw/mockServiceWorker.js')
    routes = { '/main.js': outputFiles[0].text, '/mockServiceWorker.js': readFileSync(worker, 'utf8') }
  })
  const READY = { action: 'assert', expect: [text('Ready')] }
  const ORDER = `show(await post('/api/orders').then(async (response) => response.status + ' ' + (await response.text()), () => 'No network'))`
  const open = () => rig.page(app(ORDER, '<script src="/main.js"></script>'), routes)

  test('is judged with no wait for a reply that never comes', async () => {
    const reply = await (
      await open()
    ).act(
      [READY, { ...GO, expect: [text('201'), posted('/api/orders', { count: 1 }), NO_ERRORS] }],
      PATIENTLY,
    )
    expect(reply.verdict).toBe('pass')
    expect(reply.warnings).toBeUndefined()
  })

  test('gets mocks ahead of its handlers, also after a reload, until they are lifted', async () => {
    const tab = await open()
    const url = '/api/orders'
    const reply = await tab.act(
      [
        READY,
        mock({ url, status: 503, body: { error: 'Down' } }),
        { ...GO, expect: [text('503 {"error":"Down"}'), posted(url, { status: 503, count: 1 }), NO_ERRORS] },
        run('sleep(100).then(() => orders)'),
        { action: 'reload', expect: [text('Ready')] },
        { ...GO, expect: [text('503'), posted(url, { status: 503 })] },
        mock({ url, abort: true }),
        { ...GO, expect: [text('No network')] },
        mock({ url, delayMs: 100 }),
        { ...GO, expect: [text('201 {"id":1}')] },
        mock({ url }),
        { ...GO, expect: [text('201 {"id":2}')] },
        mock({ url: '/graphql', request: { operationName: 'User' }, body: { data: 'mocked User' } }),
        ask(operation('User')),
        ask(operation('Cart')),
      ],
      PATIENTLY,
    )
    expect(reply).toMatchObject({
      verdict: 'pass',
      values: [0, { data: 'mocked User' }, { data: 'handled Cart' }],
    })
    expect((reply.warnings ?? []).filter((warning) => /mock|waited/.test(warning))).toEqual([])
  })
})
