import { readFileSync } from 'node:fs'
import { FLEET_CODES_PATH, FLEET_PATH } from '@reticle/core'
import type { FastifyInstance } from 'fastify'
import { detailOf, fleetEvidence } from '../evidence/evidence.js'
import { fleetState } from '../fleet/state.js'
import { masked } from '../session/masking.js'
import type { Ticket } from '../tabs/leased/leases.js'
import type { Services } from '../tools/services.js'
import type { FleetKeys } from './fleet-keys.js'

const FILES = [
  { name: 'index.html', path: '', type: 'text/html; charset=utf-8' },
  { name: 'fleet.js', type: 'text/javascript; charset=utf-8' },
  { name: 'fleet.css', type: 'text/css; charset=utf-8' },
  { name: 'icon.svg', type: 'image/svg+xml' },
]

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
}

interface ById {
  Params: { id: string }
}

/** The fleet page's files, and all that its key can do. */
export async function fleetRoutes(
  server: FastifyInstance,
  { services, fleetKeys }: { services: Services; fleetKeys: FleetKeys },
): Promise<void> {
  const { leases, activity, history } = services
  const watch = { config: { privilege: 'watch' } } as const
  const inSlot = (id: string): Ticket | undefined =>
    leases.tickets().find((ticket) => ticket.id === id && ticket.claim.isInSlot)

  server.addHook('onSend', async (_request, reply) => {
    reply.headers(HEADERS)
  })

  for (const { name, path = name, type } of FILES) {
    // Read at start, because the checkout that the daemon came from may be deleted while it runs.
    const content = readFileSync(new URL(`fleet/${name}`, import.meta.url))
    server.get(FLEET_PATH + path, { config: { privilege: 'asset' } }, (_request, reply) =>
      reply.type(type).send(content),
    )
  }

  // The page names its files relative to the slash. A browser carries the link's code along.
  server.get(FLEET_PATH.slice(0, -1), { config: { privilege: 'asset' } }, (_request, reply) =>
    reply.redirect(FLEET_PATH),
  )

  server.post(FLEET_CODES_PATH, { config: { privilege: 'control' } }, () => fleetKeys.issueCode())
  server.post(`${FLEET_PATH}key`, { config: { privilege: 'code' } }, () => fleetKeys.issueKey())
  server.get(`${FLEET_PATH}state`, watch, async () => masked(await fleetState(services)))
  server.get(`${FLEET_PATH}verdicts`, watch, () => fleetEvidence(services))

  server.get<ById>(`${FLEET_PATH}verdicts/:id`, watch, async (request, reply) => {
    return (await detailOf(history, request.params.id)) ?? reply.code(204).send()
  })

  server.get<ById>(`${FLEET_PATH}verdicts/:id/picture`, watch, async (request, reply) => {
    const image = await history.picture(request.params.id)
    return image ? reply.type('image/jpeg').send(image) : reply.code(204).send()
  })

  server.get<ById>(`${FLEET_PATH}leases/:id/thumbnail`, watch, async (request, reply) => {
    const main = inSlot(request.params.id)?.claim.occupant?.tabs.main
    const image = main && (await activity.tabOf(main).driver.thumbnail?.())
    return image ? reply.type('image/jpeg').send(image) : reply.code(204).send()
  })

  server.delete<ById>(`${FLEET_PATH}leases/:id`, watch, (request, reply) => {
    const ticket = inSlot(request.params.id)
    if (ticket) leases.end(ticket, { kind: 'lost', why: 'a person ended it from the fleet page' })
    return reply.code(204).send()
  })
}
