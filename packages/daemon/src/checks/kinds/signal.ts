import type { CheckOf } from '@reticle/core'
import { differenceOf, type Difference } from '../../session/json-match.js'
import {
  countedClaim,
  droppedNote,
  isUnreadable,
  judgeCount,
  NO_SDK,
  quantified,
  type CheckKind,
} from '../kind.js'
import { list, quote, showDifference } from '../wording.js'

export const signalCheck: CheckKind<CheckOf<'signal'>> = {
  evidence: 'app',
  expected(check) {
    const data = check.data === undefined ? '' : ` with ${JSON.stringify(check.data)}`
    return quantified(check, `signal ${JSON.stringify(check.name)}${data}`)
  },
  claim: countedClaim,
  prepare:
    (check, { session, cursor }) =>
    () => {
      const all = session.events.since(cursor, 'signal')
      const named = all.filter(({ name }) => name === check.name)
      const differences = named.map(({ data }): Difference | undefined =>
        check.data === undefined ? undefined : differenceOf(check.data, data, { partial: true }),
      )
      const events = named.filter((_, index) => !differences[index])
      const misses = differences.filter((difference) => difference !== undefined)

      const gap =
        droppedNote(session.events.droppedSince(cursor, ['signals']), 'signals') ??
        (session.sdk || all.length ? undefined : NO_SDK) ??
        (misses.some(({ found }) => isUnreadable(found)) ? 'its data was too large to read whole' : undefined)

      const near = misses.length
        ? `; it was sent, but ${list(misses.map((miss) => showDifference(miss, 'data')))}`
        : `; there was ${list(
            all.map(({ name }) => quote(name, 60)),
            5,
          )}`
      const observed = events.length ? `sent ${events.length} ×` : `none${all.length ? near : ''}`
      return { ...judgeCount(check, events.length, observed, gap), events }
    },
}
