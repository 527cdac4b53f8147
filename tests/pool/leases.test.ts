import { setTimeout as delay } from 'node:timers/promises'
import { sharedRig, renderersOf, signalIfAlive, until } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'

let rig, site, agent
beforeAll(async () => {
  // No rig-wide cap: each test's own agents set it.
  rig = await sharedRig({ RETICLE_MAX_CONTEXTS: undefined })
  site = await rig.serve({ '*': '<h1>Shop</h1><button onclick="for (;;);">Spin</button>' })
})
afterAll(() => rig.close())

const agents = []
async function agentWith(cap, env = {}) {
  const made = await rig.agent({ env: { RETICLE_MAX_CONTEXTS: String(cap), ...env } })
  agents.push(made)
  await expect.poll(async () => (await made.sessions()).pool.max).toBeGreaterThanOrEqual(cap)
  return made
}
const pool = async () => (await agent.sessions()).pool
const renderers = async () => renderersOf((await rig.daemon()).pid).map(({ pid }) => pid)

afterEach(async () => {
  await rig.releaseAll()
  await expect.poll(pool).toMatchObject({ leased: 0, queued: 0 })
  await Promise.all(agents.splice(0).map((made) => made.close()))
})

test('four leases on one connection, calls interleaved, share no cookie, storage or page', async () => {
  agent = await agentWith(4)
  const tabs = await Promise.all([0, 1, 2, 3].map((n) => agent.acquire(`${site.url}/${n}`)))
  await Promise.all(
    tabs.map((tab, n) =>
      tab.evaluate(`document.cookie = 'u${n}=1'; localStorage.u${n} = 1; sessionStorage.u${n} = 1; return 1`),
    ),
  )
  const read =
    '[location.pathname, document.cookie, ...Object.keys(localStorage), ...Object.keys(sessionStorage)]'
  expect(await Promise.all(tabs.map((tab) => tab.evaluate(read)))).toEqual(
    [0, 1, 2, 3].map((n) => [`/${n}`, `u${n}=1`, `u${n}`, `u${n}`]),
  )
  await tabs[0].release()
  expect(await (await agent.acquire(`${site.url}/next`)).evaluate(read)).toEqual(['/next', ''])
})

