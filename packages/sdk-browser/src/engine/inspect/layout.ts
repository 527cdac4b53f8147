import type { InspectingEngine } from '@reticle/core'
import { quote } from '../dom/text.js'
import { contains, descendantsOf } from '../dom/tree.js'
import { collisions } from './collisions.js'
import { cutOff } from './cut-off.js'
import { worded, type Fault } from './faults.js'
import { pageBox } from './geometry.js'
import { overflows } from './overflow.js'
import { awaitStillness, containersOf, isLoading, ownFrames, shownImages } from './preparation.js'
import { ScrollPositions } from './scroll-positions.js'
import { survey } from './survey.js'

const MOST_OF_A_KIND = 6
const MOST_ITEMS = 30_000

function brokenImages(images: HTMLImageElement[]): Fault[] {
  const isCounter = (image: HTMLImageElement): boolean => /^[01]$/.test(image.getAttribute('width') ?? '')
  // One with no address yet is a fault only where it takes up room.
  const isWanted = (image: HTMLImageElement): boolean =>
    Boolean(image.currentSrc) || (image.width > 1 && image.height > 1 && !image.dataset.src)
  return images
    .filter((image) => image.complete && !image.naturalWidth && isWanted(image) && !isCounter(image))
    .map((element) => {
      const address = element.currentSrc.replace(origin, '')
      return {
        kind: 'image',
        element,
        px: 0,
        problem: address
          ? `is a broken image: ${quote(address, 100)} did not load`
          : 'is an image with no src',
      }
    })
}

export const inspectLayout: InspectingEngine['inspectLayout'] = async ({ within, waitMs }) => {
  await awaitStillness(waitMs)
  const containers = containersOf(within)
  const counts = (element: Element): boolean => !within || containers.some((box) => contains(box, element))
  const width = pageBox().clientWidth
  const items = containers.length ? survey() : []
  const images = shownImages().filter(counts)
  const isTooLarge = items.length > MOST_ITEMS
  const judged = isTooLarge ? items.filter(({ element }) => within && counts(element)) : items
  const isEmpty =
    !images.length &&
    !items.some(
      ({ kind, element }) => (kind !== 'cover' || element.localName === 'canvas') && counts(element),
    )
  // `cutOff` comes before `collisions`, since what is hidden collides with nothing.
  const kinds = [overflows(counts), cutOff(judged, counts), collisions(judged, counts), brokenImages(images)]
  const gaps = [
    isTooLarge && !within && `the page has over ${MOST_ITEMS} texts and boxes; narrow it with "within"`,
    images.some(isLoading) && 'an image is still loading',
    document.fonts.status !== 'loaded' && 'a font is still loading',
  ]
  return {
    width,
    faults: kinds
      .flatMap((faults) => faults.sort((a, b) => b.px - a.px).slice(0, MOST_OF_A_KIND))
      .map(worded),
    count: kinds.flat().length,
    isEmpty,
    frames: ownFrames(within),
    gap: gaps.find((gap) => gap !== false),
  }
}

let kept: ScrollPositions | undefined

export const keepScroll: InspectingEngine['keepScroll'] = ({ restore }) => {
  if (restore) kept?.restore()
  kept = restore ? undefined : new ScrollPositions()
  kept?.note(
    [...descendantsOf(document)].filter((box) => box.scrollTop || box.scrollLeft || box === pageBox()),
  )
  return null
}
