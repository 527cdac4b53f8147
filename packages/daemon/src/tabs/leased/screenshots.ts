import type { Viewport } from '@reticle/core'
import type { Page } from 'playwright-core'
import { guardScreenshots } from '../../browser/playwright-internals.js'
import type { Deadline } from '../../deadline.js'
import type { Aimed } from '../../session/driver.js'
import { LeasedFrame, leasedFrame } from './leased-frame.js'
import type { Onlooker } from './onlooker.js'

/** Only what reaches past the viewport is left to Playwright, whose screenshots resize the page's view. */
export async function takeScreenshot(
  page: Page,
  onlooker: Onlooker,
  of: Aimed | { page: Viewport } | undefined,
  deadline: Deadline,
): Promise<string> {
  if (!of || ('page' in of && (await onlooker.showsWholePage()))) return onlooker.screenshot()
  const { x, y, width, height } = 'page' in of ? { x: 0, y: 0, ...of.page } : of.box
  if (!('page' in of)) {
    if (!width || !height) return onlooker.screenshot()
    const shown = await onlooker.shownPart()
    const box = { x: x - shown.x, y: y - shown.y, width, height }
    if (box.x >= 0 && box.y >= 0 && box.x + width <= shown.width && box.y + height <= shown.height) {
      const input = { data: await onlooker.screenshot(), box, shownWidth: shown.width }
      // The element's own frame may be of another origin, which must not get a picture of the page around it.
      return LeasedFrame.of(page.mainFrame()).call('cropImage', input, deadline)
    }
  }
  guardScreenshots(page)
  // Hiding the caret would write styles into the app's fields.
  const options = { scale: 'css', caret: 'initial', timeout: deadline.remaining() + 1000 } as const
  const png = await ('page' in of
    ? page.screenshot({ ...options, fullPage: true, clip: { x, y, width, height } })
    : leasedFrame(of).withElement(of.node, (element) => element.screenshot(options)))
  return png.toString('base64')
}
