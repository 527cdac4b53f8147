import {
  HISTORY_VERSION,
  messageOf,
  type Evidence,
  type ReportedVerdict,
  type ReticleError,
  type VerdictRecord,
} from '@reticle/core'
import { fetchEvidence, findDaemon } from '@reticle/daemon/client'
import { writeReport } from '../report/file.js'
import { causeOf, type Outcome } from './outcome.js'

interface FinishedRun {
  runId?: string
  outcomes: Outcome[]
  error?: ReticleError
}

async function evidenceOf(folder: string, runId: string | undefined): Promise<Evidence<ReportedVerdict>> {
  try {
    const daemon = runId === undefined ? undefined : await findDaemon()
    return daemon ? await fetchEvidence(daemon, { folder, runId }) : { apps: [], problems: [] }
  } catch (error) {
    return { apps: [], problems: [messageOf(error)] }
  }
}

/** All that the command itself knows of a flow: no steps and no picture. */
function bareVerdict(outcome: Outcome, folder: string): ReportedVerdict {
  const { flow: name, verdict, notRun, at: file, warnings = [] } = outcome
  const gist = verdict === 'pass' ? '' : causeOf(outcome)
  const line = { id: name, at: Date.now(), kind: 'flow', name, outcome: verdict, notRun } as const
  const record: VerdictRecord = {
    ...line,
    version: HISTORY_VERSION,
    checkout: folder,
    folder,
    subject: name,
    by: 'command',
    file,
    steps: [],
    problems: gist ? [{ observed: gist, source: outcome.source }] : [],
    warnings,
  }
  const marks = warnings.map((detail) => ({ text: 'warning', detail }))
  return { ...line, gist, record, marks, others: [], hasPicture: false }
}

/** The history may be off, full or gone with its daemon, and the report must still name every flow that ran. */
export async function writeRunReport(file: string, folder: string, run: FinishedRun): Promise<void> {
  const { apps, problems } = await evidenceOf(folder, run.runId)
  const kept = new Set(apps.flatMap(({ verdicts }) => verdicts.map(({ name }) => name)))
  const worstLast = run.outcomes.toSorted(
    (a, b) => Number(b.verdict === 'pass') - Number(a.verdict === 'pass'),
  )
  const missing = new Map(worstLast.filter(({ flow }) => !kept.has(flow)).map((each) => [each.flow, each]))
  const [app = { checkout: folder, verdicts: [], neverRun: [] }] = apps
  app.verdicts.push(...[...missing.values()].map((outcome) => bareVerdict(outcome, folder)))
  app.neverRun = app.neverRun.filter((name) => !missing.has(name))
  writeReport(file, {
    apps: [app, ...apps.slice(1)],
    problems,
    scope: 'One run of reticle verify.',
    notRun: 'not run',
    error: run.error && `${run.error.code}: ${run.error.message} ${run.error.hint}`,
  })
}
