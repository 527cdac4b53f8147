import type { Target } from '../schema/target.js'
import type { SourceHint } from './source.js'

export interface Point {
  x: number
  y: number
}

export interface Box extends Point {
  width: number
  height: number
}

/** One element of one document. The daemon turns it into a ref when it shows it. */
export type NodeId = string

type Narrowing = Omit<Target, 'ref' | 'within'> & { node?: NodeId }

/** A target as one frame is asked for it: a ref has become the node that it stands for. */
export type PageTarget = Narrowing & { within?: Narrowing }

/** An element in a message, such as `button "Save"`. */
export interface Described {
  description: string
  source?: SourceHint
}

/** What a step wants with its element, which decides what must be true of it and what the page does itself. */
export type Intent =
  | { kind: 'click' | 'hover' | 'point'; position?: Point }
  | { kind: 'fill'; value: string }
  | { kind: 'select'; values: string[] }
  | { kind: 'toggle'; checked: boolean }
  | { kind: 'focus' | 'upload' | 'reveal' | 'locate' }

export interface AimInput {
  target: PageTarget
  intent: Intent
  /** How long to wait in the page for the element to be ready. */
  waitMs: number
  /** Whether there is still time to wait for a page that is loading, hydrating or about to be left. */
  patient: boolean
  /** Only see whether it could be done. */
  rehearse?: boolean
  /** Keep the next trusted press from the app unless it lands on the element. See `pressOutcome`. */
  guard?: boolean
  lasting?: boolean
}

export interface Aim {
  status: 'ready'
  node: NodeId
  description: string
  /** In the frame's viewport. */
  point: Point
  box: Box
  /** What is left for the driver: nothing, a click, typing, pasting, setting files, or clicking a list's options. */
  next: 'nothing' | 'click' | 'type' | 'paste' | 'files' | 'options'
  isPassword: boolean
  /** Also true of a field for a key, a card number or a one-time code. */
  holdsSecret: boolean
  lasting?: Target
}

export interface Refusal {
  status: 'refused'
  element: Described
  /** Follows the element's description, as in "is disabled". */
  reason: string
  /** Ends the reason, as in "is covered by …". */
  culprit?: Described
  hint?: string
  /** Waiting will not change it. */
  final?: boolean
  /** The element may show once the pointer is here. */
  hoverAt?: Point
}

export type Miss =
  | Refusal
  | { status: 'missing' }
  | { status: 'stale'; reason: string }
  | { status: 'ambiguous'; count: number }

export interface Candidate extends Described {
  /** The nearest row, dialog or landmark around it. */
  context?: string
  nth: number
}

export interface ListOption {
  node: NodeId
  label: string
  isSelected: boolean
}

export interface OpenList {
  option?: ListOption
  /** Of the options that were seen on the way, the likest first. */
  labels: string[]
  takesSeveral: boolean
  /** The control opened it, so Escape closes it. */
  isPopup: boolean
}

/** What a control holds in place of what it was given. Of a secret, only the length is told. */
export interface ReadBack {
  text?: string
  length?: number
}

export interface OutlineElement {
  role: string
  name?: string
  /** Such as `checked` or `level=2`. */
  states?: string[]
  value?: string
  node?: NodeId
  /** The key of the frame whose outline belongs inside. */
  frame?: string
  /** Why its content cannot be read. */
  unreadable?: string
  children?: OutlineItem[]
}

/** Siblings of one kind, which may be folded. `more` of them were not walked. */
export interface OutlineRun {
  kind: string
  rows: OutlineItem[][]
  more: number
}

export type OutlineItem = string | OutlineElement | OutlineRun

export interface OutlineInput {
  target?: PageTarget
  maxLines: number
  /** How long to wait for animations that will end. */
  waitMs?: number
  /** It is to be compared with another, and gets a fingerprint. */
  isCompared?: boolean
}

