import type { Session } from '../session/session.js'
import type { Doubt } from './doubt.js'
import type { Evidence } from './kind.js'
import type { Mark } from './mark.js'
import { claimOf, kindOf } from './table.js'

/** What lies in a blind spot may be the very thing that a check says is not there, or is there only once. */
function blindSpot(reason: string, hidden: Evidence[]): Doubt {
  return {
    reason: `${reason}; use a lease to see everything`,
    spoils(outcome, check) {
      const decisive = outcome.by ?? check
      if (!hidden.includes(kindOf(decisive).evidence)) return false
      return outcome.verdict === 'pass' ? claimOf(decisive) !== 'presence' : !outcome.final
    },
  }
}

/** What a person's tab cannot see from inside the page. */
export function blindSpotsOf(session: Session, mark: Mark): Doubt[] {
  const unseen = session.driver.unseen?.() ?? []
  const hasLoaded =
    !session.driver.can.watchBetweenPages && session.events.since(Math.max(1, mark.cursor), 'load').length > 0
  return [
    hasLoaded && blindSpot("a person's tab does not show what happens between two pages", ['traffic']),
    unseen.includes('workers') && blindSpot("a person's tab does not show what its workers do", ['traffic']),
    unseen.includes('frames') &&
      blindSpot("a person's tab does not show what is in its frames", ['traffic', 'content']),
  ].filter((doubt) => doubt !== false)
}
