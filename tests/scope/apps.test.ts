import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { appFiles, headingOf, repository, serveApp } from './tiny-app.js'

let rig
beforeAll(async () => (rig = await sharedRig()))
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

test('when two apps swap ports, a path follows the app, and its old URL and open tab are refused', async () => {
  const [a, b] = [rig.folder(appFiles('a')), rig.folder(appFiles('b'))]
  const agent = await rig.agent({ cwd: a })
  const before = await Promise.all([serveApp(rig, a), serveApp(rig, b)])
  const overnight = await agent.acquire('/orders')
  await Promise.all(before.map((server) => server.stop()))
  await Promise.all([serveApp(rig, a, before[1].port), serveApp(rig, b, before[0].port)])

  const tab = await agent.acquire('/orders')
  expect(tab.acquired).toMatchObject({
    url: `${before[1].url}/orders`,
    projectId: overnight.acquired.projectId,
  })
  expect(await headingOf(tab)).toBe('a')
  const { error } = await agent.tryAcquire(before[0].url)
  expect(error).toMatchObject({ code: 'PROJECT_MISMATCH', message: expect.stringContaining(before[1].url) })
  expect((await overnight.assert({ kind: 'route', path: '/orders' })).error.code).toBe('PROJECT_MISMATCH')
})

test.runIf(process.env.FULL)('in a monorepo, the folder picks the app', async () => {
  const root = repository(rig, {
    'pnpm-lock.yaml': '',
    ...appFiles('web', { prefix: 'apps/web/' }),
    'apps/web/src/main.js': '',
    ...appFiles('admin', { prefix: 'apps/admin/', base: '/admin/' }),
  })
  const [web, admin] = [join(root, 'apps/web'), join(root, 'apps/admin')]
  const [atRoot, inWeb] = await Promise.all([rig.agent({ cwd: root }), rig.agent({ cwd: join(web, 'src') })])
  const adminServer = await serveApp(rig, admin)

  const { error } = await inWeb.tryAcquire('/')
  expect(error).toMatchObject({
    code: 'APP_NOT_RUNNING',
    hint: expect.stringContaining(`"pnpm run dev" (vite --open) in ${web}`),
  })
  expect((await inWeb.tryAcquire(adminServer.url)).error.code).toBe('PROJECT_MISMATCH')
  expect((await atRoot.acquire('/users')).acquired.url).toBe(`${adminServer.url}/admin/users`)

  const webServer = await serveApp(rig, web)
  expect(await headingOf(await inWeb.acquire())).toBe('web')
  const ambiguous = (await atRoot.tryAcquire('/')).error
  expect(ambiguous.code).toBe('APP_AMBIGUOUS')
  for (const folder of [web, admin]) expect(ambiguous.message).toContain(folder)
  expect(await headingOf(await atRoot.acquire('/', { project: 'apps/admin' }))).toBe('admin')

  const state = rig.folder({ 'state.json': '{"cookies":[{"name":"user","value":"1","domain":"localhost"}]}' })
  const login = ['login', 'ada', '--from', join(state, 'state.json'), '--url', webServer.url]
  expect(await rig.cli(login, { cwd: root })).toMatchObject({ code: 0, stderr: '' })
  await rig.releaseAll()
  expect(await (await inWeb.acquire('/', { profile: 'ada' })).evaluate('document.cookie')).toBe('user=1')

  await webServer.stop()
  await expect.poll(async () => (await atRoot.sessions()).apps.map((app) => app.folder)).not.toContain(web)
})

describe('with no plugin', () => {
  const connecting = (options) =>
    `<h1>Bare</h1><script src="/reticle.js"></script><script>reticle.connect(${options})</script>`

  test('a declared projectId is in scope only for the folder whose id it is', async () => {
    const site = await rig.serve({ '/': connecting('{ projectId: "bare" }') })
    const owner = await rig.agent({
      cwd: rig.folder({ '.reticle.json': '\ufeff// ours\r\n{ "projectId": "bare", }' }),
    })
    expect((await owner.acquire(site.url)).acquired).toMatchObject({ projectId: 'bare', sdk: true })
    expect((await (await rig.sharedAgent()).tryAcquire(site.url)).error.code).toBe('PROJECT_MISMATCH')
  })

  test("a page with no identity is anyone's, until a later connect() gives it one", async () => {
    const tab = await rig.page('<h1>Bare</h1>')
    expect(tab.acquired).toMatchObject({ projectId: null, sdk: false })
    const load =
      "const script = document.createElement('script'); script.src = '/reticle.js'; script.dataset.projectId = 'late'; document.head.append(script)"
    await tab.act({ action: 'evaluate', value: load })
    await expect.poll(async () => (await tab.look()).json.error?.code).toBe('PROJECT_MISMATCH')
    expect((await tab.release()).released).toBe(true)
  })
})

test('through a redirect, cleared storage, a reload and a hash router it is one lease, and the stamp is never seen', async () => {
  const site = await rig.serve({
    '/': (_request, response) => response.writeHead(302, { location: '/en/login' }).end(),
    '/en/login': `<script>window.firstUrl = location.href; onhashchange = () => console.error('hashchange')</script>
      <script src="/reticle.js"></script>
      <button onclick="localStorage.clear(); sessionStorage.clear(); location.reload()">Reset</button>
      <script>reticle.signal('shown', { route: location.hash })</script>`,
  })
  const agent = await rig.sharedAgent()
  for (const hash of ['', '#/cart?a=1&b=2']) {
    const tab = await agent.acquire(`${site.url}/${hash}`)
    const url = `${site.url}/en/login${hash}`
    expect([tab.acquired.url, await tab.evaluate('firstUrl')]).toEqual([url, url])
    const shown = { kind: 'signal', name: 'shown', data: { route: hash }, count: 1 }
    expect(await tab.act({ action: 'click', target: { role: 'button' } }, { expect: [shown] })).toMatchObject(
      { verdict: 'pass' },
    )
    const checks = [
      { kind: 'route', path: '/en/login' },
      { kind: 'console', level: 'error', absent: true },
    ]
    expect(await tab.assert(checks, { since: 0 })).toEqual({ verdict: 'pass' })
    expect((await tab.assert({ kind: 'route', contains: '__reticle' }, { timeoutMs: 0 })).verdict).toBe(
      'fail',
    )
    expect(
      JSON.stringify([
        await tab.observe({ what: 'network', since: 0 }),
        await agent.sessions(),
        site.requests,
      ]),
    ).not.toContain('__reticle')
  }
})
