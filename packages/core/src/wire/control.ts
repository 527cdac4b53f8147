import * as z from 'zod'
import { baseQuestionSchema } from './base.js'
import { toolReplySchema } from './reply.js'

// Messages ignore fields that they do not know, so that a field can be added without a new protocol.

export const CONTROL_PATH = '/control'
export const HEALTH_PATH = '/health'
export const STOP_PATH = '/stop'

/** Health and stop keep this shape in every protocol: they are how versions find out about each other. */
export const healthSchema = z.object({
  proof: z.string(),
  protocol: z.int(),
  version: z.string(),
  /** Tells builds of one version apart: a hash of the sources, and their time in epoch milliseconds. */
  build: z.object({ id: z.string(), time: z.number() }).optional(),
  pid: z.int(),
  leases: z.int(),
  /** Why this daemon cannot launch a browser, if it cannot. */
  impaired: z.string().optional(),
  /** It took over from an impaired daemon and fared no better, so another like it would not either. */
  isReplacement: z.boolean().optional(),
  browserPath: z.string().optional(),
})
export type Health = z.infer<typeof healthSchema>

export const clientSettingsSchema = z.object({
  maxContexts: z.int().min(1).optional(),
  leaseTtlMs: z.int().min(1).optional(),
  browserPath: z.string().optional(),
  browserEndpoints: z.array(z.string()).optional(),
  history: z.enum(['on', 'text', 'off']).optional(),
})
export type ClientSettings = z.infer<typeof clientSettingsSchema>

export const appSchema = z.object({
  projectId: z.string(),
  checkout: z.string(),
  folder: z.string(),
  /** Where the app opens, with its base path. */
  url: z.url({ protocol: /^https?$/ }),
})
export type App = z.infer<typeof appSchema>

export const clientKindSchema = z.enum(['mcp', 'cli', 'plugin'])
export type ClientKind = z.infer<typeof clientKindSchema>

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: z.int(),
    version: z.string(),
    kind: clientKindSchema,
    settings: clientSettingsSchema,
  }),
  z.object({
    type: z.literal('call'),
    id: z.int(),
    tool: z.string(),
    input: z.unknown(),
    /** The caller's folders, from which its scope follows. Several only with several MCP roots. */
    folders: z.array(z.string()).min(1),
    /** The caller's RETICLE_VAR_* values. */
    vars: z.record(z.string(), z.string()).optional(),
    /** What is left of the call's time. */
    budgetMs: z.number().optional(),
  }),
  z.object({ type: z.literal('cancel'), id: z.int() }),
  z.object({
    type: z.literal('announce'),
    app: appSchema,
    marker: z.string().optional(),
    /** Set by a plugin that answers questions, and so can serve the base's code. */
    servesBase: z.boolean().optional(),
  }),
  z.object({ type: z.literal('answer'), id: z.int(), problem: z.string().optional() }),
])
export type ClientMessage = z.infer<typeof clientMessageSchema>

export const daemonMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reply'), id: z.int(), reply: toolReplySchema }),
  z.object({ type: z.literal('progress'), id: z.int(), message: z.string(), data: z.unknown().optional() }),
  z.object({ type: z.literal('question'), id: z.int(), question: baseQuestionSchema }),
  /** The daemon was told to stop, so a dev server should not start another by itself. */
  z.object({ type: z.literal('stopping') }),
])
export type DaemonMessage = z.infer<typeof daemonMessageSchema>
