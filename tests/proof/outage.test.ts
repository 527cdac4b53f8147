import { adoptHead, createRig, freePort } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { found, page, proofApp, reads, text, unknown, viteConfig } from './proof-app.js'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
afterAll(() => rig.close())

type Answer = { status: number } | { socket: string }

/** For each run in turn: the flow itself, the two on the base, and the two with the change. */
let answers: (Answer | undefined)[] = []
const backend = await rig.serve({
  '/order': ({ method, headers }, response, body) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*')
    if (method === 'OPTIONS') return void response.end()
    const isSound = body.includes('"count":1') && headers['x-version'] === '2'
    const answer = { status: isSound ? 200 : 500, socket: socketAt('/feed'), ...answers.shift() }
    response.writeHead(answer.status).end(JSON.stringify(answer))
  },
})
const socketAt = (path: string, port = backend.port) => `ws://127.0.0.1:${port}${path}`
new WebSocketServer({
  server: backend.server,
  verifyClient: ({ req }) => req.url !== '/turned-away',
}).on('connection', (socket, { url }) => (url === '/feed' ? socket.send('Ordered') : socket.close()))

const FILES = {
  'vite.config.js': viteConfig('', '[]'),
  'index.html': page('/main.js'),
  'main.js': `const say = (words) => (app.textContent = 'Done: ' + words)
const response = await fetch('${backend.url}/order', {
  method: 'POST',
  headers: { 'x-version': '2', 'x-csrf-token': Math.random() },
  body: JSON.stringify({ count: 1, id: crypto.randomUUID(), at: Date.now() }),
})
if (response.ok) {
  const socket = new WebSocket((await response.json()).socket)
  socket.onmessage = ({ data }) => say(data)
  socket.onclose = () => say('Closed')
} else say('Refused')
// Today`,
}
const steps = [{ action: 'assert', expect: [text('Done')] }, reads('app.textContent', 'Done: Ordered')]
const done = [text('Done')]
const twice = (answer: Answer) => [undefined, answer, answer]

const OUTAGES: [string, Answer, RegExp][] = [
  ['a 500', { status: 500 }, /POST \/order answered 500, and the same request succeeds/],
  ['a 429', { status: 429 }, /unavailable: POST \/order answered 429/],
  ['a 503', { status: 503 }, /unavailable: POST \/order answered 503/],
  ['a socket that is down', { socket: socketAt('/feed', await freePort()) }, /WebSocket to \/feed failed/],
  ['a refused handshake', { socket: socketAt('/turned-away') }, /WebSocket to \/turned-away failed/],
  ['a dropped socket', { socket: socketAt('/dropped') }, /WebSocket to \/dropped failed/],
]

describe("on Vite's view of the base", () => {
  let app: Awaited<ReturnType<typeof proofApp>>
  beforeAll(async () => void (app = await proofApp(rig, FILES)))
  afterAll(() => app.copy.remove())
  const proofOf = (now: string, before: string, scripted: typeof answers = []) => {
    answers = scripted
    return app.proofOf(app.was('main.js', now, before), done, steps)
  }

  for (const [what, answer, reason] of OUTAGES)
    test.runIf(process.env.FULL || what === 'a 503')(`${what} proves nothing`, async () => {
      expect(await proofOf('Today', 'Before', twice(answer))).toMatchObject(unknown(reason))
    })

  test.runIf(process.env.FULL)('an outage is not one of the two failures', async () => {
    expect(await proofOf('say(data)', "say('Lost')", [undefined, { status: 503 }])).toMatchObject(
      unknown(/answered 503/),
    )
  })

  test.runIf(process.env.FULL)('a 500 to a request with a random part proves nothing', async () => {
    expect(await proofOf('Date.now()', 'Math.random()', twice({ status: 500 }))).toMatchObject(
      unknown(/answered 500/),
    )
  })

  test.runIf(process.env.FULL).each([
    ['body', 'count: 1', 'count: -1'],
    ['header', "'x-version': '2'", "'x-version': '1'"],
  ])("a 500 for the old code's wrong %s is a proof", async (_what, now, before) => {
    expect(await proofOf(now, before)).toMatchObject(found('Done: Refused'))
  })
})

describe.runIf(process.env.FULL)('in another checkout', () => {
  let today: Awaited<ReturnType<typeof proofApp>>
  let base: typeof today
  beforeAll(async () => {
    // A changed lockfile rules out the view, and is no server code.
    today = await proofApp(rig, { ...FILES, 'pnpm-lock.yaml': 'new' })
    base = await proofApp(rig, { ...FILES, 'pnpm-lock.yaml': 'old' })
    adoptHead(today.copy.folder, base.copy.folder)
  })
  afterAll(() => Promise.all([today.copy.remove(), base.copy.remove()]))

  test.each(OUTAGES)('%s proves nothing', async (_what, answer, reason) => {
    answers = twice(answer)
    const { proof } = await today.run({
      flows: [{ url: '/', steps: [...steps, { action: 'assert', expect: done }] }],
    })
    expect(proof).toMatchObject(unknown(reason))
    expect(proof.reason).toContain('served from')
  })
})
