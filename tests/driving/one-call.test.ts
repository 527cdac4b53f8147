import { readFileSync } from 'node:fs'
import { createRig } from '@reticle/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { answer, app, BRIEFLY, GO, NO_ERRORS, posted, text } from '../verdicts/fixtures.js'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
afterAll(() => rig.close())

const agent = await rig.sharedAgent()
const { url, requests } = await rig.serve({
  '/': app(`await post('/api/save'); show('Saved at ' + innerWidth)`),
  '/late': app(`setTimeout(() => { throw new Error('Too late') }, 2000)`),
  '/api/save': answer(201),
})
const act = async (input) => (await agent.call('reticle_act', { url, ...input })).json
const leased = async () => (await agent.sessions()).pool.leased
const release = (sessionId) => agent.tab(sessionId).release()
const saves = () => requests.filter(({ method }) => method === 'POST').length

test("a pass acquires with acquire's fields, saves a flow that replays, and releases", async () => {
  const checks = [posted('/api/save', { count: 1 }), text('Saved at 500')]
  const viewport = { width: 500, height: 400 }
  const reply = await act({ steps: [GO], expect: checks, viewport, save: 'save it' })
  expect(reply).toMatchObject({ ok: true, verdict: 'pass', done: 1, saved: { checks: 2 } })
  expect([reply.sessionId, await leased()]).toEqual([undefined, 0])
  expect(JSON.parse(readFileSync(reply.saved.file, 'utf8'))).toMatchObject({ viewport })
  expect((await agent.call('reticle_flow', { action: 'run' })).json).toMatchObject({
    verdict: 'pass',
    passed: 1,
  })
})

test('with no steps it judges the page, and with no checks it shows it', async () => {
  expect(await act({ expect: [text('Go'), NO_ERRORS] })).toMatchObject({ verdict: 'pass', done: 0 })
  const shown = await agent.call('reticle_act', { url })
  expect([shown.json.verdict, shown.text]).toEqual([undefined, expect.stringMatching(/button "Go" \[ref=/)])
  await release(shown.json.sessionId)
})

test('an error that a step has put off fails it', async () => {
  const reply = await act({ url: `${url}/late`, steps: [GO], expect: [NO_ERRORS], save: 'late' })
  expect(reply).toMatchObject({
    verdict: 'fail',
    failures: [{ observed: expect.stringContaining('Too late') }],
  })
  expect([reply.saved, reply.warnings]).toEqual([undefined, [expect.stringContaining('not saved')]])
  await release(reply.sessionId)
})

describe('a lease that is kept', () => {
  const FAILING = { expect: [text('Nowhere')], ...BRIEFLY }
  const PASSING = { steps: [GO], expect: [text('Saved')] }

  test.each([FAILING, { steps: [{ action: 'click', target: { text: 'Nowhere' } }], ...BRIEFLY }])(
    'only because it did not pass gives way to the next call',
    async (failing) => {
      const { sessionId } = await act(failing)
      expect((await act(PASSING)).verdict).toBe('pass')
      expect((await agent.tab(sessionId).look()).json.error).toMatchObject({
        code: 'LEASE_ENDED',
        message: expect.stringContaining('another agent was waiting'),
      })
    },
  )

  test.each([
    ['it has been used again', FAILING, true],
    ['the call asked for that', { ...PASSING, keep: true }, false],
  ])(
    'holds its slot when %s, and a queued call runs its steps only with its ticket',
    async (_why, input, looks) => {
      const { sessionId } = await act(input)
      if (looks) await agent.tab(sessionId).look()
      const before = saves()
      const queued = await act({ ...PASSING, waitMs: 300 })
      expect([queued.ready, queued.position, saves()]).toEqual([false, 1, before])
      await release(sessionId)
      expect((await act({ ...PASSING, ticket: queued.ticket })).verdict).toBe('pass')
      expect([saves(), await leased()]).toEqual([before + 1, 0])
    },
  )
})

test.each([
  [{ url: undefined, steps: [GO] }, 'give "url"'],
  [{ sessionId: 'lease-1', steps: [GO] }, '"url" is for a new tab'],
  [{ expect: [text('${var.NOBODY}')] }, 'has no value'],
  [{ steps: [GO], save: '../out' }, 'save'],
])('%j is refused before it takes a slot', async (input, cause) => {
  expect((await act(input)).error).toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: expect.stringContaining(cause),
  })
  expect(await leased()).toBe(0)
})
