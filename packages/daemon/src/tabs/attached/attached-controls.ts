import { once } from 'node:events'
import { ReticleError, type Step, type TabControls } from '@reticle/core'
import type { Deadline } from '../../deadline.js'
import { answeredBy, DocumentReplaced, type Aimed, type Controls, type Press } from '../../session/driver.js'
import { keysOf } from '../../session/key-names.js'
import { masked } from '../../session/masking.js'
import type { Session } from '../../session/session.js'
import { askTab, needsLease, type PageLink } from './page-link.js'
import * as z from 'zod'

type InputMethod = 'click' | 'insertText' | 'press' | 'wheel'

const warningsSchema = z.array(z.string().max(300)).max(10).catch([])
const moveSchema = z.object({ isNewDocument: z.boolean() }).catch({ isNewDocument: true })

const refusing = (why: string) => (): Promise<never> => Promise.reject(needsLease(why))
const NO_RESIZE = "A person's window is not resized."
const NO_UPLOAD = "Files cannot be chosen in a person's tab."

/** Names the step for the person, and never its value, which may be a secret. */
function captionOf(step: Step): string {
  const target = 'target' in step ? step.target : undefined
  const name = target?.name ?? target?.label ?? target?.text ?? target?.placeholder ?? target?.testid
  return name ? `${step.action} ${JSON.stringify(name.slice(0, 60))}` : step.action
}

/** Synthetic input through the SDK. Whatever the browser allows only to real input is refused, not imitated. */
export class AttachedControls implements Controls {
  readonly #link: PageLink
  readonly #session: Session
  #dialog: Step['dialog']
  #warnings: string[] = []

  constructor(link: PageLink, session: Session) {
    this.#link = link
    this.#session = session
  }

  readonly hover = refusing('A script cannot hover: CSS :hover follows only the real pointer.')
  readonly drag = refusing('A script cannot drag as a pointer does.')
  readonly setFiles = refusing(NO_UPLOAD)
  readonly chooseFiles = refusing(NO_UPLOAD)
  readonly setViewport = refusing(NO_RESIZE)
  readonly clock = refusing("The clock of a person's tab is not moved.")
  readonly emulate = refusing("A person's tab has the conditions of their own browser.")
  readonly mock = refusing("Requests are not mocked in a person's tab.")
  readonly screenshot = refusing('A page cannot take a true screenshot of itself.')

  click(
    { node, point }: Aimed,
    { button = 'left', count = 1, modifiers = [] }: Press,
    deadline: Deadline,
  ): Promise<void> {
    return this.#input('click', { node, point, button, count, modifiers }, deadline)
  }

  wheel(at: Aimed['point'], by: Aimed['point'], deadline: Deadline): Promise<void> {
    return this.#input('wheel', { at, by }, deadline)
  }

  insertText(text: string, deadline: Deadline): Promise<void> {
    return this.#input('insertText', { text }, deadline)
  }

  async type(text: string, deadline: Deadline): Promise<void> {
    for (const character of text) await this.#input('press', { keys: [character] }, deadline)
  }

  press(key: string, deadline: Deadline): Promise<void> {
    return this.#input('press', { keys: keysOf(key) }, deadline)
  }

  async go(where: URL | 'back' | 'forward' | 'reload', deadline: Deadline): Promise<void> {
    await this.arrived(deadline)
    const done = new AbortController()
    const returned = once(this.#link, 'connect', { signal: done.signal }).catch(() => {})
    try {
      const move = await this.#ask('go', { where: String(where) }, deadline).catch(ignoreReplacement)
      if (!moveSchema.parse(move).isNewDocument) return
      await answeredBy(deadline, returned)
      await this.#ask('loaded', {}, deadline).catch(ignoreReplacement)
    } finally {
      done.abort()
    }
  }

  arrived(deadline: Deadline): Promise<void> {
    return this.#link.whenConnected(deadline)
  }

  viewport(): never {
    throw needsLease(NO_RESIZE)
  }

  answerDialogs(answer: Step['dialog']): void {
    this.#dialog = answer
  }

  showStep(step: Step | undefined): void {
    this.#link.showActivity(step && masked(captionOf(step), this.#session.secrets))
  }

  takeWarnings(): string[] {
    return this.#warnings.splice(0)
  }

  #ask<Method extends keyof TabControls>(
    method: Method,
    input: object,
    deadline: Deadline,
  ): Promise<unknown> {
    return askTab(this.#link, 'control', { method, input }, deadline)
  }

  async #input<Method extends InputMethod>(
    method: Method,
    input: Omit<Parameters<TabControls[Method]>[0], 'dialog'>,
    deadline: Deadline,
  ): Promise<void> {
    try {
      this.#warnings.push(
        ...warningsSchema.parse(await this.#ask(method, { ...input, dialog: this.#dialog }, deadline)),
      )
    } catch (error) {
      if (!(error instanceof DocumentReplaced)) throw error
      throw new ReticleError('OUTCOME_UNKNOWN', 'The tab went away before it confirmed the input.')
    }
  }
}

function ignoreReplacement(error: unknown): void {
  if (!(error instanceof DocumentReplaced)) throw error
}
