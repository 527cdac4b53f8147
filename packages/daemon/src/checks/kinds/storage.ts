import { unescape } from 'node:querystring'
import { parseJson, type CheckOf, type Findings } from '@reticle/core'
import { differenceOf } from '../../session/json-match.js'
import { countedClaim, quantified, type CheckKind, type Inquiry } from '../kind.js'
import { list, showStored, quote } from '../wording.js'

type StorageCheck = CheckOf<'storage'>

function ask({ area, key }: StorageCheck, inquiry: Inquiry): () => Findings['storage'] {
  if (area !== 'cookie')
    return inquiry.ask(inquiry.session.driver.frames()[0], { kind: 'storage', area, key })
  const cookies = inquiry.askCookies()
  return () => ({
    keys: cookies().map(({ name }) => name),
    entries: cookies().flatMap(({ name, value }): [string, string][] =>
      name === key ? [[name, value]] : [],
    ),
  })
}

/** Only text is stored, so any other expected value is compared with that text read as JSON. */
function isEqual({ area, equals }: StorageCheck, stored: string): boolean {
  const forms = area === 'cookie' ? [stored, unescape(stored)] : [stored]
  return forms.some((form) => !differenceOf(equals, typeof equals === 'string' ? form : parseJson(form)))
}

export const storageCheck: CheckKind<StorageCheck> = {
  evidence: 'app',
  expected(check) {
    const equal = check.equals === undefined ? '' : ` = ${JSON.stringify(check.equals)}`
    const area = check.area === 'cookie' ? 'cookie' : `${check.area} storage`
    return quantified(check, `${area} ${JSON.stringify(check.key)}${equal}`)
  },
  claim: countedClaim,
  prepare(check, inquiry) {
    const { session } = inquiry
    const answer = ask(check, inquiry)
    return () => {
      const { keys, entries, error } = answer()
      if (error) return { verdict: 'unknown', observed: `storage cannot be read: ${quote(error)}` }
      const isThere = entries.some(([, value]) => check.equals === undefined || isEqual(check, value))
      const values = entries.map(([key, value]) => quote(showStored(key, value)))
      const others = list(
        keys.map((key) => quote(key, 40)),
        8,
      )
      const observed = values.length
        ? `it is ${list(values)}`
        : `no such key${others && `; there is ${others}`}`
      if (!entries.length && check.area === 'cookie' && !session.driver.can.readHttpOnlyCookies) {
        return { verdict: 'unknown', observed: `${observed}, but a person's tab hides HttpOnly cookies` }
      }
      return { verdict: isThere === Boolean(check.absent) ? 'fail' : 'pass', observed }
    }
  },
}
