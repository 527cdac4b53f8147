// Text and controls that lie on each other, or under an opaque box, within one layer.
import { isInViewport } from '../dom/hit-test.js'
import { closest, contains, fits } from '../dom/tree.js'
import type { Fault } from './faults.js'
import {
  areaOf,
  encloses,
  hasSize,
  intersection,
  isSameRect,
  lengthOf,
  rectOf,
  SLACK_PX,
  X,
  Y,
  type Rect,
} from './geometry.js'
import { ScrollPositions } from './scroll-positions.js'
import { CONTROLS, FIELDS, isPainted, pathUpTo, type Item } from './survey.js'

/** One line of a text, or the whole of another item. */
interface Part extends Item {
  rect: Rect
}

/** A part with the boxes around it that are not also around the other, innermost first. */
interface Party extends Part {
  path: Element[]
}

/** The buttons of a group share their borders, and a focus ring may reach further. */
const LEAST_OF_CONTROL_PX = 4
const BADGE_CHARACTERS = '999+'.length
/** A control that is this many times larger than what lies in it is a card. */
const CARD_FACTOR = 3

function* overlapping(parts: Part[]): Generator<[Part, Part, Rect]> {
  let open: Part[] = []
  for (const part of parts.sort((a, b) => a.rect.top - b.rect.top)) {
    open = open.filter(({ rect }) => rect.bottom - part.rect.top >= SLACK_PX)
    for (const other of open) {
      if (other.rect.right <= part.rect.left || part.rect.right <= other.rect.left) continue
      const shared = intersection(other.rect, part.rect)
      if (hasSize(shared)) yield [other, part, shared]
    }
    open.push(part)
  }
}

function floats({ path }: Party): boolean {
  return path.some((box) => getComputedStyle(box).position === 'absolute')
}

function isBadgeOn(badge: Party, host: Party): boolean {
  const isShort = (badge.element.textContent ?? '').trim().length <= BADGE_CHARACTERS
  const isPlain = !badge.path.some((box) => fits(box, CONTROLS))
  return (
    isShort &&
    isPlain &&
    floats(badge) &&
    (host.path.some(isRound) || closest(host.element, (box) => fits(box, CONTROLS)) !== undefined)
  )
}

/** As each in a row of avatars is. */
function isRound(box: Element): boolean {
  const [rect, radius] = [rectOf(box), getComputedStyle(box).borderTopLeftRadius]
  const width = lengthOf(rect, X)
  return (
    Math.abs(width - lengthOf(rect, Y)) < SLACK_PX &&
    parseFloat(radius) >= (radius.endsWith('%') ? 50 : width / 2)
  )
}

/** Panes that take the same place, of which only the top one shows. */
function areStacked(a: Party, b: Party): boolean {
  const [one, other] = [a.path.at(-1), b.path.at(-1)]
  if (!one || !other || !isSameRect(rectOf(one), rectOf(other))) return false
  return [one, other].some(
    (pane) =>
      !fits(pane, CONTROLS) && (isPainted(getComputedStyle(pane)) || fits(pane, 'img, video, canvas')),
  )
}

/** A field's floating label, placeholder or clear button, or what lies on a card that is pressed as a whole. */
function belongsOn(inner: Party, outer: Party): boolean {
  if (outer.kind !== 'control') return false
  const isInside = encloses(outer.rect, inner.rect)
  if (!fits(outer.element, FIELDS))
    return (
      isInside && (floats(inner) || floats(outer)) && areaOf(outer.rect) > CARD_FACTOR * areaOf(inner.rect)
    )
  if (inner.kind === 'control') return isInside || (floats(inner) && !fits(inner.element, FIELDS))
  return isInside || floats(inner) || floats(outer)
}

/** The button to copy that floats in the corner of a block of code. */
function isToolOn(tool: Party, code: Party): boolean {
  return (
    code.element.closest('pre') !== null &&
    floats(tool) &&
    (tool.path.some((box) => fits(box, CONTROLS)) || tool.element.querySelector(CONTROLS) !== null)
  )
}

/** Text that is drawn twice, for a shadow or a fill that grows. */
function isEcho(a: Party, b: Party): boolean {
  if (a.element === b.element || a.element.textContent !== b.element.textContent) return false
  return (
    (floats(a) || floats(b)) &&
    areaOf(intersection(a.rect, b.rect)) > Math.min(areaOf(a.rect), areaOf(b.rect)) / 2
  )
}

function isMeant(a: Party, b: Party): boolean {
  const eitherWay = (test: (one: Party, other: Party) => boolean): boolean => test(a, b) || test(b, a)
  return (
    eitherWay(belongsOn) ||
    eitherWay(isBadgeOn) ||
    eitherWay(isToolOn) ||
    isEcho(a, b) ||
    areStacked(a, b) ||
    (a.path.some(isRound) && b.path.some(isRound))
  )
}

