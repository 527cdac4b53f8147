import type { Check } from '@reticle/core'
import type { CheckWindow } from '../session/check-window.js'
import type { Outcome } from './kind.js'
import { claimOf } from './table.js'

/** Longer than any closing animation. */
const LINGER_MS = 1000

export function deniesSight(check: Check): boolean {
  return (check.kind === 'text' || check.kind === 'element') && claimOf(check) === 'absence'
}

/**
 * An error toast dismisses itself, so waiting long enough would make "no error is shown" hold. This notices when
 * the settled page met every check but such absences, and only the wait then changed the answer.
 */
export class DismissedMessages {
  readonly #checks: Check[]
  readonly #window: CheckWindow
  #first?: { at: number; outcomes: Outcome[] }

  constructor(checks: Check[], window: CheckWindow) {
    this.#checks = checks
    this.#window = window
  }

  /** Takes each settled reading in turn, and returns its outcomes as they should be told. */
  qualify(outcomes: Outcome[]): Outcome[] {
    const unmet = this.#checks.filter((_check, index) => outcomes[index]?.verdict !== 'pass')
    if (unmet.length) {
      this.#first = unmet.every(deniesSight)
        ? (this.#first ?? { at: performance.now(), outcomes })
        : undefined
      return outcomes
    }
    const first = this.#first
    const shownMs = first ? performance.now() - first.at : 0
    if (shownMs < LINGER_MS) return outcomes
    const told = `was still shown once the page had settled, and went away ${(shownMs / 1000).toFixed(1)} s later`
    return outcomes.map((outcome, index) => {
      const check = this.#checks[index]
      if (!check || first?.outcomes[index]?.verdict !== 'fail') return outcome
      const { absentBefore } = this.#window
      // Without a reading from before the step, this may be the very disappearance that is being waited for.
      if (!absentBefore) return { ...outcome, warning: `What was to be absent ${told}.` }
      if (!absentBefore.includes(JSON.stringify(check))) return outcome
      const observed = `it appeared after acting, ${told}; if that is right, check its absence in a later step or call`
      return { ...outcome, verdict: 'unknown', observed }
    })
  }
}
