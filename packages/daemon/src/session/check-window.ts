import type { Check, Failure, Position } from '@reticle/core'

/** A point in a session. It is plain data, and can be kept for as long as the session. */
export interface Moment {
  cursor: number
  /** How far each frame had got in numbering its work, by the frame's key. */
  positions: Record<string, Position>
}

/** What checks answer for: all that has happened since this moment. */
export interface CheckWindow extends Moment {
  /** Where acting began. Only for a session's first act is that later, since it also answers for the page load. */
  acted: Moment
  /** The checks that held before acting, as JSON. Left out when none were read then. */
  heldBefore?: string[]
  /** Likewise, the checks that something is not shown. */
  absentBefore?: string[]
}

export function windowFrom(moment: Moment): CheckWindow {
  return { ...moment, acted: moment }
}

/** An absence or a count that has passed, and that later events may yet contradict. */
export interface Pass {
  check: Check
  /** The check itself, or the branch of an `anyOf` that held. */
  witness: Check
  /** The list that it was given in. */
  among: Check[]
  window: CheckWindow
  url: string
  /** Where the log stood when it passed, and the time by `performance.now()`. */
  cursor: number
  passedAt: number
  /** The call that gave it has answered. */
  isTold?: boolean
  /** For a check of the log, the number of its events that are known not to contradict it. */
  cleared?: number
  /** Where the next step began. From there on, only what its own steps set off counts against it. */
  closed?: Moment
  /** For a check of the page, whether it held when it was last read. */
  holds: boolean
}

export interface Overturned {
  pass: Pass
  failure: Failure
}
