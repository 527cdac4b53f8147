import type { StepOf } from '@reticle/core'
import { unlessReplaced } from './pointer.js'
import type { StepRun } from './step-run.js'

/** A dev server may compile a page on its first request, which takes longer than any step should. */
const SHORTEST_LOAD_MS = 20_000

export function go(where: URL | 'back' | 'forward' | 'reload', run: StepRun): Promise<void> {
  const loadMs = Math.max(SHORTEST_LOAD_MS, run.time.wait.remaining())
  return run.controls.go(where, run.call.deadline.within(loadMs))
}

export async function resize({ viewport }: StepOf<'viewport'>, run: StepRun): Promise<void> {
  await run.controls.setViewport(viewport, run.answer())
  // The app hears of the new size with the next frames.
  await unlessReplaced(run.call.session.driver.frames()[0].call('scrollRest', {}, run.answer()), null)
}
