import { expect, test } from 'vitest'
import { APPS, classify, flowOf } from '../../bench/corpus/corpus.mjs'
import { dashboard } from '../../bench/corpus/dashboard/app.mjs'
import { patchedFiles } from '../../bench/corpus/variant.mjs'

test('no two bugs share an id', () => {
  const ids = APPS.flatMap(({ bugs }) => bugs.map(({ id }) => id))
  expect(new Set(ids).size).toBe(ids.length)
})

test.each(APPS)('every bug still applies to $name, and names a step of its flow or a reason', (app) => {
  for (const bug of app.bugs) {
    expect(patchedFiles(app.source, bug).size, bug.id).toBeGreaterThan(0)
    expect(flowOf(app, bug).steps[bug.step] ?? bug.beyond, bug.id).toBeTruthy()
  }
})

test.each([
  ['nowhere', 'no such text', /"stale" no longer applies: src\/api.ts has 0 matches/],
  ['in several places', 'response', /"stale" no longer applies: src\/api.ts has \d+ matches/],
])('an edit that matches %s is refused', (_where, find, message) => {
  expect(() =>
    patchedFiles(dashboard.source, { id: 'stale', edits: [{ file: 'src/api.ts', find, replace: '' }] }),
  ).toThrow(message)
})

test.each([
  [{ step: 3 }, { outcome: 'fail', step: 3 }, 'caught'],
  [{ step: 3 }, { outcome: 'NOT_ACTIONABLE', step: 3 }, 'caught'],
  [{ step: 3 }, { outcome: 'pass' }, 'false pass'],
  [{ step: 3 }, { outcome: 'fail', step: 4 }, 'false pass'],
  [{ step: 3 }, { outcome: 'fail', step: 2 }, 'unexplained'],
  [{ step: 3 }, { outcome: 'unknown', step: 3 }, 'unknown'],
  [{ step: 3 }, { outcome: 'LEASE_ENDED', step: 3 }, 'unexplained'],
  [{ beyond: 'a colour' }, { outcome: 'pass' }, 'missed'],
  [{ beyond: 'a colour' }, { outcome: 'fail', step: 1 }, 'unexplained'],
])('a bug %j whose flow ends %j counts as %s', (bug, ending, result) => {
  expect(classify(bug, ending)).toBe(result)
})
