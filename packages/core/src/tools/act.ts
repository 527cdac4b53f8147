import * as z from 'zod'
import { ReticleError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { checksSchema } from '../schema/check.js'
import { isBlank } from '../schema/normalize.js'
import { stepSchema } from '../schema/step.js'
import { count, text } from '../schema/traits.js'
import { defineTool } from './define.js'

function expandSingleStep(raw: Record<string, unknown>): Record<string, unknown> {
  if (isBlank(raw.action)) return raw
  const { sessionId, steps, expect, timeoutMs, ...step } = raw
  if (!isBlank(steps)) {
    throw new ReticleError(
      'INVALID_ARGUMENT',
      'The call has both "steps" and "action".',
      'Put every step in "steps".',
    )
  }
  return { sessionId, steps: [step], expect, timeoutMs }
}

export const actTool = defineTool({
  description:
    'Run steps in order, then judge expect. Waits by itself and reports effects, so batch a whole flow in one call. ' +
    'A Target is one of ref, role(+name), label, placeholder, text, testid, css; the other fields narrow it. ' +
    'value is the text, key, option, file path, URL or JS. ' +
    'Native confirm/prompt is dismissed unless dialog is "accept" or {"text":…}; click an in-page dialog like any element. ' +
    'drag drops at position in to. mock lasts for the lease; its url alone lifts it.',
  input: z.strictObject({
    sessionId: text,
    steps: z.array(stepSchema).min(1).max(LIMITS.steps),
    expect: checksSchema.optional(),
    timeoutMs: count.optional(),
  }),
  spells: ['Step', 'Target'],
  expand: expandSingleStep,
  example: {
    sessionId: 'lease-…',
    steps: [{ action: 'click', target: { role: 'button', name: 'Save' } }],
    expect: [{ kind: 'text', contains: 'Saved' }],
  },
  annotations: { readOnlyHint: false },
})
