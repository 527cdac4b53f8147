import type { Patience, Pending } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { delay, idle, nextEvent, nextFrame } from '../dom/waits.js'

export function pendingSince(since: number, patience: Patience): Pending[] {
  const pending = pageBridge().activity?.pending(since, patience) ?? []
  const isLoading = document.readyState === 'loading'
  return isLoading ? [...pending, { kind: 'other', what: 'the loading of the page' }] : pending
}

function progress(): Promise<unknown> {
  const ends = [pageBridge().activity?.nextEnd()].filter((end) => end !== undefined)
  if (document.readyState !== 'loading') return Promise.race(ends)
  return Promise.race([...ends, nextEvent(document, 'readystatechange')])
}

/** Waits until what began in the window has ended and its consequences are drawn. Says whether it had to wait. */
export async function settle(since: number, patience: Patience, waitMs: number): Promise<boolean> {
  const { activity } = pageBridge()
  let isOver = waitMs <= 0
  const timeUp = delay(waitMs).then(() => (isOver = true))
  const isBusy = (): boolean => pendingSince(since, patience).length > 0
  for (let waited = false; ; waited = true) {
    while (!isOver && isBusy()) {
      waited = true
      await Promise.race([progress(), timeUp])
    }
    const endedBefore = activity?.ends(patience)
    await idle()
    await nextFrame()
    await idle()
    if (isOver || (!isBusy() && activity?.ends(patience) === endedBefore)) return waited
  }
}
