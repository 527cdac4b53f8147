/** How many times slower than the usual slow call a bystander's may be beside a noisy page. */
const MOST_SLOWDOWN = 10

/** What the run did, and which invariants broke. */
export class Ledger {
  violations = []
  faults = []
  counts = {
    flows: 0,
    brokenFlows: 0,
    oneCallFlows: 0,
    dashboardFlows: 0,
    interrupted: 0,
    calls: 0,
    slowestCallMs: 0,
    mostLeases: 0,
  }
  /** How the interrupted work ended, by fault and error code. */
  interruptions = {}
  /** The times of calls on a lease, with no fault under way and with only noise. */
  #callMs = { quiet: [], besideNoise: [] }
  #print

  constructor(print) {
    this.#print = print
  }

  require(holds, invariant, details) {
    if (holds) return
    const violation = `${invariant}: ${JSON.stringify(details)}`
    this.violations.push(violation)
    this.#print(`BROKEN ${violation}`)
  }

  /** A fault may hurt one `agent`, one `project` or anyone, and at most `victims` times. */
  beginFault(kind, { agent, project, victims = Infinity } = {}) {
    const fault = { kind, agent, project, victims, from: Date.now(), to: Infinity }
    this.faults.push(fault)
    return () => (fault.to = Date.now())
  }

  /** The faults of these kinds that could have reached this agent or project since then. */
  faultsOn({ agent, project, since }, kinds) {
    return this.faults.filter(
      (fault) =>
        kinds.includes(fault.kind) &&
        fault.to >= since &&
        fault.victims > 0 &&
        (fault.agent ?? agent) === agent &&
        (fault.project ?? project) === project,
    )
  }

  noteSessionCall({ agent, since }, ms) {
    const during = this.faults.filter(({ to }) => to >= since)
    const noise = during.filter(({ kind }) => kind === 'noisy page')
    // Another agent's death or freezing costs this one nothing. Any other fault may slow it down.
    const isOthers = (fault) => fault.kind.endsWith('agent') && fault.agent !== agent
    if (during.every((fault) => noise.includes(fault) || isOthers(fault)))
      this.#callMs[noise.length ? 'besideNoise' : 'quiet'].push(ms)
  }

  /** Holds the slowest call beside a noisy page against the 99th percentile of the quiet ones. */
  judgeBystanders() {
    const { quiet, besideNoise } = this.#callMs
    const bystanders = {
      calls: besideNoise.length,
      slowestMs: besideNoise.reduce((most, ms) => Math.max(most, ms), 0),
      quietSlowMs: quiet.toSorted((a, b) => a - b)[Math.floor(quiet.length * 0.99)],
    }
    const isSlow = bystanders.slowestMs > MOST_SLOWDOWN * bystanders.quietSlowMs
    this.require(!isSlow, "a bystander's calls stay quick", bystanders)
    return bystanders
  }

  /** Work that went wrong must be down to a fault that can cause just that. */
  blame(work, outcome, kinds, details) {
    const suspects = this.faultsOn(work, kinds)
    const fault = suspects.find(({ victims }) => victims === Infinity) ?? suspects[0]
    const lately = this.faults.slice(-3).map(({ kind, from }) => `${kind} ${Date.now() - from} ms ago`)
    this.require(fault, 'an untouched agent gets the right result', { outcome, details, lately })
    if (!fault) return
    fault.victims--
    this.counts.interrupted++
    const key = `${fault.kind}: ${outcome}`
    this.interruptions[key] = (this.interruptions[key] ?? 0) + 1
  }
}
