import * as z from 'zod'

export const pageIdentitySchema = z.object({
  projectId: z.string().max(200),
  checkout: z.string().max(4096).optional(),
  folder: z.string().max(4096).optional(),
})

/** A request other than a GET, as the page made it. The browser keeps some bodies, and a closing page, to itself. */
const writeSchema = z.object({
  method: z.string(),
  url: z.string(),
  keepalive: z.boolean(),
  /** Left out when it is not at hand as text. */
  body: z.string().optional(),
})
export type PageWrite = z.infer<typeof writeSchema>

/** What a leased page sends through its binding. App code can send the same, so it is only data. */
export const leaseMessageSchema = z.discriminatedUnion('type', [
  /** A new document has begun; no app code has run in it yet. */
  z.object({ type: z.literal('document') }),
  /** The app called `connect()`. */
  z.object({
    type: z.literal('hello'),
    protocol: z.int(),
    version: z.string().max(100),
    identity: pageIdentitySchema.optional(),
  }),
  /** The page asked to be reloaded; `own` when an input led to it. */
  z.object({ type: z.literal('reload'), own: z.boolean() }),
  writeSchema.extend({ type: z.literal('write'), number: z.int() }),
  /** The body of that write, once it has been read. */
  z.object({
    type: z.literal('body'),
    number: z.int(),
    body: z.string(),
    contentType: z.string().optional(),
  }),
  /** The app listens for its page being left, when it may send what nobody sees. */
  z.object({ type: z.literal('hearsExit') }),
  /** What this origin's last document sent as it was left. */
  z.object({ type: z.literal('exitWrites'), writes: z.array(writeSchema) }),
  /** A socket that only the page can tell for the dev server's, by the protocol that it asked for. */
  z.object({ type: z.literal('devSocket'), url: z.string() }),
  /** The page has started a shared worker or a service worker, whose sockets the browser does not report. */
  z.object({ type: z.literal('unseenWorker') }),
  /** Server-sent events, which the browser does not report. With none, the app has begun to read that stream. */
  z.object({
    type: z.literal('serverEvents'),
    url: z.string(),
    events: z.array(z.object({ event: z.string().optional(), data: z.string().optional() })),
  }),
  z.object({ type: z.literal('signal'), name: z.string(), data: z.unknown().optional() }),
])
export type LeaseMessage = z.infer<typeof leaseMessageSchema>
