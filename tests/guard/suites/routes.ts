import { CHALLENGE_HEADER, proveToken } from '@reticle/core/node'
import { fleetLink } from '@reticle/daemon/client'
import { expect, test } from 'vitest'
import { statusOf, UPGRADE, type Route, type SharedDaemon } from '../shared-daemon.js'

export const FOREIGN_ORIGINS = ['http://elsewhere.test', 'http://localhost.elsewhere.test', 'null', 'file://']
const FOREIGN_HOSTS = ['elsewhere.test', '127.0.0.1.elsewhere.test', 'elsewhere.test@localhost']
const LOOPBACK_PAGE = 'http://localhost:5173'

const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` })
const nameOf = ({ method, path }: Route) => `${method} ${path}`

export function routes(daemon: SharedDaemon) {
  const newCode = async () => new URL(await fleetLink(daemon)).hash.replace('#code=', '')
  const challenge = (token: string) => ({
    [CHALLENGE_HEADER]: `nonce.${proveToken(token, 'client', 'nonce', daemon.port)}`,
  })
  /** What each privilege rightly needs. A new privilege has no entry, which fails these tests. */
  const credentials = {
    control: () => bearer(daemon.token),
    probe: () => challenge(daemon.token),
    page: () => ({ origin: LOOPBACK_PAGE }),
    asset: () => ({}),
    code: async () => bearer(await newCode()),
    watch: async () => {
      const headers = bearer(await newCode())
      const reply = await fetch(`http://127.0.0.1:${daemon.port}/ui/key`, { method: 'POST', headers })
      return bearer(await reply.text())
    },
  }
  const send = (route: Route, headers: object, asUpgrade = route.isSocket) =>
    statusOf(daemon.port, route.method, route.path.replace(/:\w+/g, 'none'), {
      ...(asUpgrade && UPGRADE),
      ...headers,
    })
  const expectRefusal = async (route: Route, headers: object, status: number) => {
    for (const asUpgrade of [false, true]) {
      const what = `${nameOf(route)} ${JSON.stringify(headers)} upgrade=${asUpgrade}`
      expect(await send(route, headers, asUpgrade), what).toBe(status)
    }
  }
  const needsSecret = ({ privilege }: Route) => privilege !== 'page' && privilege !== 'asset'

  test('only the page socket and the files of the fleet page need no secret', () => {
    expect(
      daemon.routes
        .filter((route) => !needsSecret(route))
        .map(nameOf)
        .sort(),
    ).toEqual([
      'GET /__reticle',
      'GET /ui',
      'GET /ui/',
      'GET /ui/fleet.css',
      'GET /ui/fleet.js',
      'GET /ui/icon.svg',
    ])
    expect(daemon.routes.map(nameOf)).toEqual(expect.arrayContaining(['GET /control', 'POST /stop']))
  })

  test('each lets in what it should, so the refusals below are the work of the guard', async () => {
    // Every test's teardown goes through /stop.
    for (const route of daemon.routes.filter(({ path }) => path !== '/stop')) {
      const status = await send(route, await credentials[route.privilege]())
      expect(route.isSocket ? [101] : [200, 204, 302], nameOf(route)).toContain(status)
    }
  })

  test("each refuses no secret, a wrong one, and another privilege's", async () => {
    const wrong = daemon.token.replace(/.$/, (last) => (last === '0' ? '1' : '0'))
    const unlisted = { method: 'GET', path: '/no-such-route', privilege: 'control', isSocket: false }
    for (const route of [...daemon.routes.filter(needsSecret), unlisted]) {
      const others = ['control', 'probe', 'code', 'watch'].filter((name) => name !== route.privilege)
      const borrowed = await Promise.all(others.map((name) => credentials[name]()))
      for (const headers of [{}, bearer(''), bearer(wrong), challenge(wrong), ...borrowed]) {
        await expectRefusal(route, headers, 401)
      }
    }
  })

  test('each refuses a foreign Origin and a foreign Host, even with the right secret', async () => {
    for (const route of daemon.routes) {
      const right = await credentials[route.privilege]()
      const origins = [...FOREIGN_ORIGINS, ...(route.privilege === 'page' ? [] : [LOOPBACK_PAGE])]
      for (const origin of origins) await expectRefusal(route, { ...right, origin }, 403)
      for (const name of FOREIGN_HOSTS) {
        const host = `${name}:${daemon.port}`
        await expectRefusal(route, { ...right, host }, 403)
        await expectRefusal(route, { ...right, host, origin: `http://${host}` }, 403)
      }
    }
  })
}
