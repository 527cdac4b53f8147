import type { Step, Target } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { handOver } from '../../tab/handover.js'
import { replayOf, type Entry } from './replay.js'
import { hasSecretField, maskerForPage } from './secrets.js'
import { StepWatch } from './waits.js'

/** More than a flag keeps, so that the sign-in is still among them. */
const MOST_ENTRIES = 300

export const here = (): string => location.pathname + location.search + location.hash

/** The tab as a step found it. */
export type Start = Pick<Entry, 'path' | 'atSignIn'>

/** The steps made in this tab, through all of its documents, each with what followed it. */
export class Journal {
  #entries: Entry[] = []
  #element?: Element
  #watch?: StepWatch

  constructor() {
    this.#entries =
      handOver('steps', () => {
        this.#noteAftermath(true)
        return maskerForPage().prose(this.#entries)
      }) ?? []
  }

  get last(): Entry | undefined {
    return this.#entries.at(-1)
  }

  /** The element of the last entry. */
  get lastElement(): Element | undefined {
    return this.#element
  }

  /** Call it before the app hears of the input. */
  begin(): Start {
    this.#noteAftermath()
    return { path: here(), atSignIn: hasSecretField() }
  }

  add(step: Step, element?: Element, start = this.begin(), secret?: Entry['secret']): void {
    this.#entries = [...this.#entries, { step, ...start, at: Date.now(), secret }].slice(-MOST_ENTRIES)
    this.#element = element
    this.#watch?.stop()
    const { activity } = pageBridge()
    this.#watch = activity && new StepWatch(activity)
  }

  /** Takes back the last entry if it is one of these actions on this element, for one that includes it. */
  takeBack(element: Element, ...actions: Step['action'][]): { target?: Target; start: Start } | undefined {
    const { step, path = '', atSignIn, gaps } = this.last ?? {}
    if (!step || gaps || this.#element !== element || !actions.includes(step.action)) return undefined
    this.#entries.pop()
    this.#watch?.stop()
    this.#watch = undefined
    return { target: 'target' in step ? step.target : undefined, start: { path, atSignIn } }
  }

  /** Whether what the page is doing now follows from the last step. */
  get isStepAtWork(): boolean {
    return this.#watch?.isAtWork ?? false
  }

  /** Notes something that no step can repeat. */
  addGap(gap: string): void {
    if (!this.last) this.add({ action: 'navigate', value: here() })
    // What the page does from here on is not the last step's doing.
    this.#noteAftermath()
    this.#watch?.stop()
    this.#watch = undefined
    if (this.last) this.last.gaps = [...new Set([...(this.last.gaps ?? []), gap])]
  }

  /** Not yet masked. `last` is the step to the flagged element. */
  replay(last?: Step): ReturnType<typeof replayOf> {
    const { path, atSignIn = false } = this.begin()
    return replayOf(this.#entries, { path, atSignIn, last })
  }

  #noteAftermath(isLeaving = false): void {
    const { last } = this
    const aftermath = this.#watch?.read(isLeaving)
    if (last && aftermath) Object.assign(last, aftermath, { wrote: last.wrote || aftermath.wrote })
  }
}
