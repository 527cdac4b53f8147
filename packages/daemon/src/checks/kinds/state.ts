import { parseJson, type CheckOf, type Findings } from '@reticle/core'
import { differenceOf } from '../../session/json-match.js'
import { isUnreadable, NO_SDK, type CheckKind, type Outcome } from '../kind.js'
import { list, quote, showDifference } from '../wording.js'

type StateCheck = CheckOf<'state'>

function judge(
  check: StateCheck,
  { stores, json, keys = [], error }: Findings['state'],
  hasSdk: boolean,
): Outcome {
  const names = (items: string[]): string =>
    list(
      items.map((item) => quote(item, 40)),
      12,
    )
  if (!stores.includes(check.store)) {
    if (!hasSdk && !stores.length) return { verdict: 'unknown', observed: NO_SDK }
    const others = stores.length ? `there is ${names(stores)}` : 'register it with reticle.store(name, store)'
    return { verdict: 'unknown', observed: `no such store; ${others}` }
  }
  if (error) return { verdict: 'unknown', observed: `reading the store threw ${quote(error)}` }
  if (json === undefined) {
    return {
      verdict: 'fail',
      observed: `nothing at that path${keys.length ? `; it ends at ${names(keys)}` : ''}`,
    }
  }
  const difference = differenceOf(check.equals, parseJson(json))
  if (!difference) return { verdict: 'pass', observed: 'it is equal' }
  if (isUnreadable(difference.found)) {
    return { verdict: 'unknown', observed: 'the value could not be read whole; give a narrower "path"' }
  }
  const path = [...(check.path?.split('.') ?? []), ...difference.path]
  return { verdict: 'fail', observed: showDifference({ ...difference, path }) }
}

export const stateCheck: CheckKind<StateCheck> = {
  evidence: 'app',
  expected: ({ store, path, equals }) =>
    `${[store, path].filter(Boolean).join('.')} = ${JSON.stringify(equals)}`,
  claim: () => 'presence',
  prepare(check, inquiry) {
    const [main] = inquiry.session.driver.frames()
    const answer = inquiry.ask(main, { kind: 'state', store: check.store, path: check.path })
    return () => judge(check, answer(), inquiry.session.sdk)
  },
}
