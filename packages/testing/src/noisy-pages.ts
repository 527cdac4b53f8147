import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'

const everyTick = (code: string): string => `setInterval(() => { for (let n = 0; n < 100; n++) ${code} })`
const inWorker = (code: string): string =>
  `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(code)}])))`

/** Scripts that go on sending until their page is closed, by what they send. */
export const NOISES = {
  'history changes': everyTick(`history.replaceState(null, '', '?' + Math.random())`),
  'console lines': everyTick(`console.log('tick', Math.random())`),
  'long console lines': `setInterval(() => console.log('x'.repeat(2 ** 21)))`,
  'console lines from a worker': inWorker(`for (;;) console.log('tick', Math.random())`),
  'console lines from a frame': `document.body.append(Object.assign(document.createElement('iframe'), {
    src: 'http://localhost:' + location.port + '/?' + encodeURIComponent('console lines') }))`,
  'console lines in one endless loop': `const { error } = console; for (;;) error('tick', Math.random())`,
  'console lines of many values': `const values = Array(50).fill({}); for (;;) console.log(...values)`,
  'uncaught errors': everyTick(`reportError(new Error('tick ' + Math.random()))`),
  'socket frames': `const socket = new WebSocket('ws://' + location.host)
    socket.onopen = () => ${everyTick(`socket.send('tick ' + Math.random())`)}`,
  'long socket frames': `const socket = new WebSocket('ws://' + location.host)
    socket.onopen = socket.onmessage = () => socket.send('x'.repeat(1e6))`,
  dialogs: `setInterval(() => alert('tick'))`,
  'binding messages': everyTick(
    `globalThis[Symbol.for('reticle.bridge')].lease.send({ type: 'signal', name: 'tick', data: n })`,
  ),
  requests: `for (let n = 0; n < 20; n++) (async () => { for (;;) await (await fetch('/sink')).text() })()`,
  'POSTs of 1 MB': `(async () => { for (;;) await fetch('/sink', { method: 'POST', body: 'x'.repeat(1e6) }) })()`,
  'answers of 1 MB': `(async () => { for (;;) await (await fetch('/bytes?1000000')).text() })()`,
  'uploads of 80 MB': `(async () => { const body = new Uint8Array(80e6)
    for (;;) await fetch('/sink', { method: 'PUT', body }).then(() => new Promise((next) => setTimeout(next, 1000))) })()`,
} as const
export type Noise = keyof typeof NOISES

export interface NoisySite {
  /** Its page is quiet until `start()` is called in it. */
  urlOf(noise?: Noise): string
  /** The size of each body that `/sink` has had whole. */
  uploads: number[]
  close(): Promise<void>
}

/** Unlike a fixture, it keeps no body. `/bytes?5` answers with five bytes, and its socket echoes each frame. */
export async function serveNoisyPages(): Promise<NoisySite> {
  const uploads: number[] = []
  const server = createServer((request, response) => {
    const [path, query = ''] = (request.url ?? '').split('?')
    if (path === '/bytes')
      return void response.setHeader('content-type', 'text/plain').end(Buffer.alloc(Number(query), 'x'))
    if (path !== '/sink') {
      const noise = NOISES[decodeURIComponent(query) as Noise] ?? ''
      const script = `function start() { ${noise} }\nif (window !== top) start()`
      return void response
        .setHeader('content-type', 'text/html')
        .end(`<h1>Noisy</h1><script>${script}</script>`)
    }
    let bytes = 0
    request.on('data', (chunk: Buffer) => (bytes += chunk.length))
    request.on('end', () => {
      if (bytes) uploads.push(bytes)
      response.setHeader('content-type', 'application/json').end(JSON.stringify({ bytes }))
    })
  }).listen(0, '127.0.0.1')
  const sockets = new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => socket.send(String(data))).on('error', () => socket.terminate()),
  )
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  return {
    urlOf: (noise) => `http://127.0.0.1:${port}/?${encodeURIComponent(noise ?? '')}`,
    uploads,
    close: () =>
      new Promise((resolve) => {
        for (const socket of sockets.clients) socket.terminate()
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
