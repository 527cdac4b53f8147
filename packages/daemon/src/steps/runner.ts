import { ReticleError, toReticleError, type FlowStep, type Judgement } from '@reticle/core'
import { DEFAULT_TIMEOUT_MS } from '../checks/judge.js'
import { windowSince } from '../checks/window.js'
import type { CheckWindow } from '../session/check-window.js'
import type { Session, SessionCall } from '../session/session.js'
import { requireRoomFor } from '../tabs/leased/users.js'
import { GRACE_MS } from '../targets/step-time.js'
import { explainFailure, type StepFailure } from './failure.js'
import { TabRun, type StepResult } from './tab-run.js'

export type { StepResult }

/** Beyond a step's own two waits, for a long text to be typed or a page to load. */
const STEP_SLACK_MS = 45_000

const MOST_STRETCH = 4

export interface RunResult {
  /** One for each step that was begun. */
  steps: StepResult[]
  /** The index of the step that could not be done, or whose checks did not pass. */
  stoppedAt?: number
  /** The latest. */
  judgement?: Judgement
  failure?: StepFailure
  warnings: string[]
  /** Where the latest act began. */
  act: CheckWindow
  /** The same for each other user who had a step. */
  userActs: Map<Session, CheckWindow>
  /** Where the run ended: in another user's tab, if that step was theirs. */
  tab: Session
}

export interface RunOptions {
  timeoutMs?: number
  /** Where events count from, until a step is performed. Left out, from the latest act. */
  since?: CheckWindow
  /** The lease is given up after these steps, so their timers are run early to see what they would overturn. */
  isLast?: boolean
  onStep?(index: number): void
  /** Called once the last checks have passed, if steps follow that no check answers for. */
  beforeUnchecked?(): Promise<unknown>
  /** Called while the page is still as the step left it. */
  onResult?(index: number, result: StepResult, tab: Session): Promise<void>
}

/** The default wait grows while pages share the cores, as far as the call has time for a step's two waits. */
function defaultTimeoutMs(call: SessionCall): number {
  const stretched = DEFAULT_TIMEOUT_MS * Math.min(MOST_STRETCH, call.leasesPerCore())
  return Math.floor(
    Math.max(DEFAULT_TIMEOUT_MS, Math.min(stretched, call.deadline.remaining() / 2 - GRACE_MS)),
  )
}

/** Refuses before any step is done. */
function requireUsers({ session }: SessionCall, steps: FlowStep[]): void {
  const names = steps.flatMap((step) => step.as ?? [])
  if (!names.length) return
  if (!session.leased) throw new ReticleError('NEEDS_LEASE', "A person's tab has only its own user.")
  if (session.opener) {
    const hint = `Give the steps to ${session.opener.id}.`
    throw new ReticleError(
      'INVALID_ARGUMENT',
      `"as" cannot go with ${session.id}, which is not the lease's first tab.`,
      hint,
    )
  }
  requireRoomFor([...session.users.keys(), ...names])
}

/** Runs an act, an assert or a flow. Stops at the first step that cannot be done or whose checks do not pass. */
export async function runSteps(
  call: SessionCall,
  steps: FlowStep[],
  options: RunOptions,
): Promise<RunResult> {
  requireUsers(call, steps)
  const { session: first } = call
  const { since = windowSince(first, undefined) } = options
  const own = new TabRun(steps, since)
  const runs = new Map([[first, own]])
  const runOf = (tab: Session): TabRun => {
    const known = runs.get(tab) ?? new TabRun(steps, windowSince(tab, undefined), tab.user)
    runs.set(tab, known)
    return known
  }
  for (const user of first.users.values()) runOf(user)
  const run: RunResult = { steps: [], warnings: [], act: since, tab: first, userActs: new Map() }
  const lastChecked = steps.findLastIndex((step) => step.expect)
  const fail = async (error: unknown): Promise<StepFailure> =>
    explainFailure(toReticleError(await run.tab.causeOf(error)), call.on(run.tab), runOf(run.tab).act)

  for (const [index, step] of steps.entries()) {
    const result: StepResult = {}
    run.steps.push(result)
    run.tab = first
    try {
      call.deadline.signal.throwIfAborted()
      options.onStep?.(index)
      const timeoutMs = options.timeoutMs ?? defaultTimeoutMs(call)
      const deadline = call.deadline.within(2 * timeoutMs + STEP_SLACK_MS)
      const on = (tab: Session): SessionCall => ({
        ...(tab === first ? call : call.on(tab)),
        deadline,
        failsEarly: options.timeoutMs === undefined,
      })
      for (const [tab, other] of runs)
        if ((tab === first ? undefined : tab.user) !== step.as)
          await other.standBy(index, step, on(tab), timeoutMs)
      if (step.as !== undefined) {
        const { session, warnings } = await call.userNamed(step.as, deadline)
        run.tab = session
        run.warnings.push(...warnings)
      }
      await runOf(run.tab).take(index, step, on(run.tab), timeoutMs, result)
    } catch (error) {
      run.failure = await fail(error)
    }
    await options.onResult?.(index, result, run.tab)
    run.act = own.act
    if (run.tab !== first) run.userActs.set(run.tab, runOf(run.tab).act)
    run.judgement = result.judgement ?? run.judgement
    run.warnings.push(...(result.outcome?.warnings ?? []), ...(result.judgement?.warnings ?? []))
    if (run.failure || (result.judgement?.verdict ?? 'pass') !== 'pass') return { ...run, stoppedAt: index }
    if (index === lastChecked && index < steps.length - 1) await options.beforeUnchecked?.()
  }
  if (!options.isLast) return run
  try {
    for (const [tab, each] of runs) {
      const late = await each.overturned(call.on(tab), options.timeoutMs ?? DEFAULT_TIMEOUT_MS)
      if (!late) continue
      run.steps[late.index] = { ...run.steps[late.index], judgement: late.judgement }
      return { ...run, tab, judgement: late.judgement, stoppedAt: late.index }
    }
    return run
  } catch (error) {
    return { ...run, failure: await fail(error), stoppedAt: steps.length - 1 }
  }
}
