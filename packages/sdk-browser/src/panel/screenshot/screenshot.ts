import { LIMITS, type SecretMasker } from '@reticle/core/page'
import { createContext, domToCanvas } from 'modern-screenshot'
import { OWN_FETCH } from '../../observe/fetch.js'
import { PageCopy } from './copy.js'
import { Layout } from './layout.js'

const LONGEST_SIDE = 1600
/** Copying more elements than this would freeze the person's tab for seconds. */
const MOST_ELEMENTS = 3000
const MARK_COLOUR = '#f5365c'

/** False under a security policy that forbids `data:` images, where the result would be a blank picture. */
async function canDraw(): Promise<boolean> {
  const probe = new Image()
  probe.src = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/%3E'
  return probe.decode().then(
    () => true,
    () => false,
  )
}

function pageColour(): string {
  const colours = [document.documentElement, document.body].map(
    (part) => getComputedStyle(part).backgroundColor,
  )
  // A dark scheme set by a meta tag does not show in `color-scheme`, but it does turn the default text white.
  const isDark = getComputedStyle(document.documentElement).color === 'rgb(255, 255, 255)'
  return colours.find((colour) => colour !== 'rgba(0, 0, 0, 0)') ?? (isDark ? '#121212' : '#fff')
}

/** The viewport redrawn from the DOM, with the element boxed: a JPEG in base64. A page cannot photograph itself. */
export async function takeScreenshot(
  element: Element | undefined,
  masker: SecretMasker,
): Promise<string | undefined> {
  if (!(await canDraw())) return undefined
  const root = document.documentElement
  const [width, height] = [innerWidth, innerHeight]
  const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height))
  // Given the root, it would first wait for every image, lazy ones too, while the page moves on.
  const drawing = await createContext<Element>(document.createElement('div'), {
    width,
    height,
    scale,
    timeout: 3000,
    autoDestruct: true,
    fetch: { requestInit: { ...OWN_FETCH, cache: 'force-cache' } },
    backgroundColor: pageColour(),
  })
  const box = element?.getBoundingClientRect()
  const layout = new Layout(root)
  if (layout.parts.size > MOST_ELEMENTS) return undefined
  const copy = new PageCopy(root, layout, masker)
  const canvas = await domToCanvas({
    ...drawing,
    node: root,
    filter: (node) => copy.enter(node),
    onCloneEachNode: (node) => copy.leave(node),
    onCloneNode: (node) => copy.finish(node),
  })
  const context = canvas.getContext('2d')
  if (box && context) {
    context.setTransform(scale, 0, 0, scale, 0, 0)
    Object.assign(context, { strokeStyle: MARK_COLOUR, lineWidth: 3 })
    context.strokeRect(box.left - 3, box.top - 3, box.width + 6, box.height + 6)
  }
  const [, jpeg = ''] = canvas.toDataURL('image/jpeg', 0.8).split(',')
  return jpeg.length <= LIMITS.screenshotChars ? jpeg : undefined
}
