import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { bareVite, firstMessage, quiet, started } from './bare-vite.js'
import { announcedApps, sessionOf } from './fleet.js'

const rig = await sharedRig()
afterAll(() => rig.close())
const { agent, viteApp, running, open, lease, expectWorking } = await bareVite(rig)

describe('what the plugin adds to a page', () => {
  test('the stamp comes before app code, and a lease loads the SDK once, in one request', async () => {
    const main = "import { reticle } from '@reticle/vite/client'\nreticle.signal('ready')"
    const copy = viteApp()
    copy.write('main.js', `${main}\n${copy.read('main.js')}`)
    await copy.start()
    const tab = await lease(copy)

    expect(await tab.assert([started, quiet, { kind: 'signal', name: 'ready', count: 1 }])).toMatchObject({
      verdict: 'pass',
    })
    const paths: string[] = await tab.evaluate(
      "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)",
    )
    expect(paths.filter((path) => !/^\/main\.js$|vite\/(dist\/)?client/.test(path))).toEqual([
      '/@reticle/sdk',
    ])
    expect(copy.log()).not.toMatch(/optimi[sz]|reloading/)
  })

  test("with autoConnect off nothing connects, until the app's own call, which gets the stamp", async () => {
    const main = "import { reticle } from '@reticle/vite/client'\nglobalThis.connect = reticle.connect"
    const { url } = await running({
      options: { autoConnect: false, projectId: 'by-hand', panel: false },
      files: { 'main.js': main },
    })
    const { page } = await open(url)
    expect(await page.evaluate("globalThis[Symbol.for('reticle.bridge')]?.settings")).toBeUndefined()

    await page.evaluate('connect()')
    expect(await sessionOf(agent, page)).toMatchObject({ projectId: 'by-hand' })
    expect(await page.getByRole('button', { name: 'Reticle' }).count()).toBe(0)
  })
})

describe("leases work and a person's tab connects", () => {
  test("under default-src 'self', which stays enforced", async () => {
    const headers = { 'content-security-policy': "default-src 'self'; img-src data:" }
    const { copy, url, port } = await running({ config: { server: { headers } } })
    const tab = await lease(copy)
    expect(tab.acquired.sdk).toBe(true)
    expect(await tab.assert([started, quiet])).toMatchObject({ verdict: 'pass' })
    const inline =
      "document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })), 'ran' in window"
    expect(await tab.evaluate(inline)).toBe(false)

    const { page, sockets } = await open(url)
    await sessionOf(agent, page)
    expect(sockets[0]).toBe(`ws://localhost:${port}/__reticle`)
  })
})

describe('the page socket', () => {
  test("is judged by the daemon's guard on the page's own Origin, and beats a catch-all proxy", async () => {
    const backend = await rig.serve({})
    const { port } = await running({
      config: { server: { proxy: { '/_': { target: backend.url, ws: true } } } },
    })
    const url = `ws://localhost:${port}/__reticle`

    expect(await firstMessage(url)).toBe('{"type":"ready"}')
    expect(await firstMessage(url, 'https://elsewhere.test')).toMatch(/403/)
    expect(backend.requests).toEqual([])
    // Any other path stays the app's.
    expect(await firstMessage(`${url}/control`)).not.toMatch(/ready/)
    expect(backend.requests).toHaveLength(1)
  })

  test('outlives a restart for a config change, which leaves one record of the app', async () => {
    const { copy, url, port } = await running({ options: { projectId: 'before' } })
    const { page, hotSocket } = await open(url)
    await sessionOf(agent, page)
    await hotSocket()

    copy.write('vite.config.js', copy.read('vite.config.js').replace('before', 'after'))
    const ids = async () =>
      (await announcedApps(agent)).filter((app) => app.url.includes(`:${port}`)).map((app) => app.projectId)
    await expect.poll(ids).toEqual(['after'])
    await expect.poll(async () => (await sessionOf(agent, page)).projectId).toBe('after')
  })
})

describe('the dev server comes first', () => {
  test('it works, and says why, when the daemon cannot start', async () => {
    const home = join(rig.folder({ file: '' }), 'file', 'home')
    const { copy, url } = await running({}, { env: { RETICLE_HOME: home } })
    await expectWorking(url, 'Started as bare-vite-fixture')
    await expect.poll(() => copy.log()).toMatch(new RegExp(`\\[reticle] .*${home}`))
  })

  test.each([
    {
      bad: '.reticle.json',
      setup: { files: { '.reticle.json': '{ "port": "x" }' } },
      says: /\.reticle\.json.*port/,
    },
    { bad: 'option', setup: { options: { autoconnect: false } }, says: /autoconnect/ },
  ])('a bad $bad is a warning, and the app gets no guessed identity', async ({ setup, says }) => {
    const { copy, url } = await running(setup)
    await expectWorking(url, 'Started as nobody')
    expect(copy.log()).toMatch(says)
    expect(copy.log()).toMatch('Reticle is off')
  })
})
