import type { CheckOf, Findings } from '@reticle/core'
import { frameQueries } from '../../targets/queries.js'
import { countedClaim, quantified, type CheckKind, type Claim, type Outcome } from '../kind.js'
import { list, showTarget } from '../wording.js'
import { partialMatch, qualifySearch } from './search.js'

type ElementCheck = CheckOf<'element'>

function claim(check: ElementCheck): Claim {
  const counted = countedClaim(check)
  return counted === 'presence' && check.state === 'hidden' ? 'absence' : counted
}

function exactly(check: ElementCheck): ElementCheck {
  return check.text === undefined
    ? { ...check, target: { ...check.target, exact: true } }
    : { ...check, exact: true }
}

function judge(check: ElementCheck, findings: Findings['element'][]): Outcome {
  const candidates = findings.reduce((sum, finding) => sum + finding.candidates, 0)
  const matching = findings.reduce((sum, finding) => sum + finding.matching, 0)
  const telling = findings.filter((finding) => finding.candidates || !candidates)
  const notes = list(telling.flatMap((finding) => finding.notes))
  const wanted = check.absent ? 0 : check.count
  const holds = wanted === undefined ? candidates === 1 && matching === 1 : matching === wanted
  const outcome = {
    verdict: holds ? 'pass' : 'fail',
    isTooFew: wanted === undefined ? !candidates : matching < wanted,
    element: telling.find(({ source }) => source)?.source,
    warning: holds ? partialMatch(findings.find(({ partOf }) => partOf)?.partOf, exactly(check)) : undefined,
  } as const
  if (!candidates) {
    const advice = check.state === 'hidden' ? ' (use "absent" for what is removed)' : ''
    return { ...outcome, observed: `no match${advice}${notes && `; nearest: ${notes}`}` }
  }
  if (wanted !== undefined) {
    const among = matching === candidates ? '' : ` of ${candidates}`
    return { ...outcome, observed: `${matching}${among} matching: ${notes}` }
  }
  if (candidates === 1) return { ...outcome, observed: notes }
  return {
    ...outcome,
    observed: `${candidates} matches, where one is needed (narrow it, or give "count"): ${notes}`,
  }
}

export const elementCheck: CheckKind<ElementCheck> = {
  evidence: 'content',
  expected(check) {
    const { target, state = 'visible', text, exact, value } = check
    const having = Object.entries({ [exact ? 'whole text' : 'text']: text, value })
      .filter(([, wanted]) => wanted !== undefined)
      .map(([field, wanted]) => ` with ${field} ${JSON.stringify(wanted)}`)
    return quantified(check, `${state} ${showTarget(target)}${having.join('')}`)
  },
  claim,
  async prepare(check, inquiry) {
    const { state = 'visible', text, exact, value } = check
    // With no text of its own to be exact about, it can only mean the target's words.
    const wanted = exact && text === undefined ? exactly(check).target : check.target
    const thorough = claim(check) === 'absence' || state === 'hidden'
    const queries = await frameQueries(inquiry.session, wanted, inquiry.deadline)
    const answers = queries.map(({ frame, target }) =>
      inquiry.ask(frame, { kind: 'element', target, state, text, exact, value, thorough }),
    )
    return () => {
      const findings = answers.map((answer) => answer())
      return qualifySearch(
        inquiry.session,
        judge(check, findings),
        claim(check),
        findings,
        check.target.within,
      )
    }
  },
}
