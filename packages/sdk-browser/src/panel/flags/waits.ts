import type { Check, CheckOf, SimpleCheck } from '@reticle/core'
import { loopOf, type Activity, type Work } from '../../activity/activity.js'
import { collapse } from '../../engine/dom/text.js'
import { isInDevTool } from '../../engine/dom/tree.js'
import { isVisible } from '../../engine/dom/visibility.js'
import { tabFeed } from '../../page/feed.js'
import { isLasting } from './rows.js'

/** A framework renders in a task of its own, so what follows a timer or an answer this soon is taken for its doing. */
const RENDER_MS = 250
const MOST_TEXTS = 40
/** An id or a time that the next run will not have. */
const MADE_UP = /^(?=.*\d)([\w.~-]{16,}|\d{10,})$/
const DEV_PATH = /\/(__|_next\/|@vite|sockjs)|\.hot-update\./

/** What followed a step. */
export interface Aftermath {
  /** A sign that the page has caught up, where that took a timer or a request. */
  wait?: Check
  /** It sent data, so ids that appear after it may be new. */
  wrote?: boolean
  /** The server answered 401 or 403. */
  refused?: boolean
}

export const partsOf = (path: string): string[] => path.split(/([/?&=#])/)

/** A path as a pattern that another run's ids fit as well. */
export function patternOf(path: string, newIds: string[] = []): string {
  const parts = partsOf(path.replace(/#(?!!?\/).*/, ''))
  return parts.map((part) => (MADE_UP.test(part) || newIds.includes(part) ? '*' : part)).join('')
}

const pageText = (): string => collapse(document.body?.textContent ?? '').toLowerCase()

export function leavesOf(node: Node): Node[] {
  if (!(node instanceof Element)) return node instanceof Text ? [node] : []
  return [node, ...node.querySelectorAll('*')].slice(0, MOST_TEXTS).filter((part) => !part.childElementCount)
}

const isTelling = (text: string): boolean => text.length > 3 && isLasting(text)

/** Whether a check could wait for the element's text. */
export function showsTellingText(element: Element): boolean {
  if (element.childElementCount || !element.isConnected || !isTelling(collapse(element.textContent ?? '')))
    return false
  return isVisible(element) && !isInDevTool(element) && getComputedStyle(element).textTransform === 'none'
}

/** Watches what one step sets off, until the person makes the next. Polls and clocks are none of its doing. */
export class StepWatch {
  readonly #activity: Activity
  readonly #seq: number
  readonly #beganAt = Date.now()
  readonly #before = pageText()
  /** When the step was made, and when each of its timers and requests ended. */
  readonly #moments: number[]
  readonly #observer = new MutationObserver((changes) => this.#note(changes))
  #came: Element[] = []
  #went: string[] = []

  readonly #onEnd = (work: Work): void => {
    if (this.#isOwn(work)) this.#moments.push(this.#activity.now())
  }

  constructor(activity: Activity) {
    this.#activity = activity
    this.#seq = activity.seq
    this.#moments = [activity.now()]
    activity.onEnd.add(this.#onEnd)
    const kinds = { childList: true, characterData: true, characterDataOldValue: true }
    this.#observer.observe(document, { subtree: true, ...kinds })
  }

  /** Whether what the page is doing now follows from a timer or a request of this step. */
  get isAtWork(): boolean {
    const { latest } = this.#activity
    const isSoon = this.#activity.now() - (this.#moments.at(-1) ?? 0) < RENDER_MS
    return latest !== undefined && isSoon && this.#isOwn(latest)
  }

  stop(): void {
    this.#observer.disconnect()
    this.#activity.onEnd.delete(this.#onEnd)
  }

  /** What a page shows as it is left may not be there to be seen again, so `isLeaving` counts only requests. */
  read(isLeaving = false): Aftermath {
    const requests = this.#activity.requests.filter((work) => this.#isOwn(work))
    const failed = tabFeed().problems.flatMap(({ event, at }) =>
      event.type === 'request' && at >= this.#beganAt ? [event] : [],
    )
    const signs: SimpleCheck[] = []
    // The first is enough, since a check also waits for the requests that follow.
    const answered = requests.find((work) => isAppsOwn(work) && !this.#activity.open.has(work))?.request
    const failure = failed.find(({ url }) => url === answered?.url)
    if (answered && failure?.state !== 'failed') {
      const url = patternOf(new URL(answered.url).pathname)
      const call = { kind: 'net', method: answered.method, url } as const
      // The steps should still replay once the failure is mended.
      signs.push(...(failure ? [{ ...call, status: failure.status }, call] : [call]))
    }
    const text = isLeaving ? undefined : this.#textSign()
    if (text && !(text.absent && signs.length)) signs.push(text)
    return {
      wait: signs.length > 1 ? { kind: 'anyOf', checks: signs } : signs[0],
      wrote: requests.some(({ request }) => request?.method !== 'GET'),
      refused: failed.some(({ status }) => status === 401 || status === 403),
    }
  }

  #isOwn(work: Work): boolean {
    if (work.seq <= this.#seq || loopOf(work)) return false
    if (!work.request) return work.fromInput && work.root > this.#seq
    return work.fromInput || this.#moments.some((at) => work.at >= at && work.at - at < RENDER_MS)
  }

  #note(changes: MutationRecord[]): void {
    if (!this.isAtWork) return
    for (const { target, oldValue, addedNodes, removedNodes } of changes.slice(-MOST_TEXTS)) {
      const came = oldValue === null ? [...addedNodes].slice(-MOST_TEXTS).flatMap(leavesOf) : [target]
      const went = [...removedNodes].slice(-MOST_TEXTS).flatMap(leavesOf)
      this.#came.push(
        ...came.flatMap((node) => (node instanceof Element ? node : (node.parentElement ?? []))),
      )
      this.#went.push(oldValue ?? '', ...went.map(({ textContent }) => textContent ?? ''))
    }
    this.#came = this.#came.slice(-10 * MOST_TEXTS)
    this.#went = this.#went.slice(-10 * MOST_TEXTS)
  }

  #textSign(): CheckOf<'text'> | undefined {
    const wasThere = (text: string): boolean => this.#before.includes(text.toLowerCase())
    const shown = this.#came.findLast((element) => {
      return !wasThere(collapse(element.textContent ?? '')) && showsTellingText(element)
    })
    if (shown) return { kind: 'text', contains: collapse(shown.textContent ?? '') }
    const now = this.#went.length ? pageText() : ''
    const gone = this.#went
      .map(collapse)
      .findLast((text) => isTelling(text) && wasThere(text) && !now.includes(text.toLowerCase()))
    return gone ? { kind: 'text', contains: gone, absent: true } : undefined
  }
}

/** Another host's may be analytics, which a replay need not repeat. */
function isAppsOwn({ request }: Work): boolean {
  if (!request?.url.startsWith('http')) return false
  const { hostname, pathname } = new URL(request.url)
  return hostname === location.hostname && !DEV_PATH.test(pathname)
}
