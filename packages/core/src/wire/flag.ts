import * as z from 'zod'
import { LIMITS } from '../limits.js'
import { stepSchema, type Step } from '../schema/step.js'
import { targetSchema } from '../schema/target.js'

/** The page picks a flag's id, so that a flag sent twice is stored once. It also names the flag's files. */
export const flagIdSchema = z.string().regex(/^flag-[a-z0-9]{6,32}$/, 'a flag id looks like flag-k3x9q2mf')

export const noteSchema = z
  .string()
  .trim()
  .min(1, 'a note must not be empty')
  .max(LIMITS.noteChars, `a note is limited to ${LIMITS.noteChars} characters (noteChars)`)

const line = z.string().max(LIMITS.flagTextChars)

export const flaggedElementSchema = z.object({
  /** As an outline would show it: `button "Save"`. */
  description: line,
  target: targetSchema,
  component: line.optional(),
  /** Set when the element had left the page by the time the flag was sent. */
  gone: z.boolean().optional(),
  /** For an element in a row of a table or list, a text that tells that row from the others. */
  record: line.optional(),
})

const MOST_MISSING = 20
const PERSONS_CHECKS: string[] = ['route', 'net', 'text', 'element']

/** What a page may hand an agent to replay: a person's input and what they saw, and never code, files or mocks. */
function isPersonsStep({ action, expect = [] }: Step): boolean {
  const checks = expect.flatMap((check) => (check.kind === 'anyOf' ? check.checks : [check]))
  return (
    !['evaluate', 'upload', 'mock'].includes(action) &&
    checks.every(({ kind }) => PERSONS_CHECKS.includes(kind))
  )
}

/** A flag as a page files it. */
export const flagDraftSchema = z.object({
  id: flagIdSchema,
  note: noteSchema,
  createdAt: z.int().min(0).max(8.64e15),
  url: line,
  viewport: z.object({ width: z.int().min(0), height: z.int().min(0) }),
  /** Left out for a flag about the whole page. */
  element: flaggedElementSchema.optional(),
  /** A SourceHint, which the daemon checks as it maps it. */
  sourceHint: z.unknown().optional(),
  /** A JPEG in base64. */
  screenshot: z.base64().max(LIMITS.screenshotChars).optional(),
  steps: z.array(stepSchema.refine(isPersonsStep, 'not a step of a person')).max(LIMITS.flagSteps + 1),
  /** What happened in the tab that the steps do not repeat. */
  missing: z.array(line).max(MOST_MISSING).optional(),
  errors: z.array(z.object({ text: line, stack: line.optional(), at: z.number() })).max(LIMITS.flagErrors),
})
export type FlagDraft = z.infer<typeof flagDraftSchema>

/** `taken` has been handed to an agent. */
export const flagStatusSchema = z.enum(['open', 'taken', 'resolved'])
export type FlagStatus = z.infer<typeof flagStatusSchema>

/** What the panel shows of a flag. */
export interface FlagView {
  id: string
  number: number
  status: FlagStatus
  note: string
  url: string
  element?: z.infer<typeof flaggedElementSchema>
  source?: string
  /** The note of the agent that resolved it. */
  resolution?: string
}
