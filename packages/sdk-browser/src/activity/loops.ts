import type { Link, Loop, Work } from './activity.js'
import { INSTANT_MS } from './sources.js'

/** Libraries put work off through one helper many times over, so instant timers get the benefit of the doubt. */
const INSTANT_REPEATS = 10
const UNLINKED_REPEATS = 3
const SITES_KEPT = 500
const STACK_FRAMES = 32
const POSITION = /([^\s(@]+):\d+:\d+(?=\)?$)/

/** Wrappers such as zone.js fill the usual ten frames by themselves, which would make every place look alike. */
function deepStack(): string {
  const usual: unknown = Reflect.get(Error, 'stackTraceLimit')
  if (usual !== undefined) Reflect.set(Error, 'stackTraceLimit', STACK_FRAMES)
  const { stack } = new Error()
  if (usual !== undefined) Reflect.set(Error, 'stackTraceLimit', usual)
  return String(stack)
}

/** The app's part of the current stack, one position a line, innermost first. */
export function callSite(): string {
  const positions = deepStack()
    .split('\n')
    .filter((line) => !/^\s*at async /.test(line))
    .map((line) => POSITION.exec(line))
    .filter((position) => position !== null)
  const ownFile = positions[0]?.[1]
  return positions.flatMap(([position, file]) => (file === ownFile ? [] : `${position}\n`)).join('')
}

/** The loop that `work` is in, if it has these earlier rounds among its causes. */
export function loopOver(work: Work, rounds: Link[], needed: number): Loop | undefined {
  const first = rounds.at(-1)
  if (!first || rounds.length < needed) return undefined
  return (first.loop ??= { since: first.at, isNew: work.afterInput, open: 0 })
}

/**
 * The loop of a timer that repeats one which led to it. Later rounds start from a callback, so their stack is the top
 * of the first round's. A debounce also re-arms, but only after fresh input or for the rest of its wait.
 */
export function repeatedTimer(work: Work, link: Link): Loop | undefined {
  const rounds = work.chain.filter(
    (cause) =>
      cause !== link &&
      cause.inputs === link.inputs &&
      cause.delay === link.delay &&
      (cause.callback === link.callback || (link.site !== '' && cause.site.startsWith(link.site))),
  )
  return loopOver(work, rounds, (link.delay ?? 0) <= INSTANT_MS ? INSTANT_REPEATS : 1)
}

interface Site {
  /** How many inputs there had been when it last armed or fired a timer. */
  inputs: number
  /** Timers fired since the last input. */
  rounds: number
  /** Stands for its present run of timers, whether or not that is known to be a loop. */
  run: Loop
  loops?: boolean
}

/** Finds the loops that a chain does not show: those with a changing delay, or re-armed from a framework's effect. */
export class SiteHistory {
  readonly #sites = new Map<string, Site>()

  /** `run` is the place's timers since it was last at rest, and `loops` whether it keeps arming them with no input. */
  armed({ afterInput }: Work, { site, inputs, at, delay = 0 }: Link): { run: Loop; loops: boolean } {
    const earlier = this.#sites.get(site)
    if (earlier?.inputs !== inputs) {
      const run = { since: at, isNew: afterInput, open: 0 }
      if (this.#sites.size >= SITES_KEPT) this.#sites.clear()
      if (site) this.#sites.set(site, { inputs, rounds: 0, run, loops: earlier?.loops })
      return { run, loops: false }
    }
    const { run, rounds } = earlier
    if (delay <= INSTANT_MS) return { run, loops: rounds >= INSTANT_REPEATS * UNLINKED_REPEATS }
    return { run, loops: rounds > 0 && (earlier.loops ||= rounds >= UNLINKED_REPEATS) }
  }

  fired(link: Link, inputs: number): void {
    const site = this.#sites.get(link.site)
    if (!site) return
    site.rounds = (site.inputs === inputs ? site.rounds : 0) + Number(link.inputs === inputs || !!site.loops)
    site.inputs = inputs
  }
}
