import type { Source } from './sources.js'

const REQUESTS_KEPT = 300
const FAULTS_KEPT = 100
const CAUSES_KEPT = 24
/** How many promise hops after a callback still count as its doing. Microtasks never cross into another task. */
const CONTINUATION_HOPS = 40
const INPUTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup', 'input', 'change', 'submit', 'drop']

/** Work that begins itself again, with all that its rounds begin. */
export interface Loop {
  since: number
  /** It began after an input, so it may be what a step set off. */
  isNew: boolean
  /** How much of its work is open. */
  open: number
  hasRequested?: boolean
  /** An interval that cleared itself, as a debounce or a countdown does, was no loop after all. */
  hasStopped?: boolean
}

/** What tells one timer or request of a chain from another. */
export interface Link {
  at: number
  /** How many inputs there had been when it began. */
  inputs: number
  /** A timer's stack, or a request's URL. */
  site: string
  delay?: number
  callback?: unknown
  /** The loop whose first round it turned out to be. */
  loop?: Loop
}

/** One thing that the page has put off, with what led to it. */
export interface Work {
  /** Its place among all work of this document. */
  seq: number
  /** The `seq` of the first in its chain of causes. */
  root: number
  source: Source
  at: number
  what?: string
  /** Its chain began after the document's first input. */
  afterInput: boolean
  /** Its chain began in the handler of an input. */
  fromInput: boolean
  /** It follows, or may follow, from the answer to a write, a stream, a database or a message. */
  afterAnswer: boolean
  loop?: Loop
  /** Itself and its nearest causes. */
  chain: Link[]
  delay?: number
  /** The browser's own id for a timer. */
  timerId?: number
  /** Runs a timer now. */
  fire?(): void
  request?: { method: string; url: string; origin: Error; isReported?: boolean; hasArrived?: boolean }
}

const clock = performance.now.bind(performance)
const afterThisHop = queueMicrotask.bind(globalThis)

export function loopOf(work: Work | undefined): Loop | undefined {
  return work?.loop?.hasStopped ? undefined : work?.loop
}

/** What the page has begun and not finished. The trackers beside this file feed it, and the engine reads it. */
export class Activity {
  /** Sequence numbers start again in each document. */
  readonly document = Math.random().toString(36).slice(2)
  seq = 0
  /** Rises with each input, and each time that an agent is about to act. */
  inputs = 0
  /** Rises with each message or piece of a stream that the page was waiting for. */
  answers = 0
  /** How far the page's time was moved on, to run timers early. */
  skippedMs = 0
  /** How far its date was set on or back, besides. Undefined while it has the machine's clock. */
  setMs?: number
  tracksAll = false
  readonly open = new Set<Work>()
  readonly requests: Work[] = []
  /** For each recent error, its place among the work and the root of what raised it. */
  readonly faults: [seq: number, root: number][] = []
  readonly popups: Work[] = []
  readonly downloads: Work[] = []
  /** The work behind an object, such as a response, an event, or the XHR that an event comes from. */
  readonly owners = new WeakMap<object, Work>()
  readonly onEnd = new Set<(work: Work) => void>()
  /** The latest work of a new loop that has ended, which the next round may be about to follow. */
  lastRound?: { work: Work; endedAt: number }
  /** Whose callback ran last, unless there has been input since. */
  latest?: Work
  #running?: Work
  #input?: Event

  constructor() {
    const onInput = (event: Event): void => {
      this.#input = event
      this.latest = undefined
      this.inputs++
    }
    for (const type of INPUTS) addEventListener(type, onInput, { capture: true, passive: true })
  }

  now(): number {
    return clock() + this.skippedMs
  }

  /** The work whose callback or continuation is running now. */
  get cause(): Work | undefined {
    const { event } = globalThis
    return this.#running ?? (event && (this.owners.get(event) ?? this.owners.get(event.target ?? event)))
  }

  /** Work that is not open yet. */
  create(source: Source, own: Partial<Work> = {}, cause: Work | undefined = this.cause): Work {
    const seq = ++this.seq
    return {
      seq,
      source,
      at: this.now(),
      root: cause?.root ?? seq,
      afterInput: cause?.afterInput ?? this.inputs > 0,
      fromInput: cause?.fromInput ?? Boolean(this.#input?.eventPhase),
      afterAnswer: cause?.afterAnswer ?? false,
      loop: loopOf(cause),
      ...own,
      chain: [...(own.chain ?? []), ...(cause?.chain.slice(0, CAUSES_KEPT) ?? [])],
    }
  }

  begin(work: Work): Work {
    if (work.loop && !this.open.has(work)) work.loop.open++
    this.open.add(work)
    return work
  }

  end(work: Work | undefined): void {
    if (!work || !this.open.delete(work)) return
    if (work.loop) work.loop.open--
    if (work.loop?.isNew) this.lastRound = { work, endedAt: this.now() }
    for (const listener of this.onEnd) listener(work)
  }

  /** Makes `work` the cause of what runs now, and of the promise continuations that follow at once. */
  enter(work: Work): void {
    this.#running = this.latest = work
    // Microtasks run out between one listener and the next.
    const { event } = globalThis
    if (event && event !== this.#input) this.owners.set(event, work)
    let hops = CONTINUATION_HOPS
    const hop = (): void => {
      if (this.#running !== work) return
      if (hops--) afterThisHop(hop)
      else this.#running = undefined
    }
    afterThisHop(hop)
  }

  /** The same, when what runs is the app hearing back. */
  answer(work: Work): void {
    const isStreamed = work.source === 'stream' || work.source === 'download'
    if (isStreamed) this.answers++
    if (work.afterInput && (isStreamed || work.request?.method !== 'GET')) work.afterAnswer = true
    this.enter(work)
  }

  /** The app gets the derived promise, so that a rejection it does not handle is still reported as unhandled. */
  follow(work: Work, promise: unknown): Promise<unknown> {
    const finish = (): void => {
      this.end(work)
      this.answer(work)
    }
    this.begin(work)
    return (promise as Promise<unknown>).then(
      (result) => {
        if (work.request && typeof result === 'object' && result) this.owners.set(result, work)
        finish()
        return result
      },
      (error: unknown) => {
        finish()
        throw error
      },
    )
  }

  keep(list: Work[], work: Work): void {
    if (list.push(work) > REQUESTS_KEPT) list.shift()
  }

  noteFault(cause: Work | undefined = this.cause): void {
    if (!cause || loopOf(cause)?.isNew === false) return
    if (this.faults.push([++this.seq, cause.root]) > FAULTS_KEPT) this.faults.shift()
  }
}
