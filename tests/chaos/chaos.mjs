import { setTimeout as delay } from 'node:timers/promises'
import { audit } from './audit.mjs'
import { FAULTS } from './faults.mjs'
import { fileFlag, reviewFlags } from './flags.mjs'
import { Attempt } from './flow.mjs'
import { measureGrowth } from './growth.mjs'
import { Ledger } from './ledger.mjs'
import { FAULT_KINDS, planRun } from './plan.mjs'
import { World } from './world.mjs'

const FLOWS_PER_READING = 20
const FLOWS_PER_LINE = 100
/** Past this, more of the run would only repeat what is wrong. */
const MOST_VIOLATIONS = 50

/** Runs the seed's plan and reports on it. Aborting `signal` ends the run early, still with its audit. */
export async function runChaos({ seed, flows, faults, agents, signal, print = () => {} }) {
  const plan = planRun({ seed, flows, faults })
  const ledger = new Ledger(print)
  const { counts } = ledger
  const world = new World(ledger)
  const startedAt = performance.now()
  const seconds = () => Math.round((performance.now() - startedAt) / 1000)
  const isCutShort = () => signal?.aborted || ledger.violations.length >= MOST_VIOLATIONS
  let isStriking = true
  let growth

  /** As soon as the first daemon has gone, so that a long run need not be waited out. */
  function judgeGrowth() {
    if (growth) return
    growth = measureGrowth(world.firstDaemon?.output() ?? '')
    ledger.require(!growth?.grown.length, "the daemon's memory and handles are flat", growth)
  }

  function count(flow) {
    counts.flows++
    if (flow.isBroken) counts.brokenFlows++
    if (flow.route === 'one call') counts.oneCallFlows++
    if (flow.route === 'dashboard') counts.dashboardFlows++
    const isFirstDaemon = !ledger.faults.some(({ kind }) => kind === 'kill daemon')
    if (!isFirstDaemon) judgeGrowth()
    else if (counts.flows % FLOWS_PER_READING === 0)
      world.firstDaemon.process.stdin.write(`${counts.flows}\n`)
    if (counts.flows % FLOWS_PER_LINE === 0)
      print(`${seconds()} s: ${counts.flows} flows, ${ledger.faults.length} faults`)
  }

  /** An interrupted flow is begun again, as its agent would. Faults that are behind get plain flows to strike. */
  async function work(seat) {
    while (isStriking || (plan.flows.length > 0 && !isCutShort())) {
      const flow = plan.flows.shift() ?? {}
      await Promise.all([seat.replacing, seat.project.restarting])
      if (!(await new Attempt(world, seat).run(flow))) {
        if (flow.index !== undefined) plan.flows.unshift(flow)
        continue
      }
      count(flow)
      if (flow.flags) await fileFlag(world, seat.project, flow.index)
      if (flow.reviews) await reviewFlags(world, seat)
    }
  }

  async function strike() {
    const lasting = []
    for (const planned of plan.faults) {
      while (counts.flows < planned.afterFlows && !isCutShort()) await delay(25)
      if (isCutShort()) break
      lasting.push((await FAULTS[planned.kind](world, planned))?.lasting)
    }
    await Promise.all(lasting)
  }

  try {
    await world.start(agents)
    await Promise.all([strike().finally(() => (isStriking = false)), ...world.seats.map(work)])
    await audit(world)
  } catch (error) {
    ledger.require(false, 'the run comes to its end', error.stack)
  } finally {
    plan.flows.length = 0
    await world.close()
  }

  judgeGrowth()
  const timesOf = (kind) => ledger.faults.filter((fault) => fault.kind === kind).length
  const { projects = [] } = world
  return {
    seed,
    seconds: seconds(),
    ...counts,
    faults: Object.fromEntries(FAULT_KINDS.map((kind) => [kind, timesOf(kind)])),
    bystanders: ledger.judgeBystanders(),
    interruptions: ledger.interruptions,
    flags: projects.flatMap(({ flags }) => [...flags.values()]).filter((flag) => flag.isAcknowledged).length,
    savedFlows: projects.flatMap(({ savedFlows }) => savedFlows).length,
    growth,
    violations: ledger.violations,
  }
}
