import {
  ReticleError,
  type Aim,
  type Conditions,
  type EngineInput,
  type EngineMethod,
  type EngineOutput,
  type Mock,
  type Step,
  type StepOf,
  type Viewport,
} from '@reticle/core'
import type { Deadline } from '../deadline.js'

export interface Cookie {
  name: string
  value: string
}

/** What a driver can do that another may not. Callers ask this, and never which driver it is. */
export interface Abilities {
  /** It moves the real pointer, which CSS :hover follows, and so a page can change under a click. */
  movePointer: boolean
  readHttpOnlyCookies: boolean
  /** It sees what happens after one document has gone and before the next has connected. */
  watchBetweenPages: boolean
  followPopups: boolean
  saveDownloads: boolean
  watchSockets: boolean
  /** It reaches the clipboard that all leases share. */
  useSharedClipboard: boolean
}

/** How a tab is driven: a lease through Playwright, an attached tab through the SDK. */
export interface Driver {
  readonly input: 'trusted' | 'synthetic'
  readonly can: Abilities
  readonly controls: Controls
  /** Where the tab is now, without the lease stamp. */
  url(): string
  /** Every frame that has a document, hidden ones too. The main frame comes first, a parent before its children. */
  frames(): [PageFrame, ...PageFrame[]]
  /** Parts of the page that this driver cannot look into. */
  unseen?(): ('frames' | 'workers')[]
  /** A JPEG of the viewport, taken unnoticed by the page. Rejects if the tab closes, and may never settle if it hangs. */
  picture?(): Promise<Buffer>
  /** A small picture for someone who is watching; undefined if the page draws nothing in time. */
  thumbnail?(): Promise<Buffer | undefined>
  /** Whether the page has left a question unanswered for seconds. Asking is what sends the next one. */
  isHung?(): boolean
  /** Why agents must keep out of the tab for now, if its person says so. */
  refusal?(): ReticleError | undefined
  /** The cookies of the host that the tab shows, HttpOnly ones too. */
  cookies(deadline: Deadline): Promise<Cookie[]>
}

/** The frame navigated or was removed during a call. Reading again is safe; acting again may not be. */
export class DocumentReplaced extends Error {
  override readonly name = 'DocumentReplaced'
}

export interface PageFrame {
  /** What the engine in the parent frame calls this one. */
  readonly key: string
  readonly parent?: PageFrame
  url(): string
  /**
   * Calls the page engine, loading it first if need be. Throws DocumentReplaced, or PAGE_UNRESPONSIVE
   * when the deadline passes.
   */
  call<Method extends EngineMethod>(
    method: Method,
    input: EngineInput<Method>,
    deadline: Deadline,
  ): Promise<EngineOutput<Method>>
}

export const SHARED_CLIPBOARD = 'All leases share one clipboard, so another agent may change what was copied.'

/** An element that is ready for a step. Its point and box are in the tab's viewport. */
export interface Aimed extends Aim {
  frame: PageFrame
}

export type Modifiers = NonNullable<StepOf<'click'>['modifiers']>

export interface Press {
  button?: 'left' | 'right'
  count?: 1 | 2
  modifiers?: Modifiers
}

/** A device's screen is larger than its viewport. With no `screen`, it takes the viewport's size. */
export interface TabSize extends Viewport {
  screen?: Viewport
}

/** All that a step can do to a tab. A driver throws NEEDS_LEASE from whatever it cannot do honestly. */
export interface Controls {
  click(on: Aimed, press: Press, deadline: Deadline): Promise<void>
  hover(on: Pick<Aimed, 'point'> & Partial<Aimed>, modifiers: Modifiers, deadline: Deadline): Promise<void>
  /** `to` is asked for once the drag has begun, since a drop zone may appear only then. */
  drag(from: Aimed, to: () => Promise<Aimed>, deadline: Deadline): Promise<void>
  wheel(at: Aimed['point'], by: Aimed['point'], deadline: Deadline): Promise<void>
  /** Replaces the selection in the focused field, as pasting does. Empty text deletes it. */
  insertText(text: string, deadline: Deadline): Promise<void>
  type(text: string, deadline: Deadline): Promise<void>
  /** A key or a chord, named as Playwright names them. */
  press(key: string, deadline: Deadline): Promise<void>
  setFiles(input: Aimed, paths: string[], deadline: Deadline): Promise<void>
  /** Answers the file chooser that `open` brings up. False if none came before `wait` ended. */
  chooseFiles(
    open: () => Promise<void>,
    paths: string[],
    wait: Deadline,
    deadline: Deadline,
  ): Promise<boolean>
  go(where: URL | 'back' | 'forward' | 'reload', deadline: Deadline): Promise<void>
  /** Resolves once the tab is not waiting for a server to send its next page. */
  arrived(deadline: Deadline): Promise<void>
  /** The size that `setViewport` would change. */
  viewport(): TabSize
  setViewport(size: TabSize, deadline: Deadline): Promise<void>
  /** Moves the time on by so many milliseconds and fires the timers, or sets it to a date and time. */
  clock(to: number | string, waitMs: number, deadline: Deadline): Promise<void>
  emulate(conditions: Conditions, deadline: Deadline): Promise<void>
  mock(mock: Mock, deadline: Deadline): Promise<void>
  /** How dialogs are answered from now on. */
  answerDialogs(answer: Step['dialog']): void
  /** Tells a person who is watching the tab which step is under way, or that none is. */
  showStep?(step: Step | undefined): void
  /** A PNG in base64 of the viewport, of one element or of a part of the whole page. */
  screenshot(of: Aimed | { page: Viewport } | undefined, deadline: Deadline): Promise<string>
  /** What the agent should know of what happened since this was last called. */
  takeWarnings(): string[]
}

export function stillLoading(url: string): ReticleError {
  const message = `The tab is still waiting for the server to answer ${JSON.stringify(url)}.`
  return new ReticleError(
    'PAGE_UNRESPONSIVE',
    message,
    'Give it longer with timeoutMs, or navigate elsewhere.',
  )
}

/** Settles as `work` does, or throws PAGE_UNRESPONSIVE at the deadline. A tab that is `loading` cannot answer. */
export function answeredBy<Result>(
  deadline: Deadline,
  work: Promise<Result>,
  loading?: () => string | undefined,
): Promise<Result> {
  return deadline.race(work, () => {
    const url = loading?.()
    if (url) throw stillLoading(url)
    throw new ReticleError('PAGE_UNRESPONSIVE', 'The page did not answer in time; its scripts may be stuck.')
  })
}
