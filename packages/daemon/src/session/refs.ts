import { ReticleError, type NodeId } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { PageFrame } from './driver.js'

const REFS_KEPT = 10_000

export interface Referent {
  frameKey: string
  node: NodeId
}

/** One counter for the daemon, so that a ref of one session or document means nothing in another. */
let lastNumber = 0

export class RefTable {
  readonly #referents = new Map<string, Referent>()
  /** Bounded by size, since `max` would set all its room aside for each session. */
  readonly #refs = new LRUCache<NodeId, string>({
    maxSize: REFS_KEPT,
    sizeCalculation: () => 1,
    dispose: (ref) => this.#referents.delete(ref),
  })

  /** The same node gets the same ref each time. The refs shown longest ago are forgotten first. */
  show(frame: PageFrame, node: NodeId): string {
    const ref = this.#refs.get(node) ?? `e${++lastNumber}`
    this.#refs.set(node, ref)
    this.#referents.set(ref, { frameKey: frame.key, node })
    return ref
  }

  find(ref: string): Referent {
    const referent = this.#referents.get(ref)
    if (referent) return referent
    throw new ReticleError('STALE_REF', `Ref ${JSON.stringify(ref)} is not one that this session has shown.`)
  }
}

/** A ref as long as the next ones will be, for measuring text before any is handed out. */
export function sampleRef(): string {
  return `e${lastNumber + 1000}`
}