describe('at a cap of one', () => {
  test('the queue drains in order, and a ticket keeps its place', async () => {
    agent = await agentWith(1)
    const holder = await agent.acquire(site.url, { label: 'holder' })
    const first = await agent.tryAcquire(site.url, { waitMs: 0 })
    expect(first).toMatchObject({
      ready: false,
      position: 1,
      leased: 1,
      queued: 1,
      holders: [{ label: 'holder' }],
    })
    expect(first.hint).toContain('RETICLE_MAX_CONTEXTS')

    const served = []
    const takeTurn = async (name, extra) => {
      const tab = await agent.acquire(site.url, extra)
      served.push([name, tab.acquired.leased])
      await tab.release()
    }
    const turns = []
    for (const name of ['second', 'third']) {
      turns.push(takeTurn(name))
      await expect.poll(pool).toMatchObject({ queued: turns.length + 1 })
    }
    turns.push(takeTurn('first', { ticket: first.ticket }))
    await pool()
    await holder.release()
    await Promise.all(turns)
    expect(served).toEqual([
      ['first', 1],
      ['second', 1],
      ['third', 1],
    ])
    expect((await agent.tryAcquire(site.url, { ticket: first.ticket })).error.code).toBe('TICKET_EXPIRED')
  })

  test('an acquire cancelled in the queue, while its context is made, or while it loads leaves nothing behind', async () => {
    agent = await agentWith(1)
    let loading
    const slow = await rig.serve({ '/': (_request, response) => (loading = response) })
    const cancellable = (url) => {
      const abort = new AbortController()
      const call = agent
        .call('reticle_lease', { action: 'acquire', url }, { signal: abort.signal })
        .catch(() => {})
      return () => (abort.abort(), call)
    }
    const holder = await agent.acquire(site.url)
    const cancels = []
    for (let n = 1; n <= 3; n++) {
      cancels.push(cancellable(slow.url))
      await expect.poll(pool).toMatchObject({ queued: n })
    }
    const next = agent.acquire(site.url)

    await cancels[0]()
    await holder.release()
    await until(async () => (await pool()).leased === 1)
    loading = undefined
    await cancels[1]()
    await until(async () => (await pool()).queued === 1 && loading)
    await cancels[2]()

    const { sessionId } = await next
    expect((await agent.sessions()).sessions.map((session) => session.sessionId)).toEqual([sessionId])
    await expect.poll(() => loading.closed).toBe(true)
  })

  test("with a one-hour TTL, a killed agent's slot still reaches a waiter", async () => {
    agent = await agentWith(1)
    const doomed = await agentWith(1, { RETICLE_LEASE_TTL_MS: '3600000' })
    const { sessionId } = await doomed.acquire(site.url)
    const waiting = agent.acquire(site.url)
    await doomed.kill()
    expect((await waiting).acquired).toMatchObject({ ready: true, leased: 1 })
    expect((await agent.tab(sessionId).look()).json.error).toMatchObject({
      code: 'LEASE_ENDED',
      message: expect.stringContaining('disconnected'),
    })
  })

  test.runIf(process.env.FULL)(
    'a new connection carries on with a lease, which then no longer gives way',
    async () => {
      agent = await agentWith(1)
      const before = await agentWith(1)
      const { sessionId } = await before.acquire(site.url)
      await before.kill()
      const tab = agent.tab(sessionId)
      expect(await tab.evaluate('1 + 1')).toBe(2)
      const { ticket } = await agent.tryAcquire(site.url, { waitMs: 3600 })
      expect(await tab.evaluate('2 + 2')).toBe(4)
      await tab.release()
      await agent.acquire(site.url, { ticket })
    },
  )

  test.runIf(process.env.FULL)('a lease from "reticle call" lives by its TTL alone', async () => {
    agent = await agentWith(1)
    const { stdout } = await rig.cli([
      'call',
      'reticle_lease',
      JSON.stringify({ action: 'acquire', url: site.url }),
    ])
    const { ticket, holders } = await agent.tryAcquire(site.url, { waitMs: 3600 })
    expect(holders).toMatchObject([{ sessionId: JSON.parse(stdout).sessionId }])
    await agent.tab(holders[0].sessionId).release()
    await agent.acquire(site.url, { ticket })
  })
})

test('the highest cap of a connected client applies, and its fall ends no lease', async () => {
  agent = await agentWith(1)
  const generous = await agentWith(2)
  const tabs = [await agent.acquire(site.url), await agent.acquire(site.url)]
  await generous.close()
  await expect.poll(pool).toEqual({ leased: 2, queued: 0, max: 1 })
  expect(await Promise.all(tabs.map((tab) => tab.evaluate('1')))).toEqual([1, 1])
})

test('an idle lease is reaped, and a busy one is not', async () => {
  agent = await agentWith(2, { RETICLE_LEASE_TTL_MS: '1500' })
  let answer
  const gate = await rig.serve({ '/': '<p>Gate</p>', '/wait': (_request, response) => (answer = response) })
  let working
  // A machine that stalls between the acquire and the call has the lease reaped first, so it is taken again.
  while (!answer) {
    let isOver = false
    const busy = await agent.acquire(gate.url)
    working = busy
      .act({ action: 'evaluate', value: 'fetch("/wait").then((r) => r.text())' }, { timeoutMs: 40_000 })
      .finally(() => (isOver = true))
    await until(() => answer || isOver)
  }
  const idle = await agent.acquire(site.url)
  await expect.poll(pool).toMatchObject({ leased: 1 })
  expect((await idle.look()).json.error.message).toContain('RETICLE_LEASE_TTL_MS')
  answer.end('done')
  expect(await working).toMatchObject({ ok: true, value: 'done' })
})

