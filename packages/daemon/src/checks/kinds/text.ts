import type { CheckOf } from '@reticle/core'
import { countedClaim, NOT_READ, quantified, type CheckKind, type Inquiry, type Outcome } from '../kind.js'
import { firstMatches, patternOf, TOO_SLOW } from '../pattern-match.js'
import { quote, showTarget } from '../wording.js'
import { partialMatch, placesOf, qualifySearch } from './search.js'

type TextCheck = CheckOf<'text'>

async function prepareContains(check: TextCheck, contains: string, inquiry: Inquiry): Promise<() => Outcome> {
  const answers = (await placesOf(check.within, inquiry)).map(({ frame, within }) =>
    inquiry.ask(frame, {
      kind: 'text',
      contains,
      exact: check.exact,
      within,
      thorough: Boolean(check.absent),
    }),
  )
  return () => {
    const findings = answers.map((answer) => answer())
    const found = findings.find((finding) => finding.found)
    const telling = found ?? findings.find(({ notes }) => notes.length)
    const note = telling?.notes[0]
    const outcome: Outcome = {
      verdict: Boolean(found) === Boolean(check.absent) ? 'fail' : 'pass',
      observed: found ? `it is shown${note ? ` in ${note}` : ''}` : `not shown${note ? `; ${note}` : ''}`,
      element: telling?.source,
      warning: check.absent ? undefined : partialMatch(found?.partOf, { ...check, exact: true }),
      wasTrue: !check.within && found?.wasThere,
    }
    return qualifySearch(inquiry.session, outcome, countedClaim(check), findings, check.within)
  }
}

async function prepareMatches(check: TextCheck, pattern: RegExp, inquiry: Inquiry): Promise<() => Outcome> {
  const answers = (await placesOf(check.within, inquiry)).map(({ frame, within }) =>
    inquiry.ask(frame, { kind: 'lines', within, thorough: Boolean(check.absent) }),
  )
  const matched = inquiry.afterwards(() =>
    firstMatches(
      pattern,
      answers.map((answer) => [...answer().lines, ...answer().joined]),
    ),
  )
  return () => {
    const matches = matched()
    if (!matches) return matches === null ? { verdict: 'unknown', observed: TOO_SLOW, final: true } : NOT_READ
    const findings = answers.map((answer) => answer())
    const found = matches.find((text) => text !== undefined)
    const there = findings.flatMap(({ joined }) => joined)[0]
    const outcome: Outcome = {
      verdict: (found !== undefined) === Boolean(check.absent) ? 'fail' : 'pass',
      observed:
        found === undefined
          ? `not shown${there ? `; the text there is ${quote(there, 240)}` : ''}`
          : `it is shown in ${quote(found)}`,
      element: findings.find(({ source }) => source)?.source,
    }
    return qualifySearch(inquiry.session, outcome, countedClaim(check), findings, check.within)
  }
}

export const textCheck: CheckKind<TextCheck> = {
  evidence: 'content',
  expected(check) {
    const place = check.within ? ` within ${showTarget(check.within)}` : ''
    const wanted =
      check.matches === undefined
        ? JSON.stringify(check.contains)
        : `matching ${JSON.stringify(check.matches)}`
    return quantified(check, `${check.exact ? 'whole ' : ''}text ${wanted}${place}`)
  },
  claim: countedClaim,
  prepare(check, inquiry) {
    const { contains, matches = '', exact } = check
    return contains === undefined
      ? prepareMatches(check, patternOf(matches, exact), inquiry)
      : prepareContains(check, contains, inquiry)
  },
}
