import type { Check, Findings, Probe, SourceHint, Verdict } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Cookie, PageFrame } from '../session/driver.js'
import type { Logged } from '../session/event-log.js'
import type { Origin } from '../session/page-work.js'
import type { Session } from '../session/session.js'

/**
 * Absence and an exact count can be undone by what is yet to happen, so they wait for the page to settle.
 * `either` may state a presence or an absence, and is held to the rules of both.
 */
export type Claim = 'presence' | 'count' | 'absence' | 'either'

/** What one reading says of one check. */
export interface Outcome {
  verdict: Verdict
  observed: string
  /** Nothing that happens later can turn this failure into a pass. */
  final?: boolean
  /** It fails for want of elements, and not for one too many. */
  isTooFew?: boolean
  warning?: string
  /** Where the element or the error at fault comes from. */
  element?: SourceHint
  stack?: string
  /** The events that the check speaks of, which need no warning of their own. */
  events?: Logged[]
  /** It held before the latest act, too. */
  wasTrue?: boolean
  /** For `anyOf`, the check that this outcome is about. */
  by?: Check
  /** The verdict waits on this, which is too slow for every reading and runs once the page has settled. */
  inspect?: (inspection: Inspection) => Promise<Outcome>
  /** `inspect` resizes the page, which may close what it showed. */
  resizes?: boolean
}

export interface Inspection {
  readonly session: Session
  readonly deadline: Deadline
  /** How long the page may take to finish drawing. */
  readonly waitMs: number
  /** Makes a change, and waits for what it sets off in the page. Gives what had not ended in time. */
  settleAfter(change: () => Promise<void>): Promise<string[]>
}

/** What a check may ask for. The functions that it gets back answer once the page has been read. */
export interface Inquiry {
  readonly session: Session
  readonly deadline: Deadline
  /** Events count after this. */
  readonly cursor: number
  ask<Kind extends Probe['kind']>(frame: PageFrame, probe: Probe & { kind: Kind }): () => Findings[Kind]
  askCookies(): () => Cookie[]
  /** Runs `work` once the page has been read. It gives undefined if there was no time, or the tab has left the caller's scope. */
  afterwards<Result>(work: () => Promise<Result>): () => Result | undefined
  /** For a check of what may change without any sign: the page is read again at short intervals. */
  poll(): void
  /** Where the tab was when it was read. */
  url(): string
  /** How many download links the page has followed in the window. */
  downloadsAsked(): number
  /** What the page knows of a logged request. */
  originOf(request: Logged<'request'>): Origin | undefined
}

/**
 * Where a check finds its evidence, which says what a person's tab may hide from it: `traffic` is what the page,
 * its frames and its workers do, `content` is what they show, and `app` is what only the app's own document has.
 */
export type Evidence = 'traffic' | 'content' | 'app'

export interface CheckKind<Kind extends Check> {
  evidence: Evidence
  /** What the check expects, in a few words. */
  expected(check: Kind): string
  claim(check: Kind): Claim
  /** Asks for what it needs, and returns how to judge the answers. */
  prepare(check: Kind, inquiry: Inquiry): (() => Outcome) | Promise<() => Outcome>
}

interface Counted {
  count?: number
  absent?: boolean
}

export function countedClaim({ count, absent }: Counted): Claim {
  if (absent || count === 0) return 'absence'
  return count === undefined ? 'presence' : 'count'
}

/** Such as "no request", "exactly 2 × request" or "request". */
export function quantified({ count, absent }: Counted, what: string): string {
  if (absent || count === 0) return `no ${what}`
  return count === undefined ? what : `exactly ${count} × ${what}`
}

/** Judges a number of events, which can only grow. `gap` says why some may be missing from it. */
export function judgeCount(check: Counted, seen: number, observed: string, gap?: string): Outcome {
  const exact = check.absent ? 0 : check.count
  if (exact !== undefined && seen > exact) return { verdict: 'fail', observed, final: true }
  if (exact === undefined && seen > 0) return { verdict: 'pass', observed }
  if (gap) return { verdict: 'unknown', observed: `${observed}, but ${gap}` }
  return { verdict: seen === exact ? 'pass' : 'fail', observed }
}

export function droppedNote(count: number, what: string): string | undefined {
  return count ? `the log overflowed and dropped ${count} ${what}` : undefined
}

export const NOT_READ: Outcome = { verdict: 'unknown', observed: 'there was no time left to read it' }

export const NO_SDK = "the app's SDK has not connected in this page; add Reticle's plugin or script tag"

/** Whether the SDK put a stand-in for part of this value, which it could not copy. */
export function isUnreadable(value: unknown): boolean {
  return /"\[(Truncated|Unreadable)\]"/.test(JSON.stringify(value) ?? '')
}
