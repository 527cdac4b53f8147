import type { Verdict } from '../schema/check.js'

/** The fleet page. Its files and routes lie below this path, and it names them relative to it. */
export const FLEET_PATH = '/ui/'
export const FLEET_CODES_PATH = '/ui/codes'

/** A verdict, or `error` for a call that could not be carried out. */
export type FleetOutcome = Verdict | 'error'

export interface FleetPlace {
  projectId?: string
  checkout?: string
}

export interface FleetLease extends FleetPlace {
  /** Its ticket, which it has from the queue on. */
  id: string
  /** Left out while the first page loads. */
  sessionId?: string
  label?: string
  url?: string
  endpoint?: string
  /** Every agent that used it has disconnected. */
  isAbandoned: boolean
  startedAt: number
  /** The call under way. */
  running?: { text: string; since: number }
  /** The latest step, check or look. */
  lastStep?: { text: string; at: number }
  /** Left out once a step has followed the latest verdict. */
  outcome?: FleetOutcome
  /** Its latest checks passed, and steps that nothing has checked followed. */
  hasUncheckedSteps?: boolean
  /** Its page has not answered for some seconds. */
  isHung?: boolean
  /** The tab that is shown is a popup, where its agent last worked. */
  isInPopup?: boolean
  /** The page that it shows is no app's, such as a sign-in provider's. */
  isElsewhere?: boolean
}

export interface FleetWaiter {
  id: string
  label?: string
  url?: string
  projectId?: string
  /** No call waits on its ticket, so others pass it. */
  isAway: boolean
  since: number
}

/** A verdict that did not pass, and that no later one has replaced. */
export interface FleetFailure extends FleetPlace {
  id: number
  /** Its id in the history. */
  verdictId: string
  at: number
  sessionId: string
  label?: string
  url: string
  outcome: Exclude<FleetOutcome, 'pass'>
  /** The session's latest steps and checks. The last is the one that failed. */
  steps: string[]
  /** How many came before those. */
  earlierSteps: number
  problems: { expected?: string; observed: string; source?: string }[]
}

export interface FleetFlag extends FleetPlace {
  id: string
  note: string
  url: string
  element?: string
  source?: string
  /** An agent has it. */
  isTaken: boolean
  createdAt: number
}

/** A run of flows that is under way. */
export interface FleetRun extends FleetPlace {
  id: string
  total: number
  passed: number
  notPassed: number
  startedAt: number
}

/** What goes on now, with secrets masked. Times are epoch milliseconds. */
export interface FleetState {
  now: number
  version: string
  pool: { leased: number; queued: number; max: number }
  apps: (FleetPlace & { url: string })[]
  /** People's own tabs. */
  tabs: FleetPlace[]
  leases: FleetLease[]
  /** The front of the queue. */
  queue: FleetWaiter[]
  /** The newest of `flagCount`. */
  flags: FleetFlag[]
  flagCount: number
  failures: FleetFailure[]
  runs: FleetRun[]
  endpoints: { name: string; isLive: boolean; load: number; failure?: string }[]
}
