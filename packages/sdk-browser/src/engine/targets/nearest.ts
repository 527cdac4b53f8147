import type { PageTarget } from '@reticle/core'
import { describeElement, nameOf, roleOf, TEST_ID } from '../dom/describe.js'
import { withNameCaches } from '../dom/name-caches.js'
import { collapse, LEAST_SIMILARITY, quote, similarityTo } from '../dom/text.js'
import { closest, contains, descendantsOf, fits, focusedElement, ownTextOf } from '../dom/tree.js'
import { isVisible, whyHidden } from '../dom/visibility.js'
import { findAll } from './find.js'

const SHOWN = 3
const MOST_COMPARED = 3000
const MOST_PLACED = 300
const FIELDS =
  'input:not([type=hidden]), textarea, select, [contenteditable], [aria-label], [aria-labelledby]'

function ownText(element: Element): string {
  return ownTextOf(element).trim() && collapse(element.textContent ?? '')
}

/** What the target's words are compared with in an element; empty where it is no candidate. */
function wordsOf(element: Element, target: PageTarget): string {
  if (target.testid !== undefined) return element.getAttribute(TEST_ID) ?? ''
  if (target.placeholder !== undefined && element.hasAttribute('placeholder')) {
    return element.getAttribute('placeholder') ?? ''
  }
  if (fits(element, FIELDS)) return nameOf(element) || (element.getAttribute('placeholder') ?? '')
  if (target.role === undefined) return target.text === undefined ? '' : ownText(element)
  return (roleOf(element) && nameOf(element)) || ownText(element)
}

function isSameKind(element: Element, target: PageTarget): boolean {
  if (target.role !== undefined) return roleOf(element) === target.role
  if (target.testid !== undefined) return element.hasAttribute(TEST_ID)
  if (target.text === undefined) return fits(element, 'input, textarea, select')
  return roleOf(element) === 'button' && element.closest('form') !== null
}

/** What a renamed control is most likely to be: the only one of its kind in a form or dialog, or what submits it. */
function prominence(element: Element, isKin: (other: Element) => boolean): number {
  const group = closest(element, (box) => fits(box, 'form, dialog, [role=form], [role$=dialog]'))
  if (!group) return 0
  const others = [...group.querySelectorAll('a, button, input, select, textarea, [role]')].slice(0, 100)
  const isAlone = others.every((other) => other === element || !isKin(other) || !isVisible(other))
  const submits = (element as HTMLButtonElement).type === 'submit'
  return (isAlone ? 0.3 : submits ? 0.15 : 0) + (contains(group, focusedElement()) ? 0.05 : 0)
}

function similarTo(target: PageTarget): Element[] {
  const words = target.name ?? target.label ?? target.placeholder ?? target.text ?? target.testid
  if (words === undefined) return []
  const similarity = similarityTo(words)
  const isOfKind = (element: Element): boolean => isSameKind(element, target)
  const scored: { element: Element; score: number }[] = []
  for (const element of descendantsOf(document)) {
    const found = wordsOf(element, target)
    const isKin = isOfKind(element)
    if (!found && !isKin) continue
    const likeness = similarity(found)
    if (!isKin && likeness < LEAST_SIMILARITY) continue
    // A few letters in common are chance, and prose that mentions the words is less likely meant than a control.
    const byWords = likeness > LEAST_SIMILARITY ? likeness : likeness / 10
    const isProse = !isKin && target.text === undefined && !fits(element, `a, button, [role], ${FIELDS}`)
    const score = isKin ? 0.4 + byWords : likeness * (isProse ? 0.5 : 1)
    const standing = isKin && scored.length < MOST_PLACED ? prominence(element, isOfKind) : 0
    if (scored.push({ element, score: score + standing }) === MOST_COMPARED) break
  }
  const ranked = scored.sort((a, b) => b.score - a.score).slice(0, 50)
  return ranked.map(({ element }) => element).filter(isVisible)
}

function describeFor(target: PageTarget, element: Element): string {
  const attribute = target.testid === undefined ? target.placeholder && 'placeholder' : TEST_ID
  const value = attribute && element.getAttribute(attribute)
  const description = describeElement(element)
  if (!value || description.includes(value)) return description
  return `${description} (${attribute} ${quote(value, 60)})`
}

function explain(target: PageTarget): string[] {
  const { within, hasText, nth, exact, ...bare } = target
  const describeAll = (elements: Element[], note: string): string[] =>
    elements.slice(0, SHOWN).map((element) => `${describeFor(target, element)}${note}`)

  const hidden = findAll(target, { includeHidden: true }).slice(0, SHOWN)
  if (hidden.length) {
    const why = (element: Element): string =>
      isVisible(element) ? 'behind a dialog or aria-hidden' : whyHidden(element)
    return hidden.map((element) => `${describeElement(element)}, which is ${why(element)}`)
  }
  if (within && !findAll(within).length) {
    return explain(within).map((match) => `${match} (for "within", which matches nothing)`)
  }
  const loosenings: [unknown, PageTarget, (count: number) => string][] = [
    [nth, { ...target, nth: undefined }, (count) => `"nth" counts from 0 and there are ${count}`],
    [hasText, { ...bare, within, exact }, () => 'without that "hasText"'],
    [exact, { ...bare, within, hasText }, () => 'not exact'],
    [within, bare, () => 'outside "within"'],
  ]
  for (const [given, looser, note] of loosenings) {
    const matches = given === undefined ? [] : findAll(looser)
    if (matches.length) return describeAll(matches, ` (${note(matches.length)})`)
  }
  return describeAll(similarTo(target), '')
}

/** Up to three elements that a target which matches nothing may have meant, each with why it does not match. */
export function nearestMatches(target: PageTarget): string[] {
  return withNameCaches(() => [...new Set(explain(target))])
}
