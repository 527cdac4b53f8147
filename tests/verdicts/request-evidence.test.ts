import { sharedRig, until } from '@reticle/testing'
import { initTRPC, TRPCError } from '@trpc/server'
import { fetchRequestHandler } from '@trpc/server/adapters/fetch'
import { buildSync } from 'esbuild'
import { buildSchema, graphqlSync } from 'graphql'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { attachedTab } from '../attached/open-tab.js'
import { answer, app, BRIEFLY, GO, never, posted } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const [{ text: libraries }] = buildSync({
  stdin: {
    contents: `import ky from 'ky'; import * as trpc from '@trpc/client'; Object.assign(window, { ky, trpc })`,
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  write: false,
}).outputFiles
const LIBRARIES = '<script src="/libraries.js"></script><p>Page</p>'
const run = (value) => ({ action: 'evaluate', value: `void (${value})` })
const verdicts = async (tab, checks) => {
  const results = []
  for (const check of checks) results.push((await tab.assert(check, BRIEFLY)).verdict)
  return results
}

describe('a body that the browser keeps to itself', () => {
  const JSON_TEXT = `'{"role":"admin"}'`
  const SENDERS = {
    ky: `ky.post('/api/save', { json: { role: 'admin' } })`,
    blob: `fetch('/api/save', { method: 'POST', body: new Blob([${JSON_TEXT}], { type: 'application/json' }) })`,
    'blob with no type': `fetch('/api/save', { method: 'POST', body: new Blob([${JSON_TEXT}]) })`,
    beacon: `navigator.sendBeacon('/api/save', new Blob([${JSON_TEXT}], { type: 'application/json' }))`,
    xhr: `((xhr) => (xhr.open('POST', '/api/save'), xhr.send(new Blob([${JSON_TEXT}]))))(new XMLHttpRequest())`,
    'form with a file': `((body) => (body.set('role', 'admin'), body.set('cv', new File(['x'], 'cv.txt')),
      fetch('/api/save', { method: 'POST', body })))(new FormData())`,
  }
  const routes = { '/libraries.js': libraries, '/api/save': answer(201) }
  const admin = { request: { role: 'admin' } }

  test.each([
    ['a lease', () => rig.page(LIBRARIES, routes)],
    ["a person's tab", () => attachedTab(rig, LIBRARIES, routes)],
  ])('is read in %s', async (_kind, open) => {
    const tab = await open()
    for (const [name, code] of Object.entries(SENDERS)) {
      const sent = await tab.act(run(code), { expect: [posted('/api/save', admin)] })
      const [absence] = await verdicts(tab, [posted('/api/save', { ...admin, absent: true })])
      expect([name, sent.verdict, absence]).toEqual([name, 'pass', 'fail'])
      expect(tab.fixture.requests.findLast(({ method }) => method === 'POST').body).toContain('admin')
    }
  })

  test("belongs to the same request when a person's tab reads it after the answer", async () => {
    const tab = await attachedTab(rig, '<p>Page</p>', routes)
    const code = `(() => {
      const xhr = new XMLHttpRequest()
      const ended = new Promise((resolve) => xhr.addEventListener('loadend', resolve))
      const { text } = Response.prototype
      Response.prototype.text = function () { return ended.then(() => text.call(this)) }
      xhr.open('POST', '/api/save')
      xhr.send(new Blob([${JSON_TEXT}]))
    })()`
    const result = await tab.act(run(code), { expect: [posted('/api/save', { ...admin, count: 1 })] })
    expect(result).toMatchObject({ verdict: 'pass' })
  })

  test('goes to its own request among several, and no body is an empty one', async () => {
    const echo = (_request, response, body) => answer(200, { got: body })(_request, response)
    const tab = await rig.page('<p>Page</p>', { '/api/save': echo })
    const send = (body) => `fetch('/api/save', { method: 'POST', body: ${body} })`
    const bodies = [`new Blob(['first'])`, 'undefined', `'third'`, `new Blob(['fourth'])`]
    const pairs = ['first', 'third', 'fourth'].map((got) =>
      posted('/api/save', { request: got, response: { got }, count: 1 }),
    )
    const result = await tab.act(run(bodies.map(send).join()), { expect: pairs })
    expect(result).toMatchObject({ verdict: 'pass' })
  })

  test.each([
    ['too large to keep', `fetch('/api/save', { method: 'POST', body: new Blob(['x'.repeat(3e6)]) })`],
    [
      "a worker's",
      `new Worker(URL.createObjectURL(new Blob(["fetch('" + origin + "/api/save', { method: 'POST', body: new Blob(['x']) })"])))`,
    ],
  ])('is never taken as empty when it is %s', async (_kind, code) => {
    const tab = await rig.page('<p>Page</p>', routes)
    await tab.act(run(code), { expect: [posted('/api/save')] })
    expect(await verdicts(tab, [posted('/api/save', { ...admin, absent: true })])).toEqual(['unknown'])
  })
})

test('an empty list is a value in a check and in a mock', async () => {
  const tab = await rig.page(
    app(`await post('/api/list', [1]); show(await (await fetch('/api/other')).text())`),
    {
      '/api/list': [1],
      '/api/other': [2],
    },
  )
  const other = { kind: 'net', url: '/api/other', response: [] }
  const mock = { action: 'mock', mock: { url: '/api/other', body: [] } }
  expect((await tab.act([mock, GO], { expect: [other] })).verdict).toBe('pass')
  const checks = [{ response: [] }, { request: [] }, { response: '[]' }, { response: [1] }]
  expect(
    await verdicts(
      tab,
      checks.map((check) => posted('/api/list', check)),
    ),
  ).toEqual(['fail', 'fail', 'fail', 'pass'])
})

describe('what a page sends as it is left', () => {
  const LEAVE = { action: 'click', target: { role: 'link' } }
  const page = (code, to = '/next') => `<a href="${to}">Leave</a><script>${code}</script>`
  const BEACON = `navigator.sendBeacon('/api/track', '{"event":"left"}')`
  const KEEPALIVE = `fetch('/api/track', { method: 'POST', body: '{"event":"left"}', keepalive: true })`
  const tracked = posted('/api/track', { request: { event: 'left' }, count: 1 })

  test.each([
    ['a beacon on pagehide', `addEventListener('pagehide', () => ${BEACON})`],
    ['a fetch on pagehide', `onpagehide = () => ${KEEPALIVE}`],
    ['a beacon on visibilitychange', `document.addEventListener('visibilitychange', () => ${BEACON})`],
    ['a beacon on the click', `onclick = () => void ${BEACON}`],
    ['a keepalive fetch on the click', `onclick = () => void ${KEEPALIVE}`],
  ])('%s is seen as sent, with no status', async (_kind, code) => {
    const tab = await rig.page(page(code), { '/next': '<h1>Next</h1>', '/api/track': never })
    const result = await tab.act(LEAVE, { expect: [tracked, { kind: 'text', contains: 'Next' }] })
    expect(result).toMatchObject({ verdict: 'pass', warnings: [expect.stringContaining('no answer seen')] })
    await until(() => tab.fixture.requests.some(({ url }) => url === '/api/track'), 'the request')
    const others = [posted('/api/track', { absent: true }), posted('/api/track', { status: 200 })]
    expect(await verdicts(tab, others)).toEqual(['fail', 'unknown'])
    expect(await tab.evaluate('sessionStorage.length')).toBe(0)
  })

  test('an ordinary request is still cancelled', async () => {
    const code = `onclick = () => void fetch('/api/track', { method: 'POST' })`
    const tab = await rig.page(page(code), { '/next': '<h1>Next</h1>', '/api/track': never })
    const { failures } = await tab.act(LEAVE, { expect: [posted('/api/track')] })
    expect(failures[0].observed).toContain('cancelled')
  })

  test('for another site it is unknown until the tab is back, unless the page does not listen', async () => {
    const { port } = await rig.serve({ '/': '<h1>Elsewhere</h1>' })
    // Another site, which gets a process of its own.
    const other = { url: `http://localhost:${port}` }
    const none = posted('/api/track', { absent: true })
    const arrival = { expect: [{ kind: 'text', contains: 'Elsewhere' }] }
    const quiet = await rig.page(page('', other.url))
    await quiet.act(LEAVE, arrival)
    expect(await verdicts(quiet, [none])).toEqual(['pass'])

    const tab = await rig.page(page(`addEventListener('pagehide', () => ${BEACON})`, other.url))
    await tab.act(LEAVE, arrival)
    expect(await verdicts(tab, [none])).toEqual(['unknown'])
    expect((await tab.act({ action: 'back' }, { expect: [none] })).verdict).toBe('fail')
  })

  test("a removed frame's beacon is seen once", async () => {
    const tab = await rig.page(
      app(`document.querySelector('iframe').remove()`, '<iframe src="/frame"></iframe>'),
      {
        '/frame': page(`addEventListener('pagehide', () => ${BEACON})`),
        '/api/track': answer(204),
      },
    )
    expect(await tab.act(GO, { expect: [tracked] })).toMatchObject({ verdict: 'pass' })
  })
})

describe('operations inside a request', () => {
  const schema = buildSchema('type Query { me: String, orders: String }')
  const rootValue = {
    me: 'ada',
    orders() {
      throw new Error('Not allowed')
    },
  }
  const execute = ({ query }) => graphqlSync({ schema, source: query, rootValue })
  const { router, procedure } = initTRPC.create()
  const withInput = procedure.input((input) => input)
  const trpcRouter = router({
    add: withInput.mutation(({ input }) => input),
    list: withInput.query(() => []),
    remove: withInput.mutation(() => {
      throw new TRPCError({ code: 'FORBIDDEN', message: 'Not allowed' })
    }),
  })
  const routes = {
    '/libraries.js': libraries,
    '/graphql': (request, response, body) => {
      const asked = JSON.parse(body)
      answer(200, Array.isArray(asked) ? asked.map(execute) : execute(asked))(request, response)
    },
    async '*'({ method, url, headers }, response, body) {
      const req = new Request(`http://localhost${url}`, { method, headers, body: body || undefined })
      const reply = await fetchRequestHandler({ endpoint: '/trpc', req, router: trpcRouter })
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text())
    },
  }
  const ME = { operationName: 'Me', query: 'query Me { me }' }
  const ORDERS = { operationName: 'Orders', query: 'query Orders { orders }' }
  const ask = (body) => run(`ky.post('/graphql', { json: ${JSON.stringify(body)} }).json()`)
  const callTrpc = (link, calls) =>
    run(
      `((api) => Promise.allSettled([${calls}]))(trpc.createTRPCClient({ links: [trpc.${link}({ url: '/trpc' })] }))`,
    )
  const named = (operationName, more = {}) => posted('/graphql', { request: { operationName }, ...more })
  const notAllowed = [expect.stringContaining('with the error "Not allowed"')]

  test('GraphQL errors in a 200 warn, checked or not, and `errors` fails on them', async () => {
    const tab = await rig.page(LIBRARIES, routes)
    const checked = await tab.act(ask(ORDERS), { expect: [posted('/graphql')] })
    expect(checked).toMatchObject({ verdict: 'pass', warnings: notAllowed })
    expect(checked.warnings[0]).toContain('"errors": false')
    expect((await tab.assert({ kind: 'text', contains: 'Page' })).warnings).toEqual(
      expect.arrayContaining(notAllowed),
    )
    const checks = [{ errors: false }, { errors: true }, { errors: true, absent: true }]
    expect(
      await verdicts(
        tab,
        checks.map((check) => posted('/graphql', check)),
      ),
    ).toEqual(['fail', 'pass', 'fail'])
    const clean = await tab.act(ask(ME), { expect: [posted('/graphql', { errors: false })] })
    expect([clean.verdict, clean.warnings]).toEqual(['pass', undefined])
  })

  test('each operation of a GraphQL batch is matched, counted and answered by itself', async () => {
    const tab = await rig.page(LIBRARIES, routes)
    const holding = [
      named('Me', { count: 2, errors: false, response: { data: { me: 'ada' } } }),
      named('Pay', { absent: true }),
      posted('/graphql', { count: 1, request: [ME, ORDERS, ME] }),
    ]
    expect(await tab.act(ask([ME, ORDERS, ME]), { expect: holding })).toMatchObject({ verdict: 'pass' })
    const wrong = [
      named('Orders', { absent: true }),
      named('Orders', { errors: false }),
      named('Me', { count: 1 }),
    ]
    expect(await verdicts(tab, wrong)).toEqual(['fail', 'fail', 'fail'])
  })

  test('so is each call of a tRPC batch, and a failed one in a 207 warns', async () => {
    const tab = await rig.page(LIBRARIES, routes)
    const calls = `api.add.mutate({ id: 1 }), api.remove.mutate({ id: 2 }), api.list.query({ page: 3 })`
    const holding = [
      posted('/trpc/add', { request: { id: 1 }, response: { result: { data: { id: 1 } } }, count: 1 }),
      posted('/trpc/remove', { status: 403 }),
      { kind: 'net', url: '/trpc/list', request: { page: 3 } },
    ]
    expect(await tab.act(callTrpc('httpBatchLink', calls), { expect: holding })).toMatchObject({
      verdict: 'pass',
    })
    expect(await tab.assert(posted('/trpc/*'))).toMatchObject({ verdict: 'pass', warnings: notAllowed })
    expect(await verdicts(tab, [posted('/trpc/remove'), posted('/trpc/remove', { absent: true })])).toEqual([
      'fail',
      'fail',
    ])

    const streamed = await tab.act(callTrpc('httpBatchStreamLink', calls), {
      expect: [posted('/trpc/remove')],
    })
    expect(streamed.warnings).toEqual([expect.stringContaining('not known, since it was in a batch')])
    expect(await verdicts(tab, [posted('/trpc/remove', { errors: false })])).toEqual(['unknown'])
  })
})
