import type { Check } from '@reticle/core'
import type { Logged } from '../session/event-log.js'
import type { Outcome } from './kind.js'

/** Something about the whole page that makes a reading prove less. */
export interface Doubt {
  reason: string
  /** The error that the reason names. */
  event?: Logged
  /** Whether it turns this outcome into `unknown`. A verdict that it leaves standing gets the reason as a warning. */
  spoils(outcome: Outcome, check: Check): boolean
}
