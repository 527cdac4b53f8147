import {
  ReticleError,
  toReticleError,
  type Flow,
  type FlowProgress,
  type FlowResult,
  type SecretMasker,
} from '@reticle/core'
import { requestLease, withSession, type Call, type SessionServices } from '../calls/call.js'
import type { Activity } from '../fleet/activity.js'
import { urlsLoadedBy } from '../history/code.js'
import type { History } from '../history/history.js'
import { look } from '../look/views.js'
import type { Passed } from '../proof/replay.js'
import { masked } from '../session/masking.js'
import { takeWarnings, type SessionCall } from '../session/session.js'
import { runSteps, type RunResult } from '../steps/runner.js'
import type { Ticket } from '../tabs/leased/leases.js'
import { expand } from '../session/placeholders.js'
import type { FlowTrace } from './keep-verdict.js'
import type { Job } from './plan.js'
import type { RunChange } from './run-change.js'

/** A cold dev server compiles a page on its first request. */
const LOAD_MS = 120_000
const SCREENSHOT_MS = 10_000

export const NO_CHECKS = 'The flow has no checks, so it can never pass. Give a step an "expect".'

export type FlowCall = Call<SessionServices & { activity: Activity; history: History }>
export type JobOutcome = Pick<FlowProgress, 'result' | 'screenshot'> & { trace?: FlowTrace; passed?: Passed }

export interface JobOptions {
  /** Called when it leaves the queue. */
  onSlot(): void
  wantsScreenshot: boolean
  change: RunChange
}

export function hasChecks(flow: Flow): boolean {
  return flow.steps.some((step) => step.expect !== undefined)
}

/** A page that hangs or is gone has no picture, and its failure is still worth reporting. */
async function screenshotOf(call: SessionCall): Promise<JobOutcome['screenshot']> {
  const brief = { ...call, deadline: call.deadline.within(SCREENSHOT_MS) }
  const [taken] = await Promise.allSettled([look({ view: 'screenshot' }, brief)])
  return taken.status === 'fulfilled' ? taken.value.image : undefined
}

function endingOf(
  job: Job,
  { stoppedAt: step, failure, judgement }: RunResult,
): Omit<FlowResult, 'flow' | 'ms'> {
  if (step === undefined) return judgement ? { verdict: 'pass' } : { verdict: 'unknown', at: job.file }
  const { failures, verdict = 'unknown' } = failure ? { ...failure, failures: undefined } : { ...judgement }
  const line = job.stepLines?.[step]
  return {
    verdict,
    step,
    action: job.flow.steps[step]?.action,
    at: line === undefined ? job.file : `${job.file}:${line}`,
    source: failure?.source ?? failures?.find(({ source }) => source)?.source,
    failures,
    error: failure?.error.toJSON(),
  }
}

/** Runs one flow on a lease of its own. Never rejects, and always gives the slot back. */
export async function runJob(
  job: Job,
  call: FlowCall,
  { onSlot, wantsScreenshot, change }: JobOptions,
): Promise<JobOutcome> {
  const { leases, activity } = call.services
  let ticket: Ticket | undefined
  let loading: NodeJS.Timeout | undefined
  let startedAt: number | undefined
  /** Set once its page has loaded. */
  let secrets: SecretMasker | undefined
  // A result outlives its lease, so it is masked as it leaves that.
  const resultOf = (ending: Omit<FlowResult, 'flow' | 'ms'>): FlowResult => {
    const ms = Math.round(performance.now() - (startedAt ?? performance.now()))
    return masked({ flow: job.name, round: job.round, ...ending, ms }, secrets)
  }
  const giveUp = (): void => {
    const error = new ReticleError(
      'APP_UNREACHABLE',
      `The first page did not load within ${LOAD_MS / 1000} s.`,
    )
    if (ticket) leases.end(ticket, { kind: 'failed', error })
  }
  const takeSlot = (): void => {
    startedAt = performance.now()
    loading = setTimeout(giveUp, LOAD_MS)
    onSlot()
  }

  try {
    const { profile, viewport, emulate } = expand(job.flow, job.unique, job.vars)
    const request = { url: job.url, project: job.project, profile, viewport, emulate, label: job.name }
    const needsCounting = (): Promise<boolean> => change.needsCounting(job)
    ticket = await requestLease({ ...request, background: true, onSlot: takeSlot, needsCounting }, call)
    const lease = await leases.redeem(ticket, call.caller.client, call.deadline)
    clearTimeout(loading)
    if (!lease) throw new ReticleError('LIMIT_EXCEEDED', 'No slot came free.', 'Run it again.')
    const { main } = lease.tabs
    secrets = main.secrets
    const { vars, unique, timeoutMs } = job
    const { startUrl, app } = lease
    const passed = { request: ticket.request, startUrl, app, steps: job.flow.steps, vars, unique, timeoutMs }
    const steps = main.expand(job.flow.steps, job.vars, job.unique)
    return await withSession({ ...call }, main.id, async (onTab) => {
      const traced = change.follow(call.services, main)
      const beforeUnchecked = traced?.beforeUnchecked(onTab.deadline)
      const run = await activity.record(onTab, job.flow.steps, (onStep) =>
        runSteps(onTab, steps, { timeoutMs: job.timeoutMs, isLast: true, onStep, beforeUnchecked }),
      )
      const warnings = new Set([...lease.warnings, ...run.warnings, ...takeWarnings(main)])
      if (!hasChecks(job.flow) && !run.failure) warnings.add(NO_CHECKS)
      const ending = endingOf(job, run)
      const note = traced && (await change.note(job, ending.verdict, traced, onTab.deadline))
      for (const warning of note?.warnings ?? []) warnings.add(warning)
      const result = resultOf({ ...ending, warnings: warnings.size ? [...warnings] : undefined })
      const isPictured = wantsScreenshot && result.verdict !== 'pass'
      const screenshot = isPictured ? await screenshotOf(onTab.on(run.tab)) : undefined
      const picture = activity.lastScreen(main)
      const flowFile = job.file === undefined ? undefined : { name: job.file, readAt: job.plannedAt }
      const used = { urls: urlsLoadedBy(main, startUrl), flowFile, since: lease.openedAt }
      const trace = {
        sessionId: main.id,
        url: run.tab.driver.url(),
        run,
        secrets: main.secrets,
        picture,
        used,
        change: note?.change,
      }
      return { result, screenshot, trace, passed: result.verdict === 'pass' ? passed : undefined }
    })
  } catch (cause) {
    const error = toReticleError(cause).toJSON()
    return { result: resultOf({ verdict: 'unknown', at: job.file, error, notRun: !secrets || undefined }) }
  } finally {
    clearTimeout(loading)
    if (ticket) leases.end(ticket, { kind: 'released' })
  }
}
