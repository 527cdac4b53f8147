import type { Point } from '@reticle/core'
import { isPageLocked } from '../dom/visibility.js'
import { nextFrame } from '../dom/waits.js'

const QUIET_FRAMES = 3
const MOST_FRAMES = 90

export function scrollPage({ by }: { by: Point }): { wheelAt?: Point } {
  const page = document.scrollingElement ?? document.documentElement
  const isLocked = isPageLocked(by.y ? 'overflowY' : 'overflowX')
  const hasRoom = by.y ? page.scrollHeight > page.clientHeight : page.scrollWidth > page.clientWidth
  if (isLocked || !hasRoom) return { wheelAt: { x: innerWidth / 2, y: innerHeight / 2 } }
  scrollBy({ left: by.x, top: by.y, behavior: 'instant' })
  return {}
}

/** A wheel turn is only queued when the driver's call returns. */
export async function scrollRest(): Promise<null> {
  let quiet = 0
  const onScroll = (): void => void (quiet = 0)
  addEventListener('scroll', onScroll, { capture: true, passive: true })
  for (let frames = 0; quiet++ < QUIET_FRAMES && frames < MOST_FRAMES; frames++) await nextFrame()
  removeEventListener('scroll', onScroll, { capture: true })
  return null
}
