import type { ElementProbe, ElementState, Findings } from '@reticle/core'
import { describeElement, nameOf, shownText } from '../dom/describe.js'
import { faceOf, isDisabled, isDrawnEditor, isEditor, valueOf } from '../dom/fields.js'
import { holdsSecret } from '../dom/secret-fields.js'
import { comparable, quote } from '../dom/text.js'
import { focusedElement } from '../dom/tree.js'
import { isVisible, whyHidden } from '../dom/visibility.js'
import { sourceOf } from '../source/source.js'
import { findAll } from '../targets/find.js'
import { searchedFrames } from '../targets/frames.js'
import { nearestMatches } from '../targets/nearest.js'
import { isOfThisDocument } from '../targets/refs.js'
import { canSeeViewport, viewportMismatch } from './in-viewport.js'
import { readablePieces, whyIllegible } from './legibility.js'
import {
  formsOf,
  isAnimating,
  isSeen,
  isWholeOf,
  occurrences,
  partOf,
  piecesOf,
  textOf,
} from './page-text.js'
import { requireValidStyle, styleMismatch, unsetVariable } from './style-match.js'

const SHOWN = 3

function isToggle(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)
}

function checkedState(element: Element): string {
  const native = isToggle(element) && (element.indeterminate ? 'mixed' : String(element.checked))
  const state = native || (element.ariaChecked ?? element.ariaPressed)
  if (state === 'true' || state === 'false') return state === 'true' ? 'checked' : 'unchecked'
  return state === 'mixed' ? 'partly checked' : 'not something that can be checked'
}

function expandedState(element: Element): string {
  const details = element.localName === 'summary' ? element.parentElement : element
  const state = details instanceof HTMLDetailsElement ? String(details.open) : element.ariaExpanded
  if (state === 'true' || state === 'false') return state === 'true' ? 'expanded' : 'collapsed'
  return 'neither expanded nor collapsed (it has no aria-expanded)'
}

function selectedState(element: Element): string {
  const state = element instanceof HTMLOptionElement ? String(element.selected) : element.ariaSelected
  return state === 'true' ? 'selected' : `not selected${state === null ? ' (it has no aria-selected)' : ''}`
}

/** Each says what the element is instead, or nothing when it is in that state. */
const STATES: Record<ElementState, (element: Element) => string | false> = {
  visible: () => false,
  hidden: (element) => isVisible(element) && 'visible',
  enabled: (element) => isDisabled(element) && 'disabled',
  disabled: (element) => !isDisabled(element) && 'enabled',
  checked: (element) => checkedState(element) !== 'checked' && checkedState(element),
  unchecked: (element) => checkedState(element) !== 'unchecked' && checkedState(element),
  expanded: (element) => expandedState(element) !== 'expanded' && expandedState(element),
  collapsed: (element) => expandedState(element) !== 'collapsed' && expandedState(element),
  selected: (element) => selectedState(element) !== 'selected' && selectedState(element),
  focused: (element) => {
    const focused = focusedElement()
    if (focused === element) return false
    return `not focused; ${focused && focused !== document.body ? describeElement(focused) : 'nothing'} is`
  },
}

/** A styled checkbox hides its input and shows its label, and a closed list stands for its options. */
function isShown(element: Element, state: ElementState): boolean {
  if (isVisible(isDrawnEditor(element) ? (faceOf(element) ?? element) : element)) return true
  if (state === 'selected' && element instanceof HTMLOptionElement) return faceOf(element) !== undefined
  return state !== 'visible' && isToggle(element) && [...(element.labels ?? [])].some(isVisible)
}

function isField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
}

function typedInto(element: Element): string | undefined {
  if (isDrawnEditor(element)) return valueOf(element)
  return isField(element) ? element.value : undefined
}

function shown(element: Element, text: string): string {
  return holdsSecret(element) && text ? '"***"' : quote(text, 200)
}

