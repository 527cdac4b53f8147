/** The time that a piece of work has left, and the signal that ends it early with a ReticleError as its reason. */
export class Deadline {
  readonly signal: AbortSignal
  /** How long a page may take after all, if it is the browser or the machine that is slow. */
  readonly outer?: Deadline
  readonly #endsAt: number

  constructor(ms: number, signal: AbortSignal = new AbortController().signal, outer?: Deadline) {
    this.signal = signal
    this.outer = outer
    this.#endsAt = performance.now() + ms
  }

  remaining(): number {
    return Math.max(0, this.#endsAt - performance.now())
  }

  get expired(): boolean {
    return this.remaining() === 0
  }

  /** A deadline that ends after `ms`, or with this one if that is sooner. */
  within(ms: number): Deadline {
    return new Deadline(Math.min(ms, this.remaining()), this.signal)
  }

  /** Like `within`, for a page's answer: only a page that is itself at fault is given up on after `ms`. */
  forAnswer(ms: number): Deadline {
    return new Deadline(Math.min(ms, this.remaining()), this.signal, this)
  }

  /** Settles as `work` does, unless the signal aborts or time runs out first; then as `onTimeout` returns or throws. */
  async race<Result, Fallback>(work: Promise<Result>, onTimeout: () => Fallback): Promise<Result | Fallback> {
    let timer: NodeJS.Timeout | undefined
    let onAbort = (): void => {}
    const interrupted = new Promise<void>((resolve, reject) => {
      onAbort = () => reject(this.signal.reason)
      if (this.signal.aborted) return onAbort()
      this.signal.addEventListener('abort', onAbort)
      timer = setTimeout(resolve, Math.ceil(this.remaining()))
    })
    try {
      return await Promise.race([work, interrupted.then(onTimeout)])
    } finally {
      clearTimeout(timer)
      this.signal.removeEventListener('abort', onAbort)
    }
  }
}
