import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROTOCOL, VERSION } from '@reticle/core'
import { findHome, proveToken } from '@reticle/core/node'
import { startDaemon } from '@reticle/daemon'
import { browsersOf, createRig, isAlive, listProcesses, until } from '@reticle/testing'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'

let rig, site
beforeEach(async () => {
  rig = await createRig()
  site = await rig.serve({ '/': "<button onclick=\"fetch('/orders', { method: 'POST' })\">Order</button>" })
})
afterEach(() => rig.close())

const slow = test.runIf(process.env.FULL)
const pidfile = () => join(rig.home, 'daemon.json')
const starts = () => readFileSync(join(rig.home, 'daemon.log'), 'utf8').match(/"listening"/g).length
function writePidfile(content) {
  mkdirSync(rig.home, { recursive: true })
  writeFileSync(pidfile(), typeof content === 'string' ? content : JSON.stringify(content))
}

test("ten adapters on an empty home share one daemon and one browser, and outlive the first's process group", async () => {
  const agents = await Promise.all(Array.from({ length: 10 }, () => rig.agent()))
  const visit = async (agent) => (await (await agent.acquire(site.url)).release()).released
  expect(await Promise.all(agents.map(visit))).toEqual(Array(10).fill(true))
  const { pid } = await rig.daemon()
  const starter = listProcesses().find((entry) => entry.pid === pid).parent
  const first = agents.find((agent) => agent.child.pid === starter)

  await first.kill()
  expect(await Promise.all(agents.filter((agent) => agent !== first).map(visit))).toEqual(Array(9).fill(true))
  expect([(await rig.daemon()).pid, starts(), browsersOf(pid).length]).toEqual([pid, 1, 1])
})

slow(
  'a pidfile that is empty, half-written or names a stranger is reclaimed, and the stranger is left alone',
  async () => {
    const stranger = rig.spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'])
    const impostor = await rig.serve({
      '*': { proof: 'x', protocol: PROTOCOL, version: VERSION, pid: stranger.pid, leases: 0 },
    })
    for (const content of [
      '',
      '{"pid": 12',
      { pid: stranger.pid, port: impostor.port, token: 'old-secret' },
    ]) {
      writePidfile(content)
      expect((await rig.cli(['stop'])).stdout).toContain('No daemon')
      expect((await rig.cli(['call', 'reticle_sessions'])).code).toBe(0)
      expect((await rig.cli(['stop'])).stdout).toContain('Stopped')
    }
    expect(isAlive(stranger.pid)).toBe(true)
    expect(JSON.stringify(impostor.requests)).not.toContain('old-secret')
  },
)

slow('when another server holds the port, the daemon takes the next and everything finds it', async () => {
  const agent = await rig.agent({ env: { RETICLE_PORT: String(site.port) } })
  await agent.acquire(site.url)
  const status = JSON.parse((await rig.cli(['status', '--json'])).stdout)
  expect(status.port).toBeGreaterThan(site.port)
  expect(status.pool.leased).toBe(1)
})

test('a daemon killed during a click gives OUTCOME_UNKNOWN, nothing is replayed, and old ids say why they are dead', async () => {
  const agent = await rig.agent()
  const tab = await agent.acquire(site.url)
  const { pid } = await rig.daemon()
  const [browser] = browsersOf(pid)
  const { tempFolder } = JSON.parse(readFileSync(join(rig.home, 'runs.json'), 'utf8'))
  site.routes['POST /orders'] = () => process.kill(pid, 'SIGKILL')

  const click = await tab.act(
    { action: 'click', target: { role: 'button' } },
    { expect: [{ kind: 'net', url: '/orders' }], timeoutMs: 40_000 },
  )
  expect(click.error.code).toBe('OUTCOME_UNKNOWN')
  expect((await tab.look()).json.error).toMatchObject({
    code: 'LEASE_ENDED',
    message: expect.stringContaining('daemon'),
  })
  expect((await agent.acquire(site.url)).sessionId).not.toBe(tab.sessionId)
  expect(site.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
  await expect
    .poll(() => isAlive(browser.pid) && listProcesses().some((entry) => entry.pid === browser.pid))
    .toBe(false)
  await rig.cli(['stop'])
  expect(existsSync(tempFolder)).toBe(false)
})

test('a killed browser ends its leases with the reason, and the next acquire works', async () => {
  const agent = await rig.agent()
  const tab = await agent.acquire(site.url)
  const { pid } = await rig.daemon()
  process.kill(browsersOf(pid)[0].pid, 'SIGKILL')
  expect(await (await agent.acquire(site.url)).evaluate('1')).toBe(1)
  await expect.poll(async () => (await agent.sessions()).pool.leased).toBe(1)
  expect((await tab.look()).json.error).toMatchObject({
    code: 'LEASE_ENDED',
    message: expect.stringContaining('browser died'),
  })
  expect((await rig.daemon()).pid).toBe(pid)
})

describe('a daemon of another protocol', () => {
  async function otherDaemon(health) {
    const token = 'other-token'
    const other = await rig.serve({
      '/health': (request, response) => {
        const [nonce] = request.headers['x-reticle-challenge'].split('.')
        response.end(
          JSON.stringify({ ...health, pid: 1, proof: proveToken(token, 'daemon', nonce, other.port) }),
        )
      },
      '/stop': (_request, response) => (writePidfile(''), response.end()),
    })
    writePidfile({ pid: 1, port: other.port, token })
    return () => other.requests.filter(({ url }) => url.startsWith('/stop')).length
  }

  test.each([
    ['older with leases', { protocol: PROTOCOL - 1, version: '0.0.1', leases: 2 }, 'no leases'],
    ['newer', { protocol: PROTOCOL + 1, version: '99.0.0', leases: 0 }, 'Upgrade'],
  ])('is left running when %s, and both versions are named', async (_name, health, remedy) => {
    const stops = await otherDaemon(health)
    const { error } = await (await rig.agent()).sessions()
    expect(error).toMatchObject({ code: 'VERSION_MISMATCH', hint: expect.stringContaining(remedy) })
    expect(error.message).toContain(health.version)
    expect(error.message).toContain(VERSION)
    expect(stops()).toBe(0)
  })

  test('is replaced once when older and without leases', async () => {
    const stops = await otherDaemon({ protocol: PROTOCOL - 1, version: '0.0.1', leases: 0 })
    expect((await (await rig.agent()).sessions()).pool).toBeDefined()
    expect([stops(), starts()]).toEqual([1, 1])
  })
})

slow('an idle daemon closes its browser, and exits once no client is left', async () => {
  const settings = { browserPath: process.env.RETICLE_BROWSER_PATH }
  const agent = await rig.agent()
  await agent.sessions()
  await rig.cli(['stop'])
  const { started } = await startDaemon({
    home: findHome(rig.env),
    port: 0,
    settings,
    log() {},
    idle: { browserMs: 300, exitMs: 3000 },
  })
  await (await agent.acquire(site.url)).release()
  await until(() => browsersOf(process.pid).length === 0, 'the browser to close')
  expect((await (await agent.acquire(site.url)).release()).released).toBe(true)
  expect((await rig.daemon()).pid).toBe(process.pid)

  await agent.close()
  await started.stopped
  expect(existsSync(pidfile())).toBe(false)
})
