import { isReticleError, ReticleError, toReticleError, type ErrorCode } from '@reticle/core'
import { likelyCause, showCause } from '../checks/cause.js'
import { wasReloaded } from '../checks/doubts.js'
import type { CheckWindow } from '../session/check-window.js'
import { DocumentReplaced } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'
import { GRACE_MS } from '../targets/step-time.js'

const CAUSE_MS = 3000
/** The app would not let a step be done. Any other error says nothing about the app. */
const APP_FAULTS: ReadonlySet<ErrorCode> = new Set([
  'TARGET_NOT_FOUND',
  'TARGET_AMBIGUOUS',
  'NOT_ACTIONABLE',
  'EVALUATE_FAILED',
  'PAGE_UNRESPONSIVE',
])

/** A step that could not be done. */
export interface StepFailure {
  verdict: 'fail' | 'unknown'
  error: ReticleError
  source?: string
}

/** A target is often missing because the app failed before it got to show it. */
export async function explainFailure(
  error: ReticleError,
  call: SessionCall,
  act: CheckWindow,
): Promise<StepFailure> {
  const { session } = call
  if (session.ended.aborted) return { verdict: 'unknown', error: toReticleError(session.ended.reason) }
  if (!APP_FAULTS.has(error.code)) return { verdict: 'unknown', error }
  const adding = (text: string): ReticleError =>
    new ReticleError(error.code, `${error.message} ${text}`, error.hint)
  if (wasReloaded(session, act.acted.cursor))
    return { verdict: 'unknown', error: adding('The dev server reloaded the page during the flow.') }
  // The first act's window begins at the session's start, so a module that failed while the page loaded counts too.
  const since = error.code === 'TARGET_NOT_FOUND' ? { ...act, acted: act } : act
  const brief = { ...call, deadline: call.deadline.within(CAUSE_MS) }
  // The call may be cancelled meanwhile, and the step's own error is still the answer.
  const cause = await likelyCause(brief, since).catch(() => undefined)
  const isNew = cause && !error.message.includes(cause.text)
  return {
    verdict: 'fail',
    source: cause?.source,
    error: isNew ? adding(`Likely cause: ${showCause(cause)}.`) : error,
  }
}

/** For a page that could not be read after its steps: the error, if that is because its scripts are stuck. */
export async function whyStuck({
  session: { driver },
  deadline,
}: SessionCall): Promise<ReticleError | undefined> {
  const isLoading = await driver.controls.arrived(deadline.within(0)).then(
    () => false,
    () => true,
  )
  if (isLoading || deadline.remaining() < GRACE_MS) return undefined
  try {
    await driver.frames()[0].call('stays', { waitMs: 0 }, deadline.forAnswer(GRACE_MS))
    return undefined
  } catch (error) {
    if (isReticleError(error, 'PAGE_UNRESPONSIVE')) return error
    if (isReticleError(error) || error instanceof DocumentReplaced) return undefined
    throw error
  }
}
