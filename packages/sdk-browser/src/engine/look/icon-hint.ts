import { collapse, shorten } from '../dom/text.js'
import { parentOf } from '../dom/tree.js'

const LONGEST_HINT = 40
/** How icon sets put a name into a class, such as `lucide-trash-2`. Their sizes and styles look alike. */
const ICON_CLASS =
  /(?:^|\s)(?:lucide|fa|bi|mdi|ph|pi|ri|ti|bx|icon-tabler|tabler-icon|anticon|feather|octicon|icon|i)-(?!(?:solid|regular|light|fill|bold|button|btn|only|fw|\d*x[sl]?|sm|md|lg)(?:\s|$))([\w:-]+)/

function iconNameOf(element: Element): string | undefined {
  const file =
    element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? element.getAttribute('src') ?? ''
  return (
    (element.localName === 'title' ? element.textContent : element.getAttribute('title')) ??
    element.getAttribute('aria-label') ??
    element.getAttribute('data-icon') ??
    element.getAttribute('icon') ??
    /^(\w+)Icon$/.exec(element.getAttribute('data-testid') ?? '')?.[1] ??
    ICON_CLASS.exec(element.getAttribute('class') ?? '')?.[1] ??
    (/^(use|img)$/.test(element.localName) && !file.startsWith('data:')
      ? /([\w-]+)(\.\w+)?$/.exec(file)?.[1]
      : undefined)
  )
}

function neighbourOf(control: Element): string | undefined {
  for (let around = parentOf(control), level = 0; around && level < 3; around = parentOf(around), level++) {
    const text = around instanceof HTMLElement && around !== document.body ? collapse(around.innerText) : ''
    if (text) return text
  }
  return undefined
}

/** What tells a control with no name from its like, as a state of its outline line: `icon="trash"`. */
export function hintFor(control: Element): string[] {
  const parts = [...control.querySelectorAll('*'), control]
  // An icon font spells its name as text that is hidden from the outline.
  const icon = parts.map(iconNameOf).find(Boolean) ?? collapse(control.textContent ?? '')
  const [kind, hint] = icon ? ['icon', icon] : ['near', neighbourOf(control)]
  return hint ? [`${kind}=${JSON.stringify(shorten(hint, LONGEST_HINT))}`] : []
}
