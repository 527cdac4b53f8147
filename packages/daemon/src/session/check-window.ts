/** A point in a session. It is plain data, and can be kept for as long as the session. */
export interface Moment {
  cursor: number
  /** Milliseconds since the epoch. */
  at: number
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
