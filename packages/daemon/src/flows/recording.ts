import type { Check, FlowStep, Verdict } from '@reticle/core'
import type { Journal } from '../session/journal.js'
import type { Session, SessionCall } from '../session/session.js'
import { runSteps, type RunOptions, type RunResult, type StepResult } from '../steps/runner.js'
import { LastingTargets } from './lasting-targets.js'

/** The checks to keep. Checks pass together, so one that does not takes the others with it. */
async function keptOf(
  checks: Check[],
  verdict: Verdict,
  targets: LastingTargets,
  journal: Journal,
): Promise<Check[]> {
  if (verdict !== 'pass') {
    journal.leaveOut(checks, verdict)
    return []
  }
  const lasting = await Promise.all(checks.map((check) => targets.check(check)))
  journal.leaveOut(
    checks.filter((_check, index) => !lasting[index]),
    'its ref has no lasting target',
  )
  return lasting.filter((check) => check !== undefined)
}

/** Runs steps as an agent wrote them, placeholders and all, and writes what succeeded to the lease's journal. */
export async function runAndRecord(
  call: SessionCall,
  written: FlowStep[],
  options: RunOptions & { /** The caller's own `since`. */ cursor?: number },
): Promise<RunResult> {
  const { session } = call
  const { journal } = session
  const steps = session.expand(written, call.vars)
  if (!session.leased) return runSteps(call, steps, options)

  const byTab = new Map<Session, LastingTargets>()
  for (const [name, tab] of [[undefined, session] as const, ...session.users]) {
    const own = written.filter((step) => step.as === name)
    const targets = new LastingTargets(call.on(tab))
    byTab.set(tab, targets)
    await targets.prepare(
      own.filter((step) => step.action !== 'assert'),
      own.flatMap(({ expect }) => expect ?? []),
    )
  }
  journal.beginCall(session.events.cursor, options.timeoutMs)
  const firstAction = written.findIndex((step) => step.action !== 'assert')

  const onResult = async (index: number, { outcome, judgement }: StepResult, tab: Session): Promise<void> => {
    const given = written[index]
    if (!given) return
    if (index === firstAction) journal.beginAct()
    const targets = byTab.get(tab) ?? new LastingTargets(call.on(tab))
    if (outcome && given.action !== 'assert') {
      const step = targets.step(given, outcome)
      if (step) journal.addStep(step, outcome.isPassword)
      else journal.spoil(`no lasting target was found for the ref of a ${given.action} step`)
    }
    const kept = judgement ? await keptOf(given.expect ?? [], judgement.verdict, targets, journal) : []
    if (kept.length && given.action === 'assert') journal.addChecks(kept, options.cursor, given.as)
    else if (kept.length) journal.addStepChecks(kept)
  }
  const run = await runSteps(call, steps, { ...options, onResult })
  const unjudged = written.flatMap(({ expect = [] }, index) => (run.steps[index]?.judgement ? [] : expect))
  journal.leaveOut(unjudged, 'not judged')
  return run
}
