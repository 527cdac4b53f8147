import type { ToolInput, ToolReply } from '@reticle/core'
import { lookAtElement } from './element.js'
import { lookAtOutline } from './outline.js'
import { lookAtScreenshot } from './screenshot.js'
import type { SessionCall } from '../session/session.js'
import { StepTime } from '../targets/step-time.js'

/** A look asks what is there now, so it waits less for its target than a step does. */
const TARGET_WAIT_MS = 2000

export async function look(
  input: Omit<ToolInput<'reticle_look'>, 'sessionId'>,
  call: SessionCall,
): Promise<ToolReply> {
  call.requireScope()
  const time = new StepTime(call.deadline, TARGET_WAIT_MS)
  switch (input.view ?? (input.fullPage ? 'screenshot' : 'outline')) {
    case 'outline':
      return lookAtOutline(call, input, time)
    case 'element':
      return lookAtElement(call, input.target, time)
    case 'screenshot':
      return lookAtScreenshot(call, input, time)
  }
}
