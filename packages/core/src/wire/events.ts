import * as z from 'zod'

/** The response header in which a build plugin says where its server's log of that request can be read. */
export const SERVER_LOG_HEADER = 'x-reticle-log'

/** What is read there. `file` is a path on the dev server's machine. */
export const serverErrorSchema = z.object({
  message: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
})
export type ServerError = z.infer<typeof serverErrorSchema>

const requestSchema = z.object({
  type: z.literal('request'),
  method: z.string(),
  url: z.string(),
  /** `api` is fetch, XHR or a beacon; `code` is a script or a stylesheet; `asset` is an image, a font and the like. */
  resource: z.enum(['api', 'document', 'code', 'asset', 'stream']),
  /** `answered` has its status and not yet its whole body. `cancelled` was given up by the page before any answer. */
  state: z.enum(['pending', 'answered', 'finished', 'failed', 'cancelled']),
  status: z.int().optional(),
  /** Why it failed, as the browser puts it. */
  failure: z.string().optional(),
  /** Where a redirect sent it. The next hop is a request of its own. */
  redirectedTo: z.string().optional(),
  /** The request headers that the app set itself. */
  headers: z.record(z.string(), z.string()).optional(),
  /** "" when there is none; left out when it could not be read or kept. */
  requestBody: z.string().optional(),
  /** Like `requestBody`. */
  responseBody: z.string().optional(),
  requestType: z.string().optional(),
  responseType: z.string().optional(),
  /** The response's SERVER_LOG_HEADER. */
  serverLog: z.string().optional(),
  durationMs: z.number().optional(),
  /** A beacon, or a fetch with `keepalive`: the browser delivers it even when its page has gone. */
  keepalive: z.boolean().optional(),
  /** What the answer's body reports as failed, whatever its status says. */
  bodyError: z.string().optional(),
  /** A page load that was answered with a file to save. */
  isAttachment: z.boolean().optional(),
  /** Set when a service worker, not the network, gave the answer. */
  fromServiceWorker: z.boolean().optional(),
})

/** What a tab did, whether it was seen from outside (a lease) or reported by the SDK (an attached tab). */
export const pageEventSchema = z.discriminatedUnion('type', [
  requestSchema,
  z.object({
    type: z.literal('console'),
    level: z.enum(['error', 'warn', 'info', 'log', 'debug']),
    text: z.string(),
    /** An uncaught error or an unhandled rejection. */
    uncaught: z.boolean().optional(),
    stack: z.string().optional(),
  }),
  z.object({ type: z.literal('signal'), name: z.string(), data: z.unknown().optional() }),
  /** What a WebSocket or a stream of server-sent events did. */
  z.object({
    type: z.literal('socket'),
    url: z.string(),
    what: z.enum(['opened', 'sent', 'received', 'closed']),
    /** Left out when it was too long to keep. */
    data: z.string().optional(),
    /** `data` stands for bytes that are not UTF-8. */
    isBinary: z.boolean().optional(),
    /** A server-sent event's name, unless that is "message". */
    event: z.string().optional(),
  }),
  /** A new document in the main frame. */
  z.object({ type: z.literal('load'), url: z.string() }),
  /** The page asked to be reloaded: `own` when an input led to it, else most likely at the dev server's word. */
  z.object({ type: z.literal('reload'), own: z.boolean() }),
  /** The main frame's URL changed, with or without a new document. */
  z.object({ type: z.literal('route'), url: z.string() }),
  z.object({
    type: z.literal('dialog'),
    kind: z.string(),
    message: z.string(),
    answer: z.enum(['accepted', 'dismissed']),
  }),
  z.object({
    type: z.literal('download'),
    name: z.string(),
    path: z.string().optional(),
    failure: z.string().optional(),
  }),
  z.object({ type: z.literal('popup'), sessionId: z.string(), url: z.string() }),
])

export type PageEvent = z.infer<typeof pageEventSchema>
export type EventType = PageEvent['type']
export type EventOf<Type extends EventType> = Extract<PageEvent, { type: Type }>
