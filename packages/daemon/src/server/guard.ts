import { isAllowedUrl, isLoopbackHost, parseUrl } from '@reticle/core'
import { CHALLENGE_HEADER, proveToken, secretsMatch } from '@reticle/core/node'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Apps } from '../scope/apps.js'
import type { FleetKeys } from './fleet-keys.js'

/**
 * - control: drives, lists and reads. Needs the token, and is never open to a browser.
 * - probe: the health check, whose caller proves the token without sending it.
 * - page: registers a tab, which then speaks only for itself.
 * - asset: a file of the fleet page, which holds no data.
 * - code: trades a one-time code for a key. Only from the daemon's own origin.
 * - watch: sees the fleet and ends leases. Needs that key, and is only for the daemon's own origin.
 */
export type Privilege = 'control' | 'probe' | 'page' | 'asset' | 'code' | 'watch'

declare module 'fastify' {
  interface FastifyContextConfig {
    privilege?: Privilege
  }
}

export interface GuardOptions {
  token: string
  apps: Apps
  fleetKeys: FleetKeys
}

export function challengeOf(request: FastifyRequest): { nonce: string; proof: string; port: number } {
  const [nonce = '', proof = ''] = String(request.headers[CHALLENGE_HEADER] ?? '').split('.')
  return { nonce, proof, port: request.socket.localPort ?? 0 }
}

interface Refusal {
  status: 401 | 403
  reason: string
}

const NO_TOKEN: Refusal = { status: 401, reason: 'The token from daemon.json is missing or wrong.' }
const FOREIGN_ORIGIN: Refusal = {
  status: 403,
  reason: 'This Origin is not allowed. See "allowedHosts" in .reticle.json.',
}

const OTHER_ORIGIN: Refusal = { status: 403, reason: 'Only the fleet page itself may ask for this.' }
const NO_PASS: Refusal = {
  status: 401,
  reason: 'The code or key is missing, used or wrong. Run "reticle ui".',
}

/** A browser leaves Origin off a GET to the page's own origin, and off any that loads an image or a script. */
function isFromOwnOrigin({ headers }: FastifyRequest): boolean {
  const { host, origin = `http://${host}`, 'sec-fetch-site': site = 'same-origin' } = headers
  return origin === `http://${host}` && site === 'same-origin'
}

function refusalOf(request: FastifyRequest, { token, apps, fleetKeys }: GuardOptions): Refusal | undefined {
  const { host = '', origin, authorization = '' } = request.headers
  // A foreign Host is a page that has rebound its own name to loopback.
  if (/[@/\\?#]/.test(host) || !isLoopbackHost(parseUrl(`http://${host}`)?.hostname ?? '')) {
    return { status: 403, reason: 'The Host must be loopback.' }
  }
  const bearer = /^Bearer (.+)/.exec(authorization)?.[1] ?? ''
  switch (request.routeOptions.config.privilege ?? 'control') {
    case 'control':
      if (origin !== undefined) return FOREIGN_ORIGIN
      return secretsMatch(authorization, `Bearer ${token}`) ? undefined : NO_TOKEN
    case 'probe': {
      if (origin !== undefined) return FOREIGN_ORIGIN
      const { nonce, proof, port } = challengeOf(request)
      return secretsMatch(proof, proveToken(token, 'client', nonce, port)) ? undefined : NO_TOKEN
    }
    case 'asset':
      // A link to the page may be followed from anywhere.
      return origin === undefined || origin === `http://${host}` ? undefined : OTHER_ORIGIN
    case 'code':
      if (!isFromOwnOrigin(request)) return OTHER_ORIGIN
      return fleetKeys.spendCode(bearer) ? undefined : NO_PASS
    case 'watch':
      if (!isFromOwnOrigin(request)) return OTHER_ORIGIN
      return fleetKeys.isKey(bearer) ? undefined : NO_PASS
    case 'page': {
      const page = parseUrl(origin ?? '')
      return page && (isAllowedUrl(page, []) || isAllowedUrl(page, apps.allowedHosts()))
        ? undefined
        : FOREIGN_ORIGIN
    }
  }
}

/** The one guard, ahead of every route and upgrade. A route that names no privilege needs the highest. */
export function installGuard(server: FastifyInstance, options: GuardOptions): void {
  server.addHook('onRequest', async (request, reply) => {
    const refusal = refusalOf(request, options)
    if (refusal) await reply.code(refusal.status).type('text/plain').send(refusal.reason)
  })
}
