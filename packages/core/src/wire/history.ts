import * as z from 'zod'
import { changeSummarySchema, type ChangeSummary } from './change.js'
import { proofSchema } from './proof.js'

export const HISTORY_VERSION = 1
/** Gives a report's evidence to the command line. */
export const EVIDENCE_PATH = '/evidence'

/** A verdict; `error` where a step could not be done; `unchecked` for a lease that ended without checking anything. */
const outcomeSchema = z.enum(['pass', 'fail', 'unknown', 'error', 'unchecked'])
export type RecordedOutcome = z.infer<typeof outcomeSchema>

const stepSchema = z.object({
  /** Its index in a flow, as `reticle verify` gives it. */
  number: z.int().optional(),
  /** Left out for a step that only checks. */
  text: z.string().optional(),
  checks: z.array(z.string()).optional(),
  /** Of its checks, or why it could not be done. */
  outcome: outcomeSchema.optional(),
})
export type RecordedStep = z.infer<typeof stepSchema>

const problemSchema = z.object({
  expected: z.string().optional(),
  observed: z.string(),
  source: z.string().optional(),
  hint: z.string().optional(),
})
export type RecordedProblem = z.infer<typeof problemSchema>

/** The start of each file's id in git, by its path in the checkout. */
const fileIdsSchema = z.record(z.string(), z.string())

/** One verdict as the home folder keeps it, with secrets masked. Fields that it does not know are ignored. */
export const verdictRecordSchema = z.object({
  version: z.literal(HISTORY_VERSION),
  id: z.string().regex(/^[\w-]+$/),
  /** Epoch milliseconds. */
  at: z.number().min(0).max(8.64e15),
  checkout: z.string(),
  /** The app's folder. */
  folder: z.string(),
  projectId: z.string().optional(),
  commit: z.string().optional(),
  branch: z.string().optional(),
  /** The checkout differed from its commit. */
  isDirty: z.boolean().optional(),
  /** The files that its tab loaded, and the app's code that differed from its commit. */
  files: z.object({ loaded: fileIdsSchema, uncommitted: fileIdsSchema }).optional(),
  kind: z.enum(['flow', 'agent']),
  /** A flow's name, a lease's label, or else where the agent worked. */
  name: z.string(),
  /** A later verdict on the same subject takes this one's place. */
  subject: z.string(),
  by: z.enum(['agent', 'command']),
  sessionId: z.string().optional(),
  /** Equal for the verdicts of one lease or tab, which also take each other's place. */
  series: z.string().optional(),
  runId: z.string().optional(),
  url: z.string().optional(),
  outcome: outcomeSchema,
  /** No page was opened for it. */
  notRun: z.boolean().optional(),
  /** A saved flow's file, with the line of the step that ended it. */
  file: z.string().optional(),
  steps: z.array(stepSchema),
  /** How many steps came before those. */
  earlierSteps: z.int().optional(),
  /** How many were left when it stopped. */
  unreachedSteps: z.int().optional(),
  problems: z.array(problemSchema),
  warnings: z.array(z.string()),
  /** What of the checkout's change had run when it passed. */
  change: changeSummarySchema.optional(),
  proof: proofSchema.pick({ verdict: true, reason: true }).optional(),
  /** Its last screen showed a secret, so no picture of it was kept. */
  isPictureWithheld: z.boolean().optional(),
})
export type VerdictRecord = z.infer<typeof verdictRecordSchema>

/** Enough of a verdict for one line of a list. */
export interface VerdictLine extends Pick<VerdictRecord, 'id' | 'at' | 'outcome' | 'notRun'> {
  /** Why it did not pass, or else what was checked. */
  gist: string
}

/** The verdict that stands for a flow or an agent. */
export interface StandingVerdict extends VerdictLine, Pick<VerdictRecord, 'kind' | 'name'> {
  marks: VerdictMark[]
  /** A file that it loaded has changed since. */
  isOutdated?: boolean
}

/** What a reader should know before trusting a verdict. */
export interface VerdictMark {
  /** A word or two, for a list. */
  text: string
  /** The same as a sentence. */
  detail: string
  isGood?: boolean
}

export interface VerdictDetail {
  record: VerdictRecord
  marks: VerdictMark[]
  /** The subject's other verdicts, newest first. */
  others: VerdictLine[]
  hasPicture: boolean
}

/** What has and has not been verified of one app in one checkout. */
export interface AppEvidence<Entry extends StandingVerdict = StandingVerdict> {
  projectId?: string
  checkout: string
  /** Those that did not pass come first. */
  verdicts: Entry[]
  /** How many more stand, and are left out of a long list. */
  more?: number
  /** Saved flows with no verdict. */
  neverRun: string[]
  change?: ChangeSummary
}

export interface Evidence<Entry extends StandingVerdict = StandingVerdict> {
  apps: AppEvidence<Entry>[]
  /** What kept the history from being written or read whole. */
  problems: string[]
}

/** `picture` is a JPEG in base64. */
export type ReportedVerdict = StandingVerdict & VerdictDetail & { picture?: string }

/** With no folder, it asks for every checkout. */
export const evidenceQuerySchema = z.object({
  folder: z.string().optional(),
  /** Epoch milliseconds. */
  since: z.coerce.number().optional(),
  runId: z.string().optional(),
})
export type EvidenceQuery = z.infer<typeof evidenceQuerySchema>
