import { ReticleError, type Intent, type StepOf, type Target } from '@reticle/core'
import { DocumentReplaced, type Aimed, type Press } from '../session/driver.js'
import { withSource } from '../targets/misses.js'
import type { StepAimOptions, StepRun } from './step-run.js'

const SHORTEST_TOGGLE_WAIT_MS = 300

/** For a reading after input: a page that the input has replaced has certainly received it. */
export function unlessReplaced<Result>(reading: Promise<Result>, fallback: Result): Promise<Result> {
  return reading.catch((error: unknown) => {
    if (error instanceof DocumentReplaced) return fallback
    throw error
  })
}

/** Aims, and clicks if the intent needs a click. It clicks again only when the app has not seen the first. */
export async function aimAndClick(
  run: StepRun,
  target: Target,
  intent: Intent,
  press: Press = {},
  field: StepAimOptions['field'] = 'target',
): Promise<Aimed> {
  const guard = run.call.session.driver.can.movePointer
  for (let tries = 1; ; tries++) {
    const aimed = await run.aim(target, intent, { guard, field })
    if (aimed.next !== 'click') return aimed
    // Asked before the press, so that the answer costs no time and is not held up by a navigation.
    const [outcome] = await Promise.all([
      guard ? unlessReplaced(aimed.frame.call('pressOutcome', {}, run.answer()), {}) : undefined,
      run.controls.click(aimed, press, run.answer()),
    ])
    const missed = outcome?.missed
    if (!missed) return aimed
    if (run.time.wait.expired && tries > 1) {
      const cover = await withSource(run.call.session, missed, run.answer())
      const message = `${aimed.description} gives way to ${cover} when the pointer arrives, so nothing was clicked.`
      throw new ReticleError('NOT_ACTIONABLE', message, 'Hover first, then target what appears.')
    }
  }
}

export function clicking(press: Press) {
  return async (step: StepOf<'click' | 'dblclick' | 'rightclick'>, run: StepRun): Promise<void> => {
    const { target, position, modifiers } = step
    await aimAndClick(run, target, { kind: 'click', position }, { ...press, modifiers })
  }
}

export async function hover({ target, position, modifiers }: StepOf<'hover'>, run: StepRun): Promise<void> {
  const aimed = await run.aim(target, { kind: 'hover', position })
  await run.controls.hover(aimed, modifiers ?? [], run.answer())
}

export async function toggle({ action, target }: StepOf<'check' | 'uncheck'>, run: StepRun): Promise<void> {
  const intent = { kind: 'toggle', checked: action === 'check' } as const
  const { next, frame, node, description } = await aimAndClick(run, target, intent)
  if (next === 'nothing') return
  const waitMs = Math.max(run.time.wait.remaining(), SHORTEST_TOGGLE_WAIT_MS)
  if (!(await unlessReplaced(frame.call('readBack', { node, intent, waitMs }, run.answer()), null))) return
  const message = `${description} was clicked once but did not become ${action}ed.`
  throw new ReticleError(
    'NOT_ACTIONABLE',
    message,
    "The app ignored or undid the change; see the call's effects.",
  )
}

export async function drag(
  { target, to, position, from: grip }: StepOf<'drag'>,
  run: StepRun,
): Promise<void> {
  const from = await run.aim(target, { kind: 'hover', position: grip })
  await run.controls.drag(from, () => run.aim(to, { kind: 'point', position }, { field: 'to' }), run.answer())
}

export async function scroll({ target, by: given, position }: StepOf<'scroll'>, run: StepRun): Promise<void> {
  const by = { x: given?.x ?? 0, y: given?.y ?? 0 }
  const aimed = target && (await run.aim(target, given ? { kind: 'point', position } : { kind: 'reveal' }))
  const frame = aimed?.frame ?? run.call.session.driver.frames()[0]
  if (given) {
    const at =
      aimed?.point ?? (await run.time.read(() => frame.call('scrollPage', { by }, run.answer()))).wheelAt
    if (at) await run.controls.wheel(at, by, run.answer())
  }
  await unlessReplaced(frame.call('scrollRest', {}, run.answer()), null)
}