/** The first is the value; an option's label is accepted too, as it is when selecting. */
function valuesOf(element: Element): string[] {
  if (element instanceof HTMLSelectElement) {
    const chosen = [...element.selectedOptions]
    return [chosen.map(({ value }) => value).join(','), chosen.map(({ label }) => label).join(',')]
  }
  const typed = element instanceof HTMLOutputElement ? element.value : typedInto(element)
  if (typed !== undefined) return [typed]
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return [`${element.value}`]
  if (isEditor(element) || element.role === 'combobox') return [shownText(element)]
  return [element.ariaValueNow, element.ariaValueText].filter((value) => value !== null)
}

function textMismatch(
  element: Element,
  wanted: string,
  { state, exact, thorough }: ElementProbe,
): string | false {
  if (
    state === 'hidden' ||
    isField(element) ||
    isDrawnEditor(element) ||
    element instanceof HTMLOptionElement
  ) {
    const text = comparable(typedInto(element) ?? element.textContent ?? '')
    return !(exact ? text === wanted : text.includes(wanted)) && `has text ${shown(element, text)}`
  }
  const pieces = piecesOf(element)
  let illegible: string | undefined
  for (const found of exact && !isWholeOf(pieces, wanted) ? [] : occurrences(pieces, wanted)) {
    if (!found.pieces.every(isSeen)) continue
    illegible = thorough ? undefined : whyIllegible(found.pieces)
    if (!illegible) return false
  }
  if (illegible) return `has that text, but it is ${illegible}`
  return `has text ${shown(element, textOf(pieces.slice(0, 300).filter(isSeen)))}`
}

function textsOf(element: Element, { state, thorough }: ElementProbe): string[] {
  const isUndrawn = state === 'hidden' || element instanceof HTMLOptionElement
  const plain = typedInto(element) ?? (isUndrawn ? (element.textContent ?? '') : undefined)
  return formsOf(plain === undefined ? readablePieces(piecesOf(element), thorough) : [{ text: plain }])
}

/** These count by being there, so `disabled="false"` disables. */
const BOOLEAN_ATTRIBUTE =
  /^(allowfullscreen|async|autofocus|autoplay|checked|controls|default|defer|disabled|download|formnovalidate|hidden|inert|ismap|itemscope|loop|multiple|muted|nomodule|novalidate|open|playsinline|readonly|required|reversed|selected)$/i
/** Where these are missing, the element has a default that may be either. */
const SPELT_OUT_ATTRIBUTE = /^(aria-.*|contenteditable|draggable|spellcheck)$/i

function isAttributeAs(
  name: string,
  found: string | null,
  wanted: string | number | boolean | null,
): boolean {
  if (typeof wanted !== 'boolean') return found === (wanted === null ? null : String(wanted))
  if (BOOLEAN_ATTRIBUTE.test(name)) return wanted === (found !== null)
  if (found === null) return !wanted && !SPELT_OUT_ATTRIBUTE.test(name)
  return found === String(wanted) || (wanted && found === '' && !/^aria-/i.test(name))
}

function attributeMismatch(element: Element, wanted: ElementProbe['attributes'] = {}): string | false {
  const differing = Object.entries(wanted).flatMap(([name, value]) => {
    const found = element.getAttribute(name)
    if (isAttributeAs(name, found, value)) return []
    if (found === null) return `no ${name}`
    return `${name}=${name.toLowerCase() === 'value' ? shown(element, found) : quote(found, 200)}`
  })
  return differing.length > 0 && `has ${differing.join(' and ')}`
}

