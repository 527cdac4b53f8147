// What the pages of a lease have run, from V8's block coverage. The debugger stays off, since it slows a page by a third.
import { parseUrl } from '@reticle/core'
import type { BrowserContext, CDPSession, Frame, Page, Response } from 'playwright-core'

/** From `start` up to `end`, in UTF-16 units of a text. */
export type Span = readonly [start: number, end: number]

interface Range {
  startOffset: number
  endOffset: number
  count: number
}
interface CoveredFunction {
  ranges: Range[]
  isBlockCoverage: boolean
}

/** A page that evaluates code for ever must not grow the daemon. */
const MAX_SCRIPTS = 20_000
/** A script that is run in each document. If its count goes missing, so have the others. */
const MARKER = 'reticle://counted'

/** One script as one renderer has compiled it. */
export interface PageScript {
  url: string
  /** Where each function lies that V8 has told of, by that span as text. The script's top level is not among them. */
  functions: Map<string, Span>
  /** What has run since it was last cleared. The spans may overlap. */
  ran: Span[]
  /** What ran outside any function. A module does that only once. */
  topLevel: Span[]
  renderer: Renderer
  id: string
}

/** The spans in which the innermost range has a count. Ranges nest, and never cross. */
function spansRun(ranges: Range[]): Span[] {
  const spans: Span[] = []
  const open: Range[] = []
  let at = 0
  const advance = (to: number): void => {
    if (to > at && open.at(-1)?.count) spans.push([at, to])
    at = Math.max(at, to)
  }
  const closeUpTo = (offset: number): void => {
    for (let top = open.at(-1); top && top.endOffset <= offset; top = open.at(-1)) {
      advance(top.endOffset)
      open.pop()
    }
  }
  for (const range of ranges.toSorted((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset)) {
    closeUpTo(range.startOffset)
    advance(range.startOffset)
    open.push(range)
  }
  closeUpTo(Infinity)
  return spans
}

function absorb(script: PageScript, functions: CoveredFunction[], isFirst: boolean): void {
  const ranges: Range[] = []
  const unreported = new Map(script.functions)
  const [first] = functions
  const top = isFirst && first?.ranges[0]?.startOffset === 0 ? first : undefined
  for (const covered of functions) {
    const [whole] = covered.ranges
    if (!whole) continue
    const key = `${whole.startOffset} ${whole.endOffset}`
    unreported.delete(key)
    if (covered !== top) script.functions.set(key, [whole.startOffset, whole.endOffset])
    // A function that was compiled before the counting began does not say which of its branches ran.
    ranges.push(...(covered.isBlockCoverage ? covered.ranges : [{ ...whole, count: 0 }]))
  }
  // V8 leaves out the functions inside one that has only gone on after an await.
  const idle = (spans: Map<string, Span>): Range[] =>
    [...spans.values()].map(([startOffset, endOffset]) => ({ startOffset, endOffset, count: 0 }))
  if (top?.isBlockCoverage) script.topLevel = spansRun([...top.ranges, ...idle(script.functions)])
  const spans = [...script.ran, ...spansRun([...ranges, ...idle(unreported)])]
  script.ran = [...new Map(spans.map((span) => [span.join(), span])).values()]
}

/** One V8 isolate. It counts for all the pages and frames in it, so exactly one session may ask it. */
interface Renderer {
  devtools: CDPSession
  isolate: string
}

async function isolateOf(devtools: CDPSession): Promise<string> {
  return (await devtools.send('Runtime.getIsolateId')).id
}

export class Coverage {
  /** In the order in which they were first seen. */
  readonly scripts = new Map<string, PageScript>()
  /** For each script that came over the network, the ETags that it has come with. "" stands for none. */
  readonly etags = new Map<string, Set<string>>()
  /** Some code has run uncounted: in a process that has gone, or before its counting began. */
  isPartial = false
  isOn = false
  readonly #contexts: BrowserContext[] = []
  readonly #isWanted: (url: string) => boolean
  readonly #sessions = new Map<Page | Frame, Renderer>()
  readonly #counting = new Set<Renderer>()
  #markers = 0
  #queue: Promise<unknown> = Promise.resolve()

  constructor(isWanted: (url: string) => boolean) {
    this.#isWanted = isWanted
  }

  /** Call it before the first page of a context loads. It follows that context's frames and popups. */
  async watch(page: Page): Promise<void> {
    const context = page.context()
    const followLate = (target: Page | Frame): void => {
      if (this.isOn) void this.#inTurn(() => this.#follow(target, true))
    }
    context.on('response', (response) => this.#noteResponse(response))
    context.on('page', followLate)
    context.on('framenavigated', (frame) => {
      const parent = frame.parentFrame()
      const host = parseUrl(frame.url())?.hostname
      if (!parent) followLate(frame.page())
      else if (host && host !== parseUrl(parent.url())?.hostname) followLate(frame)
    })
    this.#contexts.push(context)
    if (this.isOn) await this.#inTurn(() => this.#follow(page, false))
  }

  /** Begins to count. Code that is loaded from here on is counted in full. */
  async start(): Promise<void> {
    if (this.isOn) return
    this.isOn = true
    for (const page of this.#contexts.flatMap((context) => context.pages()))
      await this.#inTurn(() => this.#follow(page, this.etags.size > 0))
  }

  /** Adds what has run since the last time to `scripts`. Never rejects. */
  take(): Promise<void> {
    return this.#inTurn(async () => {
      for (const renderer of this.#counting) {
        const taken = await renderer.devtools.send('Profiler.takePreciseCoverage').catch(() => undefined)
        if (!taken) this.#lose(renderer)
        for (const { scriptId: id, url, functions } of taken?.result ?? []) {
          if (url === MARKER) this.#markers -= functions[0]?.ranges[0]?.count ?? 0
          if (!this.#isWanted(url)) continue
          const key = `${renderer.isolate} ${id}`
          const known = this.scripts.get(key)
          if (!known && this.scripts.size >= MAX_SCRIPTS) this.isPartial = true
          else {
            const script = known ?? { url, id, renderer, functions: new Map(), ran: [], topLevel: [] }
            this.scripts.set(key, script)
            absorb(script, functions, !known)
          }
        }
      }
      this.isPartial ||= this.#markers > 0
    })
  }

  /**
   * The texts of those scripts whose documents are still shown. Only the debugger has them, and it is on for no
   * longer than it takes to ask.
   */
  async liveTexts(scripts: PageScript[]): Promise<Map<PageScript, string>> {
    const texts = new Map<PageScript, string>()
    await this.#inTurn(async () => {
      for (const renderer of this.#counting) {
        const own = scripts.filter((script) => script.renderer === renderer)
        if (!own.length) continue
        const { devtools } = renderer
        await devtools.send('Debugger.enable')
        // The browser lets these overtake other commands, so each has to wait for the one before.
        await Promise.allSettled([
          devtools.send('Debugger.setSkipAllPauses', { skip: true }),
          ...own.map(async (script) => {
            const { scriptSource } = await devtools.send('Debugger.getScriptSource', { scriptId: script.id })
            texts.set(script, scriptSource)
          }),
        ])
        await devtools.send('Debugger.disable')
      }
    })
    return texts
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).catch(() => void (this.isPartial = true))
    this.#queue = done
    return done
  }

  #noteResponse(response: Response): void {
    const url = response.url().replace(/#.*/, '')
    if (response.request().resourceType() !== 'script' || !this.#isWanted(url)) return
    if (!this.etags.has(url) && this.etags.size >= MAX_SCRIPTS) return
    this.etags.set(url, (this.etags.get(url) ?? new Set<string>()).add(response.headers().etag ?? ''))
  }

  #lose(renderer: Renderer): void {
    this.#counting.delete(renderer)
    this.isPartial = true
  }

  /** Sees to it that the process which the target is in now gets counted. */
  async #follow(target: Page | Frame, isLate: boolean): Promise<void> {
    const earlier = this.#sessions.get(target)
    const page = 'page' in target ? target.page() : target
    // A frame in its parent's process has no session of its own.
    const devtools =
      earlier?.devtools ??
      (await page
        .context()
        .newCDPSession(target)
        .catch((error: unknown) => (target === page ? Promise.reject(error) : undefined)))
    if (!devtools) return
    const isolate = await isolateOf(devtools)
    if (earlier && this.#counting.has(earlier)) {
      this.#markers++
      await devtools.send('Runtime.evaluate', { expression: `0 //# sourceURL=${MARKER}` })
    }
    if (earlier?.isolate === isolate) return
    if (!earlier) page.once('close', () => this.#sessions.delete(target))
    const renderer = { devtools, isolate }
    this.#sessions.set(target, renderer)
    // The browser carries a session's counting over to the next process, and drops the last one's counts.
    if (earlier && this.#counting.delete(earlier)) return void this.#counting.add(renderer)
    if ([...this.#counting].some((other) => other.isolate === isolate)) return
    this.#counting.add(renderer)
    this.isPartial ||= isLate
    await Promise.all([
      devtools.send('Profiler.enable'),
      devtools.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true }),
    ])
  }
}
