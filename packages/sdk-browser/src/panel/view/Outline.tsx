import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { describeElement } from '../../engine/dom/describe.js'
import { componentOf } from '../flags/subject.js'
import { useFollowPage } from './hooks.js'

const TAG_HEIGHT = 30

export function boxStyle({ left, top, width, height }: DOMRect): Record<string, string> {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }
}

function Tag({ element, box }: { element: Element; box: DOMRect }): VNode {
  const [component, description] = useMemo(() => [componentOf(element), describeElement(element)], [element])
  const top =
    box.top >= TAG_HEIGHT ? box.top - TAG_HEIGHT : Math.min(box.bottom + 6, innerHeight - TAG_HEIGHT)
  // A row as wide as the viewport, whose spacer gives way before the tag would leave it.
  return (
    <div class="tag-row" style={{ top: `${top}px`, '--indent': `${Math.max(0, box.left - 6)}px` }}>
      <p class="tag clip" data-description={description}>
        {component && <strong>{component}</strong>}
      </p>
    </div>
  )
}

export function Outline({
  element,
  kind,
}: {
  element: Element
  kind: 'hover' | 'picked' | 'agent'
}): VNode | null {
  useFollowPage(true)
  if (!element.isConnected) return null
  const box = element.getBoundingClientRect()
  return (
    <>
      <div class={`outline ${kind}`} style={boxStyle(box)} />
      {kind === 'hover' && <Tag element={element} box={box} />}
    </>
  )
}
