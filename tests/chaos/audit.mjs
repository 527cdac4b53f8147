import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS } from '@reticle/core'
import { listProcesses, until } from '@reticle/testing'

const REPLAYED_FLOWS = 3

/** Ending takes a moment, so this waits for `read` to list nothing. */
async function requireNone(ledger, invariant, read) {
  let left
  const isGone = async () => (left = await read()).length === 0
  await until(isGone).catch((error) => ledger.require(false, invariant, left ?? error.message))
}

async function auditFlags(world, { agent, project }) {
  const mayBeDropped = ({ isResolved }) => isResolved && project.flags.size > LIMITS.flags
  for (const [id, record] of project.flags) {
    if (!record.isAcknowledged || mayBeDropped(record)) continue
    const reply = await world.call(agent, 'reticle_session', { action: 'review', id })
    world.ledger.require(reply.flags?.[0]?.note === record.note, 'no flag is lost', { id, reply })
  }
}

async function auditFlows(world, { agent, project }) {
  const { ledger } = world
  for (const { file, steps } of project.savedFlows) {
    const isWhole = existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).steps.length === steps
    ledger.require(isWhole, 'no saved flow is lost', { file })
  }
  const names = project.savedFlows.slice(0, REPLAYED_FLOWS).map(({ name }) => name)
  if (names.length === 0) return
  let reply = await world.call(agent, 'reticle_flow', { action: 'run', names })
  while (reply.runId && !reply.verdict)
    reply = await world.call(agent, 'reticle_flow', { action: 'run', runId: reply.runId })
  ledger.require(reply.passed === names.length, 'a saved flow replays', reply)
}

function readLog(home) {
  return ['daemon.log.1', 'daemon.log']
    .map((name) => join(home, name))
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean))
    .map((line) => JSON.parse(line))
}

/** With the agents at rest: nothing is lost, and nothing is left. */
export async function audit(world) {
  const { ledger, rig, seats, projects, witness } = world
  for (const project of projects) {
    const seat = seats.find((candidate) => candidate.project === project)
    await auditFlags(world, seat)
    await auditFlows(world, seat)
  }
  await requireNone(ledger, 'no slot or context is left', async () => {
    const { pool, sessions } = await seats[0].agent.sessions()
    const leases = sessions.filter(({ leased }) => leased).length
    const counts = { slots: pool.leased, queued: pool.queued, leases, pages: witness.livePages() }
    return Object.entries(counts).filter(([, count]) => count > 0)
  })

  world.noteOffspring((await rig.daemon()).pid)
  await Promise.all([
    ...seats.map(({ agent }) => agent.close()),
    ...[...projects, world.dashboard].map(({ server }) => server.stop()),
  ])
  await rig.cli(['stop'])
  const log = readLog(rig.home)
  const daemons = log.filter(({ event }) => event === 'listening').map(({ pid }) => pid)
  const kills = ledger.faults.filter(({ kind }) => kind === 'kill daemon').length
  ledger.require(daemons.length === kills + 1, 'one daemon follows each that is killed', { daemons, kills })
  const faults = log.filter(({ event }) => event === 'fault')
  ledger.require(faults.length === 0, 'the daemon logs no fault of its own', faults.slice(0, 5))
  await requireNone(ledger, 'no process is left', () =>
    listProcesses().filter(
      ({ pid, command }) =>
        world.offspring.get(pid) === command ||
        command.includes(rig.root) ||
        (daemons.includes(pid) && command.includes('daemon')),
    ),
  )
  const left = readdirSync(world.temp)
  ledger.require(left.length === 0, 'no temp folder is left', left)
}
