import { LIMITS } from '@reticle/core'
import { createRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const rig = await createRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const SLOWLY = { timeoutMs: 40_000 }

test('a page that logs in a loop is slowed, and no line is dropped', async () => {
  const lines = LIMITS.consoleBurstLines + 2 * LIMITS.consoleLinesASecond
  const tab = await rig.page('<h1>Loud</h1>')
  const loop = `const start = performance.now()
    for (let line = 0; line < ${lines}; line++) console.log('again')
    return performance.now() - start`
  const expected = [{ kind: 'console', contains: 'again', count: lines }]
  const reply = await tab.act({ action: 'evaluate', value: loop }, { ...SLOWLY, expect: expected })
  expect(reply.verdict).toBe('pass')
  expect(reply.value).toBeGreaterThan(1900)
})

test('a page that floods the console with long lines loses its lease, and another keeps its own', async () => {
  const [loud, other] = await Promise.all([rig.page('<h1>Loud</h1>'), rig.page('<h1>Other</h1>')])
  const flood = `void setInterval(() => console.log('x'.repeat(2 ** 21)), 20)`
  await loud.act({ action: 'evaluate', value: flood }, SLOWLY)
  await expect
    .poll(async () => (await loud.observe({ what: 'signals' })).error, { timeout: 60_000 })
    .toMatchObject({ code: 'LEASE_ENDED', message: expect.stringContaining('flooded the console') })
  expect((await other.assert({ kind: 'text', contains: 'Other' }, SLOWLY)).verdict).toBe('pass')
})
