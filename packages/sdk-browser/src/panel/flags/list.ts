import type { FlagDraft, FlagStatus, FlagView, Target } from '@reticle/core'
import { describeElement } from '../../engine/dom/describe.js'
import { findAll } from '../../engine/targets/find.js'
import type { TabStatus } from '../../tab/status.js'
import { showsRecord } from './rows.js'

export interface UnsentFlag {
  draft: FlagDraft
  /** Why the daemon would not take it. */
  refusal?: string
}

export interface ListedFlag extends Omit<FlagView, 'status'> {
  status: FlagStatus | 'sending' | 'unsent'
  refusal?: string
}

/** The daemon's flags, then those that it does not have yet, numbered as it most likely will. */
export function listFlags({ flags, link }: TabStatus, unsent: UnsentFlag[]): ListedFlag[] {
  const highest = Math.max(0, ...flags.map(({ number }) => number))
  const waiting = unsent
    .filter(({ draft }) => !flags.some(({ id }) => id === draft.id))
    .map(({ draft: { id, note, url, element }, refusal }, index): ListedFlag => {
      const status = link === 'connected' && !refusal ? 'sending' : 'unsent'
      return { id, number: highest + index + 1, status, note, url, element, refusal }
    })
  return [...flags, ...waiting]
}

/** A URL's page, which is the same on any port. A fragment counts only where it is a route. */
export function pageOf(url: string): string {
  const { pathname, hash } = new URL(url, location.href)
  return pathname + (/^#!?\//.test(hash) ? hash : '')
}

function onlyMatch(target: Target): Element | undefined {
  try {
    const matches = findAll(target)
    return matches.length === 1 ? matches[0] : undefined
  } catch {
    // Masking, or an edit of the stored flag, can leave a target that does not parse.
    return undefined
  }
}

/** Whether an element that fits the flag's target shows what was flagged, and not another record in its place. */
export function isFlagged(found: Element, { url, element }: Pick<ListedFlag, 'url' | 'element'>): boolean {
  if (!showsRecord(found, element?.record)) return false
  const isSameView = element?.record !== undefined || new URL(url, location.href).search === location.search
  return isSameView || describeElement(found) === element?.description
}

/** A flag's element, if this is its page and the element is still there. */
export function elementOfFlag(flag: Pick<ListedFlag, 'url' | 'element'>): Element | undefined {
  const { url, element } = flag
  const found = element && pageOf(url) === pageOf(location.href) ? onlyMatch(element.target) : undefined
  return found && isFlagged(found, flag) ? found : undefined
}
