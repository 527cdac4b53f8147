import { errorReply, type FlowStep, type ToolInput, type ToolReply } from '@reticle/core'
import { hasClosedItself } from '../actions/perform.js'
import { withOwnPage, withSession } from '../calls/call.js'
import { VerdictChange, type ChangeNote } from '../calls/verdict-change.js'
import type { AppChange } from '../change/changes.js'
import { effectsSince } from '../checks/effects.js'
import { windowSince } from '../checks/window.js'
import { PAGE_CONTENT } from '../checks/wording.js'
import { runAndRecord } from '../flows/recording.js'
import { changeSince, snapshot, type OutlineChange } from '../look/outline-change.js'
import { isDevRequest } from '../session/event-rules.js'
import { takeWarnings, type Session, type SessionCall } from '../session/session.js'
import { whyStuck } from '../steps/failure.js'
import type { RunOptions, RunResult } from '../steps/runner.js'
import { outlineOf } from './acquire.js'
import type { ToolCall } from './services.js'

/** Kept back from the steps, for saying what was done. */
const REPLY_MS = 1500
const QUOTED_EFFECTS = ['text', 'errors', 'dialogs', 'overlay', 'users']

/** What these change lies in styles or in the window, where no outline or markup shows it. */
const UNSEEN_IN_MARKUP: ReadonlySet<string> = new Set(['hover', 'viewport', 'emulate'])
const NOT_COMPARED: OutlineChange = { looksTheSame: false }

type Acted = RunResult & { effects: object }

async function act(whole: SessionCall, steps: FlowStep[], options: RunOptions): Promise<Acted> {
  const { controls } = whole.session.driver
  const call = { ...whole, deadline: whole.deadline.within(whole.deadline.remaining() - REPLY_MS) }
  try {
    const run = await runAndRecord(call, steps, options)
    const { failure, judgement } = run
    if (failure?.error.code === 'INTERNAL') throw failure.error
    const after = failure ? { waitMs: 0 } : { verdict: judgement?.verdict }
    const { warning, ...effects }: Record<string, unknown> = hasClosedItself(call)
      ? { closed: true }
      : await effectsSince(whole, run.act, after)
    // Checks that came last have seen the same page, and have said what there is to say.
    const unasked = typeof warning === 'string' && !run.steps.at(-1)?.judgement ? [warning] : []
    const stuck = 'unread' in effects && !judgement && !failure ? await whyStuck(call) : undefined
    const users = await Promise.all(
      [...run.userActs].map(async ([tab, began]) => ({
        as: tab.user,
        sessionId: tab.id,
        profile: tab.profile,
        ...(await effectsSince(whole.on(tab), began, after)),
      })),
    )
    return {
      ...run,
      effects: users.length ? { ...effects, users } : effects,
      failure: stuck ? { verdict: 'fail', error: stuck } : failure,
      warnings: [...new Set([...run.warnings, ...unasked, ...takeWarnings(whole.session)])],
    }
  } finally {
    for (const { driver } of [whole.session, ...whole.session.users.values()])
      driver.controls.answerDialogs(undefined)
    controls.showStep?.(undefined)
  }
}

function madeRequest({ events }: Session, { act }: Acted): boolean {
  return events.since(act.acted.cursor, 'request').some((request) => !isDevRequest(request))
}

/** `given` counts the steps without the call's own checks. */
function replyTo(
  steps: FlowStep[],
  given: number,
  acted: Acted,
  { session }: SessionCall,
  text?: string,
): ToolReply {
  const { stoppedAt = -1, failure, judgement, effects, warnings } = acted
  const done = acted.steps.filter(({ outcome, judgement }, index) => outcome ?? (index < given && judgement))
  const values = acted.steps.flatMap(({ outcome }, index) =>
    outcome && steps[index]?.action === 'evaluate' ? [outcome.value] : [],
  )

  const quotesPage =
    text || values.length > 0 || judgement?.failures || QUOTED_EFFECTS.some((name) => name in effects)
  const report = {
    done: done.length,
    step: stoppedAt >= 0 && stoppedAt < given ? stoppedAt : undefined,
    input: session.driver.input,
    value: values.at(-1),
    values: values.length > 1 ? values : undefined,
    effects,
    cursor: session.events.cursor,
    ...(failure ? {} : judgement),
    warnings: warnings.length ? warnings : undefined,
    note: quotesPage ? PAGE_CONTENT : undefined,
  }
  if (failure) return { ...errorReply(failure.error, { ok: false, ...report }), text }
  return { json: { ok: (judgement?.verdict ?? 'pass') === 'pass', ...report }, text }
}

