import { ReticleError, type Target, type ToolReply } from '@reticle/core'
import { PAGE_CONTENT } from '../checks/wording.js'
import { DocumentReplaced } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'
import { locateElement } from '../source/locate.js'
import { aimAt } from '../targets/aim.js'
import { withSource } from '../targets/misses.js'
import type { StepTime } from '../targets/step-time.js'

async function readElement(call: SessionCall, target: Target, time: StepTime): Promise<ToolReply> {
  const { session } = call
  const { frame, node, box } = await aimAt(call, target, { kind: 'locate' }, time)
  const details = await frame.call('details', { node }, time.answer())
  if (!details) throw new DocumentReplaced('The element was replaced.')
  call.requireScope()
  const { description, source, coveredBy, states, ...rest } = details
  const seen = {
    element: description,
    ...rest,
    states: states.length ? states : undefined,
    coveredBy: coveredBy && (await withSource(session, coveredBy, time.answer())),
  }
  return {
    json: {
      ref: session.refs.show(frame, node),
      ...seen,
      box: Object.fromEntries(
        Object.entries(box).map(([side, length]) => [side, Math.round(length as number)]),
      ),
      ...(await locateElement(session, source, time.answer())),
      note: PAGE_CONTENT,
    },
  }
}

export function lookAtElement(
  call: SessionCall,
  target: Target | undefined,
  time: StepTime,
): Promise<ToolReply> {
  if (target) return time.read(() => readElement(call, target, time))
  const hint = 'Add one, such as {"role":"button","name":"Save"}.'
  throw new ReticleError('INVALID_ARGUMENT', 'The element view needs "target".', hint)
}
