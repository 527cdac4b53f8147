import { readFileSync } from 'node:fs'
import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { draft, RawTab } from './raw-tab.js'

const rig = await sharedRig()
afterAll(() => rig.close())

test('a tab whose SDK does not number its work gets no verdict, is told to update, and still files flags', async () => {
  const agent = await rig.sharedAgent()
  const tab = await RawTab.open((await rig.daemon()).port)
  const asserting = agent
    .tab(tab.greeting.sessionId)
    .assert({ kind: 'console', level: 'error', absent: true })
  const { id } = await tab.next('request')
  tab.send({ type: 'answer', id, result: { now: Date.now(), findings: [], requests: [], pending: [] } })
  expect((await asserting).error).toMatchObject({
    code: 'VERSION_MISMATCH',
    hint: expect.stringContaining('update'),
  })
  const [flagId] = await tab.file(draft())
  tab.send({ type: 'withdraw', flagId })
  await expect.poll(() => tab.flags).toEqual([])
  await tab.close()
})

test('a flag as the first SDK files it reaches an agent whole', async () => {
  const sample = JSON.parse(readFileSync(new URL('../formats/flag-sample01.json', import.meta.url), 'utf8'))
  const { note, url, viewport, element, steps } = sample
  const project = 'first-sdk'
  const tab = await RawTab.open((await rig.daemon()).port, { projectId: project })
  const [id] = await tab.file(draft({ note, url, viewport, element, steps }))
  const agent = await rig.sharedAgent()
  const { json } = await agent.call('reticle_session', { action: 'review', project })
  expect(json.flags).toEqual([{ id, note, url, viewport, element, steps, errors: [] }])
  await agent.call('reticle_session', { action: 'resolve', id, project })
  await tab.close()
})
