import { createRig, until } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const redirect = (location) => (_request, response) => response.writeHead(302, { location }).end()

test('an acquire that ends on another origin says so, and one that stays does not', async () => {
  const other = await rig.serve({ '/': '<h1>Sign in</h1>' })
  const { url } = await rig.serve({
    '/': '<h1>App</h1>',
    '/within': redirect('/'),
    '/away': redirect(other.url),
    '/twice': redirect('/away'),
    '/script': `<script>location.replace('${other.url}')</script>`,
  })
  const agent = await rig.sharedAgent()
  const warned = [expect.stringContaining(`${url} redirected to ${other.url}`)]
  const expected = { '/within': undefined, '/away': warned, '/twice': warned, '/script': warned }
  for (const [path, warnings] of Object.entries(expected)) {
    const tab = await agent.acquire(url + path)
    expect([path, tab.acquired.warnings]).toEqual([path, warnings])
    await tab.release()
  }
})

test('acquire states the time to live, the queue when a slot frees, and an expired lease names profiles', async () => {
  const { url } = await rig.serve({ '/': '<h1>App</h1>' })
  const agent = await rig.sharedAgent()
  const held = await agent.acquire(url)
  expect(held.acquired.ttlS).toBe(300)
  const queued = await agent.tryAcquire(url, { waitMs: 0 })
  expect(queued.freesInS).toBeGreaterThan(200)
  expect(queued.freesInS).toBeLessThanOrEqual(300)
  await held.release()

  const hasty = await rig.agent({ env: { RETICLE_LEASE_TTL_MS: '500' } })
  const brief = await hasty.acquire(url)
  expect(brief.acquired.ttlS).toBe(1)
  await until(async () => (await agent.sessions()).pool.leased === 0, 'the lease to expire')
  expect((await brief.look()).json.error).toMatchObject({
    code: 'LEASE_ENDED',
    hint: expect.stringContaining('profile'),
  })
})
