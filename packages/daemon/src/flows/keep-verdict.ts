import { isSecretLabel, SecretMasker, type Flow, type FlowResult, type VerdictRecord } from '@reticle/core'
import { problemsOf, stepsOf, warningsOf, type StepsRun } from '../fleet/run-summary.js'
import { clip } from '../fleet/step-lines.js'
import type { History, Picture } from '../history/history.js'
import { commitOf, type Place } from '../history/place.js'
import { digest } from '../history/verdict-files.js'
import { masked } from '../session/masking.js'
import type { Vars } from '../session/placeholders.js'

/** What a flow left on its lease, besides its result. */
export interface FlowTrace {
  sessionId: string
  url: string
  run: StepsRun
  secrets: SecretMasker
  picture?: Promise<Picture>
}

/** What the flows of one run have in common. */
export interface RunOrigin extends Pick<VerdictRecord, 'by' | 'runId'> {
  history: History
  place: Place
  vars: Vars
}

/** A flow that never had a page has taught no session its secrets, and its error may quote its address. */
function secretsOf(vars: Vars): SecretMasker {
  const secrets = new SecretMasker()
  for (const [name, value] of Object.entries(vars)) if (isSecretLabel(name)) secrets.learn(value)
  return secrets
}

/** Gives a flow's result to the history. A flow that was cancelled has no verdict. */
export function keepVerdict(origin: RunOrigin, result: FlowResult, flow?: Flow, trace?: FlowTrace): void {
  const { history, place, by, runId } = origin
  if (!history.isOn || result.error?.code === 'CANCELLED') return
  const { verdict: outcome, notRun, at: file } = result
  const steps = flow && trace ? stepsOf(flow.steps, trace.run, outcome) : []
  const told = masked(
    {
      url: trace && clip(trace.url),
      steps,
      problems: problemsOf(result),
      warnings: warningsOf(result.warnings),
    },
    trace?.secrets,
  )
  // A flow with no name is called by its place in one call, which says nothing of which flow it is.
  const isNameless = /^flows\[\d+\]$/.test(result.flow)
  const verdict = {
    at: Date.now(),
    kind: 'flow' as const,
    name: clip(result.flow),
    subject: digest(`flow ${isNameless ? JSON.stringify(flow) : result.flow}`),
    sessionId: trace?.sessionId,
    earlierSteps: steps[0]?.number || undefined,
    unreachedSteps: (flow?.steps.length ?? 0) - (trace?.run.steps.length ?? 0) || undefined,
    ...masked(told, secretsOf(origin.vars)),
  }
  history.add(
    async () => ({ ...place, ...(await commitOf(place)), by, runId, outcome, notRun, file, ...verdict }),
    trace?.picture,
  )
}
