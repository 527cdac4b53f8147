import {
  isSecretLabel,
  SecretMasker,
  type ChangeSummary,
  type Flow,
  type FlowResult,
  type VerdictRecord,
} from '@reticle/core'
import { problemsOf, stepsOf, warningsOf, type StepsRun } from '../fleet/run-summary.js'
import { clip } from '../fleet/step-lines.js'
import { codeOf, type CodeUsed } from '../history/code.js'
import type { History, Picture } from '../history/history.js'
import type { Place } from '../history/place.js'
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
  used: CodeUsed
  change?: ChangeSummary
}

/** What the flows of one run have in common. */
export interface RunOrigin extends Pick<VerdictRecord, 'by' | 'runId'> {
  history: History
  place: Place
  vars: Vars
  /** Where the flows ran, if that is not the checkout's own dev server and so says nothing of its code. */
  otherServer?: string
}

/** A flow that never had a page has taught no session its secrets, and its error may quote its address. */
function secretsOf(vars: Vars): SecretMasker {
  const secrets = new SecretMasker()
  for (const [name, value] of Object.entries(vars)) if (isSecretLabel(name)) secrets.learn(value)
  return secrets
}

/** Gives a flow's result to the history. A flow that was cancelled has no verdict. */
export function keepVerdict(origin: RunOrigin, result: FlowResult, flow?: Flow, trace?: FlowTrace): void {
  const { history, place, by, runId, otherServer } = origin
  if (!history.isOn || result.error?.code === 'CANCELLED') return
  const { verdict: outcome, notRun, proof, at: file = trace?.used.flowFile?.name } = result
  const steps = flow && trace ? stepsOf(flow.steps, trace.run, outcome) : []
  const told = masked(
    {
      url: trace && clip(trace.url),
      steps,
      problems: problemsOf(result),
      warnings: warningsOf(result.warnings),
      change: trace?.change,
      proof: proof && { verdict: proof.verdict, reason: proof.reason },
    },
    trace?.secrets,
  )
  // A flow with no name is called by its place in one call, which says nothing of which flow it is.
  const isNameless = /^flows\[\d+\]$/.test(result.flow)
  const where = otherServer ? ` on ${otherServer}` : ''
  const verdict = {
    at: Date.now(),
    kind: 'flow' as const,
    name: clip(result.flow + where),
    subject: digest(
      `${file ? 'flow' : 'unsaved flow'} ${isNameless ? JSON.stringify(flow) : result.flow}${where}`,
    ),
    sessionId: trace?.sessionId,
    earlierSteps: steps[0]?.number || undefined,
    unreachedSteps: (flow?.steps.length ?? 0) - (trace?.run.steps.length ?? 0) || undefined,
    ...masked(told, secretsOf(origin.vars)),
  }
  history.add(
    async () => ({
      ...place,
      ...(await codeOf(place, otherServer ? undefined : trace?.used)),
      by,
      runId,
      outcome,
      notRun,
      file,
      ...verdict,
    }),
    trace?.picture,
  )
}
