import { browsersOf, createRig, isAlive, renderersOf, until } from '@reticle/testing'
import { afterEach, beforeEach, expect, test } from 'vitest'

let rig, agent, site
const renderers = async () => renderersOf((await rig.daemon()).pid).map(({ pid }) => pid)
const spares = async (used) => (await renderers()).filter((pid) => !used.includes(pid))

/** Every test begins after one lease has ended, with the process of the spare that followed it. */
let spare
beforeEach(async () => {
  rig = await createRig()
  agent = await rig.agent()
  site = await rig.serve({
    '/': '<body><script type="module" src="/app.js"></script>',
    '/app.js': 'document.body.append("first")',
  })
  const tab = await agent.acquire(site.url)
  await tab.evaluate('document.cookie = "used=1"; localStorage.used = 1; return 1')
  await until(async () => (await renderers()).length === 2, 'a spare beside the lease')
  const both = await renderers()
  await tab.release()
  await until(() => !both.every(isAlive), "the end of the lease's renderer")
  spare = both.find(isAlive)
})
afterEach(() => rig.close())

test('a lease takes the spare, which has loaded nothing and gets the app as it is now', async () => {
  expect(site.requests.filter(({ url }) => url === '/')).toHaveLength(1)
  site.routes['/app.js'] = 'document.body.append("edited")'
  const tab = await agent.acquire(site.url)
  const read = '[document.body.innerText, document.cookie, localStorage.length]'
  expect(await tab.evaluate(read)).toEqual(['edited', '', 0])
  process.kill(spare, 'SIGKILL')
  await expect.poll(async () => (await tab.look()).json.error?.code).toBe('LEASE_ENDED')
})

test('a spare that has crashed or hangs costs no lease', async () => {
  process.kill(spare, 'SIGKILL')
  const tab = await agent.acquire(site.url)
  expect(await tab.evaluate('document.body.innerText')).toBe('first')

  await until(async () => (await spares([spare])).length === 2, 'another spare')
  const frozen = await spares([spare])
  for (const pid of frozen) process.kill(pid, 'SIGSTOP')
  try {
    expect(await (await agent.acquire(site.url)).evaluate('document.body.innerText')).toBe('first')
  } finally {
    for (const pid of frozen.filter(isAlive)) process.kill(pid, 'SIGKILL')
  }
})

test('spares go with their browser', async () => {
  process.kill(browsersOf((await rig.daemon()).pid)[0].pid, 'SIGKILL')
  // Less than the time after which a browser counts as hanging.
  expect(await agent.tryAcquire(site.url, { waitMs: 25_000 })).toMatchObject({ ready: true })
})

test('a lease with options of its own gets them, and not the spare', async () => {
  const tab = await agent.acquire(site.url, { viewport: { width: 400, height: 500 } })
  expect(await tab.evaluate('innerWidth')).toBe(400)
  await tab.release()
  await expect.poll(renderers).toEqual([spare])
})

test.runIf(process.env.FULL)(
  'a burst leaves as many spares as it had leases, and one once idle',
  async () => {
    await Promise.all([1, 2, 3].map(() => agent.acquire(site.url)))
    const used = await renderers()
    await rig.releaseAll()
    await until(
      async () => (await renderers()).length === 3 && used.filter(isAlive).length <= 1,
      'three spares',
    )
    await expect.poll(async () => (await renderers()).length, { timeout: 60_000 }).toBe(1)
  },
)
