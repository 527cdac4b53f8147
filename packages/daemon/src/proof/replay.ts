import { toReticleError, type Check, type FlowStep, type SecretMasker, type Verdict } from '@reticle/core'
import { withSession, type Call } from '../calls/call.js'
import { newUnique, type Vars } from '../session/placeholders.js'
import { runSteps, type RunResult } from '../steps/runner.js'
import type { Lease, LeaseRequest } from '../tabs/leased/lease.js'
import { traceOf, type Trace } from './trace.js'

/** For the wait in the queue and the first load together. */
const OPENING_MS = 300_000

export const OUT_OF_TIME = 'the time for one call ran out; a flow run has more'

/** What has passed, with all that it takes to do it again. */
export interface Passed extends Pick<Lease, 'startUrl' | 'app'> {
  request: LeaseRequest
  /** As they were written, placeholders and all. */
  steps: FlowStep[]
  vars: Vars
  /** What `${unique}` stood for in the first URL. */
  unique?: string
  timeoutMs?: number
}

export interface Ending {
  verdict: Verdict
  /** The index of the step that did not pass. */
  step?: number
  /** The index of the last step that was begun. It is past `step` where later events overturned a check. */
  reached?: number
  check?: Check
  /** Why it did not pass, in words that may be the page's and are not yet masked. */
  cause?: string
  secrets?: SecretMasker
  trace?: Trace
}

function endingOf({ stoppedAt: step, steps, failure, judgement }: RunResult): Ending {
  const place = { step, reached: steps.length - 1 }
  if (failure) return { ...place, verdict: failure.verdict, cause: failure.error.message }
  const [first] = judgement?.failures ?? []
  const cause = first ? `expected ${first.expected}; observed ${first.observed}` : judgement?.warnings?.[0]
  return { ...place, verdict: judgement?.verdict ?? 'unknown', check: first?.check, cause }
}

/** Takes the steps on a fresh lease, which leaves no record. Rejects only when the call is cancelled. */
export async function replay(passed: Passed, call: Call): Promise<Ending> {
  const { leases } = call.services
  const { request, timeoutMs } = passed
  const unique = newUnique()
  const url = passed.unique ? passed.startUrl.href.replaceAll(passed.unique, unique) : passed.startUrl.href
  const label = request.label ? `proof of ${request.label}` : 'proof'
  call.deadline.signal.throwIfAborted()
  if (call.deadline.expired) return { verdict: 'unknown', cause: OUT_OF_TIME }
  const ticket = leases.enqueue(
    { ...request, url, label, onSlot: undefined, needsCounting: undefined },
    call.caller.client,
  )
  let ending: Ending
  try {
    const lease = await leases.redeem(ticket, call.caller.client, call.deadline.within(OPENING_MS))
    if (!lease) return { verdict: 'unknown', cause: 'no slot came free, or the page did not load, in time' }
    const { main } = lease.tabs
    const steps = main.expand(passed.steps, passed.vars, unique)
    ending = await withSession({ ...call }, main.id, async (onTab) => {
      const run = await runSteps(onTab, steps, { timeoutMs, isLast: true })
      return { ...endingOf(run), secrets: main.secrets, trace: await traceOf(onTab, run, unique) }
    })
  } catch (cause) {
    ending = { verdict: 'unknown', cause: toReticleError(cause).message }
  } finally {
    leases.end(ticket, { kind: 'released' })
  }
  call.deadline.signal.throwIfAborted()
  // A wait that was cut short says nothing of the app.
  return call.deadline.expired && ending.verdict !== 'pass'
    ? { verdict: 'unknown', cause: OUT_OF_TIME }
    : ending
}
