import { commitBase, createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { click, proofApp, proved, text, unknown, unproved } from './proof-app.js'
import { SHOP } from './shop.js'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
const { copy, agent, act, proofOf, was } = await proofApp(rig, SHOP)
afterAll(async () => {
  await copy.remove()
  await rig.close()
})

const wrongTotal = was('price.js', '2 + 3', '2 * 3')
const total = text('Total: 5')

test('a one-call act is proved at the check that fails on the base, at a cap of 1', async () => {
  commitBase(copy.folder, wrongTotal)
  const reply = await act({ expect: [text('Shop'), total] })
  expect(reply).toMatchObject({
    verdict: 'pass',
    proof: { ...proved(/fails on HEAD.*Total: 5/), check: total },
  })
  expect(await agent.sessions()).toMatchObject({ sessions: [] })
})

test('a kept lease lends its slot to the replay, and is still there afterwards', async () => {
  commitBase(copy.folder, wrongTotal)
  const reply = await act({ expect: [text('Shop')], keep: true })
  expect(reply).toMatchObject({ verdict: 'pass', proof: unproved })
  const tab = agent.tab(reply.sessionId)
  expect(await tab.assert(total)).toMatchObject({ verdict: 'pass' })
  await tab.release()
})

test('a base that does not compile is unknown', async () => {
  const proof = await proofOf({ 'price.js': 'export const total = (' }, [total])
  expect(proof).toMatchObject(unknown(/price\.js does not compile there/))
})

test('prove needs a new tab and a check, and a failure has no proof', async () => {
  const refused = await agent.call('reticle_act', {
    sessionId: 'lease-1',
    steps: [click('Add')],
    prove: true,
  })
  expect(refused.json.error.message).toContain('"prove" is for a new tab')
  const [unchecked, failed] = [await act({}), await act({ expect: [text('No')] })]
  expect(unchecked.warnings).toEqual([expect.stringContaining('nothing to prove')])
  expect([failed.verdict, failed.proof]).toEqual(['fail', undefined])
  await agent.tab(failed.sessionId).release()
})
