import {
  ENGINE_GLOBAL,
  ReticleError,
  type EngineInput,
  type EngineMethod,
  type EngineOutput,
  type NodeId,
} from '@reticle/core'
import type { BrowserContext, ElementHandle, Frame } from 'playwright-core'
import type { Deadline } from '../../deadline.js'
import { ENGINE_SCRIPT } from '../../page-scripts.js'
import { DocumentReplaced, type Aimed, type PageFrame } from '../../session/driver.js'
import { withoutStamp } from '../../session/lease-stamp.js'
import { answeredIn } from './answers.js'
import { evaluateText } from './evaluate.js'
import { SiblingCalls } from './sibling-calls.js'

type Answer = { value?: unknown; thrown?: { name: string; message: string }; missing?: true }

// These scripts name no global but `window`, the one that a page cannot replace.
const INSTALLER = `window.${ENGINE_GLOBAL}Installer`
const ENGINE = `(window.${ENGINE_GLOBAL} ?? (${INSTALLER}?.(), window.${ENGINE_GLOBAL}))`

const holdingEngine = new WeakSet<BrowserContext>()

/**
 * Puts the engine in each new document of the context, where only a frame that is asked something runs it.
 * Unlike evaluated code, what a process has compiled of an init script serves its next document too.
 */
export async function holdEngineReady(context: BrowserContext): Promise<void> {
  await context.addInitScript(
    `Object.defineProperty(window, '${ENGINE_GLOBAL}Installer', { value() {${ENGINE_SCRIPT}\n} })`,
  )
  holdingEngine.add(context)
}

/** The engine's own errors come back as values, so a rejection always means that the document went away. */
function callScript(method: string, input: unknown, key = ''): string {
  return `${ENGINE}?.('${method}', ${JSON.stringify(JSON.stringify(input ?? {}))}, '${key}') ?? '{"missing":true}'`
}

/** The calls that go to every frame, may be made twice, and of which the caller needs every answer. */
function isForAllFrames(method: EngineMethod, waitMs: number): boolean {
  return method === 'read' || method === 'atRest' || (method === 'contenders' && !waitMs)
}

const known = new WeakMap<Frame, LeasedFrame>()
let lastKey = 0

export class LeasedFrame implements PageFrame {
  readonly key = `f${++lastKey}`
  readonly frame: Frame
  readonly parent?: LeasedFrame
  /** Ends when this frame's key is on its element, where the parent's engine reads it. */
  #keying?: Promise<void>
  #wasAsked = false
  readonly #childCalls = new SiblingCalls()

  static of(frame: Frame): LeasedFrame {
    return known.get(frame) ?? new LeasedFrame(frame)
  }

  private constructor(frame: Frame) {
    known.set(frame, this)
    this.frame = frame
    const parent = frame.parentFrame()
    this.parent = parent ? LeasedFrame.of(parent) : undefined
  }

  url(): string {
    return withoutStamp(this.frame.url())
  }

  async call<Method extends EngineMethod>(
    method: Method,
    input: EngineInput<Method>,
    deadline: Deadline,
  ): Promise<EngineOutput<Method>> {
    const asked = this.#keyChildren().then(() => this.#askWithSiblings(method, input))
    const { value, thrown } = await answeredIn(this.frame.page(), deadline, asked)
    if (thrown?.name === 'InvalidInput') throw new ReticleError('INVALID_ARGUMENT', thrown.message)
    if (thrown) throw new Error(`The page engine failed in ${method}: ${thrown.message}`)
    return value as EngineOutput<Method>
  }

  /** Runs `work` with a Playwright handle on a node that the engine has found. */
  async withElement<Result>(
    node: NodeId,
    work: (element: ElementHandle) => Promise<Result>,
  ): Promise<Result> {
    const handle = await this.frame.evaluateHandle(callScript('element', { node }))
    try {
      const element = handle.asElement()
      if (!element) throw new ReticleError('NOT_ACTIONABLE', 'The element left the page.', 'Try again.')
      return await work(element)
    } finally {
      void handle.dispose().catch(() => {})
    }
  }

  async #askWithSiblings(method: EngineMethod, input: object): Promise<Answer> {
    const { waitMs = 0 }: { waitMs?: number } = input
    if (!this.parent || !this.#wasAsked || !isForAllFrames(method, waitMs)) return this.#ask(method, input)
    const relay = async (calls: EngineInput<'askSiblings'>): Promise<EngineOutput<'askSiblings'>> =>
      ((await this.#ask('askSiblings', calls)).value ?? []) as EngineOutput<'askSiblings'>
    const endsAt = performance.now() + waitMs
    const text = await this.parent.#childCalls.ask({ frame: this.frame, key: this.key, relay }, method, input)
    if (text) return JSON.parse(text) as Answer
    return this.#ask(method, { ...input, waitMs: Math.max(0, endsAt - performance.now()) })
  }

  async #ask(method: EngineMethod, input: unknown): Promise<Answer> {
    const script = callScript(method, input, this.key)
    // Otherwise the first call brings the engine along, which saves a round trip.
    const mayHaveEngine = this.#wasAsked || holdingEngine.has(this.frame.page().context())
    this.#wasAsked = true
    const answer: Answer = mayHaveEngine ? await this.#evaluate(script) : { missing: true }
    return answer.missing ? this.#evaluate(`${ENGINE_SCRIPT}\n;${script}`) : answer
  }

  async #evaluate(script: string): Promise<Answer> {
    try {
      return JSON.parse(await evaluateText(this.frame, script)) as Answer
    } catch (cause) {
      const page = this.frame.page()
      // A closed or crashed page fails every call at once, so a caller that reads again would spin.
      const isAlive = await page.waitForTimeout(0).then(
        () => !page.isClosed(),
        () => false,
      )
      if (isAlive) throw new DocumentReplaced('The document was replaced.', { cause })
      throw new ReticleError('LEASE_ENDED', 'The tab closed or crashed during the call.', undefined, {
        cause,
      })
    }
  }

  async #keyChildren(): Promise<void> {
    const children = this.frame.childFrames().map((child) => LeasedFrame.of(child))
    const fresh = children.filter((child) => !child.#keying)
    if (fresh.length) {
      const known = children.filter((child) => child.#keying !== undefined).map(({ key }) => key)
      // It fails for a frame that is being removed; any other is keyed on the next call.
      const keying = this.#writeKeys(known).catch(() => fresh.forEach((child) => (child.#keying = undefined)))
      for (const child of fresh) child.#keying = keying
    }
    await Promise.all(children.flatMap((child) => child.#keying ?? []))
  }

  async #writeKeys(known: string[]): Promise<void> {
    const { value } = await this.#ask('unknownFrames', { known })
    const writes = (value as NodeId[]).map(async (node) => {
      const child = await this.withElement(node, (element) => element.contentFrame())
      if (child) await this.#ask('keyFrame', { node, key: LeasedFrame.of(child).key })
    })
    await Promise.all(writes)
  }
}

export function leasedFrame({ frame }: Aimed): LeasedFrame {
  if (frame instanceof LeasedFrame) return frame
  throw new Error('The element belongs to another driver.')
}
