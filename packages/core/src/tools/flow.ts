import { LIMITS } from '../limits.js'
import { flowSchema, storedNameSchema } from '../schema/flow.js'
import { count, scalarText, text, textOrEmpty, unlisted } from '../schema/traits.js'
import { changeSummarySchema } from '../wire/change.js'
import { proofSchema } from '../wire/proof.js'
import { errorBodySchema, toolReplySchema } from '../wire/reply.js'
import { defineTool } from './define.js'
import * as z from 'zod'

export const flowTool = defineTool({
  description:
    "save a lease's steps and passed checks as a flow. run flows (default: all saved) in parallel; given a runId, run again with it. Text may hold ${unique}, ${var.NAME}.",
  input: z.discriminatedUnion('action', [
    z.strictObject({
      action: z.literal('save'),
      sessionId: text,
      name: storedNameSchema,
      project: text.optional(),
    }),
    z.strictObject({
      action: z.literal('run'),
      names: z.array(scalarText).max(LIMITS.flowsPerRun).optional(),
      flows: z.array(flowSchema).max(LIMITS.flowsPerRun).optional(),
      vars: z.record(z.string(), textOrEmpty).optional(),
      prove: z.boolean().optional(),
      changed: z.boolean().optional().describe('Only those that an edit touches'),
      runId: text.optional(),
      project: text.optional(),
      url: unlisted(text),
      base: unlisted(text),
      repeat: unlisted(z.int().min(1).max(LIMITS.flowsPerRun)),
      timeoutMs: unlisted(count.max(LIMITS.flowTimeoutMs)),
      waitMs: unlisted(count),
      /** Sends every flow's result as progress, a failure's with a screenshot. */
      stream: unlisted(z.boolean()),
    }),
    z.strictObject({ action: z.literal('list'), changed: z.boolean().optional(), project: text.optional() }),
  ]),
  example: { action: 'run', names: ['create-order'] },
  annotations: { readOnlyHint: false },
})

const verdictSchema = z.enum(['pass', 'fail', 'unknown'])

/** What became of one flow on one lease. */
export const flowResultSchema = z.object({
  flow: z.string(),
  /** From 1, when the run repeats its flows. */
  round: z.int().optional(),
  verdict: verdictSchema,
  /** The index of the step that ended it. */
  step: z.int().optional(),
  action: z.string().optional(),
  /** The flow's file, with that step's line. */
  at: z.string().optional(),
  /** The place in the app that the failure points to. */
  source: z.string().optional(),
  failures: z
    .array(
      z.object({
        check: z.unknown(),
        expected: z.string(),
        observed: z.string(),
        source: z.string().optional(),
        usedAt: z.string().optional(),
      }),
    )
    .optional(),
  error: errorBodySchema.optional(),
  warnings: z.array(z.string()).optional(),
  /** Only for a pass, in a run with `prove`. */
  proof: proofSchema.optional(),
  /** Set when no page was opened for it. */
  notRun: z.boolean().optional(),
  ms: z.number(),
})
export type FlowResult = z.infer<typeof flowResultSchema>

export const flowProgressSchema = z.object({
  result: flowResultSchema,
  done: z.int(),
  total: z.int(),
  runId: z.string().optional(),
  screenshot: toolReplySchema.shape.image,
})
export type FlowProgress = z.infer<typeof flowProgressSchema>

/** A run has a `verdict` once it is over, and until then a `runId`. */
export const flowRunSchema = z.object({
  verdict: verdictSchema.optional(),
  runId: z.string().optional(),
  passed: z.int(),
  failed: z.int(),
  unknown: z.int(),
  running: z.int().optional(),
  /** With `changed`: how many flows no edit has touched, and why an edit could not be traced. */
  skipped: z.int().optional(),
  untraced: z.string().optional(),
  change: changeSummarySchema.optional(),
})
export type FlowRun = z.infer<typeof flowRunSchema>
