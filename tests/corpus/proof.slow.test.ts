import { afterAll, expect, test } from 'vitest'
import { createCorpusRig } from '../../bench/corpus/corpus.mjs'
import { dashboard } from '../../bench/corpus/dashboard/app.mjs'
import { proveFixes } from '../../bench/corpus/proof.mjs'

const rig = await createCorpusRig()
afterAll(() => rig.close())

test("a fix is proved by its feature's flow, and not by another's", async () => {
  const bugs = dashboard.bugs.filter(({ id }) => ['double-submit', 'broken-import'].includes(id))
  expect(await proveFixes(rig, dashboard, bugs)).toMatchObject([
    { own: { result: 'proved', proof: { step: 10 } }, other: { result: 'unproved' } },
    { own: { result: 'does not compile' } },
  ])
}, 240_000)