test('a crashed page frees only its own slot', async () => {
  agent = await agentWith(2)
  const tabs = [await agent.acquire(site.url), await agent.acquire(site.url)]
  // Which process draws which tab is not known, so they are killed one at a time until a lease is lost.
  for (const pid of await renderers()) {
    signalIfAlive(pid, 'SIGKILL')
    const answers = await Promise.all(tabs.map((tab) => tab.act({ action: 'evaluate', value: '1' })))
    if (answers.some((answer) => answer.error)) break
  }
  await expect.poll(pool).toMatchObject({ leased: 1 })
  const answers = await Promise.all(tabs.map((tab) => tab.act({ action: 'evaluate', value: '1' })))
  expect(answers.filter((answer) => answer.ok)).toHaveLength(1)
  expect(answers.find((answer) => answer.error).error).toMatchObject({
    code: 'LEASE_ENDED',
    message: expect.stringContaining('crashed'),
  })
  expect((await agent.acquire(site.url)).acquired.leased).toBe(2)
})

test.runIf(process.env.FULL)('a page that crashes as it loads is not blamed on the dev server', async () => {
  agent = await agentWith(1)
  const { pid } = await rig.daemon()
  const crashing = await rig.serve({
    '/': async (_request, response) => {
      // A frozen process cannot commit the page that it is sent, so it dies in the middle of the load.
      const frozen = renderersOf(pid)
      for (const renderer of frozen) signalIfAlive(renderer.pid, 'SIGSTOP')
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Shop</h1>')
      await delay(500)
      for (const renderer of frozen) signalIfAlive(renderer.pid, 'SIGKILL')
    },
  })
  expect((await agent.tryAcquire(crashing.url)).error).toMatchObject({
    code: 'LEASE_ENDED',
    message: expect.stringContaining('crashed'),
  })
})

test('release aborts a call in progress, and is harmless twice', async () => {
  agent = await agentWith(1)
  const tab = await agent.acquire(site.url)
  const waiting = tab.assert({ kind: 'text', contains: 'Never' }, { timeoutMs: 45_000 })
  await pool()
  expect(await tab.release()).toEqual({ released: true, leased: 0, queued: 0 })
  expect((await waiting).error.code).toBe('LEASE_ENDED')
  expect(await tab.release()).toMatchObject({ released: true })
})

test('bad input gets its coded error and a next step, and costs no slot', async () => {
  agent = await agentWith(1)
  const gone = await rig.serve({})
  await gone.close()
  const { pid } = await rig.daemon()
  const acquire = (input) => agent.call('reticle_lease', { action: 'acquire', ...input })
  const misconfigured = await rig.agent({ env: { RETICLE_MAX_CONTEXTS: 'lots' } })
  const cases = [
    [() => acquire({ ulr: '/' }), 'INVALID_ARGUMENT', '"ulr"'],
    [() => agent.tab('lease-nope').look(), 'SESSION_NOT_FOUND', 'lease-nope'],
    [() => acquire({ url: gone.url }), 'APP_UNREACHABLE', 'ERR_CONNECTION_REFUSED'],
    [() => acquire({ url: 'about:blank' }), 'URL_NOT_ALLOWED', 'about:'],
    [() => acquire({ url: site.url, emulate: { timezoneId: 'Mars/Base' } }), 'INVALID_ARGUMENT', 'Mars/Base'],
    [() => acquire({ url: site.url, emulate: { permissions: ['fly'] } }), 'INVALID_ARGUMENT', 'fly'],
    [() => misconfigured.call('reticle_sessions'), 'INVALID_CONFIG', 'RETICLE_MAX_CONTEXTS is "lots"'],
  ]
  for (const [call, code, message] of cases) {
    expect(await call()).toMatchObject({
      isError: true,
      json: { error: { code, message: expect.stringContaining(message), hint: expect.stringMatching(/\w/) } },
    })
  }
  expect((await agent.acquire(site.url)).acquired.leased).toBe(1)
  expect((await rig.daemon()).pid).toBe(pid)
})
