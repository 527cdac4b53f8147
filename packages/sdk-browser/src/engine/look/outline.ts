import type { DrivingEngine, OutlineElement, OutlineItem, PageTarget } from '@reticle/core'
import { getElementAccessibleName } from 'ivya/utils'
import { roleOf } from '../dom/describe.js'
import { openDialog, topModal } from '../dom/dialogs.js'
import { faceOf, isDrawnEditor, isEditor, isTextField, statesOf, valueOf } from '../dom/fields.js'
import { withNameCaches } from '../dom/name-caches.js'
import { overlayText } from '../dom/overlay.js'
import { withoutSecrets } from '../dom/secret-fields.js'
import { collapse, readable, shorten } from '../dom/text.js'
import { childrenOf, fits, isDevTool } from '../dom/tree.js'
import { isTextVisible } from '../dom/visibility.js'
import { usableOf } from '../targets/candidates.js'
import { findAll } from '../targets/find.js'
import { frameKeyOf, isFrame } from '../targets/frames.js'
import { shownNodeId } from '../targets/refs.js'
import { awaitAnimations, fingerprint } from './appearance.js'
import { hintFor } from './icon-hint.js'
import {
  cellText,
  isClickable,
  isText,
  LONGEST_TEXT,
  outlineRole,
  tidy,
  unfold,
  whyUnreadable,
} from './outline-lines.js'

const OPTIONS_SHOWN = 12
const SHORTEST_RUN = 4
const SKIPPED = 'script, style, noscript, template, head, [inert], [aria-hidden=true]'
const CELLS = /^(cell|gridcell|columnheader|rowheader)$/
const HINTED = /^(button|link|tab|menuitem|generic)$/
const KEPT_EMPTY =
  /^(button|link|textbox|searchbox|combobox|checkbox|radio|switch|slider|spinbutton|tab|option|menuitem.*|progressbar|generic|summary|iframe|canvas)$/

const lettersOf = (text: string): string => text.replace(/\s/g, '')

function kinOf(node: Node): string | undefined {
  return node instanceof Element ? `${node.localName} ${node.getAttribute('role')}` : undefined
}

class Walk {
  isCut = false
  readonly #optionLists = new Set<string>()
  readonly seen = new Set<Element>()
  #linesLeft: number
  readonly #longestRun: number
  readonly #isCompared?: boolean

  constructor(maxLines: number, isCompared?: boolean) {
    this.#isCompared = isCompared
    // Folding frees room for what comes later on the page, so more is walked than can be shown.
    this.#linesLeft = maxLines * 6
    this.#longestRun = maxLines
  }

