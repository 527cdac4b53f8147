import {
  messageOf,
  ReticleError,
  type Conditions,
  type Mock,
  type Point,
  type Step,
  type Viewport,
} from '@reticle/core'
import type { FileChooser, Keyboard, Page } from 'playwright-core'
import { screenOf, setSizes } from '../../browser/playwright-internals.js'
import type { Deadline } from '../../deadline.js'
import {
  SHARED_CLIPBOARD,
  stillLoading,
  type Aimed,
  type Controls,
  type Modifiers,
  type Press,
  type TabSize,
} from '../../session/driver.js'
import type { EventLog } from '../../session/event-log.js'
import { keysOf } from '../../session/key-names.js'
import { answeredIn } from './answers.js'
import type { ContextConditions } from './conditions.js'
import { Dialogs } from './dialogs.js'
import { keepDownloads } from './downloads.js'
import { leasedFrame } from './leased-frame.js'
import { addMock, takeMockWarnings } from './mocks.js'
import { loadingOf } from './loading.js'
import { go } from './navigation.js'
import { Onlooker } from './onlooker.js'
import { takeScreenshot } from './screenshots.js'
import { dragFinger } from './touch.js'

export interface SessionParts {
  events: EventLog
}

/** What the tabs of one context share. */
export interface ContextParts {
  /** Where downloads go. The next daemon clears it if this one is killed. */
  tempFolder: string
  conditions: ContextConditions
  hasTouch?: boolean
}

const NO_MOUSE =
  'This device has no mouse, so a person could not hover, double-click, right-click or hold a key as the step did.'

/** Libraries start a drag only after the pointer has moved some pixels, and track it move by move. */
const DRAG_START_PX = 10
const DRAG_MOVES = 8

function requireRoom(isMultiple: boolean, paths: string[]): void {
  if (isMultiple || paths.length < 2) return
  throw new ReticleError('NOT_ACTIONABLE', 'The file input takes only one file.', 'Give one "value".')
}

/** Trusted input, through Playwright. */
export class LeasedControls implements Controls {
  readonly onlooker: Onlooker
  readonly #page: Page
  readonly #dialogs: Dialogs
  readonly #shared: ContextParts
  readonly #warnings = new Set<string>()

  constructor(page: Page, { events }: SessionParts, shared: ContextParts) {
    this.onlooker = new Onlooker(page)
    this.#page = page
    this.#shared = shared
    this.#dialogs = new Dialogs(page, events)
    keepDownloads(page, events, shared.tempFolder)
    loadingOf(page)
  }

  /** The browser confirms input only once the page has handled it, so a stuck handler shows here. */
  #send<Result>(deadline: Deadline, input: Promise<Result>): Promise<Result> {
    return answeredIn(this.#page, deadline, input)
  }

