import { ReticleError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { checksSchema } from '../schema/check.js'
import { emulateSchema } from '../schema/emulate.js'
import { storedNameSchema } from '../schema/flow.js'
import { isBlank } from '../schema/normalize.js'
import { actStepSchema } from '../schema/step.js'
import { count, scalarText, text, unlisted, viewportSchema } from '../schema/traits.js'
import { defineTool } from './define.js'
import * as z from 'zod'

const fields = {
  url: text.optional().describe('Path such as /orders. In place of sessionId'),
  sessionId: text.optional(),
  steps: z.array(actStepSchema).max(LIMITS.steps).optional(),
  expect: checksSchema.optional(),
  timeoutMs: count.optional(),
  outline: z.boolean().optional(),
  keep: z.boolean().optional(),
  save: storedNameSchema.optional().describe('Flow name'),
  prove: z.boolean().optional().describe('Replay a pass without your edits'),
  profile: text.optional(),
  ticket: text.optional(),
  project: unlisted(text),
  viewport: unlisted(viewportSchema),
  emulate: unlisted(emulateSchema),
  label: unlisted(scalarText),
  waitMs: unlisted(count),
  base: unlisted(text),
}

const FOR_NEW_LEASE = ['url', 'profile', 'ticket', 'project', 'viewport', 'emulate'] as const

function requireOneRoute(
  input: Partial<Record<keyof typeof fields, unknown>>,
  context: z.RefinementCtx,
): void {
  const stray = input.prove ? 'prove' : FOR_NEW_LEASE.find((field) => input[field] !== undefined)
  if (input.sessionId === undefined) {
    if (!input.url && !input.ticket)
      context.addIssue('give "url" for a new tab, or "sessionId" for one that you have')
  } else if (stray) context.addIssue(`"${stray}" is for a new tab, so it cannot go with "sessionId"`)
  else if (!input.steps) context.addIssue('steps is missing; to check only, use reticle_assert')
}

function expandSingleStep(raw: Record<string, unknown>): Record<string, unknown> {
  if (isBlank(raw.action)) return raw
  if (!isBlank(raw.steps)) {
    throw new ReticleError(
      'INVALID_ARGUMENT',
      'The call has both "steps" and "action".',
      'Put every step in "steps".',
    )
  }
  // A step may have a field named as its action is, such as `viewport`.
  const isOfCall = ([name]: [string, unknown]): boolean => Object.hasOwn(fields, name) && name !== raw.action
  const entries = Object.entries(raw)
  const step = Object.fromEntries(entries.filter((entry) => !isOfCall(entry)))
  return { ...Object.fromEntries(entries.filter(isOfCall)), steps: [step] }
}

export const actTool = defineTool({
  description:
    'Run steps in order, then judge expect. Waits by itself, so batch a whole flow in one call. ' +
    'url opens a fresh tab (as acquire, with its fields), released after a pass unless keep. ' +
    'With no checks it shows what changed in the outline, with refs: no look is needed. ' +
    'A Target is one of ref, role(+name), label, placeholder, text, testid, css; the other fields narrow it. ' +
    'value is the text, key, option, file path, URL or JS; for clock, +90s or a date. ' +
    'Native confirm/prompt is dismissed unless dialog is "accept" or {"text":…}; click an in-page dialog like any element. ' +
    'drag drops at position in to. mock lasts for the lease; request picks by body; its url alone lifts it.',
  input: z.strictObject(fields).superRefine(requireOneRoute),
  spells: ['Step', 'Target'],
  expand: expandSingleStep,
  example: {
    url: '/settings',
    steps: [{ action: 'click', target: { role: 'button', name: 'Save' } }],
    expect: [{ kind: 'text', contains: 'Saved' }],
  },
  annotations: { readOnlyHint: false },
})
