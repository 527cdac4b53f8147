import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LIMITS } from '@reticle/core'
import {
  createRig,
  DASHBOARD,
  DASHBOARD_PASSWORD,
  descendantsOf,
  RETICLE_BIN,
  serveNoisyPages,
  startDashboard,
} from '@reticle/testing'
import { startWitness } from './witness.mjs'

export const CAP = 4
export const LEASE_TTL_MS = 20_000
/** For a reply to cross two pipes on a busy machine. */
const DELIVERY_MS = 2000

const beside = (name) => new URL(name, import.meta.url)

/** The processes of one run, in a home and a temp folder of their own. */
export class World {
  /** A seat outlives the agents that are killed in it. */
  seats = []
  /** The commands of the daemons' descendants, by pid. */
  offspring = new Map()
  noiseCount = 0

  constructor(ledger) {
    this.ledger = ledger
  }

  async start(agents) {
    const rig = (this.rig = await createRig({
      RETICLE_MAX_CONTEXTS: String(CAP),
      RETICLE_LEASE_TTL_MS: String(LEASE_TTL_MS),
      RETICLE_VAR_PASSWORD: DASHBOARD_PASSWORD,
    }))
    mkdirSync((this.temp = rig.env.TMPDIR = join(rig.root, 'tmp')))
    this.witness = await startWitness(this.ledger, CAP)
    this.noisySite = await serveNoisyPages()
    const probe = ['--expose-gc', '--import', beside('daemon-probe.mjs').href]
    this.firstDaemon = rig.spawn(process.execPath, [...probe, RETICLE_BIN, 'daemon'])
    await rig.daemon()
    this.projects = ['shop', 'blog'].map((id) => ({
      id,
      folder: rig.folder({ 'package.json': '{}', '.reticle.json': JSON.stringify({ projectId: id }) }),
      savedFlows: [],
      flags: new Map(),
    }))
    this.seats = Array.from({ length: agents }, (_, index) => ({ project: this.projects[index % 2] }))
    await Promise.all([
      ...this.projects.map((project) => this.startDevServer(project)),
      ...this.seats.map((seat) => this.seatAgent(seat)),
    ])
    // From Node 22 on, Vite would leave its compiled code in the temp folder.
    this.dashboard = await startDashboard(rig, { env: { NODE_DISABLE_COMPILE_CACHE: '1' } })
    // Vite may bundle dependencies at the first visit, and reload the page when it has.
    const visit = await this.seats[0].agent.acquire(this.dashboard.url, { project: DASHBOARD })
    await visit.assert({ kind: 'element', target: { label: 'Email' } }, { timeoutMs: 40_000 })
    await visit.release()
  }

  /** Each start takes a new port, so the agents must follow the app. */
  async startDevServer(project) {
    const args = [fileURLToPath(beside('dev-server.mjs')), project.id, this.witness.url]
    project.server = this.rig.spawn(process.execPath, args, { cwd: project.folder })
    project.url = (await project.server.waitFor(/Announced (\S+)\n/))[1]
  }

  async seatAgent(seat) {
    seat.agent = await this.rig.agent({ cwd: seat.project.folder })
  }

  noteOffspring(daemonPid) {
    for (const { pid, command } of descendantsOf(daemonPid)) this.offspring.set(pid, command)
  }

  /** A tool's JSON reply. No reply at all is the error `NO_REPLY`. `isTimed` marks one that waits for no slot. */
  async call(agent, tool, input, { isTimed = false } = {}) {
    const { ledger } = this
    const since = Date.now()
    const reply = await agent.call(tool, input).then(
      ({ json }) => json,
      ({ message }) => ({ error: { code: 'NO_REPLY', message } }),
    )
    const ms = Date.now() - since
    ledger.counts.calls++
    if (ledger.faultsOn({ agent, since }, ['kill agent', 'freeze agent']).length === 0) {
      ledger.counts.slowestCallMs = Math.max(ledger.counts.slowestCallMs, ms)
      ledger.require(ms <= LIMITS.callMs + DELIVERY_MS, 'every call is answered in time', { tool, ms })
    }
    if (isTimed) ledger.noteSessionCall({ agent, since }, ms)
    if (reply.leased !== undefined) {
      ledger.counts.mostLeases = Math.max(ledger.counts.mostLeases, reply.leased)
      ledger.require(reply.leased <= CAP, 'the cap holds', reply)
    }
    return reply
  }

  async close() {
    this.witness?.close()
    await Promise.all([this.rig?.close(), this.noisySite?.close()])
  }
}
