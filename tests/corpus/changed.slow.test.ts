import { afterAll, expect, test } from 'vitest'
import { selectForBugs } from '../../bench/corpus/changed.mjs'
import { APPS, createCorpusRig } from '../../bench/corpus/corpus.mjs'

const rig = await createCorpusRig()
afterAll(() => rig.close())

test.each(APPS)(
  'changed takes the flow of each bug of $name, and skips others',
  { timeout: 400_000 },
  async (app) => {
    const { results, unrecorded } = await selectForBugs(rig, app, app.bugs)
    expect(results.filter(({ wronglySkipped }) => wronglySkipped.length).map(({ bug }) => bug.id)).toEqual([])
    expect(unrecorded).toEqual([])
    expect(results.some(({ taken }) => taken.length <= app.flows.length / 2)).toBe(true)
  },
)
