import { durationOf, type StepOf } from '@reticle/core'
import { unlessReplaced } from './pointer.js'
import type { StepRun } from './step-run.js'

/** A dev server may compile a page on its first request, which takes longer than any step should. */
const SHORTEST_LOAD_MS = 20_000

export function go(where: URL | 'back' | 'forward' | 'reload', run: StepRun): Promise<void> {
  const loadMs = Math.max(SHORTEST_LOAD_MS, run.time.wait.remaining())
  return run.controls.go(where, run.call.deadline.within(loadMs))
}

/** The app hears of a new size or colour scheme with the next frames. */
async function nextFrames(run: StepRun): Promise<void> {
  await unlessReplaced(run.call.session.driver.frames()[0].call('scrollRest', {}, run.answer()), null)
}

export async function resize({ viewport }: StepOf<'viewport'>, run: StepRun): Promise<void> {
  await run.controls.setViewport(viewport, run.answer())
  await nextFrames(run)
}

export async function emulate(step: StepOf<'emulate'>, run: StepRun): Promise<void> {
  await run.controls.emulate(step.emulate, run.answer())
  await nextFrames(run)
}

export function clock({ value }: StepOf<'clock'>, run: StepRun): Promise<void> {
  return run.controls.clock(durationOf(value) ?? value, run.time.wait.remaining(), run.call.deadline)
}