export interface PageOutline {
  title: string
  items: OutlineItem[]
  /** A modal dialog is open, and only it was walked. */
  isModal: boolean
  /** The walk stopped before the end of the page. */
  isCut: boolean
  /** Something was still fading or moving, so the outline may lack it. */
  isAnimating?: boolean
  /** Equal for two outlines only if the page looks the same. Left out where that cannot be told. */
  fingerprint?: number
  /** The message of a dev server's error overlay, which is itself left out. */
  overlay?: string
}

export interface ElementDetails extends Described {
  tag: string
  attributes: Record<string, string>
  styles: Record<string, string>
  states: string[]
  value?: string
  text?: string
  /** Why a person could not see it. */
  hidden?: string
  coveredBy?: Described
}

export type Evaluation = { value?: unknown } | { thrown: string } | { timedOut: true }

/** Finding, aiming at and outlining elements. */
export interface DrivingEngine {
  count(input: { target: PageTarget }): number
  /** Keys of the visible child frames that are, or lie in, a match of `within`; without it, of all. */
  childFrames(input: { within?: PageTarget }): string[]
  /** Waits until something here matches, and counts the matches and those that a person could use. */
  contenders(input: { target: PageTarget; waitMs: number }): Promise<{ matches: number; usable: number }>
  aim(input: AimInput): Promise<Aim | Miss>
  /** Takes a point and a box from a child frame's viewport into this one's, and sees that the point can be hit. */
  throughFrame(input: {
    key: string
    point: Point
    box: Box
    reach: boolean
  }): Promise<{ status: 'ready'; point: Point; box: Box } | Refusal>
  /** Answers once the guarded press has come: with what it would have hit instead, if it missed. */
  pressOutcome(input: object): Promise<{ missed?: Described }>
  /** Null once the control holds what the step gave it. One that has left the page counts as having done so. */
  readBack(input: {
    node: NodeId
    intent: Extract<Intent, { kind: 'fill' | 'select' | 'toggle' }>
    waitMs: number
  }): Promise<ReadBack | null>
  /** In the control's list: the `wanted` option, or a selected one that is not to `keep`. Null if it is closed. */
  findOption(input: {
    node: NodeId
    wanted?: string
    keep?: string[]
    waitMs: number
  }): Promise<OpenList | null>
  /** Hands the text to the focused element as a paste, without the clipboard. Says whether the app took it. */
  paste(input: { text: string }): boolean
  /** Passes calls on to this frame's siblings, by key. Inputs and answers are JSON text. */
  askSiblings(
    calls: Record<string, [method: string, input: string]>,
  ): Promise<[key: string, answer: string][]>
  /** The frame elements whose key is not among those `known`. */
  unknownFrames(input: { known: string[] }): NodeId[]
  keyFrame(input: { node: NodeId; key: string }): void
  /** Names the target's only match without a ref. A `flat` name has no `within`, so it can be one itself. */
  lasting(input: { target: PageTarget; flat: boolean }): Target | null
  /** Waits while the page has just asked for another document. False if it still has. */
  stays(input: { waitMs: number }): Promise<boolean>
  nearest(input: { target: PageTarget }): string[]
  candidates(input: { target: PageTarget }): Candidate[]
  focusedField(input: object): { isPassword: boolean; holdsSecret: boolean }
  /** Scrolls the page itself, or answers with where a wheel should turn because the page does not scroll. */
  scrollPage(input: { by: Point }): { wheelAt?: Point }
  scrollRest(input: object): Promise<null>
  evaluate(input: { code: string; node?: NodeId; waitMs: number }): Promise<Evaluation>
  outline(input: OutlineInput): Promise<PageOutline>
  details(input: { node: NodeId }): ElementDetails | null
  /** All the words that a picture of this frame could show. Null if a field shows its secret in the clear. */
  picturedText(input: object): string | null
  /** Scales a base64 PNG down so that no side exceeds `side`. */
  shrinkImage(input: { data: string; side: number }): Promise<string>
  /** Cuts `box` out of a base64 PNG that shows `shownWidth` CSS pixels across. */
  cropImage(input: { data: string; box: Box; shownWidth: number }): Promise<string>
  /** The element itself, for a driver that can hold on to one. */
  element(input: { node: NodeId }): unknown
}
