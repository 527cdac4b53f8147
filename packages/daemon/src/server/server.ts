import {
  CONTROL_PATH,
  EVIDENCE_PATH,
  evidenceQuerySchema,
  HEALTH_PATH,
  LIMITS,
  PAGE_SOCKET_PATH,
  PROTOCOL,
  STOP_PATH,
  VERSION,
  type Health,
} from '@reticle/core'
import { proveToken } from '@reticle/core/node'
import { hasLostOwnFiles } from '../browser/launch-browser.js'
import { BUILD } from '../client/versions.js'
import { reportedEvidence } from '../evidence/evidence.js'
import type { Services } from '../tools/services.js'
import { ControlSocket } from './control-socket.js'
import { FleetKeys } from './fleet-keys.js'
import { fleetRoutes } from './fleet-routes.js'
import { challengeOf, installGuard } from './guard.js'
import { PageSocket } from './page-socket.js'
import type { RunRecord } from './run-record.js'
import websocket from '@fastify/websocket'
import Fastify, { type FastifyInstance } from 'fastify'

export interface ServerOptions {
  token: string
  run: RunRecord
  stop(why: string): void
}

export async function createServer(
  services: Services,
  { token, run, stop }: ServerOptions,
): Promise<FastifyInstance> {
  const { apps, browsers, leases, settings } = services
  const server = Fastify({ forceCloseConnections: true, exposeHeadRoutes: false })
  const controlSockets = new Set<ControlSocket>()
  const pageSockets = new Set<PageSocket>()
  await server.register(websocket, {
    options: { maxPayload: LIMITS.pageMessageBytes },
    preClose: async () => {
      for (const socket of controlSockets) socket.announceStop()
      for (const socket of pageSockets) socket.send({ type: 'stopping' })
      // A frozen client would never finish the closing handshake.
      await new Promise(setImmediate)
      for (const socket of server.websocketServer.clients) socket.terminate()
    },
  })
  const fleetKeys = new FleetKeys()
  installGuard(server, { token, apps, fleetKeys })
  await server.register(fleetRoutes, { services, fleetKeys })

  server.get(HEALTH_PATH, { config: { privilege: 'probe' } }, (request): Health => {
    const { nonce, port } = challengeOf(request)
    return {
      proof: proveToken(token, 'daemon', nonce, port),
      protocol: PROTOCOL,
      version: VERSION,
      build: BUILD,
      pid: process.pid,
      leases: leases.loaded,
      impaired: browsers.local.impairment,
      isReplacement: run.isReplacement && !browsers.local.hasLaunched && !hasLostOwnFiles(),
      browserPath: settings.browserPath,
    }
  })

  server.post<{ Querystring: { ifIdle?: string } }>(
    STOP_PATH,
    { config: { privilege: 'control' } },
    (request, reply) => {
      const isGivingWay = request.query.ifIdle !== undefined
      if (isGivingWay && leases.loaded > 0) return reply.code(409).send('It holds leases.')
      if (isGivingWay && browsers.local.impairment) run.noteGivingWay()
      reply.raw.on('close', () => stop('it was told to stop'))
      return reply.send('Stopping.')
    },
  )

  server.post(EVIDENCE_PATH, { config: { privilege: 'control' } }, (request) =>
    reportedEvidence(services, evidenceQuerySchema.parse(request.query)),
  )

  server.get(CONTROL_PATH, { websocket: true, config: { privilege: 'control' } }, (socket) => {
    const control = new ControlSocket(socket, services)
    controlSockets.add(control)
    socket.on('close', () => controlSockets.delete(control))
  })

  server.get(PAGE_SOCKET_PATH, { websocket: true, config: { privilege: 'page' } }, (socket, request) => {
    const page = new PageSocket(socket, new URL(String(request.headers.origin)), services)
    pageSockets.add(page)
    socket.on('close', () => pageSockets.delete(page))
  })

  return server
}