/** Only a hit test knows which of two boxes is on top, and it sees only what is scrolled into view. */
class HitTests {
  readonly scrolled = new ScrollPositions()
  readonly #places = new Map<Element, Rect>()

  /** Call it for every element before the first test, which may scroll. */
  place(element: Element): void {
    this.#places.set(element, rectOf(element))
  }

  isCovered(element: Element, cover: Element, shared: Rect): boolean {
    const { left = 0, top = 0 } = this.#places.get(element) ?? {}
    const pointNow = (): { x: number; y: number } => {
      const now = rectOf(element)
      return {
        x: (shared.left + shared.right) / 2 + now.left - left,
        y: (shared.top + shared.bottom) / 2 + now.top - top,
      }
    }
    const stackNow = (): Element[] =>
      (element.getRootNode() as Document | ShadowRoot).elementsFromPoint(pointNow().x, pointNow().y)
    if (!stackNow().includes(element)) {
      this.scrolled.note(pathUpTo(element, () => false))
      element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
      if (!isInViewport(pointNow())) scrollBy({ top: pointNow().y - innerHeight / 2, behavior: 'instant' })
    }
    const stack = stackNow()
    return stack.includes(cover) && stack.indexOf(cover) < stack.indexOf(element)
  }
}

function partsByLayer(items: Item[]): Part[][] {
  const layers = new Map<Element, Part[]>()
  for (const item of items) {
    const parts = layers.get(item.layer) ?? []
    layers.set(item.layer, parts)
    for (const rect of item.rects) parts.push({ ...item, rect })
  }
  return [...layers.values()]
}

function sizeOf(shared: Rect): string {
  return `${Math.round(lengthOf(shared, X))}×${Math.round(lengthOf(shared, Y))} px`
}

/** One fault for each two elements that collide, where at least one of them counts. */
export function collisions(items: Item[], counts: (element: Element) => boolean): Fault[] {
  const faults: Fault[] = []
  const covers: [covered: Element, cover: Element, shared: Rect][] = []
  const told = new Map<Element, Set<Element>>()
  const tell = (element: Element, other: Element, shared: Rect, problem: string): void => {
    // A button and its label are one thing to a person.
    const [one, two] = [element, other].map(
      (each) => closest(each, (box) => fits(box, 'button, [role=button]')) ?? each,
    ) as [Element, Element]
    if (told.get(one)?.has(two) || told.get(two)?.has(one)) return
    told.set(one, (told.get(one) ?? new Set<Element>()).add(two))
    faults.push({
      kind: 'collision',
      element,
      other: other === element ? undefined : other,
      problem,
      px: Math.sqrt(areaOf(shared)),
    })
  }

  for (const [first, second, shared] of partsByLayer(items).flatMap((parts) => [...overlapping(parts)])) {
    const [a, b] = first.kind === 'cover' ? [second, first] : [first, second]
    const isOwn = (box: Part, other: Part): boolean =>
      box.kind !== 'text' && contains(box.element, other.element)
    if (a.kind === 'cover' || isOwn(b, a) || isOwn(a, b) || !(counts(a.element) || counts(b.element)))
      continue
    if ((a.kind === 'control' || b.kind === 'control') && !hasSize(shared, LEAST_OF_CONTROL_PX)) continue
    const partyOf = (part: Part, other: Part): Party => ({
      ...part,
      path: pathUpTo(part.element, (box) => contains(box, other.element)),
    })
    const [one, other] = [partyOf(a, b), partyOf(b, a)]
    // Neighbouring letters of one line are kerned into each other.
    const isKerned = a.kind === 'text' && b.kind === 'text' && lengthOf(shared, X) < lengthOf(shared, Y) / 3
    // A line with an ellipsis has two rectangles, for the whole and for what shows.
    const isOneLine = a.element === b.element && Math.abs(a.rect.top - b.rect.top) < SLACK_PX
    if (isKerned || isOneLine || isMeant(one, other)) continue
    if (b.kind === 'cover') covers.push([a.element, b.element, shared])
    else if (a.element === b.element)
      tell(a.element, a.element, shared, `has lines that overlap by ${Math.round(lengthOf(shared, Y))} px`)
    else tell(a.element, b.element, shared, `collides over ${sizeOf(shared)} with`)
  }

  const hits = new HitTests()
  for (const [element] of covers) hits.place(element)
  try {
    for (const [element, cover, shared] of covers) {
      if (hits.isCovered(element, cover, shared))
        tell(element, cover, shared, `has ${sizeOf(shared)} hidden under`)
    }
  } finally {
    hits.scrolled.restore()
  }
  return faults
}
