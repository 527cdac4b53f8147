import * as z from 'zod'
import { count, scalarText, text } from '../schema/traits.js'
import { defineTool } from './define.js'

export const observeTool = defineTool({
  description: 'List what the page did or holds, to debug a failure. Secrets are masked.',
  input: z.strictObject({
    sessionId: text,
    what: z.enum(['network', 'console', 'signals', 'sockets', 'state', 'storage']).optional(),
    since: count.optional().describe('Cursor; 0 = all events'),
    filter: scalarText.optional().describe('Substring'),
    limit: z.int().min(1).optional(),
  }),
  example: { sessionId: 'lease-…', what: 'network', filter: '/api' },
  annotations: { readOnlyHint: true },
})
