import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { app, BRIEFLY, GO, PATIENTLY, text } from '../verdicts/fixtures.js'
import { CONNECT, serveWithSockets } from './sockets.js'

let rig
beforeAll(async () => {
  rig = await sharedRig()
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const socket = (fields) => ({ kind: 'socket', ...fields })

async function lease(code, onMessage, onConnect) {
  const fixture = await serveWithSockets(rig, { '/': app(`${CONNECT}; ${code}`) }, onMessage, onConnect)
  return Object.assign(await (await rig.sharedAgent()).acquire(fixture.url), { fixture })
}

describe('a WebSocket', () => {
  test('is checked by what it sent and received, and not by what is close', async () => {
    const tab = await lease(
      `(await connect('/live')).send(JSON.stringify({ type: 'say', text: 'Hello', token: 'k3y-0f-the-r00m' }))`,
      (_text, client) => client.send('{"type":"said","id":7}'),
    )
    const exchange = socket({ url: '/live', sent: { text: 'Hello' }, received: { type: 'said' }, count: 1 })
    expect(await tab.act(GO, { expect: [exchange], ...PATIENTLY })).toMatchObject({ verdict: 'pass' })
    const whole = `ws://127.0.0.1:${tab.fixture.port}/live`
    const also = [socket({ url: whole, received: 'said' }), socket({ sent: 'Goodbye', absent: true })]
    expect((await tab.assert(also, PATIENTLY)).verdict).toBe('pass')

    const close = [
      socket({ received: { text: 'Hello' } }),
      socket({ received: { id: 8 } }),
      socket({ url: '/other', sent: 'Hello' }),
      socket({ sent: 'Hello', received: 'refused' }),
      socket({ sent: 'Hello', count: 2 }),
      socket({ url: whole.replace('ws', 'http'), sent: 'Hello', absent: true }),
    ]
    const failed = await tab.assert(close, BRIEFLY)
    expect(failed.verdict).toBe('fail')
    expect(failed.failures.map(({ check }) => check)).toEqual(close)
    expect(failed.failures[1].observed).toContain('id is 7')
    expect(JSON.stringify(failed)).not.toContain('k3y-0f')

    expect((await tab.observe({ what: 'sockets' })).sockets).toEqual([
      { url: '/live', opened: true },
      { url: '/live', sent: { type: 'say', text: 'Hello', token: '***' } },
      { url: '/live', received: { type: 'said', id: 7 } },
    ])
  })

  test('an object matches inside the packets of Socket.IO, Phoenix and SignalR', async () => {
    const packets = [
      '42/chat,["said",{"n":1}]',
      '[null,"3","room:1","said",{"n":2}]',
      '{"n":3}\u001e{"n":4}\u001e',
    ]
    const tab = await lease(`(await connect('/live')).send('hi')`, (_text, client) => {
      for (const packet of [...packets, Buffer.from('{"n":5}')]) client.send(packet)
    })
    const checks = [1, 2, 3, 4, 5].map((n) => socket({ received: { n } }))
    expect((await tab.act(GO, { expect: checks, ...PATIENTLY })).verdict).toBe('pass')
  })

  test.each([
    ['STOMP', 'MESSAGE\ndestination:/topic/a\n\n{"type":"refused","by":"Zo\\u00eb"}\0'],
    ['SockJS', `a${JSON.stringify(['{"type":"refused","by":"Zo\\u00eb"}'])}`],
    ['a list of texts', JSON.stringify(['{"type":"refused","by":"Zo\\u00eb"}'])],
    ['NDJSON', '{"type":"said"}\n{"type":"refused","by":"Zo\\u00eb"}\n'],
  ])('JSON in %s is unread for an object, and is matched by text', async (_framing, frame) => {
    const tab = await lease(`(await connect('/live')).send('hi')`, (_text, client) => client.send(frame))
    expect((await tab.act(GO, { expect: [socket({ received: 'Zoë' })], ...PATIENTLY })).verdict).toBe('pass')
    const reply = await tab.assert(socket({ received: { type: 'refused' }, absent: true }), BRIEFLY)
    expect(reply.verdict).toBe('unknown')
    expect(reply.failures[0].observed).toContain('could not be read')
    expect((await tab.assert(socket({ received: 'accepted', absent: true }), PATIENTLY)).verdict).toBe('pass')
  })

  test('text is found through the escapes of JSON, and plain text hides no object', async () => {
    const tab = await lease(`(await connect('/live')).send('hi')`, (_text, client) => {
      client.send('pong')
      client.send('{"by":"Zo\\u00eb","path":"C:\\\\new"}')
    })
    const checks = [
      ...['"by":"Zoë"', 'Zo\\u00eb', 'C:\\new'].map((received) => socket({ received })),
      socket({ received: 'C:\n', absent: true }),
      socket({ received: { by: 'Ann' }, absent: true }),
    ]
    expect((await tab.act(GO, { expect: checks, ...PATIENTLY })).verdict).toBe('pass')
    expect((await tab.assert(socket({ received: 'Zoë', absent: true }), BRIEFLY)).verdict).toBe('fail')
  })

  test('a token that it carried stays masked out of its context', async () => {
    const tab = await lease(
      `const live = await connect('/live')
      live.onmessage = ({ data }) => (window.held = ['k3y-that-was-sent', JSON.parse(data).token], show('Joined'))
      live.send('{"token":"k3y-that-was-sent"}')`,
      (_text, client) => client.send('{"token":"k3y-0f-the-r00m"}'),
    )
    await tab.act(GO, { expect: [text('Joined'), socket({ received: 'token' })], ...PATIENTLY })
    expect(await tab.evaluate('held')).toEqual(['***', '***'])
  })

  test("a feed of tokens pushes out no request's secret", async () => {
    const tab = await lease(
      `await post('/', { token: 'k3y-0f-the-user' }); (await connect('/live')).send('hi')`,
      (_text, client) => {
        for (let n = 0; n < 300; n++) client.send(`{"nextToken":"page-00${n}"}`)
      },
    )
    const reply = await tab.act(GO, { expect: [socket({ received: 'page-00299' })], ...PATIENTLY })
    expect(reply.verdict).toBe('pass')
    expect(await tab.evaluate(`['k3y-0f-the-user', 'page-00299']`)).toEqual(['***', '***'])
  })

  test("the dev server's sockets and Reticle's never count", async () => {
    const tab = await lease(
      `for (const [path, protocol] of [['/?token=1', 'vite-hmr'], ['/_next/webpack-hmr'], ['/__reticle'], ['/ws']]) {
        const socket = await connect(path, protocol)
        await new Promise((resolve) => (socket.onmessage = resolve, path === '/ws' || socket.send('ping')))
      }
      show('Done')`,
      (_text, client) => client.send('{"type":"connected"}'),
      (client, { url }) => url === '/ws' && client.send('{"type":"hot"}'),
    )
    const reply = await tab.act(GO, { expect: [text('Done'), socket({ absent: true })], ...PATIENTLY })
    expect(reply.verdict).toBe('pass')
    expect(await tab.observe()).not.toHaveProperty('sockets')
  })

  test('carries nothing while the lease is offline', async () => {
    const heard = []
    const tab = await lease(
      `(window.live ??= await connect('/live')).send(String(navigator.onLine))`,
      (words, client) => (heard.push(words), client.send('ok')),
    )
    await tab.act(GO, { expect: [socket({ received: 'ok' })], ...PATIENTLY })
    const reply = await tab.act([{ action: 'emulate', emulate: { offline: true } }, GO], {
      expect: [socket({ received: 'ok', absent: true })],
      ...PATIENTLY,
    })
    expect(reply.verdict).toBe('pass')
    expect(heard).toEqual(['true'])
  })

  test.each([
    ['a shared worker', `new SharedWorker('/talk.js')`],
    ['a service worker', `navigator.serviceWorker.register('/talk.js')`],
  ])("a worker's messages count, and those of %s make it unknown", async (_kind, start) => {
    const talk = `const socket = new WebSocket('ws://' + location.host + '/live'); socket.onopen = () => socket.send('hi')`
    const fixture = await serveWithSockets(
      rig,
      { '/': app(`new Worker('/talk.js')`), '/talk.js': talk },
      () => {},
    )
    const tab = await (await rig.sharedAgent()).acquire(fixture.url)
    expect((await tab.act(GO, { expect: [socket({ sent: 'hi' })], ...PATIENTLY })).verdict).toBe('pass')
    const shared = { action: 'evaluate', value: `void ${start}` }
    expect(
      (await tab.act(shared, { expect: [socket({ sent: 'hi', absent: true })], ...BRIEFLY })).verdict,
    ).toBe('unknown')
  })

  test.each([
    ['too long', () => ['x'.repeat(600_000)], 'could not be read'],
    ['binary', () => [Buffer.from([0xff, 0xfe, 0x01])], 'could not be read'],
    ['dropped', () => Array.from({ length: 1100 }, (_, n) => `tick ${n}`), 'dropped'],
  ])('is unknown when a message that could decide it was %s', async (_what, messages, why) => {
    const tab = await lease(`(await connect('/live')).send('hi')`, (_text, client) => {
      for (const message of messages()) client.send(message)
      setTimeout(() => client.send('the end'), 1200)
    })
    expect((await tab.act(GO, { expect: [socket({ received: 'the end' })], ...PATIENTLY })).verdict).toBe(
      'pass',
    )
    for (const absent of [true, false]) {
      const reply = await tab.assert(socket({ received: 'refused', absent }), BRIEFLY)
      expect(reply.verdict).toBe('unknown')
      expect(reply.failures[0].observed).toContain(why)
    }
  })
})

describe('server-sent events', () => {
  const routes = {
    '/events': (_request, response) => {
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write('data: {"price":1}\n\nevent: sold\ndata: {"lot"')
      setTimeout(() => response.write(':4}\n\n'), 30)
    },
  }

  test.each([
    ['an EventSource', `new EventSource('/events').addEventListener('sold', () => show('Sold'))`],
    [
      'a fetch',
      `for await (const piece of (await post('/events')).body.pipeThrough(new TextDecoderStream()))
        if (piece.includes('4}')) return show('Sold')`,
    ],
  ])('count when %s reads them', async (_how, code) => {
    const tab = await rig.page(app(code), routes)
    const checks = [
      text('Sold'),
      socket({ url: '/events', received: { lot: 4 }, count: 1 }),
      socket({ received: 'sold' }),
    ]
    expect(await tab.act(GO, { expect: checks, ...PATIENTLY })).toMatchObject({ verdict: 'pass' })
    expect((await tab.assert(socket({ received: { price: 2 } }), BRIEFLY)).verdict).toBe('fail')
    expect((await tab.observe()).sockets.at(-1)).toEqual({
      url: '/events',
      event: 'sold',
      received: { lot: 4 },
    })
  })

  test('a token that one carried stays masked out of its context', async () => {
    const code = `new EventSource('/events').onmessage = ({ data }) => (window.held = JSON.parse(data).token, show('Joined'))`
    const tab = await rig.page(app(code), {
      '/events': (_request, response) =>
        void response
          .writeHead(200, { 'content-type': 'text/event-stream' })
          .write('data: {"token":"k3y-0f-the-r00m"}\n\n'),
    })
    await tab.act(GO, { expect: [text('Joined'), socket({ received: 'token' })], ...PATIENTLY })
    expect(await tab.evaluate('held')).toBe('***')
  })

  test('are unknown when they are read where they cannot be seen', async () => {
    const code = `const xhr = new XMLHttpRequest(); xhr.open('GET', '/events'); xhr.onprogress = () => show('Read'); xhr.send()`
    const tab = await rig.page(app(code), routes)
    await tab.act(GO, { expect: [text('Read')], ...PATIENTLY })
    expect((await tab.assert(socket({ received: 'price', absent: true }), BRIEFLY)).verdict).toBe('unknown')
  })
})
