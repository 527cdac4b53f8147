import type { DrivingEngine, ListOption, OpenList } from '@reticle/core'
import { nameOf, shownText } from '../dom/describe.js'
import { boxOf } from '../dom/hit-test.js'
import { withNameCaches } from '../dom/name-caches.js'
import { comparable, similarityTo } from '../dom/text.js'
import { closest, contains, descendantsOf, fits, ownTextOf, parentOf } from '../dom/tree.js'
import { isVisible } from '../dom/visibility.js'
import { nextFrame, retry } from '../dom/waits.js'
import { elementOf, nodeIdOf } from '../targets/refs.js'

const MOST_PAGES = 200
const LISTS = '[role=listbox], [role=tree], [role=menu]'
const OPTIONS = '[role=option], [role=treeitem], [role=menuitemradio], [role=menuitemcheckbox]'

/** The list that the control names as its own, else the one that opened last. */
function listOf(control: Element): Element | undefined {
  if (fits(control, '[role=listbox]')) return control
  const id = control.getAttribute('aria-controls') ?? control.getAttribute('aria-owns') ?? ''
  const named = (control.getRootNode() as Document).getElementById(id) ?? document.getElementById(id)
  if (!named) return [...descendantsOf(document)].findLast((box) => fits(box, LISTS) && isVisible(box))
  return fits(named, LISTS) ? named : (named.querySelector(LISTS) ?? named)
}

/** A virtual list may keep its options, with no size, for screen readers, and draw plain rows beside them. */
function rowsOf(list: Element): Element[] {
  const options = [...descendantsOf(list)].filter((box) => fits(box, OPTIONS))
  if (isVisible(list) || !list.checkVisibility() || !list.parentElement) return options.filter(isVisible)
  const texts = [...descendantsOf(list.parentElement)].filter((box) => ownTextOf(box).trim())
  const rows = texts.map((text) => text.closest('[aria-selected], [aria-disabled], [title]') ?? text)
  return [...new Set(rows)].filter((row) => !contains(list, row) && isVisible(row))
}

function describeRow(row: Element): ListOption {
  const isMarked = fits(row, '[aria-selected=true], [aria-checked=true], [class*=-option-selected]')
  return { node: nodeIdOf(row), label: nameOf(row) || shownText(row), isSelected: isMarked }
}

function takesSeveral(control: Element, list: Element): boolean {
  return fits(list, '[aria-multiselectable=true]') || control.closest('[class*=select-multiple]') !== null
}

/** The box that scrolls the rows. A virtual list's often hides its overflow, and scrolls by script. */
function scrollerOf(row: Element, list: Element): Element | undefined {
  const outermost = list.parentElement ?? list
  const scrolls = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY !== 'visible'
  const box = closest(parentOf(row), (candidate) => candidate === outermost || scrolls(candidate))
  return box && box !== document.body && scrolls(box) ? box : undefined
}

/** Looks through the list, a screenful at a time where it draws only the rows in view. */
async function search(list: Element, isWanted: (option: ListOption) => boolean): Promise<ListOption[]> {
  const seen = new Map<string, ListOption>()
  for (let page = 0; page < MOST_PAGES; page++) {
    const rows = withNameCaches(() => rowsOf(list).map((row) => ({ row, option: describeRow(row) })))
    const found = rows.find(({ option }) => isWanted(option))
    if (found) return [found.option]
    for (const { option } of rows) seen.set(option.label, option)
    const scroller = rows[0] && scrollerOf(rows[0].row, list)
    if (!scroller) break
    const drawnHeight = rows.reduce((sum, { row }) => sum + boxOf(row).height, 0)
    if (drawnHeight > scroller.scrollHeight * 0.9) break
    const before = scroller.scrollTop
    scroller.scrollTo({ top: page ? before + scroller.clientHeight * 0.9 : 0, behavior: 'instant' })
    if (page && scroller.scrollTop === before) break
    await nextFrame()
    await nextFrame()
  }
  return [...seen.values()]
}

export const findOption: DrivingEngine['findOption'] = ({ node, wanted, keep, waitMs }) => {
  const labels = (keep ?? [wanted ?? '']).map(comparable)
  const isWanted = ({ label, isSelected }: ListOption): boolean =>
    keep ? isSelected && !labels.includes(comparable(label)) : labels.includes(comparable(label))
  const similarity = similarityTo(wanted ?? '')
  const attempt = async (): Promise<OpenList | null> => {
    const control = elementOf(node)
    const list = control && control.getAttribute('aria-expanded') !== 'false' ? listOf(control) : undefined
    const options = list ? await search(list, isWanted) : []
    if (!control || !list || !options.length) return null
    const option = options.find(isWanted)
    return {
      option,
      labels: options.map(({ label }) => label).sort((a, b) => similarity(b) - similarity(a)),
      takesSeveral: takesSeveral(control, list),
      isPopup: list !== control,
    }
  }
  return retry(waitMs, attempt, (open) => Boolean(keep ? open : open?.option))
}
