import { ReticleError, type CheckOf, type Findings } from '@reticle/core'
import { frameQueries } from '../../targets/queries.js'
import { countedClaim, NOT_READ, quantified, type CheckKind, type Claim, type Outcome } from '../kind.js'
import { firstMatches, patternOf, TOO_SLOW } from '../pattern-match.js'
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
    warning:
      holds && !check.matches
        ? partialMatch(findings.find(({ partOf }) => partOf)?.partOf, exactly(check))
        : undefined,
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

/** An SDK that does not know these fields would pass a check without looking at them. */
function requireUnderstood(
  { matches, attributes, style, inViewport }: ElementCheck,
  findings: Findings['element'][],
): void {
  if ((matches ?? attributes ?? style ?? inViewport) === undefined || findings.every(({ texts }) => texts))
    return
  throw new ReticleError(
    'VERSION_MISMATCH',
    "This tab's SDK is older than the daemon, and cannot read matches, attributes, style or inViewport.",
    'Acquire a lease, or update Reticle in that app, restart its dev server and reload the tab.',
  )
}

/** The findings, counting only elements whose text matches. Null if the pattern ran out of time. */
async function narrowed(
  findings: Findings['element'][],
  pattern: RegExp,
): Promise<Findings['element'][] | null> {
  const matches = await firstMatches(
    pattern,
    findings.flatMap(({ texts = [] }) => texts),
  )
  return (
    matches &&
    findings.map((finding) => {
      const own = matches.splice(0, finding.texts?.length ?? 0)
      return { ...finding, matching: own.filter((text) => text !== undefined).length }
    })
  )
}

export const elementCheck: CheckKind<ElementCheck> = {
  evidence: 'content',
  expected(check) {
    const { target, state = 'visible', text, exact, matches, value, attributes, style, inViewport } = check
    const whole = exact ? 'whole text' : 'text'
    const having = Object.entries({ [whole]: text, [`${whole} matching`]: matches, value, attributes, style })
      .filter(([, wanted]) => wanted !== undefined)
      .map(([field, wanted]) => ` with ${field} ${JSON.stringify(wanted)}`)
    const place = inViewport === undefined ? '' : ` ${inViewport ? 'in' : 'outside'} the viewport`
    return quantified(check, `${state} ${showTarget(target)}${having.join('')}${place}`)
  },
  claim,
  async prepare(check, inquiry) {
    const { state = 'visible', text, exact, matches, value, attributes, style, inViewport } = check
    const pattern = matches === undefined ? undefined : patternOf(matches, exact)
    // With no text of its own to be exact about, it can only mean the target's words.
    const wanted = exact && text === undefined && !pattern ? exactly(check).target : check.target
    const thorough = claim(check) === 'absence' || state === 'hidden'
    const probe = {
      state,
      text,
      exact,
      value,
      attributes,
      style,
      inViewport,
      wantsTexts: pattern && true,
      thorough,
    }
    const queries = await frameQueries(inquiry.session, wanted, inquiry.deadline)
    const answers = queries.map(({ frame, target }) =>
      inquiry.ask(frame, { kind: 'element', target, ...probe }),
    )
    const found = (): Findings['element'][] => answers.map((answer) => answer())
    const counted = pattern ? inquiry.afterwards(() => narrowed(found(), pattern)) : found
    return () => {
      const findings = counted()
      if (!findings)
        return findings === null ? { verdict: 'unknown', observed: TOO_SLOW, final: true } : NOT_READ
      requireUnderstood(check, findings)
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
