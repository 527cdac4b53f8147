import {
  BRIDGE_KEY,
  FRAME_KEY,
  ReticleError,
  type EngineInput,
  type EngineMethod,
  type EngineOutput,
  type NodeId,
} from '@reticle/core'
import type { BrowserContext, ElementHandle, Frame } from 'playwright-core'
import type { Deadline } from '../../deadline.js'
import { ENGINE_SCRIPT } from '../../page-scripts.js'
import { answeredBy, DocumentReplaced, type PageFrame } from '../../session/driver.js'
import { withoutStamp } from '../../session/lease-stamp.js'
import { loadingOf } from './navigation.js'

type Answer = { value?: unknown; thrown?: { name: string; message: string }; missing?: true }

const BRIDGE = `globalThis[Symbol.for(${JSON.stringify(BRIDGE_KEY)})]`
const INSTALLER = `globalThis[Symbol.for(${JSON.stringify(`${BRIDGE_KEY}.install`)})]`
const ENGINE = `(${BRIDGE}?.engine ?? (${INSTALLER}?.(), ${BRIDGE}?.engine))`

const holdingEngine = new WeakSet<BrowserContext>()

/**
 * Puts the engine in each new document of the context, where only a frame that is asked something runs it.
 * Unlike evaluated code, what a process has compiled of an init script serves its next document too.
 */
export async function holdEngineReady(context: BrowserContext): Promise<void> {
  await context.addInitScript(`${INSTALLER} = () => {${ENGINE_SCRIPT}\n}`)
  holdingEngine.add(context)
}

/** The engine's own errors come back as values, so a rejection always means that the document went away. */
function callScript(method: string, input: unknown): string {
  return `(async () => {
    const engine = ${ENGINE}
    if (!engine) return '{"missing":true}'
    try {
      return JSON.stringify({ value: await engine.${method}(JSON.parse(${JSON.stringify(JSON.stringify(input ?? {}))})) })
    } catch (error) {
      return JSON.stringify({ thrown: { name: String(error?.name), message: String(error?.message) } })
    }
  })()`
}

const known = new WeakMap<Frame, LeasedFrame>()
let lastKey = 0

export class LeasedFrame implements PageFrame {
  readonly key = `f${++lastKey}`
  readonly frame: Frame
  readonly parent?: LeasedFrame
  #labelling?: Promise<void>
  #wasAsked = false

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
    const asked = this.#ask(callScript(method, input))
    const { value, thrown } = await answeredBy(deadline, asked, () => loadingOf(this.frame.page()).url)
    if (thrown?.name === 'InvalidInput') throw new ReticleError('INVALID_ARGUMENT', thrown.message)
    if (thrown) throw new Error(`The page engine failed in ${method}: ${thrown.message}`)
    return value as EngineOutput<Method>
  }

  /** Runs `work` with a Playwright handle on a node that the engine has found. */
  async withElement<Result>(
    node: NodeId,
    work: (element: ElementHandle) => Promise<Result>,
  ): Promise<Result> {
    const handle = await this.frame.evaluateHandle(`${ENGINE}?.element(${JSON.stringify({ node })})`)
    try {
      const element = handle.asElement()
      if (!element) throw new ReticleError('NOT_ACTIONABLE', 'The element left the page.', 'Try again.')
      return await work(element)
    } finally {
      void handle.dispose().catch(() => {})
    }
  }

  async #ask(script: string): Promise<Answer> {
    await Promise.all(this.frame.childFrames().map((child) => LeasedFrame.of(child).#label()))
    // Otherwise the first call brings the engine along, which saves a round trip.
    const mayHaveEngine = this.#wasAsked || holdingEngine.has(this.frame.page().context())
    this.#wasAsked = true
    const answer: Answer = mayHaveEngine ? await this.#evaluate(script) : { missing: true }
    return answer.missing ? this.#evaluate(`${ENGINE_SCRIPT}\n;${script}`) : answer
  }

  async #evaluate(script: string): Promise<Answer> {
    try {
      return JSON.parse(await this.frame.evaluate<string>(script)) as Answer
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

  /** Writes this frame's key on its element, where the parent's engine reads it. */
  #label(): Promise<void> {
    const write = async (): Promise<void> => {
      const element = await this.frame.frameElement()
      await element.evaluate((node, [name, key]) => void Object.assign(node, { [Symbol.for(name)]: key }), [
        FRAME_KEY,
        this.key,
      ] as const)
      await element.dispose()
    }
    // It fails for a frame that is being removed; any other is labelled on the next call.
    return (this.#labelling ??= write().catch(() => (this.#labelling = undefined)))
  }
}
