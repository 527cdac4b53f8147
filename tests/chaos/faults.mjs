import { setTimeout as delay } from 'node:timers/promises'
import { browsersOf, listProcesses, NOISES, renderersOf, signalIfAlive, until } from '@reticle/testing'
import { pick } from './plan.mjs'
import { CAP, LEASE_TTL_MS } from './world.mjs'

async function kill(pid) {
  signalIfAlive(pid, 'SIGKILL')
  await until(() => !listProcesses().some((entry) => entry.pid === pid), `process ${pid} to die`)
}

/** Mostly an agent that holds a lease, as it has the most to leave behind. */
function chooseSeat({ seats }, { who, how }) {
  const isWanted = ({ isFrozen, sessionId }) => !isFrozen && (sessionId || how > 0.75)
  return until(() => pick(seats.filter(isWanted), who), 'an agent to strike')
}

/** Only ever a process that descends from this run's own daemon. */
function chooseProcess(world, list, who) {
  return until(async () => {
    const { pid } = await world.rig.daemon()
    world.noteOffspring(pid)
    return pick(list(pid), who)?.pid
  }, 'a process to kill')
}

/** Each resolves when the next may begin, with `lasting` if it goes on beside the later ones. */
export const FAULTS = {
  async 'kill agent'(world, planned) {
    const seat = await chooseSeat(world, planned)
    // It never ends: this agent stays dead, and another takes its seat.
    world.ledger.beginFault('kill agent', { agent: seat.agent })
    seat.sessionId = undefined
    await (seat.replacing = seat.agent.kill().then(() => world.seatAgent(seat)))
  },

  async 'freeze agent'(world, planned) {
    const seat = await chooseSeat(world, planned)
    const { agent } = seat
    const end = world.ledger.beginFault('freeze agent', { agent })
    seat.isFrozen = true
    signalIfAlive(agent.child.pid, 'SIGSTOP')
    const thaw = () => {
      signalIfAlive(agent.child.pid, 'SIGCONT')
      seat.isFrozen = false
      end()
    }
    const outlastsLease = planned.how < 0.15
    return { lasting: delay(outlastsLease ? LEASE_TTL_MS + 2000 : 500 + planned.how * 3000).then(thaw) }
  },

  async 'crash page'(world, { who }) {
    const pid = await chooseProcess(world, renderersOf, who)
    const end = world.ledger.beginFault('crash page', { victims: 1 })
    await kill(pid)
    end()
  },

  /** The next agent to get a lease does it. */
  'hang page': (world) => new Promise((resolve) => (world.wantsHang = resolve)),

  /** The next agent to get a lease does it. Each kind of noise has its turn. */
  'noisy page'(world, { how }) {
    const noises = Object.keys(NOISES)
    const noise = noises[world.noiseCount++ % noises.length]
    return new Promise((onBegun) => (world.wantsNoise = { noise, ms: 1500 + how * 2500, onBegun }))
  },

  async 'kill browser'(world, { who }) {
    const pid = await chooseProcess(world, browsersOf, who)
    const end = world.ledger.beginFault('kill browser', { victims: CAP })
    await kill(pid)
    end()
  },

  async 'kill dev server'(world, { who }) {
    const project = pick(world.projects, who)
    const end = world.ledger.beginFault('kill dev server', { project })
    await (project.restarting = project.server.stop('SIGKILL').then(() => world.startDevServer(project)))
    end()
  },

  async 'kill daemon'(world) {
    await until(() => world.seats.some(({ sessionId }) => sessionId) && world.witness.livePages(), 'a lease')
    const { pid } = await world.rig.daemon()
    world.noteOffspring(pid)
    const end = world.ledger.beginFault('kill daemon')
    await kill(pid)
    // Until then an adapter may not have seen its socket close, and cannot know what became of a call.
    await world.rig.daemon()
    end()
  },
}
