// Holding a computed style against a value as an author would write it.
import { OPAQUE, rgbaOf } from '../dom/colour.js'
import { InvalidInput } from '../dom/refusals.js'
import { quote } from '../dom/text.js'

/** Of 255 in each channel, for rounding between colour spaces. */
const COLOUR_SLACK = 1.5
/** Layout works in 64ths of a pixel. */
const LENGTH_SLACK_PX = 0.02
const WEIGHTS: Record<string, string> = { normal: '400', bold: '700' }
/** A word, a string, or a function with its arguments. */
const PARTS = /"[^"]*"|'[^']*'|[\w-]+\((?:[^()]|\([^()]*\))*\)|[^\s,]+/g
const RELATIVE_LENGTH = /^-?[\d.]+r?em$/
const VARIABLE = /var\(\s*(--[\w-]+)\s*\)/g
const NEVER_COMPUTED = /^(inherit|initial|unset|revert(-layer)?)$/i

function propertyOf(name: string): string {
  return name.startsWith('--') ? name : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

/** A misspelt style could never match, so a check of its absence could never fail. */
export function requireValidStyle(wanted: Record<string, string>): void {
  for (const [name, value] of Object.entries(wanted)) {
    if (!CSS.supports(propertyOf(name), 'inherit'))
      throw new InvalidInput(`"style" names ${quote(name, 60)}, which is not a CSS property.`)
    if (!CSS.supports(propertyOf(name), value) || NEVER_COMPUTED.test(value))
      throw new InvalidInput(
        `${quote(value, 60)} is not a computed value of ${quote(name, 60)}. Give one such as "16px" or "#c00".`,
      )
  }
}

/** A misspelt variable matches nothing either, but only the elements can tell. */
export function unsetVariable(elements: Element[], wanted: Record<string, string>): string | undefined {
  const names = Object.values(wanted).flatMap((value) =>
    [...value.matchAll(VARIABLE)].map(([, name = '']) => name),
  )
  const unset = names.find(
    (name) => !elements.some((element) => getComputedStyle(element).getPropertyValue(name)),
  )
  return unset && elements.length ? `the variable ${unset} is not set there; check its spelling` : undefined
}

function isColour(part: string): boolean {
  return !/currentcolor|var\(/i.test(part) && CSS.supports('color', part)
}

function isSameColour(a: string, b: string): boolean {
  const [one, other] = [rgbaOf(a), rgbaOf(b)]
  // A canvas keeps each channel multiplied by the alpha, so it is no more exact than that.
  const share = Math.max(one[3], other[3]) / OPAQUE
  const isNear = (at: 0 | 1 | 2): boolean => Math.abs(one[at] - other[at]) * share < COLOUR_SLACK
  return Math.abs(one[3] - other[3]) < COLOUR_SLACK && isNear(0) && isNear(1) && isNear(2)
}

function isSamePart(wanted: string, found: string): boolean {
  if (wanted.replace(/["']/g, '') === found.replace(/["']/g, '')) return true
  if (isColour(wanted) && isColour(found)) return isSameColour(wanted, found)
  const arePixels = [wanted, found].every((part) => /^-?[\d.]+px$/.test(part))
  return arePixels && Math.abs(parseFloat(wanted) - parseFloat(found)) < LENGTH_SLACK_PX
}

/** The parts of a value as the browser would write them, with variables and font-relative lengths filled in. */
function partsOf(property: string, value: string, style: CSSStyleDeclaration): string[] {
  const filled = value.replace(VARIABLE, (whole, name: string) => style.getPropertyValue(name) || whole)
  const scratch = document.createElement('div').style
  scratch.setProperty(property, filled)
  const written = scratch.getPropertyValue(property) || filled
  if (property === 'font-weight') return [WEIGHTS[written] ?? written]
  return (written.match(PARTS) ?? []).map((part) => {
    if (part === 'currentcolor' && property !== 'color') return style.color
    // An `em` of the font size is the parent's, and a variable keeps its units.
    if (!RELATIVE_LENGTH.test(part) || property.startsWith('--')) return part
    if (part.endsWith('rem'))
      return `${parseFloat(part) * parseFloat(getComputedStyle(document.documentElement).fontSize)}px`
    return property === 'font-size' ? part : `${parseFloat(part) * parseFloat(style.fontSize)}px`
  })
}

/** Says what the element has instead, or nothing when every style is as wanted. */
export function styleMismatch(element: Element, wanted: Record<string, string>): string | false {
  const style = getComputedStyle(element)
  const differing = Object.entries(wanted).flatMap(([name, value]) => {
    const property = propertyOf(name)
    const computed = style.getPropertyValue(property)
    const [parts, found] = [partsOf(property, value, style), computed.match(PARTS) ?? []]
    const isSame =
      parts.length === found.length && parts.every((part, at) => isSamePart(part, found[at] ?? ''))
    return isSame ? [] : `${property} ${quote(computed, 100)}`
  })
  return differing.length > 0 && `has ${differing.join(' and ')}`
}
