import { findRef, isReticleError, type Check, type Step, type Target } from '@reticle/core'
import type { StepOutcome } from '../actions/step-run.js'
import { DocumentReplaced } from '../session/driver.js'
import type { SessionCall } from '../session/session.js'
import { frameQueries, type FrameQuery } from '../targets/queries.js'

const NAMING_MS = 2000

function usesRef(target: Target | undefined): target is Target {
  return findRef(target) !== undefined
}

function targetsOfCheck(check: Check): Target[] {
  if (check.kind === 'anyOf') return check.checks.flatMap(targetsOfCheck)
  return [check.kind === 'element' ? check.target : 'within' in check ? check.within : undefined].filter(
    usesRef,
  )
}

function targetsOfStep(step: Step): Target[] {
  return ['target' in step ? step.target : undefined, 'to' in step ? step.to : undefined].filter(usesRef)
}

/** Turns one call's refs into targets that find the same elements on another day. */
export class LastingTargets {
  readonly #call: SessionCall
  /** By the target as it was given. */
  readonly #before = new Map<Target, Target | undefined>()

  constructor(call: SessionCall) {
    this.#call = call
  }

  /** Names the elements that the steps may remove. Without refs it asks the page nothing. */
  async prepare(steps: Step[], checks: Check[]): Promise<void> {
    for (const target of checks.flatMap(targetsOfCheck))
      this.#before.set(target, await this.#forCheck(target))
    if (this.#call.session.driver.frames().length === 1) return
    for (const target of steps.flatMap(targetsOfStep)) this.#before.set(target, await this.#name(target))
  }

  /** A step names its element as it aims, but within one frame; `nth` from before tells it from its twins in others. */
  step(step: Step, { lasting }: StepOutcome): Step | undefined {
    const pick = (given: Target, aimed: Target | undefined): Target => {
      const before = this.#before.get(given)
      return (before?.nth === undefined ? (aimed ?? before) : before) ?? given
    }
    const { expect, ...named } = { ...step }
    if ('target' in named && usesRef(named.target)) named.target = pick(named.target, lasting.target)
    if ('to' in named && usesRef(named.to)) named.to = pick(named.to, lasting.to)
    return findRef(named) ? undefined : named
  }

  /** For a check that has just passed. Undefined if no target would mean the same. */
  async check<Given extends Check>(check: Given): Promise<Given | undefined> {
    if (!findRef(check)) return check
    if (check.kind === 'anyOf') {
      const checks = await Promise.all(check.checks.map((inner) => this.check(inner)))
      return checks.includes(undefined) ? undefined : { ...check, checks }
    }
    const [given] = targetsOfCheck(check)
    const lasting = given && ((await this.#forCheck(given)) ?? (await this.#forGone(given)))
    return lasting && { ...check, [check.kind === 'element' ? 'target' : 'within']: lasting }
  }

  /** Only the ref is replaced, since the rest may be meant to match several elements, or none. */
  async #forCheck(target: Target): Promise<Target | undefined> {
    const { ref, within, ...rest } = target
    const narrowed = (named: Target | undefined, { hasText }: Target): Target | undefined =>
      named && { ...named, hasText: hasText ?? named.hasText }
    if (ref !== undefined) return narrowed(await this.#name({ ref }), target)
    const container = within && narrowed(await this.#name({ ref: within.ref }, true), within)
    return container && { ...rest, within: container }
  }

  /** Its old name serves only if no other element has taken it, as the next row takes a position. */
  async #forGone(target: Target): Promise<Target | undefined> {
    const before = this.#before.get(target)
    const counts = before && (await this.#unlessUnreadable(() => this.#count(before)))
    return counts?.every(({ matches }) => matches === 0) ? before : undefined
  }

  #name(target: Target, flat = false): Promise<Target | undefined> {
    return this.#unlessUnreadable(async () => {
      const { session } = this.#call
      const deadline = this.#call.deadline.within(NAMING_MS)
      for (const { frame, target: inFrame } of await frameQueries(session, target, deadline)) {
        const named = await frame.call('lasting', { target: inFrame, flat }, deadline)
        if (!named) continue
        if (session.driver.frames().length === 1) return named
        const counts = await this.#count({ ...named, nth: undefined })
        if (counts.every((query) => query.frame === frame || query.matches === 0)) return named
        const earlier = counts.slice(
          0,
          Math.max(
            0,
            counts.findIndex((query) => query.frame === frame),
          ),
        )
        return { ...named, nth: earlier.reduce((sum, { matches }) => sum + matches, named.nth ?? 0) }
      }
      return undefined
    })
  }

  async #count(target: Target): Promise<(FrameQuery & { matches: number })[]> {
    const deadline = this.#call.deadline.within(NAMING_MS)
    const queries = await frameQueries(this.#call.session, target, deadline)
    return Promise.all(
      queries.map(async (query) => ({
        ...query,
        matches: await query.frame.call('count', { target: query.target }, deadline),
      })),
    )
  }

  /** A stale ref or a stuck page is the call's own to report. */
  async #unlessUnreadable<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await read()
    } catch (error) {
      if (isReticleError(error) || error instanceof DocumentReplaced) return undefined
      throw error
    }
  }
}
