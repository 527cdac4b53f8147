import { forgetHistory, type BlankTab } from '../../browser/blank-tab.js'
import type { Bundles } from '../../browser/bundles.js'
import { holdEngineReady } from './leased-frame.js'

/**
 * Does ahead of time what a new process is slow at. No app code runs and no server is asked,
 * so the tab is left as it was found: on about:blank, with no history.
 */
export async function warmUp(
  { context, page }: BlankTab,
  bundles: Bundles | undefined,
  isTaken: () => boolean,
): Promise<void> {
  // An acquire that is already waiting for the tab would lose more than it gains.
  if (isTaken()) return
  await holdEngineReady(context)
  const hasLeft = await bundles?.preloadIn(page)
  await page.goto('about:blank')
  if (hasLeft) await forgetHistory(page)
}
