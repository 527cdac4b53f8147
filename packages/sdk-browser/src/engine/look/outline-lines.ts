import type { OutlineItem } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { roleOf } from '../dom/describe.js'
import { isEditor, isTextField } from '../dom/fields.js'
import { collapse, shorten } from '../dom/text.js'
import { fits, parentOf } from '../dom/tree.js'
import { frameKeyOf, isFrame } from '../targets/frames.js'

/** Roles that add nothing to the text inside them. */
const PLAIN =
  /^(paragraph|rowgroup|document|strong|emphasis|code|time|term|definition|mark|su(b|per)script|insertion|deletion|caption|blockquote|separator)$/

export function isClickable(element: Element): boolean {
  if (fits(element, 'label')) return false
  if (fits(element, '[onclick], [draggable=true], [tabindex]:not([tabindex^="-"])')) return true
  const [own, inherited] = [element, parentOf(element)].map((box) => box && getComputedStyle(box).cursor)
  return own !== inherited && /^(pointer|grab|move)$/.test(own ?? '')
}

/** What an element's line is called; undefined where it needs no line of its own. */
export function outlineRole(element: Element): string | undefined {
  if (isFrame(element)) return 'iframe'
  if (fits(element, 'canvas, video, embed, object, summary')) return element.localName
  if (fits(element, 'details')) return undefined
  const role = roleOf(element)
  if (role && !PLAIN.test(role)) return role
  const isEditorHost = isEditor(element) && !(element.parentElement && isEditor(element.parentElement))
  if (isEditorHost || isTextField(element)) return 'textbox'
  return isClickable(element) || hasClosedInside(element) ? 'generic' : undefined
}

function hasClosedInside(element: Element): boolean {
  const isCustom = element.localName.includes('-') && fits(element, ':defined')
  return isCustom && !element.shadowRoot && !element.hasChildNodes()
}

export function whyUnreadable(element: Element): string | undefined {
  if (isFrame(element))
    return frameKeyOf(element) ? undefined : pageBridge().lease ? 'another origin' : 'needs a lease'
  if (fits(element, 'canvas, video, embed, object')) return 'only a screenshot shows it'
  return hasClosedInside(element) ? 'closed shadow root or drawn by styles' : undefined
}

export const LONGEST_TEXT = 2000

export const isText = (item: OutlineItem): item is string => typeof item === 'string'

/** Joins the text of one line, which the markup may have split, and drops labels that a control repeats. */
export function tidy(items: OutlineItem[]): OutlineItem[] {
  const joined: OutlineItem[] = []
  for (const item of items) {
    const last = joined.at(-1)
    if (isText(item) && last !== undefined && isText(last)) joined[joined.length - 1] = last + item
    else joined.push(item)
  }
  const lines = joined.flatMap((item): OutlineItem[] =>
    isText(item) ? item.split('\n').map((line) => shorten(collapse(line), LONGEST_TEXT)) : [item],
  )
  const kept = lines.filter((item) => item !== '')
  const names = (item: OutlineItem | undefined, text: string): boolean =>
    item !== undefined &&
    !isText(item) &&
    'role' in item &&
    item.name === text &&
    !/link|button|heading/.test(item.role)
  return kept.filter((item, at) => !isText(item) || !(names(kept[at - 1], item) || names(kept[at + 1], item)))
}

/** What is in one cell is never folded. */
export function unfold(items: OutlineItem[]): OutlineItem[] {
  return items.flatMap((item) =>
    !isText(item) && 'rows' in item && !item.more ? unfold(item.rows.flat()) : [item],
  )
}

/** A cell as it reads, so that columns line up with their headers. A control counts by what is written on it. */
export function cellText(content: OutlineItem[], written: string): string {
  const words = content.map((item) => {
    if (isText(item)) return item
    if ('rows' in item) return ''
    return item.value ?? (item.name && collapse(written).includes(item.name) ? item.name : '')
  })
  return words.filter(Boolean).join(' ')
}
