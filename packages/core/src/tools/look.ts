import * as z from 'zod'
import { targetSchema } from '../schema/target.js'
import { text } from '../schema/traits.js'
import { defineTool } from './define.js'

export const lookTool = defineTool({
  description:
    'outline (default): accessibility tree with refs. element: box, styles and source of target. screenshot. target narrows each.',
  input: z
    .strictObject({
      sessionId: text,
      view: z.enum(['outline', 'element', 'screenshot']).optional(),
      target: targetSchema.optional(),
      fullPage: z.boolean().optional(),
      maxTokens: z.int().min(1).optional(),
    })
    .refine(
      ({ fullPage, target, view = 'screenshot' }) => !fullPage || (view === 'screenshot' && !target),
      '"fullPage" is for a screenshot without a "target"',
    ),
  example: { sessionId: 'lease-…', target: { role: 'main' } },
  annotations: { readOnlyHint: true },
})
