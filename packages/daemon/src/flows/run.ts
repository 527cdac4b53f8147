import { randomBytes } from 'node:crypto'
import { EventEmitter, once, setMaxListeners } from 'node:events'
import {
  proofOfRun,
  ReticleError,
  type FleetRun,
  type Flow,
  type FlowProgress,
  type FlowResult,
  type ToolReply,
} from '@reticle/core'
import { fold, PAGE_CONTENT } from '../checks/wording.js'
import { Deadline } from '../deadline.js'
import { prove } from '../proof/prove.js'
import { keepVerdict, type RunOrigin } from './keep-verdict.js'
import type { Plan } from './plan.js'
import { runJob, type FlowCall, type JobOutcome } from './run-job.js'

const FAILURES_SHOWN = 10
const CHECKS_SHOWN = 3
const NAMES_SHOWN = 100
const WARNINGS_SHOWN = 10
/** The longest that a timer can be set for. A run's own steps are what bound it. */
const UNBOUNDED_MS = 2 ** 31 - 1

/** One cause often fails every check of a step, and the first failure is the one that names it. */
function briefly({ ms, failures, ...result }: FlowResult): object {
  const more = (failures?.length ?? 0) - CHECKS_SHOWN
  return { ...result, failures: failures?.slice(0, CHECKS_SHOWN), moreFailures: more > 0 ? more : undefined }
}

/** A suite on its way through the pool. It outlives the call that started it. */
export class Run {
  readonly id = `run-${randomBytes(4).toString('hex')}`
  readonly finished: Promise<void>
  readonly #plan: Plan
  readonly #total: number
  readonly #origin: RunOrigin
  readonly #startedAt = Date.now()
  readonly #isStreamed: boolean
  readonly #results: FlowResult[] = []
  readonly #unsent: FlowProgress[] = []
  readonly #changes = new EventEmitter<{ result: [] }>().setMaxListeners(0)
  readonly #cancellation = new AbortController()
  #running = 0