export function withWarnings(reply: ToolReply, more: string[]): ToolReply {
  const warnings = [reply.json.warnings ?? [], more].flat()
  return warnings.length ? { ...reply, json: { ...reply.json, warnings } } : reply
}

/** The call's checks, and those of each `assert` among its steps, count from its start. */
export function stepsOf({ steps = [], expect }: ToolInput<'reticle_act'>): FlowStep[] {
  const all = expect ? [...steps, { action: 'assert', expect } as const] : steps
  return all.map((step) => (step.action === 'assert' ? { ...step, from: 0 } : step))
}

/** Tells the agent, and the history. */
function withChange(reply: ToolReply, note: ChangeNote, session: Session, call: ToolCall): ToolReply {
  call.services.activity.amend(session, note)
  return withWarnings({ ...reply, json: { ...reply.json, change: note.change } }, note.warnings)
}

/** Scope is checked step by step, so that a tab which has strayed can come back. `change` is given if it has been read. */
export async function actOn(
  sessionId: string,
  input: ToolInput<'reticle_act'>,
  call: ToolCall,
  change?: Promise<AppChange>,
): Promise<ToolReply> {
  const { timeoutMs } = input
  const steps = stepsOf(input)
  const isNewTab = input.sessionId === undefined
  const hasChecks = steps.some((step) => step.expect)
  let showsAll = false
  let shownId = sessionId
  const reply = await withSession(call, sessionId, async (onTab) => {
    call.services.leases.ticketOf(onTab.session)?.claim.occupant?.code?.noteSteps()
    const traced = hasChecks
      ? new VerdictChange(call.services, onTab.session, change ?? input.base)
      : undefined
    // The outline is that of whoever has the last step. On a page that the agent has not seen, all is new.
    const user = input.steps?.at(-1)?.as
    const seen = isNewTab ? undefined : user === undefined ? onTab.session : onTab.session.users.get(user)
    showsAll = input.outline ?? (!seen && !hasChecks)
    const before = hasChecks || showsAll || !seen ? undefined : await snapshot(onTab.on(seen))
    const acted = await call.services.activity.record(onTab, steps, (onStep) =>
      act(onTab, steps, {
        timeoutMs,
        isLast: isNewTab && !input.keep,
        onStep,
        beforeUnchecked: traced?.beforeUnchecked(onTab.deadline),
      }),
    )
    shownId = (onTab.session.users.get(user ?? '') ?? onTab.session).id
    const isReadable = !('unread' in acted.effects || 'closed' in acted.effects)
    const { text, looksTheSame } =
      before && seen && isReadable && acted.steps[0]?.outcome
        ? await changeSince(onTab.on(seen), before)
        : NOT_COMPARED
    const isQuiet = !acted.failure && !Object.keys(acted.effects).length && !madeRequest(onTab.session, acted)
    const isUnchanged = looksTheSame && isQuiet && !steps.some(({ action }) => UNSEEN_IN_MARKUP.has(action))
    const effects = isUnchanged ? { unchanged: true } : acted.effects
    const told = replyTo(steps, input.steps?.length ?? 0, { ...acted, effects }, onTab, text)
    const verdict = (acted.failure ?? acted.judgement)?.verdict
    if (!verdict) return told
    // A step can fail in an act that has no checks.
    const noting = traced ?? new VerdictChange(call.services, onTab.session, change ?? input.base)
    return withChange(told, await noting.note(verdict, onTab.deadline), onTab.session, call)
  })
  if (!showsAll) return reply
  const { text, warning } = await outlineOf(shownId, { ...call })
  return withWarnings(
    { ...reply, json: { ...reply.json, note: PAGE_CONTENT }, text },
    warning ? [warning] : [],
  )
}

export function handleAssert(input: ToolInput<'reticle_assert'>, call: ToolCall): Promise<ToolReply> {
  const { sessionId, checks, since: cursor, timeoutMs } = input
  const steps: FlowStep[] = [{ action: 'assert', expect: checks }]
  return withOwnPage(call, sessionId, async (onTab) => {
    const traced = new VerdictChange(call.services, onTab.session, input.base)
    const since = windowSince(onTab.session, cursor)
    const { judgement, failure } = await call.services.activity.record(onTab, steps, (onStep) =>
      runAndRecord(onTab, steps, { timeoutMs, since, cursor, onStep }),
    )
    if (failure) throw failure.error
    const json = { ...judgement, note: judgement?.failures && PAGE_CONTENT }
    const note = await traced.note(judgement?.verdict ?? 'unknown', onTab.deadline)
    return withChange({ json }, note, onTab.session, call)
  })
}
