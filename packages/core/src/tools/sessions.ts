import * as z from 'zod'
import { defineTool } from './define.js'

export const sessionsTool = defineTool({
  description: "List this machine's running apps, leases, people's tabs and the pool.",
  input: z.strictObject({}),
  example: {},
  annotations: { readOnlyHint: true },
})

export const sessionListSchema = z.object({
  sessions: z.array(
    z.looseObject({
      sessionId: z.string(),
      projectId: z.string().nullable(),
      checkout: z.string().optional(),
      leased: z.boolean(),
      url: z.string(),
      label: z.string().optional(),
      /** The Playwright server that holds the lease, if it is not on this machine. */
      endpoint: z.string().optional(),
      /** For a popup, the lease that it belongs to. */
      opener: z.string().optional(),
      /** A person's tab that agents must keep out of for now. Its `url` is only the origin. */
      paused: z.boolean().optional(),
      ageS: z.number().optional(),
    }),
  ),
  apps: z.array(
    z.object({
      projectId: z.string(),
      url: z.string(),
      checkout: z.string().optional(),
      folder: z.string().optional(),
    }),
  ),
  pool: z.object({ leased: z.int(), queued: z.int(), max: z.int() }),
})
export type SessionList = z.infer<typeof sessionListSchema>
