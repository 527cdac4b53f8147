import { setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { DASHBOARD, readFlows } from '@reticle/testing'
import { blameReply } from './causes.mjs'

/** Long enough that a busy machine never turns a pass into a failure. */
const PATIENT_MS = 30_000
const TIMED = { isTimed: true }
const HANG_MS = 1000
const WAIT_MS = 20_000
/** What a one-call act waits for a slot is taken from the time of its steps. */
const ONE_CALL_WAIT_MS = 3000
/** Results mask any field that is named after cookies. */
const WHAT_PAGE_HOLDS = '({ served, jar: document.cookie, stored: Object.keys(localStorage) })'

const click = (name) => ({ action: 'click', target: { role: 'button', name } })
const order = (name) => [{ action: 'fill', target: { label: 'Name' }, value: name }, click('Order')]
const DASHBOARD_FLOW = readFlows().find(({ name }) => name === 'create-order')

/** One try at a flow, on a lease of its own. */
export class Attempt {
  static #count = 0
  name = `a${++Attempt.#count}`
  startedAt = Date.now()

  constructor(world, seat) {
    Object.assign(this, { world, seat, agent: seat.agent, project: seat.project })
  }

  /** Whether the flow came to its right verdict. */
  async run(flow) {
    const { world, seat, agent } = this
    const url = `/?attempt=${this.name}${flow.isBroken ? '&broken' : ''}`
    if (flow.route === 'dashboard') return this.#onDashboard()
    if (flow.route === 'one call') return this.#orderInOneCall(url, flow)
    let lease = {}
    do {
      const input = { action: 'acquire', url, waitMs: WAIT_MS, ticket: lease.ticket }
      lease = await world.call(agent, 'reticle_lease', input)
    } while (lease.ticket)
    if (!lease.ready) return this.#blame(lease)

    seat.sessionId = this.sessionId = lease.sessionId
    let isRight = false
    if (world.wantsHang) await this.#hang()
    else if (world.wantsNoise) return this.#makeNoise()
    else isRight = await this.#order(flow)
    await this.#release()
    return isRight
  }

  async #release() {
    this.seat.sessionId = undefined
    const released = await this.#call('reticle_lease', { action: 'release' })
    if (!released.released) this.#blame(released)
  }

  /** A lease that is kept after a failure may have given way already, so its release is not judged. */
  async #actInOneCall(input) {
    const { world, agent } = this
    let reply = {}
    do {
      const waiting = { waitMs: ONE_CALL_WAIT_MS, ticket: reply.ticket, timeoutMs: PATIENT_MS }
      reply = await world.call(agent, 'reticle_act', { ...input, ...waiting })
    } while (reply.ticket)
    const { sessionId } = reply
    world.ledger.require(reply.verdict !== 'pass' || !sessionId, 'a pass in one call keeps no lease', reply)
    if (sessionId) await world.call(agent, 'reticle_lease', { action: 'release', sessionId })
    return reply
  }

  async #orderInOneCall(url, { isBroken }) {
    const { name, project, world } = this
    const response = { projectId: project.id, jar: `${name}=1` }
    const expect = [
      { kind: 'text', contains: `Ordered for ${name}` },
      { kind: 'net', method: 'POST', url: '/order', status: 200, response, count: 1 },
    ]
    const reply = await this.#actInOneCall({ url, steps: order(name), expect })
    world.ledger.require(!isBroken || reply.verdict !== 'pass', 'a pass is true', { name, reply })
    return (!reply.error && reply.verdict === (isBroken ? 'fail' : 'pass')) || this.#blame(reply)
  }

  /** Its dev server is never killed, so no project's fault excuses it. */
  async #onDashboard() {
    this.project = this.world.dashboard
    const { url, steps } = DASHBOARD_FLOW
    const input = { url, project: DASHBOARD, steps: steps.slice(0, -1), expect: steps.at(-1).expect }
    const reply = await this.#actInOneCall(input)
    return reply.verdict === 'pass' || this.#blame(reply)
  }

  async #order({ index, isBroken, saves }) {
    const { name, project, world } = this
    const shown = [{ kind: 'text', contains: `Ordered for ${name}` }]
    const acted = await this.#call(
      'reticle_act',
      { steps: order(name), expect: shown, timeoutMs: PATIENT_MS },
      TIMED,
    )
    if (acted.verdict !== 'pass') return this.#blame(acted)

    const checks = [{ kind: 'net', method: 'POST', url: '/order', count: 1 }]
    const judged = await this.#call(
      'reticle_assert',
      { checks, timeoutMs: isBroken ? 500 : PATIENT_MS },
      TIMED,
    )
    world.ledger.require(!isBroken || judged.verdict !== 'pass', 'a pass is true', { name, judged })
    if (judged.verdict !== (isBroken ? 'fail' : 'pass')) return this.#blame(judged)

    if (saves) {
      const saved = await this.#call('reticle_flow', { action: 'save', name: `order-${index}-${name}` })
      if (!saved.saved) return this.#blame(saved)
      project.savedFlows.push({ name: `order-${index}-${name}`, file: saved.file, steps: saved.steps })
    }

    const read = { action: 'evaluate', value: WHAT_PAGE_HOLDS, timeoutMs: PATIENT_MS }
    const held = await this.#call('reticle_act', read, TIMED)
    if (held.error) return this.#blame(held)
    const own = { served: { projectId: project.id, jar: `${name}=1` }, jar: `${name}=1`, stored: [name] }
    world.ledger.require(isDeepStrictEqual(held.value, own), 'a lease sees only its own', { own, held })
    return true
  }

  async #hang() {
    const { wantsHang: onHung, ledger } = this.world
    this.world.wantsHang = undefined
    const end = ledger.beginFault('hang page', { agent: this.agent })
    const reply = await this.#call('reticle_act', {
      action: 'evaluate',
      value: 'for (;;);',
      timeoutMs: HANG_MS,
    })
    if (reply.error?.code !== 'PAGE_UNRESPONSIVE') this.#blame(reply)
    end()
    onHung()
  }

  /** The noise excuses nothing, and ends with the lease. */
  async #makeNoise() {
    const { world } = this
    const { noise, ms, onBegun } = world.wantsNoise
    world.wantsNoise = undefined
    const visit = { action: 'navigate', value: world.noisySite.urlOf(noise), timeoutMs: PATIENT_MS }
    const arrived = await this.#call('reticle_act', visit)
    if (arrived.error) this.#blame(arrived)
    const end = world.ledger.beginFault('noisy page')
    // The page may never be still enough to answer, and the release then ends this call.
    const starting = this.#call('reticle_act', { action: 'evaluate', value: 'void setTimeout(start)' })
    onBegun()
    await delay(ms)
    await this.#release()
    await starting
    end()
    return false
  }

  #call(tool, input, options) {
    return this.world.call(this.agent, tool, { sessionId: this.sessionId, ...input }, options)
  }

  /** A fault that was over before this lease's page opened is no excuse. */
  #blame(reply) {
    const { world, agent, project } = this
    const since = (this.sessionId && world.witness.openedAt.get(this.name)) || this.startedAt
    blameReply(world.ledger, { agent, project, since }, reply)
    return false
  }
}