  constructor(plan: Plan, call: FlowCall, isStreamed: boolean) {
    this.#plan = plan
    this.#total = plan.jobs.length + plan.refused.length
    this.#isStreamed = isStreamed
    this.#origin = { ...plan.origin, runId: this.id }
    setMaxListeners(0, this.#cancellation.signal)
    for (const result of plan.refused) this.#record({ result })
    const deadline = new Deadline(UNBOUNDED_MS, this.#cancellation.signal)
    this.finished = this.#fanOut(plan, { ...call, deadline, progress: () => {} })
  }

  progress(): FleetRun {
    const { projectId, checkout } = this.#origin.place
    const passed = this.#results.filter(({ verdict }) => verdict === 'pass').length
    const notPassed = this.#results.length - passed
    return {
      id: this.id,
      projectId,
      checkout,
      total: this.#total,
      passed,
      notPassed,
      startedAt: this.#startedAt,
    }
  }

  cancel(why: string): void {
    this.#cancellation.abort(
      new ReticleError('CANCELLED', `The run was cancelled because ${why}.`, 'Run it again.'),
    )
  }

  /** Waits for the end, or says how far the run has come. Cancelling the call cancels the run. */
  async collect(call: FlowCall, deadline: Deadline): Promise<ToolReply> {
    const report = (): void => {
      for (const progress of this.#unsent.splice(0)) {
        const { result, done, total } = progress
        call.progress(
          `${done}/${total} ${result.flow}: ${result.verdict}`,
          this.#isStreamed ? progress : undefined,
        )
      }
    }
    this.#changes.on('result', report)
    try {
      report()
      await deadline.race(this.finished, () => undefined)
    } catch (error) {
      this.cancel('its call was')
      throw error
    } finally {
      this.#changes.off('result', report)
    }
    this.#cancellation.signal.throwIfAborted()
    const json = { ...this.#summary(), ...this.#plan.selected }
    const hasPassed = 'verdict' in json && json.verdict === 'pass'
    return { json: { ...json, change: hasPassed ? await this.#plan.change.summary() : undefined } }
  }

  /** Only one flow waits in the queue at a time, so an interactive acquire is never behind a whole suite. */
  async #fanOut({ jobs, change, proving }: Plan, call: FlowCall): Promise<void> {
    const toProve: [JobOutcome, Flow][] = []
    const outcomes: Promise<void>[] = []
    for (const job of jobs) {
      if (call.deadline.signal.aborted) break
      const slot = new EventEmitter<{ taken: [] }>()
      const taken = once(slot, 'taken')
      let hasSlot = false
      const onSlot = (): void => {
        hasSlot = true
        this.#running++
        slot.emit('taken')
      }
      const outcome = runJob(job, call, { onSlot, change, wantsScreenshot: this.#isStreamed }).then(
        (ended) => {
          // One round of a flow says all that its proof can.
          if (proving && ended.passed && (job.round ?? 1) === 1) return void toProve.push([ended, job.flow])
          if (hasSlot) this.#running--
          this.#record(ended, job.flow)
        },
      )
      outcomes.push(outcome)
      await Promise.race([taken, outcome])
    }
    await Promise.all(outcomes)
    await this.#proveAll(toProve, proving?.base, call)
  }

  /** Only once every flow has its verdict, so that nothing which the base's code writes can change one. */
  async #proveAll(outcomes: [JobOutcome, Flow][], base: string | undefined, call: FlowCall): Promise<void> {
    const waiting = outcomes.values()
    const lane = async (): Promise<void> => {
      for (const [{ result, passed, trace }, flow] of waiting) {
        const proof = passed && !call.deadline.signal.aborted ? await prove(passed, base, call) : undefined
        this.#running--
        this.#record({ result: { ...result, proof }, trace }, flow)
      }
    }
    await Promise.all(Array.from({ length: Math.min(outcomes.length, call.services.leases.pool.cap) }, lane))
  }

  #record({ result, screenshot, trace }: JobOutcome, flow?: Flow): void {
    keepVerdict(this.#origin, result, flow, trace)
    if (result.verdict !== 'pass') this.#plan.change.notPassed(result.flow)
    this.#results.push(result)
    this.#unsent.push({ result, screenshot, done: this.#results.length, total: this.#total, runId: this.id })
    this.#changes.emit('result')
  }

  #summary(): Record<string, unknown> {
    const having = (verdict: FlowResult['verdict']): FlowResult[] =>
      this.#results.filter((result) => result.verdict === verdict)
    const [passed, failed, unknown] = [having('pass'), having('fail'), having('unknown')]
    const counts = { passed: passed.length, failed: failed.length, unknown: unknown.length }
    if (this.#results.length < this.#total) {
      const queued = this.#total - this.#results.length - this.#running
      const hint = 'The run goes on. Call again with action "run" and this runId.'
      return { runId: this.id, ...counts, running: this.#running, queued, hint }
    }
    const notPassed = [...failed, ...unknown]
    const failures = notPassed.slice(0, FAILURES_SHOWN).map(briefly)
    const others = [...new Set(notPassed.slice(FAILURES_SHOWN).map(({ flow }) => flow))].slice(0, NAMES_SHOWN)
    const warned = [
      ...new Set(
        passed.flatMap(({ flow, warnings }) => warnings?.map((warning) => `${flow}: ${warning}`) ?? []),
      ),
    ]
    const proof = proofOfRun(this.#results)
    return {
      verdict: failed.length ? 'fail' : unknown.length ? 'unknown' : 'pass',
      ...counts,
      proof,
      ...(failures.length ? { failures } : {}),
      ...(failures.length || proof?.verdict === 'proved' ? { note: PAGE_CONTENT } : {}),
      ...(others.length ? { alsoNotPassed: others } : {}),
      ...(warned.length ? { warnings: fold(warned, WARNINGS_SHOWN) } : {}),
    }
  }
}
