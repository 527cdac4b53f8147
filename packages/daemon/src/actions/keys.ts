import { ReticleError, type StepOf } from '@reticle/core'
import type { Aimed } from '../session/driver.js'
import { visibleFrames } from '../targets/queries.js'
import { awaitCurrentPage } from '../targets/step-time.js'
import { readBack } from './read-back.js'
import type { StepRun } from './step-run.js'

type Field = Pick<Aimed, 'isPassword' | 'holdsSecret'>

function noteSecret(run: StepRun, fields: Field[], value: string): void {
  if (fields.some(({ isPassword }) => isPassword)) run.outcome.isPassword = true
  if (fields.some(({ holdsSecret }) => holdsSecret)) run.call.session.secrets.learn(value)
}

/** A code editor keeps its own selection, and would indent and close brackets in text that is typed. */
async function replaceCode({ frame }: Aimed, text: string, run: StepRun): Promise<void> {
  await run.controls.press('ControlOrMeta+a', run.answer())
  if (!text) return run.controls.press('Backspace', run.answer())
  if (!(await frame.call('paste', { text }, run.answer()))) await run.controls.insertText(text, run.answer())
}

export async function fill({ target, value }: StepOf<'fill'>, run: StepRun): Promise<void> {
  const intent = { kind: 'fill', value } as const
  const field = await run.aim(target, intent)
  noteSecret(run, [field], value)
  if (field.next === 'type') await run.controls.insertText(value, run.answer())
  if (field.next === 'paste') await replaceCode(field, value, run)
  await readBack(run, field, intent)
}

async function focusedFields(run: StepRun): Promise<Field[]> {
  await awaitCurrentPage(run.call, run.time)
  const frames = await visibleFrames(run.call.session, run.answer())
  return Promise.all(frames.map((frame) => frame.call('focusedField', {}, run.answer())))
}

export async function type({ target, value }: StepOf<'type'>, run: StepRun): Promise<void> {
  const fields = target
    ? [await run.aim(target, { kind: 'focus' })]
    : await run.time.read(() => focusedFields(run))
  noteSecret(run, fields, value)
  run.hasAimed = true
  // One key at a time, so that a cancelled call stops typing and a long text is not taken for a stuck page.
  for (const [typed, character] of [...value].entries()) {
    if (run.call.deadline.remaining() < 1000) {
      const message = `The call's time ran out after ${typed} characters.`
      throw new ReticleError('LIMIT_EXCEEDED', message, 'Use fill for long text.')
    }
    await run.controls.type(character, run.answer())
  }
}

export async function press({ target, value }: StepOf<'press'>, run: StepRun): Promise<void> {
  if (target) await run.aim(target, { kind: 'focus' })
  else await awaitCurrentPage(run.call, run.time)
  run.hasAimed = true
  await run.controls.press(value, run.answer())
}
