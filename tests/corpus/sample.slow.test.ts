import { afterAll, expect, test } from 'vitest'
import { createCorpusRig, runBugs } from '../../bench/corpus/corpus.mjs'
import { dashboard } from '../../bench/corpus/dashboard/app.mjs'
import { describeBug } from '../../bench/corpus/report.mjs'

const rig = await createCorpusRig()
afterAll(() => rig.close())

test('one dev server serves each bug in turn, and takes the one before out', async () => {
  // The second is in the same flow as the first, and at a later step, so it is reached only if the first is gone.
  const bugs = ['cents-as-dollars', 'error-at-load'].map((id) => dashboard.bugs.find((bug) => bug.id === id))
  const results = await runBugs(rig, { ...dashboard, lanes: 1 }, bugs, { timeoutMs: 6000 })
  expect(results.map(describeBug)).toEqual([
    expect.stringMatching(/^caught +cents-as-dollars .*\$1,515,550\.00/),
    expect.stringMatching(/^caught +error-at-load .*reading 'track'/),
  ])
})
