import type { NodeId, PageTarget } from '@reticle/core'
import { FRAME_KEY } from '@reticle/core/page'
import { contains, descendantsOf } from '../dom/tree.js'
import { isVisible } from '../dom/visibility.js'
import { findAll } from './find.js'
import { elementOf, nodeIdOf } from './refs.js'

export function isFrame(element: Element): boolean {
  return element.localName === 'iframe' || element.localName === 'frame'
}

/** Undefined for a frame that the driver cannot enter. */
export function frameKeyOf(element: Element): string | undefined {
  return (element as unknown as Record<symbol, string | undefined>)[Symbol.for(FRAME_KEY)]
}

export function frameElements(): Element[] {
  return [...descendantsOf(document)].filter(isFrame)
}

/** The key of every visible frame that a search takes in, so that the daemon can tell whether it has read them all. */
export function searchedFrames(within: PageTarget | undefined, among = frameElements()): (string | null)[] {
  const frames = among.filter(isVisible)
  const roots = frames.length && within ? findAll(within) : undefined
  return frames
    .filter((frame) => roots?.some((root) => contains(root, frame)) ?? true)
    .map((frame) => frameKeyOf(frame) ?? null)
}

export function unknownFrames({ known }: { known: string[] }): NodeId[] {
  return frameElements()
    .filter((frame) => !known.includes(frameKeyOf(frame) ?? ''))
    .map(nodeIdOf)
}

export function keyFrame({ node, key }: { node: NodeId; key: string }): void {
  Object.assign(elementOf(node) ?? {}, { [Symbol.for(FRAME_KEY)]: key })
}