  run(elements: Element[]): OutlineItem[] {
    const rows: OutlineItem[][] = []
    const stopAt = Math.max(this.#linesLeft / 2, this.#linesLeft - this.#longestRun)
    let walked = 0
    for (const element of elements) {
      if (rows.length >= SHORTEST_RUN * 5 && this.#linesLeft < stopAt) break
      const row = tidy(this.element(element))
      if (row.length) rows.push(row)
      walked++
    }
    const more = elements.slice(walked).filter((element) => element.checkVisibility()).length
    return rows.length ? [{ kind: (elements[0] && roleOf(elements[0])) ?? 'item', rows, more }] : []
  }

  #children(parent: Element): OutlineItem[] {
    const nodes = childrenOf(parent).filter((node) => node instanceof Element || node instanceof Text)
    const items: OutlineItem[] = []
    for (let at = 0; at < nodes.length;) {
      const first = nodes[at]
      const kin: Element[] = []
      let end = at
      for (let node = first; first instanceof Element && node; node = nodes[++end]) {
        if (node instanceof Text ? node.data.trim() : kinOf(node) !== kinOf(first)) break
        if (node instanceof Element) kin.push(node)
      }
      const isInlineText = first instanceof Element && !outlineRole(first) && isInline(first)
      if (kin.length >= SHORTEST_RUN && !isInlineText && !CELLS.test(roleOf(kin[0] ?? parent) ?? '')) {
        items.push(...this.run(kin))
      } else {
        for (const node of nodes.slice(at, Math.max(end, at + 1))) items.push(...this.#node(node))
      }
      at = Math.max(end, at + 1)
    }
    return items
  }

  #node(node: Element | Text): OutlineItem[] {
    if (node instanceof Element) return this.element(node)
    if (!node.data.trim()) return [' ']
    return this.#linesLeft-- > 0 && isTextVisible(node) ? [readable(node.data)] : []
  }

  /** A row is one line of its cells' text, with its controls below. */
  #row(line: OutlineElement, element: Element): OutlineItem {
    const cells = childrenOf(element).filter(
      (cell) => cell instanceof Element && cell.checkVisibility(),
    ) as Element[]
    const contents = cells.map((cell) => {
      const isPlain = CELLS.test(roleOf(cell) ?? '') && !cell.hasAttribute('aria-sort') && !isClickable(cell)
      return unfold(tidy(isPlain ? this.#children(cell) : this.element(cell)))
    })
    const texts = contents.map((content, at) => cellText(content, cells[at]?.textContent ?? ''))
    const children = contents.flat().filter((item) => !isText(item))
    return { ...line, name: texts.join(' | ').replace(/( \| )+$/, ''), children }
  }

  /** Options are picked by label, so they need no refs. A list that repeats from row to row is shown once. */
  #options(select: HTMLSelectElement): OutlineItem[] {
    const labels = [...select.options].slice(0, OPTIONS_SHOWN).map(({ label }) => collapse(label))
    const more = select.options.length - labels.length
    const name = labels.join(' | ') + (more ? ` | … ${more} more` : '')
    if (!name || this.#optionLists.has(name)) return []
    this.#optionLists.add(name)
    return [{ role: 'options', name }]
  }

  element(element: Element): OutlineItem[] {
    if (fits(element, SKIPPED) || isDevTool(element)) return []
    if (this.#linesLeft <= 0) {
      this.isCut = true
      return []
    }
    if (element.localName === 'br') return ['\n']
    const isUndisplayed = getComputedStyle(element).display === 'none'
    if (isUndisplayed && element.localName !== 'input') return []
    const role = outlineRole(element)
    if (!role || !faceOf(element)) {
      const inside = fits(element, 'select, textarea') || isFrame(element) ? [] : this.#children(element)
      return isInline(element) ? inside : ['\n', ...inside, '\n']
    }

    this.#linesLeft--
    this.seen.add(element)
    const line: OutlineElement = {
      role,
      states: statesOf(element),
      node: shownNodeId(element, this.#isCompared),
    }
    if (role === 'row') return [this.#row(line, element)]
    const name = collapse(withoutSecrets(getElementAccessibleName(element, isUndisplayed), element))
    const value = valueOf(element)
    const unreadable = whyUnreadable(element)
    const isLeaf =
      isTextField(element) ||
      isEditor(element) ||
      isDrawnEditor(element) ||
      isFrame(element) ||
      unreadable ||
      role === 'img'
    let children =
      element instanceof HTMLSelectElement
        ? this.#options(element)
        : isLeaf
          ? []
          : tidy(this.#children(element))
    if (children.every(isText) && lettersOf(name).includes(lettersOf(children.join('')))) children = []
    if (!name && !children.length && !unreadable && !KEPT_EMPTY.test(role)) return []
    if (
      !name &&
      children.every((child) => !isText(child) && 'role' in child && child.role === 'img' && !child.name) &&
      HINTED.test(role)
    )
      line.states?.push(...hintFor(element))
    const [only] = children
    if (
      /^(listitem|generic)$/.test(role) &&
      !name &&
      !fits(element, '[draggable=true]') &&
      children.length === 1 &&
      only &&
      !isText(only)
    )
      return [only]
    const frame = isFrame(element) ? frameKeyOf(element) : undefined
    return [{ ...line, name, value: value && shorten(value, LONGEST_TEXT), frame, unreadable, children }]
  }
}

function isInline(element: Element): boolean {
  return /^(inline|contents)$/.test(getComputedStyle(element).display)
}

/** A run skips what is hidden by itself, and counts the rest without walking it. */
function rootsOf(target: PageTarget, maxLines: number): Element[] {
  const matches = findAll(target)
  return matches.length > maxLines ? matches : usableOf(matches, maxLines)
}

export const outline: DrivingEngine['outline'] = async ({ target, maxLines, waitMs, isCompared }) => {
  const isAnimating = waitMs === undefined ? undefined : await awaitAnimations(waitMs)
  const modal = target ? undefined : topModal()
  const roots = target ? rootsOf(target, maxLines) : [modal ?? document.body ?? document.documentElement]
  const walk = new Walk(maxLines, isCompared)
  return withNameCaches(() => {
    const items = roots.length > 1 ? walk.run(roots) : tidy(roots.flatMap((root) => walk.element(root)))
    // Dialogs are mostly at the end of the page, where a walk that was cut short never got.
    const dialog = target || modal ? undefined : openDialog()
    if (dialog && !walk.seen.has(dialog)) items.push(...tidy(new Walk(maxLines, isCompared).element(dialog)))
    return {
      title: document.title,
      items,
      isModal: modal !== undefined,
      isCut: walk.isCut,
      overlay: overlayText(),
      isAnimating,
      fingerprint: isCompared ? fingerprint() : undefined,
    }
  })
}
