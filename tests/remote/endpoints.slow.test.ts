import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { findBrowser } from '@reticle/daemon'
import {
  browsersOf,
  createRig,
  freePort,
  serveNoisyPages,
  until,
  type Agent,
  type Rig,
  type Tab,
} from '@reticle/testing'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { newLink } from '../fleet/link.js'

const PLAYWRIGHT = join(
  dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')),
  'cli.js',
)
const browserPath = findBrowser({ browserPath: process.env.RETICLE_BROWSER_PATH })

let rig: Rig
afterEach(() => rig.close())

async function setUp(addresses: string[]) {
  rig = await createRig({
    RETICLE_BROWSER_ENDPOINTS: addresses.join(', '),
    RETICLE_BROWSER_PATH: browserPath,
    RETICLE_MAX_CONTEXTS: '2',
  })
  const [agent, app] = await Promise.all([rig.agent(), rig.serve({ '/': '<h1>Local app</h1>' })])
  return { agent, app }
}

async function runServer(address: string, env = {}) {
  const args = ['run-server', '--host', '127.0.0.1', '--port', new URL(address).port, '--unsafe']
  const server = rig.spawn(process.execPath, [PLAYWRIGHT, ...args], { env: { TMPDIR: rig.root, ...env } })
  await server.waitFor(/Listening on/)
  return server
}

const freeAddress = async () => `ws://127.0.0.1:${await freePort()}`

async function endpointOf(agent: Agent, { sessionId }: Tab) {
  const { sessions } = await agent.sessions()
  return sessions.find((session: Tab) => session.sessionId === sessionId)?.endpoint
}

const capOf = async (agent: Agent) => (await agent.sessions()).pool.max

test('leases spread over two servers; a lost one ends only its own, and is used again when it returns', async () => {
  const [a, b] = [await freeAddress(), await freeAddress()]
  const { agent, app } = await setUp([a, b])
  const [serverA, serverB] = await Promise.all([runServer(a), runServer(b)])

  const tabs = [await agent.acquire(app.url)]
  await expect.poll(() => capOf(agent)).toBe(4)
  tabs.push(await agent.acquire(app.url))
  expect(await endpointOf(agent, tabs[0]!)).not.toBe(await endpointOf(agent, tabs[1]!))
  tabs.push(...(await Promise.all([agent.acquire(app.url), agent.acquire(app.url)])))
  const places = await Promise.all(tabs.map((tab) => endpointOf(agent, tab)))
  const on = (address: string) => tabs.filter((_, index) => places[index] === address)
  expect([on(a).length, on(b).length]).toEqual([2, 2])
  expect([serverA, serverB, await rig.daemon()].map(({ pid }) => browsersOf(pid).length)).toEqual([1, 1, 0])
  const waiting = await agent.tryAcquire(app.url, { waitMs: 100 })
  expect(waiting).toMatchObject({ ready: false, position: 1 })

  await serverA.stop('SIGKILL')
  await expect.poll(async () => (await agent.sessions()).pool).toMatchObject({ max: 2, leased: 2 })
  for (const tab of on(a)) {
    expect((await tab.look()).json.error).toMatchObject({
      code: 'LEASE_ENDED',
      message: `${tab.sessionId} ended because its browser endpoint ${a} was lost.`,
    })
  }
  for (const tab of on(b)) {
    expect(await tab.evaluate('fetch("/").then((response) => response.text())')).toContain('Local app')
  }
  expect(await agent.tryAcquire(app.url, { ticket: waiting.ticket, waitMs: 100 })).toMatchObject({
    position: 1,
  })

  await runServer(a)
  expect(await endpointOf(agent, await agent.acquire(app.url, { ticket: waiting.ticket }))).toBe(a)
  await Promise.all(on(b).map((tab) => tab.release()))
  const refill = await Promise.all([1, 2, 3].map(async () => endpointOf(agent, await agent.acquire(app.url))))
  expect(refill.sort()).toEqual([a, b, b].sort())
})

test('with no usable server, an acquire says why for each, and the daemon stays', async () => {
  const [silent, old] = [await freeAddress(), await freeAddress()]
  const { agent, app } = await setUp([`${silent}/?token=hunter2`, old])
  const oldServer = await runServer(old, { PW_VERSION_OVERRIDE: '1.40.0' })
  const { pid } = await rig.daemon()

  const { error } = await agent.tryAcquire(app.url)
  expect(error.code).toBe('BROWSER_UNAVAILABLE')
  expect(error.message).toContain(`${silent} does not answer (ECONNREFUSED).`)
  expect(error.message).toMatch(/runs Playwright 1\.40, but Reticle needs 1\.\d+/)
  expect(error.message).not.toContain('hunter2')
  const daemon = await rig.daemon()
  expect([daemon.pid, daemon.health.impaired, daemon.health.leases]).toEqual([pid, undefined, 0])

  const page = await rig.personTab()
  await page.goto((await newLink(rig)).href)
  expect(await page.getByRole('region', { name: 'Remote browsers' }).textContent()).toContain(
    `${silent}downIt does not answer`,
  )

  await oldServer.stop()
  await runServer(old)
  await until(async () => (await agent.tryAcquire(app.url)).ready, 'a lease')
})

test.runIf(process.env.FULL)('a server that freezes is lost, though its connection stays open', async () => {
  const address = await freeAddress()
  const { agent, app } = await setUp([address])
  const server = await runServer(address)
  const tab = await agent.acquire(app.url)

  process.kill(server.pid, 'SIGSTOP')
  await until(async () => (await agent.sessions()).pool.leased === 0, 'the lease to end')
  expect((await tab.look()).json.error.message).toContain(`${address} was lost`)

  process.kill(server.pid, 'SIGCONT')
  expect(await endpointOf(agent, await agent.acquire(app.url))).toBe(address)
})

test('on a remote browser an upload of 80 MB arrives, and a flood of long lines ends only its own lease', async () => {
  const address = await freeAddress()
  const { agent, app } = await setUp([address])
  const [site] = await Promise.all([serveNoisyPages(), runServer(address)])
  onTestFinished(() => site.close())
  const [loud, other] = [await agent.acquire(site.urlOf()), await agent.acquire(app.url)]
  const run = (value: string) => loud.act({ action: 'evaluate', value }, { timeoutMs: 40_000 })

  await run(`void fetch('/sink', { method: 'PUT', body: new Uint8Array(80e6) })`)
  await expect.poll(() => site.uploads, { timeout: 120_000 }).toEqual([80e6])
  await run(`void setInterval(() => console.log('x'.repeat(2 ** 21)), 20)`)
  await expect
    .poll(async () => (await loud.observe({ what: 'signals' })).error, { timeout: 60_000 })
    .toMatchObject({ code: 'LEASE_ENDED', message: expect.stringContaining('flooded the console') })
  expect((await other.assert({ kind: 'text', contains: 'Local app' }, { timeoutMs: 40_000 })).verdict).toBe(
    'pass',
  )
}, 240_000)
