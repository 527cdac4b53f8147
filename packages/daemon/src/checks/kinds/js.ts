import { parseJson, type CheckOf, type ValueReading } from '@reticle/core'
import { differenceOf } from '../../session/json-match.js'
import { isUnreadable, NOT_READ, type CheckKind, type Outcome } from '../kind.js'
import { quote, showDifference, showJson } from '../wording.js'

type JsCheck = CheckOf<'js'>

/** Kept back from the reading's time, for the page to say that a promise has not settled. */
const ANSWER_MS = 2000

function judge({ equals }: JsCheck, reading: ValueReading): Outcome {
  if ('timedOut' in reading) return { verdict: 'unknown', observed: 'its promise did not settle in time' }
  if ('thrown' in reading) return { verdict: 'fail', observed: `it threw ${quote(reading.thrown, 300)}` }
  const value = parseJson(reading.json ?? '')
  const observed = `it is ${showJson(value)}`
  if (equals === undefined) {
    const warning =
      reading.json === '[]'
        ? 'A js check passed on an empty list, which is truthy. Check its length.'
        : undefined
    return { verdict: reading.isTruthy ? 'pass' : 'fail', observed, warning }
  }
  const difference = differenceOf(equals, value)
  if (!difference) return { verdict: 'pass', observed }
  if (isUnreadable(difference.found))
    return { verdict: 'unknown', observed: 'the value could not be read whole; return a smaller part' }
  return { verdict: 'fail', observed: value === undefined ? observed : showDifference(difference) }
}

export const jsCheck: CheckKind<JsCheck> = {
  evidence: 'app',
  expected: ({ value, equals }) =>
    `${value} ${equals === undefined ? 'is truthy' : `= ${JSON.stringify(equals)}`}`,
  claim: () => 'either',
  prepare(check, inquiry) {
    const { session, deadline } = inquiry
    inquiry.poll()
    const answer = inquiry.afterwards(() => {
      const waitMs = Math.max(deadline.remaining() / 2, deadline.remaining() - ANSWER_MS)
      return session.driver.frames()[0].call('readValue', { code: check.value, waitMs }, deadline)
    })
    return () => {
      const reading = answer()
      return reading ? judge(check, reading) : NOT_READ
    }
  },
}
