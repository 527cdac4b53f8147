import { ReticleError, type Evaluation, type StepOf } from '@reticle/core'
import { shorten } from '../checks/wording.js'
import { DocumentReplaced, SHARED_CLIPBOARD } from '../session/driver.js'
import { awaitCurrentPage } from '../targets/step-time.js'
import type { StepRun } from './step-run.js'

const LONGEST_RESULT = 16_000
const SHORTEST_WAIT_MS = 500

export async function evaluate({ target, value: code }: StepOf<'evaluate'>, run: StepRun): Promise<void> {
  const { call, outcome } = run
  const aimed = target && (await run.aim(target, { kind: 'locate' }))
  if (!aimed) await awaitCurrentPage(call, run.time)
  call.requireScope()
  run.hasAimed = true
  if (call.session.driver.can.useSharedClipboard && /clipboard\s*\.read/.test(code))
    outcome.warnings.push(SHARED_CLIPBOARD)
  const frame = aimed?.frame ?? call.session.driver.frames()[0]
  const waitMs = Math.max(SHORTEST_WAIT_MS, run.time.wait.remaining())
  const result = await frame
    .call('evaluate', { code, node: aimed?.node, waitMs }, run.answer())
    .catch((error: unknown): Evaluation => {
      if (!(error instanceof DocumentReplaced)) throw error
      outcome.warnings.push('The page was replaced before the code gave a result. It was not run again.')
      return {}
    })
  if ('timedOut' in result) {
    throw new ReticleError(
      'EVALUATE_FAILED',
      'The code gave no result in time.',
      'Raise timeoutMs, or do not wait in it.',
    )
  }
  if ('thrown' in result) {
    const thrown = shorten(result.thrown, 1000)
    throw new ReticleError('EVALUATE_FAILED', `The code threw ${JSON.stringify(thrown)}.`)
  }
  const { value } = result
  if (value === undefined) return
  const text = JSON.stringify(value)
  outcome.value = text.length > LONGEST_RESULT ? `${text.slice(0, LONGEST_RESULT)}…` : value
  if (outcome.value !== value)
    outcome.warnings.push(`The value has ${text.length} characters; only its start is shown.`)
}
