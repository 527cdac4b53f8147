import type { DrivingEngine } from '@reticle/core'
import { described, nameOf, shownText } from '../dom/describe.js'
import { statesOf, valueOf } from '../dom/fields.js'
import { reachNow, wholeCover } from '../dom/hit-test.js'
import { shorten } from '../dom/text.js'
import { contains } from '../dom/tree.js'
import { isVisible, whyHidden } from '../dom/visibility.js'
import { elementOf } from '../targets/refs.js'

const ATTRIBUTES_SHOWN = 20
const STYLES = (
  'display position z-index visibility opacity overflow pointer-events cursor color background-color ' +
  'font-family font-size font-weight margin padding border border-radius transform'
).split(' ')
const UNREMARKABLE = /^(static|auto|visible|1|none|normal|0px( none .*)?|rgba\(0, 0, 0, 0\))$/

export const details: DrivingEngine['details'] = ({ node }) => {
  const element = elementOf(node)
  if (!element) return null
  const style = getComputedStyle(element)
  const styles = STYLES.map((name) => [name, shorten(style.getPropertyValue(name), 80)] as const).filter(
    ([name, value]) =>
      value && (!UNREMARKABLE.test(value) || (value === 'none' && /display|pointer/.test(name))),
  )
  // React mirrors what was typed, a password too, into the value attribute.
  const attributes = [...element.attributes]
    .filter(({ name }) => name !== 'value' && name !== 'style')
    .slice(0, ATTRIBUTES_SHOWN)
    .map(({ name, value }) => [name, shorten(value, 120)] as const)
  const isSeen = isVisible(element)
  const { cover } = isSeen ? reachNow(element) : {}
  const text = shownText(element)
  return {
    ...described(element),
    tag: element.localName,
    attributes: Object.fromEntries(attributes),
    styles: Object.fromEntries(styles),
    states: statesOf(element),
    value: valueOf(element)?.slice(0, 2000),
    text: text && text !== nameOf(element) ? shorten(text, 300) : undefined,
    hidden: isSeen ? undefined : whyHidden(element),
    coveredBy: cover && !contains(cover, element) ? described(wholeCover(cover, element)) : undefined,
  }
}
