import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { accountRoutes, SIGNED_IN, SIGNED_OUT } from './account.js'
import { click, flowCall, project, runFlows, sees, serveAnnounced } from './shop.js'

let rig, agent, folder, saved, app
const saveProfile = async (tab, profile) =>
  (await agent.call('reticle_lease', { action: 'save', sessionId: tab.sessionId, profile })).json

beforeAll(async () => {
  rig = await sharedRig()
  folder = project(rig)
  agent = await rig.agent({ cwd: folder })
  const first = await serveAnnounced(rig, folder, accountRoutes())
  const tab = await agent.acquire()
  await tab.act(click('Sign in'), { expect: [SIGNED_IN], timeoutMs: 30_000 })
  saved = await saveProfile(tab, 'ada')
  await tab.release()
  await first.stop()
  app = await serveAnnounced(rig, folder, accountRoutes())
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

test.each(['127.0.0.1', 'localhost'])('all four stores come back on another port of %s', async (host) => {
  expect(saved).toMatchObject({ saved: true, cookies: 1, localStorage: 2, sessionStorage: 1, indexedDB: 1 })
  const before = app.requests.length
  const tab = await agent.acquire(`http://${host}:${app.port}`, { profile: 'ada' })
  expect(await tab.assert([SIGNED_IN, { kind: 'storage', area: 'local', key: 'empty', equals: '' }])).toEqual(
    { verdict: 'pass' },
  )
  expect(app.requests.slice(before).filter(({ url }) => url === '/')).toHaveLength(1)
  const plain = await agent.acquire()
  expect((await plain.assert(SIGNED_OUT)).verdict).toBe('pass')
  expect(await tab.evaluate('history.length')).toBe(await plain.evaluate('history.length'))
})

test('it follows the app to [::1]', async ({ skip }) => {
  const moved = await rig
    .serve(accountRoutes(), { host: '::1' })
    .catch(() => skip('there is no IPv6 loopback'))
  const tab = await agent.acquire(moved.url, { profile: 'ada' })
  expect((await tab.assert(SIGNED_IN)).verdict).toBe('pass')
})

test('storage that the app clears stays cleared, and the profile is not changed by it', async () => {
  const tab = await agent.acquire('/', { profile: 'ada' })
  expect((await tab.act(click('Forget'), { expect: [sees('local=null session=null')] })).verdict).toBe('pass')
  const next = await agent.acquire('/', { profile: 'ada' })
  expect((await next.assert(SIGNED_IN)).verdict).toBe('pass')
})

test('a profile is not moved to another site', async () => {
  const tab = await agent.acquire(`http://tenant.localhost:${app.port}`, { profile: 'ada' })
  expect((await tab.assert(SIGNED_OUT)).verdict).toBe('pass')
})

test.skipIf(process.platform === 'win32')('only its owner can read it', () => {
  const profiles = join(rig.home, 'profiles')
  const paths = ['', ...readdirSync(profiles, { recursive: true, encoding: 'utf8' })]
  expect(paths).toContain(join(saved.projectId, 'ada.json'))
  for (const path of paths) expect(statSync(join(profiles, path)).mode & 0o077).toBe(0)
})

test("it is one project's, and saving nothing does not overwrite it", async () => {
  const [stranger, theirs] = await Promise.all([rig.sharedAgent(), rig.serve({ '/': 'Hello' })])
  expect((await stranger.tryAcquire(theirs.url, { profile: 'ada' })).error.code).toBe('PROFILE_NOT_FOUND')
  expect((await agent.tryAcquire('/', { profile: 'adda' })).error.message).toContain('only ada')
  expect((await saveProfile(await agent.acquire(theirs.url), 'ada')).error.hint).toContain('Sign in first')
  expect((await (await agent.acquire('/', { profile: 'ada' })).assert(SIGNED_IN)).verdict).toBe('pass')
})

test('once the sign-in has expired, a failure names the redirect and the profile', async () => {
  app.routes['/orders'] = '<button>Export</button><script src="/reticle.js"></script>'
  const tab = await agent.acquire('/orders', { profile: 'ada' })
  await tab.act(click('Export'), { expect: [sees('Export')] })
  await flowCall(agent, 'save', { sessionId: tab.sessionId, name: 'export' })
  expect(await runFlows(agent)).toMatchObject({ verdict: 'pass' })

  app.routes['/orders'] = (_request, response) => response.writeHead(302, { location: '/login' }).end()
  app.routes['/login'] = '<h1>Who are you?</h1><script src="/reticle.js"></script>'
  const named = /\/orders redirected to \/login.*profile "ada" may have expired/
  const expired = await agent.acquire('/orders', { profile: 'ada' })
  expect((await expired.assert(sees('Export'), { timeoutMs: 200 })).failures[0].observed).toMatch(named)
  const { error } = await expired.act(click('Export'), { timeoutMs: 200 })
  expect(`${error.message} ${error.hint}`).toMatch(named)
  expect((await runFlows(agent, { timeoutMs: 200 })).failures[0].error.message).toMatch(named)
})

test.runIf(process.env.FULL)(
  "reticle login imports Playwright's storage state from another port",
  async () => {
    const elsewhere = await rig.serve(accountRoutes())
    const page = await rig.personTab()
    await Promise.all([
      page.waitForResponse('**/signed-in'),
      page.goto(`http://localhost:${elsewhere.port}/?auto`),
    ])
    const file = join(rig.folder(), 'state.json')
    await page.context().storageState({ path: file, indexedDB: true })

    expect(await rig.cli(['login', 'imported', '--from', file], { cwd: folder })).toMatchObject({
      code: 0,
      stderr: '',
    })
    const tab = await agent.acquire('/', { profile: 'imported' })
    expect((await tab.assert(sees('cookie=ada local=ada session=null db=ada'))).verdict).toBe('pass')

    const wrong = await rig.cli(['login', 'imported', '--from', 'package.json'], { cwd: folder })
    expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('no "cookies"') })
  },
)

test.runIf(process.platform === 'linux')('reticle login with no display points to the import', async () => {
  const result = await rig.cli(['login', 'ada'], { cwd: folder, env: { DISPLAY: '', WAYLAND_DISPLAY: '' } })
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('--from') })
})
