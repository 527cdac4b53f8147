import { availableParallelism } from 'node:os'
import { createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const LEASES = 3 * availableParallelism()
const rig = await createRig({ RETICLE_MAX_CONTEXTS: String(LEASES) })
afterAll(() => rig.close())

const page = () =>
  rig.page(`<button onclick="fetch('/slow').then(() => this.after('Done'))">Go</button>`, {
    '/slow': (_request, response) => void setTimeout(() => response.end(), 8000),
  })
/** The first step lasts until all the calls have begun. */
const act = (tab) =>
  tab.act(
    [
      { action: 'evaluate', value: 'new Promise((end) => setTimeout(end, 1000))' },
      { action: 'click', target: { role: 'button', name: 'Go' } },
    ],
    { expect: [{ kind: 'text', contains: 'Done' }] },
  )

test('the default wait grows with the leases at work for each core, and not with idle ones', async () => {
  const tabs = await Promise.all(Array.from({ length: LEASES }, page))
  expect((await act(tabs[0])).verdict).toBe('fail')
  const verdicts = (await Promise.all(tabs.slice(1).map(act))).map(({ verdict }) => verdict)
  expect(verdicts).toEqual(Array(LEASES - 1).fill('pass'))
})
