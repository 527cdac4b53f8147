import { afterAll, test } from 'vitest'
import { APPS, createCorpusRig, isFault, runBugs } from '../../bench/corpus/corpus.mjs'
import { describeBug } from '../../bench/corpus/report.mjs'

// Longer than the default, so that a loaded machine does not stop a flow before its bug.
const timeoutMs = 10_000
const rig = await createCorpusRig()
afterAll(() => rig.close())

test.concurrent.for(APPS)(
  'every bug in $name that is expected to be caught stops its flow at the right step',
  { timeout: 1_800_000 },
  async (app, { expect }) => {
    const bugs = app.bugs.filter((bug) => !bug.beyond)
    const results = await runBugs(rig, app, bugs, { timeoutMs })
    expect(results).toHaveLength(bugs.length)
    expect(results.filter(isFault).map(describeBug)).toEqual([])
    const unknown = results.filter(({ result }) => result === 'unknown').map(({ bug }) => bug.id)
    // Their toasts dismiss themselves within the timeout.
    expect(['toast-before-save', 'brief-toast-over-failure']).toEqual(expect.arrayContaining(unknown))
  },
)
