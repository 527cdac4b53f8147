import type { VNode } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { elementAt } from '../../engine/dom/hit-test.js'
import { contains } from '../../engine/dom/tree.js'
import { elementOfFlag, isFlagged, pageOf, type ListedFlag } from '../flags/list.js'
import type { Host } from '../host.js'
import { useFollowPage, usePageVersion } from './hooks.js'

const SIZE = 20

/** Undefined while the element is scrolled away or behind something, such as a dialog. */
function cornerOf(element: Element): { x: number; y: number } | undefined {
  const { left, right, top, bottom } = element.getBoundingClientRect()
  if (right - left < 1 || bottom < 0 || right < 0) return undefined
  const x = Math.min(right, document.documentElement.clientWidth) - Math.min(8, (right - left) / 2)
  const y = Math.max(top, 0) + Math.min(8, (bottom - top) / 2)
  const hit = elementAt({ x, y })
  const isShown =
    hit && hit !== document.documentElement && (contains(element, hit) || contains(hit, element))
  return isShown ? { x: Math.min(x + 5, innerWidth - SIZE - 8), y: Math.max(y - SIZE - 3, 2) } : undefined
}

/** Pins take no clicks, so the app under them stays usable. */
export function Pins({ host, flags }: { host: Host; flags: ListedFlag[] }): VNode {
  const page = pageOf(location.href)
  const wanted = flags.filter(
    ({ status, element, url }) => element && status !== 'resolved' && pageOf(url) === page,
  )
  const version = usePageVersion(host, 300)
  const known = useRef(new Map<string, Element | undefined>())
  // Searching is dear, so an element is kept for as long as it is in the page and shows the same record.
  const elements = useMemo(() => {
    const find = (flag: ListedFlag): Element | undefined => {
      const kept = known.current.get(flag.id)
      return kept?.isConnected && isFlagged(kept, flag) ? kept : elementOfFlag(flag)
    }
    return (known.current = new Map(wanted.map((flag) => [flag.id, find(flag)])))
  }, [version, wanted.map(({ id }) => id).join()])
  useFollowPage(wanted.length > 0)

  const stacked = new Map<Element, number>()
  return (
    <div aria-hidden="true">
      {wanted.map(({ id, number, status }) => {
        const element = elements.get(id)
        const corner = element && cornerOf(element)
        if (!corner) return null
        const earlier = stacked.get(element) ?? 0
        stacked.set(element, earlier + 1)
        return (
          <span
            key={id}
            class={`pin number ${status}`}
            style={{ left: `${corner.x - earlier * (SIZE + 4)}px`, top: `${corner.y}px` }}
          >
            {number}
          </span>
        )
      })}
    </div>
  )
}