function mismatchOf(element: Element, probe: ElementProbe): string | false {
  const { target, state, value, attributes, style, inViewport, thorough } = probe
  const instead = STATES[state](element)
  if (instead) return `is ${instead}`
  const values = value === undefined ? undefined : valuesOf(element)
  if (values && !values.some((candidate) => candidate === value)) {
    return values[0] === undefined ? 'has no value' : `has value ${shown(element, values[0])}`
  }
  const differs =
    attributeMismatch(element, attributes) ||
    (style && styleMismatch(element, style)) ||
    (inViewport !== undefined && viewportMismatch(faceOf(element) ?? element, inViewport))
  if (differs) return differs
  if (probe.text !== undefined) return textMismatch(element, comparable(probe.text), probe)
  // What is found by its text is only seen if that text can be read.
  const illegible = target.text !== undefined && !thorough && whyIllegible(piecesOf(element).filter(isSeen))
  return illegible ? `is ${illegible}` : false
}

/** The longer text, if the words that were asked for occur only inside a word or a number. */
function partialMatch(element: Element, { target, text, exact }: ElementProbe): string | undefined {
  const words = text ?? target.text ?? target.name
  if (!words || (text === undefined ? target.exact : exact) || holdsSecret(element)) return undefined
  const wanted = comparable(words)
  const plain = text === undefined ? (target.name ? nameOf(element) : shownText(element)) : typedInto(element)
  // A target's words match in any case.
  const at = plain === undefined ? -1 : comparable(plain).toLowerCase().indexOf(wanted.toLowerCase())
  const sought = at < 0 ? wanted : comparable(plain ?? '').slice(at, at + wanted.length)
  const found = [...occurrences(plain === undefined ? piecesOf(element) : [{ text: plain }], sought)]
  const parts = found.map((occurrence) => partOf(occurrence, sought))
  return parts.every(Boolean) ? parts[0] : undefined
}

export function probeElement(probe: ElementProbe, explain: boolean): Findings['element'] {
  const { target, state, style, inViewport, wantsTexts, thorough } = probe
  if (style) requireValidStyle(style)
  const exposed = findAll(target)
  // With `nth`, counting hidden matches as well would point at another element.
  const looksFurther = thorough && (target.nth === undefined || !exposed.length)
  const all = looksFurther ? [...new Set([...exposed, ...findAll(target, { includeHidden: true })])] : exposed
  const candidates = state === 'hidden' ? all : all.filter((element) => isShown(element, state))
  const mismatches = candidates.map((element) => mismatchOf(element, probe))
  const match = thorough ? undefined : candidates[mismatches.indexOf(false)]
  const matching = candidates.filter((_element, index) => !mismatches[index])
  const isUnplaced = inViewport !== undefined && candidates.length > 0 && !canSeeViewport()
  const finding: Findings['element'] = {
    partOf: match && partialMatch(match, probe),
    candidates: candidates.length,
    matching: matching.length,
    texts: wantsTexts ? matching.map((element) => textsOf(element, probe)) : [],
    gap: isUnplaced
      ? 'it is in a frame of another origin, which cannot tell what the viewport shows'
      : style && thorough
        ? unsetVariable(candidates, style)
        : undefined,
    stale: [target.node, target.within?.node].some((node) => node && !isOfThisDocument(node)),
    hasContainer:
      all.length > 0 || !target.within || findAll(target.within, { includeHidden: true }).length > 0,
    animating: all.some((element) => isAnimating(element) && !isVisible(element)),
    frames: thorough && !target.node ? searchedFrames(target.within) : [],
    notes: [],
  }
  if (!explain) return finding
  const saying = (element: Element): string | false | undefined =>
    wantsTexts && `has text ${shown(element, textsOf(element, probe)[0] ?? '')}`
  const notes = candidates
    .slice(0, SHOWN)
    .map((element, index) =>
      [describeElement(element), mismatches[index] || saying(element)].filter(Boolean).join(' '),
    )
  const unseen = all
    .slice(0, SHOWN)
    .map((element) => `${describeElement(element)}, which is ${whyHidden(element)}`)
  const subject = candidates[0] ?? all[0]
  return {
    ...finding,
    notes: candidates.length ? notes : all.length ? unseen : nearestMatches(target),
    source: subject && sourceOf(subject),
  }
}
