import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { text } from 'node:stream/consumers'

/** Text is served by its path's extension, else as HTML; any other value as JSON. A function answers by itself. */
export type Route =
  string | object | ((request: IncomingMessage, response: ServerResponse, body: string) => unknown)
/** Keyed by path, or by method and path as in `POST /api/orders`. `*` answers all the rest. */
export type Routes = Record<string, Route>

export interface Fixture {
  url: string
  port: number
  /** For a WebSocket server to attach to. */
  server: Server
  /** Open to change while the server runs. */
  routes: Routes
  requests: { method: string; url: string; headers: IncomingMessage['headers']; body: string }[]
  close(): Promise<void>
}

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
}

const BUILT_IN: Routes = {
  '/favicon.ico': (_request, response) => response.writeHead(204).end(),
  '/reticle.js': (_request, response) => {
    const sdk = createRequire(import.meta.url).resolve('@reticle/sdk-browser/reticle.global.js')
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(sdk))
  },
}

export async function serveFixture(routes: Routes, { port = 0, host = '127.0.0.1' } = {}): Promise<Fixture> {
  const requests: Fixture['requests'] = []

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url = '/', headers } = request
    const [path = '/'] = url.split('?')
    const body = await text(request).catch(() => '')
    requests.push({ method, url, headers, body })
    const route = routes[`${method} ${path}`] ?? routes[path] ?? BUILT_IN[path] ?? routes['*']
    if (route === undefined) response.writeHead(404).end('Not found')
    else if (typeof route === 'function') await route(request, response, body)
    else if (typeof route !== 'string')
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(route))
    else
      response
        .writeHead(200, { 'content-type': `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8` })
        .end(route)
  }

  const server = createServer((request, response) => void answer(request, response)).listen(port, host)
  await once(server, 'listening')
  const bound = (server.address() as AddressInfo).port
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve())
      server.closeAllConnections()
    })
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`,
    port: bound,
    server,
    routes,
    requests,
    close,
  }
}
