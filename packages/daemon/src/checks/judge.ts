import type { Check, Failure, Judgement } from '@reticle/core'
import type { CheckWindow } from '../session/check-window.js'
import type { Session, SessionCall } from '../session/session.js'
import { locateElement, locateStack } from '../source/locate.js'
import { likelyCause, showCause } from './cause.js'
import { doubtsAbout } from './doubts.js'
import { inspectAll } from './inspections.js'
import type { Settled } from './settle.js'
import { claimOf, expectedOf, isInspection } from './table.js'
import { readUntilDecided } from './waiting.js'
import { warningsOf, type Judged } from './warnings.js'
import { shorten, withoutSecrets } from './wording.js'

export const DEFAULT_TIMEOUT_MS = 5000
/** Kept back from the call's own time for the last reading and its explanation. */
const RESERVE_MS = 3000
const PASSES_KEPT = 200

export async function failureOf(
  { session, deadline }: Pick<SessionCall, 'session' | 'deadline'>,
  { check, outcome }: Judged,
): Promise<Failure> {
  const thrownAt = await locateStack(session, outcome.stack, deadline, outcome.events?.[0]?.at)
  const { source = thrownAt, usedAt } = thrownAt
    ? {}
    : await locateElement(session, outcome.element, deadline)
  const shown = withoutSecrets(check)
  return {
    check: shown,
    expected: shorten(expectedOf(shown), 400),
    observed: outcome.observed,
    source,
    usedAt,
  }
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}

/** Keeps the absences and counts of a pass, which what happens later may contradict. */
function keepPasses(
  { passes, driver, events: log }: Session,
  among: Check[],
  window: CheckWindow,
  { outcomes }: Settled,
): void {
  for (const [index, check] of among.entries()) {
    const { by: witness = check, events } = outcomes[index] ?? {}
    if (claimOf(witness) === 'presence' || isInspection(witness)) continue
    const cleared = events?.reduce((sum, { times }) => sum + times, 0)
    passes.add({
      check,
      witness,
      among,
      window,
      cleared,
      url: driver.url(),
      cursor: log.cursor,
      passedAt: performance.now(),
      holds: true,
    })
  }
  for (const oldest of passes) if (passes.size > PASSES_KEPT) passes.delete(oldest)
}

async function conclude(
  call: SessionCall,
  checks: Check[],
  window: CheckWindow,
  settled: Settled,
): Promise<Judgement> {
  const { reading } = settled
  const doubts = await doubtsAbout(call, window, settled)
  const unused = new Set(doubts)
  const judged = checks.map((check, index): Judged => {
    const outcome = settled.outcomes[index] ?? { verdict: 'unknown', observed: 'it was not read' }
    const doubt = doubts.find((candidate) => candidate.spoils(outcome, check))
    if (!doubt) return { check, outcome }
    unused.delete(doubt)
    const observed =
      outcome.verdict === 'pass'
        ? `it holds now, but ${doubt.reason}`
        : `${outcome.observed}; but ${doubt.reason}`
    return { check, outcome: { ...outcome, verdict: 'unknown', observed } }
  })

  const unmet = judged.filter(({ outcome }) => outcome.verdict !== 'pass')
  const failures = await Promise.all(unmet.map((item) => failureOf(call, item)))
  const failing = failures[unmet.findIndex(({ outcome }) => outcome.verdict === 'fail')]
  const expected = judged.flatMap(({ outcome }) => outcome.events ?? [])
  const cause = failing && (await likelyCause(call, window, { reading, expected }))
  if (failing && cause) {
    failing.source ??= cause.source
    failing.observed += `. Likely cause: ${failing.source === cause.source ? cause.text : showCause(cause)}`
  }

  const told = [...expected, cause?.event, ...doubts.map(({ event }) => event)].filter(
    (event) => event !== undefined,
  )
  const warnings = [
    ...[...unused].map(({ reason }) => sentence(reason)),
    ...(await warningsOf(call, window, reading, judged, told)),
  ]
  return {
    verdict: failing ? 'fail' : failures.length ? 'unknown' : 'pass',
    ...(failures.length ? { failures } : {}),
    ...(warnings.length ? { warnings: [...new Set(warnings)] } : {}),
  }
}

/** Waits up to `timeoutMs` for one reading in which all checks hold. Events count from the window's start. */
export async function judge(
  call: SessionCall,
  checks: Check[],
  window: CheckWindow,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<Judgement> {
  const allowedMs = Math.max(0, Math.min(timeoutMs, call.deadline.remaining() - RESERVE_MS))
  const waiting = call.deadline.within(allowedMs)
  const read = await readUntilDecided(call, checks, window, waiting)
  const settled = read && { ...read, outcomes: await inspectAll(call, read.outcomes, waiting) }
  const outcome = { verdict: 'unknown', observed: 'the page kept navigating, and could not be read' } as const
  const judgement: Judgement = settled
    ? await conclude(call, checks, window, settled)
    : {
        verdict: 'unknown',
        failures: await Promise.all(checks.map((check) => failureOf(call, { check, outcome }))),
      }
  // In a person's tab, what happens next may be the person's doing.
  if (settled && judgement.verdict === 'pass' && call.session.leased)
    keepPasses(call.session, checks, window, settled)
  if (allowedMs === timeoutMs || judgement.verdict === 'pass') return judgement
  const cutShort = `The call's own time limit cut the wait to ${Math.round(allowedMs)} ms; assert again to wait longer.`
  const isFinal = settled?.outcomes.some(({ verdict, final }) => verdict === 'fail' && final)
  return isFinal
    ? judgement
    : { ...judgement, verdict: 'unknown', warnings: [...(judgement.warnings ?? []), cutShort] }
}
