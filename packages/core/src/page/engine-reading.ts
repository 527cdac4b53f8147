import type { CheckOf } from '../schema/check.js'
import type { PageTarget } from './engine-driving.js'
import type { LayoutFault } from './engine-inspecting.js'
import type { SourceHint } from './source.js'

/** `requests` waits for requests and the render that follows them; `timers` also for timers that are due soon. */
export type WaitFor = 'requests' | 'timers'
/** @deprecated Use `WaitFor`. */
export type Patience = WaitFor

export type ElementState = NonNullable<CheckOf<'element'>['state']>

export interface ElementProbe {
  kind: 'element'
  target: PageTarget
  state: ElementState
  text?: string
  /** `text` is the element's whole text. */
  exact?: boolean
  value?: string
  /** `null` is a missing attribute. */
  attributes?: CheckOf<'element'>['attributes']
  style?: Record<string, string>
  inViewport?: boolean
  /** Asks for the text of each element that meets the rest. */
  wantsTexts?: boolean
  /** Also counts what is visible but hidden from assistive technology, as a page behind a dialog is. */
  thorough: boolean
}

export interface TextProbe {
  kind: 'text'
  contains: string
  /** It is the whole of a line, or of an element's text. */
  exact?: boolean
  /** Also counts text that is painted over, or has the colour of its background. */
  thorough: boolean
  within?: PageTarget
}

/** All the text that is shown, for a regular expression. It is matched outside the page, which it could hang. */
export interface LinesProbe {
  kind: 'lines'
  thorough: boolean
  within?: PageTarget
}

/** Without `store`, only the names are wanted. */
export interface StateProbe {
  kind: 'state'
  store?: string
  path?: string
}

/** Without `key`, every entry is wanted. */
export interface StorageProbe {
  kind: 'storage'
  area: 'local' | 'session'
  key?: string
}

export type Probe = ElementProbe | TextProbe | LinesProbe | StateProbe | StorageProbe

interface Search {
  /** The target is a ref from an earlier document. */
  stale: boolean
  /** False when there is a `within` and it matches nothing. */
  hasContainer: boolean
  /** A match is invisible now, but an animation is running on it. */
  animating: boolean
  /** The keys of the visible frames in what was searched; null for one that has none. Only for a thorough probe. */
  frames: (string | null)[]
  /** What could not be read, and so may hold a match. */
  gap?: string
  /** The text that matched only in the middle of a word or a number, as "$80" does in "$800". */
  partOf?: string
  /** What was found, or came close. Only an explained reading has any. */
  notes: string[]
  source?: SourceHint
}

export interface Findings {
  /** `texts` has the forms in which each matching element's text may be written. An older SDK leaves it out. */
  element: Search & { candidates: number; matching: number; texts?: string[][] }
  /** Each line in each of its forms, and likewise the lines of each container joined. */
  lines: Search & { lines: string[]; joined: string[] }
  /** `wasThere`: before the latest act. */
  text: Search & { found: boolean; wasThere: boolean }
  /** `json` is left out when the store or the path does not exist; `keys` are those at the path's last stop. */
  state: { stores: string[]; json?: string; keys?: string[]; error?: string }
  storage: { keys: string[]; entries: [key: string, value: string][]; error?: string }
}

/** A fetch or XHR as the page saw it, which knows what the daemon cannot see from outside: why it was made. */
export interface PageRequest {
  /** Its number among the document's work, and that of the first in its chain of causes. */
  seq: number
  root: number
  method: string
  url: string
  open: boolean
  /** One round of a poll. */
  background: boolean
  /** Only in an explained reading. */
  stack?: string
}

/** How far a document has got in numbering the work that it puts off. */
export interface Position {
  document: string
  seq: number
}

export interface Pending {
  /**
   * `awaited` holds up a reading. `watched` and `owed` only have it taken again, and `owed` leaves a doubt if time
   * runs out first. `overdue` was owed, and has been given up on.
   */
  standing: 'awaited' | 'owed' | 'watched' | 'overdue'
  what: string
  request?: { method: string; url: string }
}

/** Which of the page's work a reading answers for. */
export interface Settling {
  /** Where the window began. Left out, or in an earlier document, everything counts. */
  since?: Position
  /** Left out, the page is read at once. */
  waitFor?: WaitFor
  /** In a frame that is not shown, only what a message has set off counts. */
  isHidden?: boolean
}

export interface RanTimer {
  document: string
  root: number
  /** How far the page's time has moved, whether it was skipped or waited. */
  tookMs: number
}

export interface ReadRequest extends Settling {
  probes: Probe[]
  waitMs: number
  /** Adds what a failure needs, which is too costly for every reading. */
  explain?: boolean
  /** `remember` keeps the visible text, and `compare` reports what has appeared since. */
  text?: 'remember' | 'compare'
}

export interface FrameReading {
  position: Position
  /** Rises with each message or piece of a stream that the page was waiting for. */
  answers: number
  /** For each recent error, its number among the work and the root of what raised it. */
  faults: [seq: number, root: number][]
  url: string
  /** One for each probe, all taken in the same task. */
  findings: Findings[Probe['kind']][]
  /** Whether something was pending when the wait began. */
  waited: boolean
  pending: Pending[]
  /** Those begun in the window, and those still open. */
  requests: PageRequest[]
  /** How many milliseconds ago the page opened another window, for each time since `since`. */
  popups: number[]
  /** When it followed a download link, likewise. */
  downloads: number[]
  /** The tab is in the background, where timers are throttled and nothing is drawn. */
  throttled: boolean
  blank: boolean
  /** It has no control and hardly any text, like the placeholder of an app that has not started. */
  bare: boolean
  /** The text of a dev server's error overlay. */
  overlay?: string
  appeared?: string[]
  /** The page scrolls further sideways than when its text was remembered, or is a new one that does so at all. */
  overflow?: { width: number; fault: LayoutFault }
}

/** `json` is left out for `undefined`. */
export type ValueReading = { isTruthy: boolean; json?: string } | { thrown: string } | { timedOut: true }

/** Reading the page for checks, and waiting for it to settle. */
export interface ReadingEngine {
  read(input: ReadRequest): Promise<FrameReading>
  /** Returns once the last reading's probes would find something else or its watched work has moved on, or after `waitMs`. */
  changed(input: { waitMs: number }): Promise<void>
  /** Unlike `evaluate`, it refuses code that cannot be compiled. */
  readValue(input: { code: string; waitMs: number }): Promise<ValueReading>
  /** Where the page stands, if nothing that it has ever begun can run within this time; else null. */
  atRest(input: { withinMs: number }): Position | null
  /** Runs the next one-shot timer that began after `since` and is due within `withinMs`. Null when there is none. */
  runTimer(input: { since?: Position; withinMs: number }): Promise<RanTimer | null>
}
