import type { Described, LayoutFault } from '@reticle/core'
import { nameOf, shownText, tagOf } from '../dom/describe.js'
import { quote } from '../dom/text.js'
import { sourceOf } from '../source/source.js'

/** A fault before it is put in words, which is too costly to do for all. */
export interface Fault extends Pick<LayoutFault, 'kind' | 'problem'> {
  element: Element
  other?: Element
  px: number
}

/** By tag and class, which lead to the style rule at fault as a role does not. */
export function named(element: Element): Described {
  const words =
    element === document.body || element === document.documentElement
      ? ''
      : shownText(element) || nameOf(element)
  return {
    description: words ? `${tagOf(element)} ${quote(words, 32)}` : tagOf(element),
    source: sourceOf(element),
  }
}

export function worded({ kind, element, problem, other }: Fault): LayoutFault {
  return { kind, element: named(element), problem, other: other && named(other) }
}
