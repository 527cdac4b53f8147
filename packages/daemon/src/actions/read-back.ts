import type { Intent } from '@reticle/core'
import { quote } from '../checks/wording.js'
import type { Aimed } from '../session/driver.js'
import { unlessReplaced } from './pointer.js'
import type { StepRun } from './step-run.js'

/** An app may set its own state a moment after the input. A control that already agrees costs no wait. */
const AGREEING_MS = 250

/** Warns when a control does not hold what it was given. The app may well mean that, so the step stands. */
export async function readBack(
  run: StepRun,
  { frame, node, description }: Aimed,
  intent: Extract<Intent, { kind: 'fill' | 'select' }>,
): Promise<void> {
  const reading = frame.call('readBack', { node, intent, waitMs: AGREEING_MS }, run.answer())
  const held = await unlessReplaced(reading, null)
  if (!held) return
  const what = held.text === undefined ? `${held.length} characters` : quote(held.text)
  run.outcome.warnings.push(`After ${intent.kind}, ${description} holds ${what}, not what was given.`)
}
