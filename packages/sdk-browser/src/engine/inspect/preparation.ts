// What comes before either inspection.
import type { PageTarget } from '@reticle/core'
import { descendantsOf } from '../dom/tree.js'
import { isVisible } from '../dom/visibility.js'
import { retry } from '../dom/waits.js'
import { findAll } from '../targets/find.js'
import { frameElements, searchedFrames } from '../targets/frames.js'

/** An animation that has longer to go is a countdown or a decoration, not something arriving. */
const LONGEST_ARRIVAL_MS = 2000

function isArriving({ effect, playState }: Animation): boolean {
  const { endTime, localTime } = effect?.getComputedTiming() ?? {}
  return (
    playState === 'running' && typeof endTime === 'number' && endTime - Number(localTime) < LONGEST_ARRIVAL_MS
  )
}

export function shownImages(): HTMLImageElement[] {
  return [...descendantsOf(document)]
    .filter((element) => element instanceof HTMLImageElement)
    .filter((image) => image.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
}

/** The browser does not ask for a lazy image until it comes near the viewport. */
export function isLoading(image: HTMLImageElement): boolean {
  return (
    !image.complete &&
    (image.loading !== 'lazy' || image.getBoundingClientRect().top < innerHeight) &&
    isVisible(image.parentElement ?? image)
  )
}

/** Waits for fonts, images and what is fading or sliding in, which would all be judged half done. */
export async function awaitStillness(waitMs: number): Promise<void> {
  const isStill = (): boolean =>
    document.fonts.status === 'loaded' &&
    !document.getAnimations().some(isArriving) &&
    !shownImages().some(isLoading)
  await retry(waitMs, isStill, Boolean)
}

export function containersOf(within: PageTarget | undefined): Element[] {
  return within ? findAll(within).filter(isVisible) : [document.documentElement]
}

export function ownFrames(within: PageTarget | undefined): (string | null)[] {
  const isOwn = (frame: Element): boolean => {
    const { src } = frame as HTMLIFrameElement
    return frame.hasAttribute('srcdoc') || !/^https?:/.test(src) || `${src}/`.startsWith(`${origin}/`)
  }
  return searchedFrames(within, frameElements().filter(isOwn))
}
