import * as z from 'zod'
import type { ErrorBody } from '../errors.js'
import { LIMITS } from '../limits.js'
import { pageEventSchema } from './events.js'
import { flagDraftSchema, flagIdSchema, noteSchema, type FlagView } from './flag.js'
import { pageIdentitySchema } from './lease.js'

/** A hello keeps these fields in every protocol, as `ready` and `refused` keep theirs. */
export const greetingSchema = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  version: z.string().max(100),
})

const tabStateSchema = z.object({
  url: z.url({ protocol: /^https?$/ }).max(LIMITS.flagTextChars),
  /** False while the tab is in the background, where browsers throttle it. */
  visible: z.boolean(),
  /** Whether agents must keep out of this tab. */
  paused: z.boolean(),
  /** They must only because the person is making or editing a flag. */
  writing: z.boolean().optional(),
  /** Parts of the page that its SDK cannot look into. */
  unseen: z
    .array(z.enum(['frames', 'workers']))
    .max(2)
    .optional(),
})
export type TabState = z.infer<typeof tabStateSchema>

/** An event under the `key` of an earlier one of its document is what became of that one: a request's answer. */
const reportSchema = z.object({ event: pageEventSchema, key: z.int().optional() })
export type Report = z.infer<typeof reportSchema>

/** All that a person's tab can say. None of it names a session: the socket is the session. */
export const tabMessageSchema = z.discriminatedUnion('type', [
  greetingSchema.extend({
    identity: pageIdentitySchema.optional(),
    state: tabStateSchema,
    /** Random, and the same for as long as the document lives. */
    document: z.string().max(100),
    /** The secret of this tab's last welcome. */
    resume: z.string().max(100).optional(),
  }),
  z.object({ type: z.literal('state'), state: tabStateSchema }),
  z.object({
    type: z.literal('events'),
    // Counted before any is validated.
    reports: z.array(z.unknown()).max(LIMITS.waitingEvents).pipe(z.array(reportSchema)),
    /** How many events the tab's own buffer lost before these. */
    dropped: z.int().min(0),
  }),
  z.object({
    type: z.literal('answer'),
    id: z.int(),
    result: z.unknown().optional(),
    error: z.object({ name: z.string(), message: z.string() }).optional(),
  }),
  z.object({ type: z.literal('flag'), flag: flagDraftSchema }),
  z.object({ type: z.literal('edit'), flagId: flagIdSchema, note: noteSchema }),
  z.object({ type: z.literal('reopen'), flagId: flagIdSchema }),
  z.object({ type: z.literal('withdraw'), flagId: flagIdSchema }),
  z.object({ type: z.literal('restore'), flagId: flagIdSchema }),
])
export type TabMessage = z.infer<typeof tabMessageSchema>
export type TabMessageOf<Type extends TabMessage['type']> = Extract<TabMessage, { type: Type }>

/** All that the daemon says to a person's tab. */
export type MessageToTab =
  /** Sent first, so that a tab says nothing to some other server that took the upgrade. */
  | { type: 'ready' }
  | { type: 'welcome'; sessionId: string; resume: string; projectId?: string }
  /** Before a welcome this refuses the tab; after it, one message. */
  | { type: 'refused'; error: ErrorBody; flagId?: string }
  | { type: 'flags'; flags: FlagView[]; problems: string[] }
  /** The flag is on disk. */
  | { type: 'filed'; flagId: string }
  | { type: 'agents'; count: number }
  /** What an agent is doing in this tab; without `text`, it has finished. */
  | { type: 'activity'; text?: string }
  | { type: 'stopping' }
  | { type: 'request'; id: number; method: string; input: unknown }
