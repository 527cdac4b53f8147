import { setTimeout as sleep } from 'node:timers/promises'
import type { Point } from '@reticle/core'
import type { CDPSession, Page } from 'playwright-core'

/** Libraries tell a drag from a scroll by a finger that rests first, for up to a quarter of a second. */
const REST_MS = 300
/** A finger that is lifted while it moves flings the page, and the next tap would only stop that. */
const STOP_MS = 100
const DRAG_MOVES = 10

function touch(
  devtools: CDPSession,
  type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
  at?: Point,
): Promise<unknown> {
  return devtools.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [at] : [] })
}

/** Playwright's touchscreen can only tap. */
export async function dragFinger(page: Page, from: Point, to: () => Promise<Point>): Promise<void> {
  const devtools = await page.context().newCDPSession(page)
  let ending: 'touchEnd' | 'touchCancel' = 'touchCancel'
  await touch(devtools, 'touchStart', from)
  try {
    await sleep(REST_MS)
    const { x, y } = await to()
    for (let move = 1; move <= DRAG_MOVES; move++) {
      const part = move / DRAG_MOVES
      await touch(devtools, 'touchMove', { x: from.x + (x - from.x) * part, y: from.y + (y - from.y) * part })
    }
    await sleep(STOP_MS)
    ending = 'touchEnd'
  } finally {
    await touch(devtools, ending)
    await devtools.detach()
  }
}
