import type { Target, ToolReply } from '@reticle/core'
import type { SessionCall } from '../session/session.js'
import { aimAt } from '../targets/aim.js'
import type { StepTime } from '../targets/step-time.js'

/** Some clients refuse a larger image, and then the whole conversation. */
const LONGEST_SIDE = 2000
/** Of a whole page. Any more could not be read once it is scaled down. */
const WHOLE_PAGE = { width: 8000, height: 8000 }
const CAPTURE_MS = 20_000

function sizeOf(png: string): { width: number; height: number } {
  const header = Buffer.from(png.slice(0, 32), 'base64')
  return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) }
}

export async function lookAtScreenshot(
  call: SessionCall,
  { target, fullPage }: { target?: Target; fullPage?: boolean },
  time: StepTime,
): Promise<ToolReply> {
  const { driver } = call.session
  const aimed = target && (await aimAt(call, target, { kind: 'reveal' }, time))
  const deadline = call.deadline.within(CAPTURE_MS)
  let data = await driver.controls.screenshot(fullPage ? { page: WHOLE_PAGE } : aimed, deadline)
  call.requireScope()
  const taken = sizeOf(data)
  const isTooLarge = Math.max(taken.width, taken.height) > LONGEST_SIDE
  if (isTooLarge) {
    const input = { data, side: LONGEST_SIDE }
    data = await time.read(() => driver.frames()[0].call('shrinkImage', input, deadline))
  }
  const isCut = fullPage && (taken.height >= WHOLE_PAGE.height || taken.width >= WHOLE_PAGE.width)
  const json = {
    url: driver.url(),
    ...sizeOf(data),
    scaledFrom: isTooLarge ? taken : undefined,
    warnings: isCut
      ? [
          `Only the first ${WHOLE_PAGE.height} px of the page are shown. Give a "target" for a part further on.`,
        ]
      : undefined,
  }
  return { json, image: { data, mimeType: 'image/png' } }
}
