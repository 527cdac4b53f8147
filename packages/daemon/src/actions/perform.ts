import { ReticleError, type Action, type Step, type StepOf } from '@reticle/core'
import { DocumentReplaced } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'
import { evaluate } from './evaluate.js'
import { fill, press, type } from './keys.js'
import { clicking, drag, hover, scroll, toggle } from './pointer.js'
import { select } from './select.js'
import { StepRun, type StepOutcome } from './step-run.js'
import { clock, emulate, go, resize } from './tab.js'
import { upload } from './upload.js'

type Performers = { [Name in Action]: (step: StepOf<Name>, run: StepRun) => Promise<void> }

const PERFORMERS: Performers = {
  click: clicking({}),
  dblclick: clicking({ count: 2 }),
  rightclick: clicking({ button: 'right' }),
  hover,
  fill,
  type,
  press,
  select,
  check: toggle,
  uncheck: toggle,
  upload,
  drag,
  scroll,
  navigate: ({ value }, run) => go(run.call.resolveUrl(value), run),
  back: (_step, run) => go('back', run),
  forward: (_step, run) => go('forward', run),
  reload: (_step, run) => go('reload', run),
  viewport: resize,
  clock,
  emulate,
  mock: ({ mock }, run) => run.controls.mock(mock, run.answer()),
  evaluate,
}

/** The ways out of another app's page. */
const ALLOWED_ANYWHERE: ReadonlySet<Action> = new Set(['navigate', 'back'])

/** These do nothing to the page while they wait for their element, so a dialog until then is the last step's. */
const WAITS_UNSEEN: ReadonlySet<Action> = new Set([
  'click',
  'dblclick',
  'rightclick',
  'hover',
  'check',
  'uncheck',
])

function dispatch<Name extends Action>(action: Name, step: StepOf<Name>, run: StepRun): Promise<void> {
  return PERFORMERS[action](step, run)
}

/** A popup that ends while its opener lives on has closed itself, as one for signing in does. */
export function hasClosedItself({ session }: SessionCall): boolean {
  return session.ended.aborted && !session.user && session.opener?.ended.aborted === false
}

/** Performs one step, without its `expect`. Its dialog answer stays in force until the next step. */
export async function performStep(step: Step, call: SessionCall, timeoutMs: number): Promise<StepOutcome> {
  if (!ALLOWED_ANYWHERE.has(step.action)) call.requireScope()
  const run = new StepRun(call, timeoutMs, step.dialog)
  if (!WAITS_UNSEEN.has(step.action)) run.controls.answerDialogs(step.dialog)
  run.controls.showStep?.(step)
  try {
    await dispatch(step.action, step, run)
  } catch (error) {
    if (run.hasAimed && hasClosedItself(call)) return run.outcome
    // Whatever the browser says of a tab that has gone, the reason for its going says more.
    call.deadline.signal.throwIfAborted()
    if (!(error instanceof DocumentReplaced)) throw error
    throw new ReticleError('OUTCOME_UNKNOWN', 'The page was replaced in the middle of the step.')
  }
  return run.outcome
}
