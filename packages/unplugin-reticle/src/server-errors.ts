// Keeps what the dev server writes to standard error with the request that it was serving.
// Each response names a loopback URL from which its own request's log is read, so nobody gets another's.
import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import { subscribe } from 'node:diagnostics_channel'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { SERVER_LOG_HEADER } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import { listeningPort } from './app-url.js'
import { readServerError } from './server-stack.js'

interface RequestLog {
  id: string
  response: ServerResponse
  writes: { text: string; at: number }[]
  /** Set once the response has ended; resolves when nothing more is kept. */
  closing?: Promise<void>
  isClosed: boolean
}

/** Express logs an error just after it has answered. */
const AFTER_RESPONSE_MS = 100
const MAX_WRITES = 20
const MAX_WRITE_LENGTH = 8000
const STATIC_FILE = /^(script|style|image|font)$/
/** Vite and Next may each load a plugin more than once in a process. */
const STARTED = Symbol.for('reticle.serverErrors')

const current = new AsyncLocalStorage<RequestLog | undefined>()
const open = new Map<string, RequestLog>()
const ended = new LRUCache<string, { writes: RequestLog['writes']; status: number }>({ max: 100 })
const reader = createServer((request, response) => {
  errorOf(request.url?.slice(1) ?? '').then(
    (error) => response.writeHead(error ? 200 : 404).end(JSON.stringify(error)),
    (cause: unknown) => response.writeHead(500).end(String(cause)),
  )
})

async function errorOf(id: string): ReturnType<typeof readServerError> {
  const log = open.get(id)
  await log?.closing
  const logged = log ? { writes: log.writes, status: log.response.statusCode } : ended.get(id)
  return logged && readServerError(logged.writes, logged.status)
}

async function close(log: RequestLog): Promise<void> {
  await delay(AFTER_RESPONSE_MS, undefined, { ref: false })
  // A timer or a pooled connection that this request began may go on to work for others.
  log.isClosed = true
  open.delete(log.id)
  if (log.writes.length) ended.set(log.id, { writes: log.writes, status: log.response.statusCode })
  // Following a context slows every promise in the process.
  if (open.size === 0) current.disable()
}

/** From here on, what runs for this request logs for it. */
export function followRequest(request: IncomingMessage, response: ServerResponse): void {
  const port = listeningPort(reader)
  if (response.headersSent || response.hasHeader(SERVER_LOG_HEADER)) return
  if (
    !port ||
    request.socket.localPort === port ||
    STATIC_FILE.test(`${request.headers['sec-fetch-dest']}`)
  ) {
    // The connection may still hold the context of its last request.
    if (open.size > 0) current.enterWith(undefined)
    return
  }
  const log: RequestLog = { id: randomUUID(), response, writes: [], isClosed: false }
  open.set(log.id, log)
  response.setHeader(SERVER_LOG_HEADER, `http://127.0.0.1:${port}/${log.id}`)
  response.once('close', () => void (log.closing = close(log)))
  // A body's events come from the socket, which belongs to no request.
  const emit: (...args: unknown[]) => boolean = Reflect.get(request, 'emit').bind(request) as typeof emit
  request.emit = (...args: unknown[]): boolean =>
    log.isClosed ? emit(...args) : current.run(log, emit, ...args)
  current.enterWith(log)
}

/** Follows the requests of every HTTP/1 server in this process. What is printed stays as it is. */
export function keepServerErrors(): void {
  if (Reflect.has(globalThis, STARTED)) return
  Reflect.set(globalThis, STARTED, true)
  // With no port, no request is followed, and failures go without the server's side.
  reader.on('error', () => reader.close())
  reader.on('connection', (socket) => socket.unref())
  reader.listen(0, '127.0.0.1').unref()

  subscribe('http.server.request.start', (message) => {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse }
    followRequest(request, response)
  })

  const write = process.stderr.write.bind(process.stderr) as (...args: unknown[]) => boolean
  process.stderr.write = (chunk: unknown, ...rest: unknown[]): boolean => {
    const log = current.getStore()
    if (log && !log.isClosed && (typeof chunk === 'string' || Buffer.isBuffer(chunk))) {
      log.writes.push({ text: chunk.slice(0, MAX_WRITE_LENGTH).toString(), at: Date.now() })
      if (log.writes.length > MAX_WRITES) log.writes.splice(MAX_WRITES / 2, 1)
    }
    return write(chunk, ...rest)
  }
}
