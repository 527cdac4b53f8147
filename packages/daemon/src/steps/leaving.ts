import { isReticleError, type Action } from '@reticle/core'
import { readSettled } from '../checks/settle.js'
import type { CheckWindow } from '../session/check-window.js'
import { waitForEvents } from '../session/event-log.js'
import { isUnderWay } from '../session/event-rules.js'
import type { SessionCall } from '../session/session.js'

export const LEAVES_PAGE: ReadonlySet<Action> = new Set(['navigate', 'back', 'forward', 'reload'])

/** A slow read may be what the agent means to walk away from. */
const READS_MS = 2000

/** Leaving cancels the page's requests, and a person who saves and then reloads waits for the save. */
export async function finishBeforeLeaving(
  call: SessionCall,
  act: CheckWindow,
  firstAct: CheckWindow,
  timeoutMs: number,
): Promise<void> {
  const { events } = call.session
  const waiting = call.deadline.within(timeoutMs)
  const areWritesDone = (): boolean =>
    !events
      .since(firstAct.acted.cursor, 'request')
      .some((request) => request.method !== 'GET' && isUnderWay(request))
  const settle = (): Promise<unknown> =>
    readSettled(call, act.acted, { checks: [], waitFor: 'requests' }, waiting.within(READS_MS))
  try {
    await settle()
    if (areWritesDone()) return
    await waitForEvents(events, waiting, areWritesDone)
    await settle()
  } catch (error) {
    // A page that cannot be read can still be left.
    if (!isReticleError(error) || call.deadline.signal.aborted) throw error
  }
}
