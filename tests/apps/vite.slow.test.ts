import { once } from 'node:events'
import { mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { createRig, freePort } from '@reticle/testing'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { bareVite, firstMessage, quiet, started } from './bare-vite.js'
import { announcedOn, sessionOf } from './fleet.js'

const rig = await createRig()
afterAll(() => rig.close())
const { agent, viteApp, running, open, lease, expectWorking } = await bareVite(rig)

test('saving a flow reloads no tab, although Tailwind watches that folder', async () => {
  const { copy, url } = await running({
    plugin: '@tailwindcss/vite',
    files: {
      '.reticle/flows/order.json': '{}',
      'style.css': "@import 'tailwindcss' source(none);\n@source './.reticle/flows';",
      'title.js': "document.querySelector('h1').textContent = 'First'\nimport.meta.hot.accept()",
      'main.js': "import './style.css'\nimport './title.js'",
    },
  })
  const { page, hotSocket } = await open(url)
  await page.getByRole('heading', { name: 'First' }).waitFor()
  await hotSocket()
  const loadedAt = await page.evaluate('performance.timeOrigin')

  copy.write('.reticle/flows/order.json', '{ "version": 1 }')
  // The watcher reports in order, so a reload for the flow would come before this update.
  copy.write('title.js', copy.read('title.js').replace('First', 'Second'))
  await page.getByRole('heading', { name: 'Second' }).waitFor()
  expect(await page.evaluate('performance.timeOrigin')).toBe(loadedAt)
  expect(copy.log()).not.toMatch(/page reload|order\.json/)
})

describe("leases work and a person's tab connects", () => {
  test('over self-signed HTTPS', async () => {
    const { copy, port } = await running({ plugin: '@vitejs/plugin-basic-ssl' })
    const tab = await lease(copy)
    expect(tab.acquired).toMatchObject({ sdk: true, url: `https://localhost:${port}/` })
    expect(await tab.assert([started, quiet])).toMatchObject({ verdict: 'pass' })

    const { page } = await open(tab.acquired.url)
    await sessionOf(agent, page)
    expect(await firstMessage(`wss://localhost:${port}/__reticle`)).toBe('{"type":"ready"}')
  })

  test('when the app listens on ::1 only', async ({ skip }) => {
    const probe = createServer().listen(0, '::1')
    await once(probe, 'listening').catch(() => skip('This machine has no IPv6 loopback'))
    probe.close()
    const { copy, port } = await running({ config: { server: { host: '::1' } } })
    const tab = await lease(copy)
    expect(tab.acquired).toMatchObject({ sdk: true, url: `http://[::1]:${port}/` })
    await sessionOf(agent, (await open(tab.acquired.url)).page)
  })

  test("when only the app's port is forwarded, under another number", async () => {
    const { port } = await running()
    const tunnel = createServer((near) => pipeline(near, connect(port, 'localhost'), near, () => undefined))
    await once(tunnel.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void tunnel.close())
    const forwarded = `127.0.0.1:${(tunnel.address() as AddressInfo).port}`
    const page = await rig.personTab()
    onTestFinished(() => page.context().close())
    const elsewhere = (url: URL) => url.host !== forwarded
    await page.route(elsewhere, (route) => route.abort())
    await page.routeWebSocket(elsewhere, (socket) => socket.close())

    await page.goto(`http://${forwarded}/`)
    expect(await sessionOf(agent, page)).toMatchObject({ leased: false })
  })

  test('in middleware mode, where the plugin owns no server, and the first request comes over none', async () => {
    const server = `
      import { createServer, IncomingMessage, ServerResponse } from 'node:http'
      import { Socket } from 'node:net'
      import { createServer as createVite } from 'vite'
      const server = createServer()
      const vite = await createVite({ server: { middlewareMode: true, hmr: { server } } })
      const warmUp = new IncomingMessage(new Socket())
      await new Promise((done) => vite.middlewares(Object.assign(warmUp, { method: 'GET', url: '/' }), Object.assign(new ServerResponse(warmUp), { end: done })))
      server.on('request', vite.middlewares).listen(process.argv[2], () => console.log('http://localhost:' + process.argv[2]))`
    const { copy, url, port } = await running({ dev: ['./server.js'], files: { 'server.js': server } })
    await fetch(url)
    await announcedOn(agent, port)
    await sessionOf(agent, (await open(url)).page)
    expect((await lease(copy)).acquired).toMatchObject({ sdk: true, url })
  })
})

test('the page socket follows a daemon that restarts on another port, with no reload and no dev-server restart', async () => {
  const own = await createRig()
  onTestFinished(() => own.close())
  const { url, port } = await running({}, { env: own.env })
  const first = await own.daemon()
  const { page } = await open(url)
  const loadedAt = await page.evaluate('performance.timeOrigin')
  await sessionOf(await own.sharedAgent(), page)

  await own.cli(['stop'])
  const next = await own.agent({ env: { RETICLE_PORT: String(await freePort()) } })
  await sessionOf(next, page)
  await announcedOn(next, port)
  expect((await own.daemon()).port).not.toBe(first.port)
  expect(await page.evaluate('performance.timeOrigin')).toBe(loadedAt)
})

test('the dev server serves while the daemon has yet to answer', async () => {
  const own = await createRig()
  onTestFinished(() => own.close())
  // While another starter seems to hold the lock, no daemon comes up.
  const lock = join(own.home, 'start.lock')
  const later = new Date(Date.now() + 3_600_000)
  mkdirSync(lock, { recursive: true })
  utimesSync(lock, later, later)

  const { copy, url } = await running({}, { env: own.env })
  const page = await expectWorking(url, 'Started as bare-vite-fixture')
  expect(await own.findDaemon()).toBeUndefined()
  expect(copy.log()).not.toMatch('[reticle]')

  rmSync(lock, { recursive: true })
  await own.daemon()
  await sessionOf(await own.sharedAgent(), page)
})

test('under Vitest nothing is injected, started or announced', async () => {
  const home = rig.folder()
  const spec = `
      import { reticle } from '@reticle/vite/client'
      import { expect, test } from 'vitest'
      test('no stamp', () => {
        reticle.connect()
        expect(globalThis.__RETICLE_STAMP__).toBeUndefined()
      })`
  // With --api Vitest's server listens, as a dev server's does.
  const run = viteApp({ files: { 'app.spec.js': spec } }).run(
    ['vitest/vitest.mjs', 'run', `--api=${await freePort()}`],
    { env: { RETICLE_HOME: home } },
  )
  expect(await run.exited, run.output()).toBe(0)
  expect(run.output()).toMatch('1 passed')
  expect(readdirSync(home)).toEqual([])
})