  click({ point }: Aimed, { button, count = 1, modifiers = [] }: Press, deadline: Deadline): Promise<void> {
    const { keyboard, mouse, touchscreen } = this.#page
    if (this.#shared.hasTouch && button !== 'right' && count === 1 && !modifiers.length)
      return this.#send(deadline, touchscreen.tap(point.x, point.y))
    if (this.#shared.hasTouch) this.#warnings.add(NO_MOUSE)
    const click = (): Promise<void> => mouse.click(point.x, point.y, { button, clickCount: count })
    return this.#send(deadline, holding(keyboard, modifiers, click))
  }

  hover({ point }: { point: Point }, modifiers: Modifiers, deadline: Deadline): Promise<void> {
    const { keyboard, mouse } = this.#page
    if (this.#shared.hasTouch) this.#warnings.add(NO_MOUSE)
    return this.#send(
      deadline,
      holding(keyboard, modifiers, () => mouse.move(point.x, point.y)),
    )
  }

  async drag({ point: from }: Aimed, to: () => Promise<Aimed>, deadline: Deadline): Promise<void> {
    const { keyboard, mouse } = this.#page
    if (this.#shared.hasTouch)
      return this.#send(
        deadline,
        dragFinger(this.#page, from, async () => (await to()).point),
      )
    await this.#send(deadline, mouse.move(from.x, from.y))
    await this.#send(deadline, mouse.down())
    try {
      const nudge = (at: number): number => at + (at > DRAG_START_PX ? -DRAG_START_PX : DRAG_START_PX)
      await this.#send(deadline, mouse.move(nudge(from.x), nudge(from.y), { steps: 2 }))
      const { point } = await to()
      await this.#send(deadline, mouse.move(point.x, point.y, { steps: DRAG_MOVES }))
      // An HTML5 drop zone gets dragover only from the move after the one that entered it.
      await this.#send(deadline, mouse.move(point.x, point.y))
    } catch (error) {
      await this.#send(deadline, keyboard.press('Escape'))
      throw error
    } finally {
      await this.#send(deadline, mouse.up())
    }
  }

  async wheel(at: Point, by: Point, deadline: Deadline): Promise<void> {
    await this.#send(deadline, this.#page.mouse.move(at.x, at.y))
    await this.#send(deadline, this.#page.mouse.wheel(by.x, by.y))
  }

  insertText(text: string, deadline: Deadline): Promise<void> {
    const { keyboard } = this.#page
    return this.#send(deadline, text ? keyboard.insertText(text) : keyboard.press('Delete'))
  }

  type(text: string, deadline: Deadline): Promise<void> {
    return this.#send(deadline, this.#page.keyboard.type(text))
  }

  press(chord: string, deadline: Deadline): Promise<void> {
    const keys = keysOf(chord)
    if (usesClipboard(keys)) {
      this.#warnings.add(SHARED_CLIPBOARD)
    }
    return this.#send(deadline, holding(this.#page.keyboard, keys))
  }

  setFiles(input: Aimed, paths: string[], deadline: Deadline): Promise<void> {
    const setting = leasedFrame(input).withElement(input.node, async (element) => {
      requireRoom((await element.getAttribute('multiple')) !== null, paths)
      await element.setInputFiles(paths, { timeout: 0 })
    })
    return this.#send(deadline, setting)
  }

  async chooseFiles(
    open: () => Promise<void>,
    paths: string[],
    wait: Deadline,
    deadline: Deadline,
  ): Promise<boolean> {
    let listener = (_chooser: FileChooser): void => {}
    const opened = new Promise<FileChooser>((resolve) => (listener = resolve))
    this.#page.on('filechooser', listener)
    try {
      await open()
      const chooser = await wait.race(opened, () => undefined)
      if (!chooser) return false
      requireRoom(chooser.isMultiple(), paths)
      await this.#send(deadline, chooser.setFiles(paths, { timeout: 0 }))
      return true
    } finally {
      this.#page.off('filechooser', listener)
    }
  }

  async go(where: URL | 'back' | 'forward' | 'reload', deadline: Deadline): Promise<void> {
    const hasLoaded = await go(this.#page, this.#dialogs, where, deadline)
    if (!hasLoaded) this.#warnings.add('The page had not finished loading when the step ended.')
  }

  async arrived(deadline: Deadline): Promise<void> {
    const loading = loadingOf(this.#page)
    if (!loading.url) return
    await deadline.race(loading.arrival, () => {
      if (loading.url) throw stillLoading(loading.url)
    })
  }

  viewport(): TabSize {
    const size = this.#page.viewportSize()
    if (!size) throw new Error('The page has no viewport of its own.')
    return { ...size, screen: screenOf(this.#page) }
  }

  setViewport({ screen, ...viewport }: TabSize, deadline: Deadline): Promise<void> {
    return this.#send(deadline, setSizes(this.#page, viewport, screen))
  }

  async clock(to: number | string, waitMs: number, deadline: Deadline): Promise<void> {
    const { conditions } = this.#shared
    await this.arrived(deadline)
    if (typeof to === 'string') return this.#send(deadline, conditions.setClock(to, this.#page, deadline))
    const warnings = await this.#send(deadline, conditions.moveClock(to, waitMs, deadline))
    for (const warning of warnings) this.#warnings.add(warning)
  }

  emulate(conditions: Conditions, deadline: Deadline): Promise<void> {
    return this.#send(deadline, this.#shared.conditions.emulate(conditions))
  }

  mock(mock: Mock, deadline: Deadline): Promise<void> {
    return this.#send(deadline, addMock(this.#page.context(), this.#shared.conditions, mock))
  }

  answerDialogs(answer: Step['dialog']): void {
    this.#dialogs.answer = answer
  }

  screenshot(of: Aimed | { page: Viewport } | undefined, deadline: Deadline): Promise<string> {
    return this.#send(deadline, takeScreenshot(this.#page, this.onlooker, of, deadline))
  }

  takeWarnings(): string[] {
    const warnings = [...this.#warnings, ...takeMockWarnings(this.#page.context())]
    this.#warnings.clear()
    return warnings
  }
}

export function usesClipboard(keys: string[]): boolean {
  const chord = keys.join('+')
  return /(Control|Meta)\+(Shift\+)?(Key)?[cvx]$|^(Shift|Control)\+Insert$/i.test(chord)
}

/** Whatever happens, no key stays down to change the next step. */
export async function holding(keyboard: Keyboard, keys: string[], work?: () => Promise<void>): Promise<void> {
  const held: string[] = []
  try {
    for (const key of keys) {
      await keyboard.down(key).catch((error: unknown) => {
        if (!messageOf(error).includes('Unknown key')) throw error
        const hint = 'Name one key or chord, such as Enter, ArrowDown or Control+a. For text, use type.'
        throw new ReticleError('INVALID_ARGUMENT', `${JSON.stringify(key)} is not a key.`, hint)
      })
      held.unshift(key)
    }
    await work?.()
  } finally {
    for (const key of held) await keyboard.up(key)
  }
}
