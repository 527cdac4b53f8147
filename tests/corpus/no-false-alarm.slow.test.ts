// `test:all` runs this file by itself. Eight leases fill two cores, and beside another file a toast can be gone unseen.
import { afterAll, expect, test } from 'vitest'
import { APPS, createCorpusRig, runClean } from '../../bench/corpus/corpus.mjs'
import { describeAlarm } from '../../bench/corpus/report.mjs'

const rig = await createCorpusRig()
afterAll(() => rig.close())

test.each(APPS)(
  'every intent flow passes on a clean $name, eight at once',
  { timeout: 600_000 },
  async (app) => {
    const results = await runClean(rig, app, 2, { timeoutMs: 30_000 })
    expect(results).toHaveLength(2 * app.flows.length)
    expect(results.filter(({ outcome }) => outcome !== 'pass').map(describeAlarm)).toEqual([])
  },
)
