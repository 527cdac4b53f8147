import type { Page } from 'playwright-core'
import { Deadline } from '../../deadline.js'

const SIZE = { width: 560, height: 560 }
const QUALITY = 70
/** Several people may watch; they share one picture for this long. */
const FRESH_MS = 1000
const WAIT_MS = 1500

interface Shot {
  image: Promise<Buffer | undefined>
  /** Left out while it is being taken. */
  takenAt?: number
}

const shots = new WeakMap<Page, Shot>()

/**
 * One frame of a screencast. Unlike a screenshot, it runs nothing in the page, changes no viewport and takes
 * no turn in the queue of the agent's own screenshots.
 */
async function capture(page: Page): Promise<Buffer | undefined> {
  let receive: (image: Buffer) => void = () => {}
  const frame = new Promise<Buffer>((resolve) => (receive = resolve))
  try {
    await page.screencast.start({ size: SIZE, quality: QUALITY, onFrame: ({ data }) => receive(data) })
    const image = await new Deadline(WAIT_MS).race(frame, () => undefined)
    await page.screencast.stop()
    return image
  } catch {
    // The page closed or crashed, which its lease reports.
    return undefined
  }
}

/** A small JPEG of the page, made only when asked for. Undefined if the page draws nothing in time. */
export function thumbnailOf(page: Page): Promise<Buffer | undefined> {
  let shot = shots.get(page)
  if (!shot || performance.now() - (shot.takenAt ?? Infinity) > FRESH_MS) {
    const next: Shot = { image: capture(page).finally(() => (next.takenAt = performance.now())) }
    shots.set(page, (shot = next))
  }
  return new Deadline(2 * WAIT_MS).race(shot.image, () => undefined)
}
