import type { CheckOf, PageTarget } from '@reticle/core'
import type { PageFrame } from '../../session/driver.js'
import { frameQueries, framesInside, visibleFrames } from '../../targets/queries.js'
import { countedClaim, quantified, type CheckKind, type Inquiry, type Outcome } from '../kind.js'
import { showTarget } from '../wording.js'
import { partialMatch, qualifySearch } from './search.js'

type TextCheck = CheckOf<'text'>

interface Place {
  frame: PageFrame
  within?: PageTarget
}

async function placesOf({ within }: TextCheck, { session, deadline }: Inquiry): Promise<Place[]> {
  if (!within) return (await visibleFrames(session, deadline)).map((frame) => ({ frame }))
  const containers = await frameQueries(session, within, deadline)
  const places = containers.map(async ({ frame, target }) => [
    { frame, within: target },
    ...(await framesInside(session, frame, target, deadline)).map((inner) => ({ frame: inner })),
  ])
  return (await Promise.all(places)).flat()
}

export const textCheck: CheckKind<TextCheck> = {
  evidence: 'content',
  expected(check) {
    const place = check.within ? ` within ${showTarget(check.within)}` : ''
    return quantified(check, `${check.exact ? 'whole ' : ''}text ${JSON.stringify(check.contains)}${place}`)
  },
  claim: countedClaim,
  async prepare(check, inquiry) {
    const answers = (await placesOf(check, inquiry)).map(({ frame, within }) =>
      inquiry.ask(frame, {
        kind: 'text',
        contains: check.contains,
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
  },
}
