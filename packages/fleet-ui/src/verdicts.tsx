import type { AppEvidence, FleetRun, ChangeSummary, StandingVerdict } from '@reticle/core'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { dotted, duration, plural } from './format.js'
import { Outcome } from './outcome.js'

const ROWS_AT_FIRST = 12
/** A checkout with no verdict for this long shows only its counts, so that old worktrees do not fill the page. */
const RECENT_MS = 24 * 60 * 60_000

export function RunProgress({ run, now }: { run: FleetRun; now: number }): VNode {
  const { total, passed, notPassed, startedAt } = run
  const done = passed + notPassed
  return (
    <div class="run">
      <progress aria-label="Flows done" value={done} max={total} />
      <span>
        <b>
          {done} of {plural(total, 'flow')}
        </b>{' '}
        <span class="muted">
          {dotted(`${passed} passed`, notPassed > 0 && `${notPassed} did not`, duration(now - startedAt))}
        </span>
      </span>
    </div>
  )
}

export function Change({ change: { ran, of, neverRan, notSeen, reason } }: { change: ChangeSummary }): VNode {
  const lists = Object.entries({ 'Never ran': neverRan, 'Not seen in a page': notSeen })
  return (
    <div class="change">
      <p>
        {of
          ? `${ran} of ${plural(of, 'changed line')} ran under a pass.`
          : (reason ?? 'No changed line can run in a page.')}
      </p>
      {lists.map(
        ([name, places]) =>
          places && (
            <p key={name} class="places">
              <span class="muted">{name}</span>
              {places.map((place) => (
                <code key={place}>{place}</code>
              ))}
            </p>
          ),
      )}
    </div>
  )
}

function Row({ verdict, now, onOpen }: { verdict: StandingVerdict; now: number; onOpen(): void }): VNode {
  const { name, kind, gist, at, marks } = verdict
  const distinct = new Map(marks.map((mark) => [mark.text, mark]))
  return (
    <li>
      <button class="row-button verdict-row" onClick={onOpen}>
        <Outcome {...verdict} />
        <span class="name">
          <b>{name}</b> <span class="muted">{kind}</span>{' '}
          {[...distinct.values()].map(({ text, isGood }) => (
            <span key={text} class="mark" data-tone={isGood ? 'pass' : 'unknown'}>
              {text}
            </span>
          ))}
        </span>
        <span class="step clipped">{gist}</span>
        <span class="muted age">{duration(now - at)} ago</span>
      </button>
    </li>
  )
}

interface Props {
  app: AppEvidence
  now: number
  onOpen(verdictId: string): void
}

export function Verdicts({ app: { verdicts, more, neverRun, change }, now, onOpen }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false)
  const count = (...outcomes: string[]): number =>
    verdicts.filter(({ outcome }) => outcomes.includes(outcome)).length
  const outdated = verdicts.filter(({ outcome, isOutdated }) => outcome === 'pass' && isOutdated).length
  const tally = Object.entries({
    'did not pass': count('fail', 'error', 'unknown'),
    passed: count('pass') - outdated,
    'passed on older code': outdated,
    unchecked: count('unchecked'),
    'never run': neverRun.length,
    'more, not listed': more,
  })
  const atFirst = verdicts.some(({ at }) => now - at < RECENT_MS) ? ROWS_AT_FIRST : 0
  const shown = showsAll ? verdicts : verdicts.slice(0, atFirst)
  return (
    <section class="verdicts" aria-label="Verdicts">
      <h4>
        Verdicts{' '}
        <span class="muted">{dotted(...tally.map(([name, number]) => !!number && `${number} ${name}`))}</span>
      </h4>
      {change && <Change change={change} />}
      <ul>
        {shown.map((verdict) => (
          <Row key={verdict.id} verdict={verdict} now={now} onOpen={() => onOpen(verdict.id)} />
        ))}
      </ul>
      {verdicts.length > atFirst && (
        <button class="row-button more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${verdicts.length}`}
        </button>
      )}
      {neverRun.length > 0 && (
        <p class="places never-run">
          <span class="muted">Flows never run</span>
          {neverRun.map((name) => (
            <code key={name}>{name}</code>
          ))}
        </p>
      )}
    </section>
  )
}
