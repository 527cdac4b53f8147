import type { Candidate, PageTarget } from '@reticle/core'
import { described, describeElement, roleOf } from '../dom/describe.js'
import { isSetAside, topModal } from '../dom/dialogs.js'
import { faceOf } from '../dom/fields.js'
import { closest, parentOf } from '../dom/tree.js'
import { findAll } from './find.js'

const CANDIDATES_SHOWN = 5
/** Seeing whether an element is visible is too dear to do for every row of a long table. */
export const MOST_COUNTED = 50
const CONTEXT_ROLES =
  /^(row|listitem|article|(alert)?dialog|form|group|region|navigation|banner|contentinfo)$/

/** A role finds no checkbox that is `display: none` behind its label, though a person can use it. */
export function matchesOf(target: PageTarget): Element[] {
  const matches = findAll(target)
  if (matches.length || !/^(checkbox|radio|switch)$/.test(target.role ?? '')) return matches
  return findAll(target, { includeHidden: true }).filter(
    (match) => faceOf(match) && !isSetAside(match, topModal()),
  )
}

/** Of several matches, those that a person could use: visible, and not on the page behind a dialog. */
export function usableOf(matches: Element[], most = MOST_COUNTED): Element[] {
  const firstSeen = (elements: Element[]): Element[] => {
    const seen: Element[] = []
    for (const element of elements) if (seen.length < most && faceOf(element)) seen.push(element)
    return seen
  }
  const modal = topModal()
  const inFront = firstSeen(matches.filter((match) => !isSetAside(match, modal)))
  return inFront.length ? inFront : firstSeen(matches)
}

export function candidates({ target }: { target: PageTarget }): Candidate[] {
  const matches = matchesOf(target)
  const usable = usableOf(matches, CANDIDATES_SHOWN)
  return (usable.length ? usable : matches).slice(0, CANDIDATES_SHOWN).map((element) => {
    const context = closest(parentOf(element), (box) => CONTEXT_ROLES.test(roleOf(box) ?? ''))
    return {
      ...described(element),
      context: context && describeElement(context),
      nth: matches.indexOf(element),
    }
  })
}
