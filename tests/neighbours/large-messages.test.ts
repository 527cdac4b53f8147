import { LIMITS } from '@reticle/core'
import { serveNoisyPages, sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const [rig, site] = await Promise.all([sharedRig(), serveNoisyPages()])
afterEach(() => rig.releaseAll())
afterAll(() => Promise.all([rig.close(), site.close()]))

test('an upload and a download of 80 MB arrive, nobody else notices, and what was too long to read is unknown', async () => {
  const agent = await rig.sharedAgent()
  const [tab, other] = await Promise.all([agent.acquire(site.urlOf()), agent.acquire(site.urlOf())])
  const run = (value) => tab.act({ action: 'evaluate', value }, { timeoutMs: 40_000 })
  const verdictOf = async (check) => (await tab.assert(check, { timeoutMs: 0 })).verdict

  // The body of a Request is left as it is, so it is the browser that must keep it out of the pipe.
  const upload = `(await fetch(new Request('/sink', { method: 'PUT', body: new Uint8Array(80e6) }))).json()`
  expect((await run(upload)).value).toEqual({ bytes: 80e6 })
  const sent = { kind: 'net', method: 'PUT', url: '/sink' }
  expect(await verdictOf({ ...sent, count: 1, status: 200 })).toBe('pass')
  expect(await verdictOf({ ...sent, request: { name: 'x' }, absent: true })).toBe('unknown')
  expect((await other.assert({ kind: 'text', contains: 'Noisy' })).verdict).toBe('pass')

  expect((await run(`(await (await fetch('/bytes?80000000')).arrayBuffer()).byteLength`)).value).toBe(80e6)

  await run(`console.log('"\\\\é'.repeat(1e5) + 'The end')`)
  expect(await verdictOf({ kind: 'console', contains: '"\\é"\\é' })).toBe('pass')
  expect(await verdictOf({ kind: 'console', contains: 'The end', absent: true })).toBe('unknown')

  const signal = `{ type: 'signal', name: 'large', data: 'x'.repeat(${LIMITS.pageMessageBytes}) }`
  await run(`globalThis[Symbol.for('reticle.bridge')].lease.send(${signal})`)
  expect((await tab.observe({ what: 'signals' })).signalsDropped).toBe(1)
})

test('a large body of bytes keeps its method, headers and length, by fetch and by XMLHttpRequest', async () => {
  const tab = await rig.page('<h1>Upload</h1>', { '/sink': {} })
  const bytes = LIMITS.pageMessageBytes + 1
  await tab.act(
    {
      action: 'evaluate',
      value: `const body = new Uint8Array(${bytes} + 2).subarray(2)
        await fetch('/sink', { method: 'PUT', headers: { 'x-name': 'a.bin' }, body })
        const request = new XMLHttpRequest()
        request.open('POST', '/sink', false)
        request.send(body)`,
    },
    { timeoutMs: 40_000 },
  )
  const sent = tab.fixture.requests.filter(({ url }) => url === '/sink')
  expect(
    sent.map(({ method, headers }) => [
      method,
      headers['x-name'],
      headers['content-type'],
      +headers['content-length'],
    ]),
  ).toEqual([
    ['PUT', 'a.bin', undefined, bytes],
    ['POST', undefined, undefined, bytes],
  ])
})

test('a long answer that Reticle asked for passes whole', async () => {
  const tab = await rig.page('<canvas width="1200" height="700"></canvas>')
  await tab.evaluate(`const context = document.querySelector('canvas').getContext('2d')
    const image = context.createImageData(1200, 700)
    image.data.forEach((_, index) => (image.data[index] = index % 4 === 3 ? 255 : Math.random() * 256))
    context.putImageData(image, 0, 0)`)
  const picture = Buffer.from((await tab.look({ view: 'screenshot' })).image.data, 'base64')
  expect(picture.length).toBeGreaterThan(1e6)
  expect(picture.subarray(-8, -4).toString()).toBe('IEND')
})

test('a socket frame that is left out makes a check of its absence unknown', async () => {
  const tab = await (await rig.sharedAgent()).acquire(site.urlOf())
  const echo = async (frame: string, timeoutMs: number) => {
    const value = `const socket = new WebSocket('ws://' + location.host)
      socket.onopen = () => socket.send(${frame})
      await new Promise((echoed) => (socket.onmessage = echoed))`
    await tab.act({ action: 'evaluate', value }, { timeoutMs: 40_000 })
    return tab.assert({ kind: 'socket', received: 'needle', absent: true }, { timeoutMs })
  }
  expect(await echo(`'hay'`, 40_000)).toMatchObject({ verdict: 'pass' })
  expect(await echo(`'hay'.repeat(2e6) + 'needle'`, 0)).toMatchObject({
    verdict: 'unknown',
    failures: [{ observed: expect.stringContaining('dropped') }],
  })
})
