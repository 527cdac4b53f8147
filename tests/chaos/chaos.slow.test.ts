import { expect, test } from 'vitest'
import { runChaos } from './chaos.mjs'
import { measureGrowth } from './growth.mjs'
import { FAULT_KINDS, planRun } from './plan.mjs'

const SHORT = { seed: 1, flows: 40, faults: FAULT_KINDS.length, agents: 8 }

test.skipIf(process.platform === 'win32')(
  `no invariant breaks under one fault of each kind (seed ${SHORT.seed})`,
  async () => {
    const report = await runChaos(SHORT)
    expect(report.violations).toEqual([])
    expect(report.faults).toEqual(Object.fromEntries(FAULT_KINDS.map((kind) => [kind, 1])))
    expect(report.flows).toBeGreaterThanOrEqual(SHORT.flows)
    expect(report.mostLeases).toBe(4)
    for (const count of [
      'interrupted',
      'brokenFlows',
      'oneCallFlows',
      'dashboardFlows',
      'flags',
      'savedFlows',
    ])
      expect(report[count], count).toBeGreaterThan(0)
  },
  400_000,
)

test('a seed decides the plan', () => {
  expect(planRun(SHORT)).toEqual(planRun(SHORT))
  expect(planRun({ ...SHORT, seed: 2 })).not.toEqual(planRun(SHORT))
})

test('a leak of 10 kB a flow counts as growth', () => {
  const readings = Array.from({ length: 60 }, (_, index) => {
    const flows = index * 20
    return `reading ${JSON.stringify({ flows, heapMb: 60 + flows / 100, rssMb: 200, descriptors: 50, handles: 40 })}`
  })
  expect(measureGrowth(readings.join('\n')).grown).toEqual(['heapMb'])
})
