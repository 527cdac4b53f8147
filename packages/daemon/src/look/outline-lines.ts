import type { NodeId, OutlineElement, OutlineItem, OutlineRun, PageOutline } from '@reticle/core'
import { shorten } from '../checks/wording.js'
import type { PageFrame } from '../session/driver.js'

/** A frame's outline, with those of the frames inside it by key. */
export interface FrameOutline {
  frame: PageFrame
  page: PageOutline
  inner: Map<string, FrameOutline>
}

/** How much is shown of what repeats and of long text. */
export interface Detail {
  rows: number
  characters: number
}

/** A line without its ref, which is handed out only if the line is shown. */
export interface Line {
  head: string
  tail: string
  referent?: { frame: PageFrame; node: NodeId }
  /** It lies in a dialog, a menu or an alert, which matter more than the page behind them. */
  isUrgent: boolean
  /** It stands for content that was left out. */
  isFold?: boolean
}

interface Place {
  outline: FrameOutline
  depth: number
  isUrgent: boolean
}

const URGENT = /^(dialog|alertdialog|alert|status|menu|listbox)$/

export function linesOf(outlines: FrameOutline[], detail: Detail): Line[] {
  const lines: Line[] = []

  const quote = (text: string): string => JSON.stringify(shorten(text, detail.characters + 1))
  const add = ({ depth, isUrgent }: Place, text: string, more: Partial<Line> = {}): void =>
    void lines.push({ head: `${'  '.repeat(depth)}- ${text}`, tail: '', isUrgent, ...more })

  function addRun({ kind, rows, more }: OutlineRun, place: Place): void {
    const shown = rows.filter((row, at) => at < detail.rows || row.some(holdsUrgent))
    for (const row of shown) addAll(row, place)
    const folded = rows.length - shown.length + more
    if (folded) add(place, `… ${folded} more ${kind}${folded > 1 ? 's' : ''}`, { isFold: true })
  }

  function addElement(element: OutlineElement, outer: Place): void {
    const { role, name, states = [], value, node, children = [] } = element
    const place = { ...outer, isUrgent: outer.isUrgent || URGENT.test(role) }
    const inner = element.frame === undefined ? undefined : place.outline.inner.get(element.frame)
    const unreadable =
      element.unreadable ?? (element.frame !== undefined && !inner ? 'it did not answer' : undefined)
    const [only] = children
    const isOneLine = children.length === 1 && typeof only === 'string' && !value
    const said = isOneLine ? only : value
    add(
      place,
      [role, name && quote(name), ...states.map((state) => `[${state}]`)].filter(Boolean).join(' '),
      {
        tail: `${said ? `: ${quote(said)}` : ''}${unreadable ? ` (cannot be read: ${unreadable})` : ''}`,
        referent: node === undefined ? undefined : { frame: place.outline.frame, node },
      },
    )
    const below = { ...place, depth: place.depth + 1 }
    if (!isOneLine) addAll(children, below)
    if (inner) addAll(inner.page.items, { ...below, outline: inner })
  }

  function addAll(items: OutlineItem[], place: Place): void {
    for (const item of items) {
      if (typeof item === 'string') add(place, `text ${quote(item)}`)
      else if ('rows' in item) addRun(item, place)
      else addElement(item, place)
    }
  }

  for (const outline of outlines) addAll(outline.page.items, { outline, depth: 0, isUrgent: false })
  return lines
}

/** A dialog is often the last of many siblings, and must not be folded away with them. */
function holdsUrgent(item: OutlineItem): boolean {
  return typeof item !== 'string' && 'role' in item && /dialog|^menu$|^listbox$/.test(item.role)
}
