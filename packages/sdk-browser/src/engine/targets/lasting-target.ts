import type { Target } from '@reticle/core'
import { nameOf, roleOf, shownText, TEST_ID } from '../dom/describe.js'
import { withNameCaches } from '../dom/name-caches.js'
import { collapse } from '../dom/text.js'
import { fits, ownNodesOf, parentOf } from '../dom/tree.js'
import { findAll, isOnlyMatch } from './find.js'

type Simple = Omit<Target, 'within' | 'ref'>

const LONGEST_WORDS = 80
/** A full search goes over the page several times, which past these sizes would delay the app's own handler. */
const SMALL_PAGE = 500
const FEW_CONTROLS = 300
const CONTROLS = 'a, button, input, select, textarea, summary'
const ROWS = new Set(['row', 'listitem', 'article'])
/** Ids that a framework makes up differ from one render to the next. */
const MADE_UP_ID = /[:«_]r|\d{3}|^radix|^headlessui|^[0-9a-f-]{16}/i

const isUsable = (words: string | null | undefined): words is string =>
  Boolean(words) && (words?.length ?? 0) <= LONGEST_WORDS

const looseThenExact = (target: Simple): Simple[] => [target, { ...target, exact: true }]

function writtenId(element: Element): string | undefined {
  const id = element.getAttribute('id')
  return id && !MADE_UP_ID.test(id) ? `#${CSS.escape(id)}` : undefined
}

/** The ways to name an element, best first. None is known to be unique. */
function namings(element: Element): Simple[] {
  const role = roleOf(element)
  const name = nameOf(element)
  const testid = element.getAttribute(TEST_ID)
  const placeholder = element.getAttribute('placeholder')
  const css = writtenId(element)
  const isEditable = fits(element, 'input, textarea, select, [contenteditable]')
  const text = isEditable ? '' : shownText(element)
  return [
    ...(role && isUsable(name) ? looseThenExact({ role, name }) : []),
    ...(isUsable(name) ? looseThenExact({ label: name }) : []),
    ...(testid ? [{ testid }] : []),
    ...(isUsable(placeholder) ? looseThenExact({ placeholder }) : []),
    ...(isUsable(text) ? looseThenExact({ text }) : []),
    ...(css ? [{ css }] : []),
    ...(role && !isUsable(name) ? [{ role }] : []),
  ]
}

/** A row's name is all of its text, which changes; one of its cells usually says which row it is. */
function containerNamings(element: Element): Simple[] {
  const role = roleOf(element)
  if (!role || !ROWS.has(role)) return namings(element).filter((naming) => naming.text === undefined)
  const testid = element.getAttribute(TEST_ID)
  const texts = [...ownNodesOf(element), ...element.querySelectorAll('*')]
    .slice(0, 12)
    .map((part) => collapse(part.textContent ?? ''))
  return [...(testid ? [{ testid }] : []), ...texts.filter(isUsable).map((hasText) => ({ role, hasText }))]
}

/** The path down from the nearest element that has a test id or an id of its own. */
function pathTo(element: Element): string {
  const { localName, parentElement, parentNode } = element
  const testid = element.getAttribute(TEST_ID)
  const anchor = testid ? `[${TEST_ID}="${CSS.escape(testid)}"]` : writtenId(element)
  if (anchor && (element.getRootNode() as ParentNode).querySelectorAll(anchor).length === 1) return anchor
  const kin = ownNodesOf(parentNode ?? element).filter((child) => child.nodeName === element.nodeName)
  const step = CSS.escape(localName) + (kin.length > 1 ? `:nth-of-type(${kin.indexOf(element) + 1})` : '')
  return parentElement && element !== document.body ? `${pathTo(parentElement)} > ${step}` : step
}

function byPosition(element: Element): Target {
  const path = pathTo(element)
  const tails = path.split(' > ').map((_, at, steps) => ({ css: steps.slice(at).join(' > ') }))
  const shortest = tails.findLast((tail) => isOnlyMatch(tail, element))
  return shortest ?? { css: path, nth: Math.max(0, findAll({ css: path }).indexOf(element)) }
}

function search(element: Element): Target {
  const own = namings(element)
  const alone = own.find((naming) => isOnlyMatch(naming, element))
  if (alone) return alone
  const asRow = containerNamings(element).find((naming) => isOnlyMatch(naming, element))
  if (asRow) return asRow
  for (let ancestor = parentOf(element); ancestor; ancestor = parentOf(ancestor)) {
    const container = ancestor
    const within = containerNamings(container).find((naming) => isOnlyMatch(naming, container))
    const narrowed = within && own.find((naming) => isOnlyMatch({ ...naming, within }, element))
    if (narrowed) return { ...narrowed, within }
  }
  return byPosition(element)
}

/** A target that matches this element alone, and is likely to match it again after a reload. */
export function lastingTarget(element: Element, { flat = false } = {}): Target {
  return withNameCaches(() => {
    const target = search(element)
    return flat && target.within ? byPosition(element) : target
  })
}

/** The same for a step that a person is making. On a large page, only the two cheapest namings are tried. */
export function quickTarget(element: Element): Target {
  const isSmall = document.getElementsByTagName('*').length <= SMALL_PAGE
  if (isSmall || element.getRootNode() !== document) return lastingTarget(element)
  const role = roleOf(element)
  const controls = role ? document.querySelectorAll(`${CONTROLS}, [role="${CSS.escape(role)}"]`) : []
  const rivals = [...controls].filter((control) => roleOf(control) === role)
  const name = rivals.includes(element) && rivals.length <= FEW_CONTROLS ? nameOf(element) : ''
  const isOwnName = isUsable(name) && rivals.every((rival) => rival === element || nameOf(rival) !== name)
  return isOwnName ? { role, name, exact: true } : { css: pathTo(element) }
}
