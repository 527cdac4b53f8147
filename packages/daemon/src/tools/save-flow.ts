import { FLOW_VERSION, ReticleError, type Flow, type FlowStep, type ToolInput } from '@reticle/core'
import { withSession, type Call } from '../calls/call.js'
import { parseBody } from '../session/json-match.js'
import { DEFAULT_TIMEOUT_MS } from '../checks/judge.js'
import { claimOf } from '../checks/table.js'
import { quote, withoutSecrets } from '../checks/wording.js'
import { writeFlow } from '../flows/flow-files.js'
import { pathOf, toPortableFlow } from '../flows/portable.js'
import { hasChecks, NO_CHECKS } from '../flows/run-job.js'
import { scopeOf } from '../scope/scope.js'
import type { Journal, LeftOut } from '../session/journal.js'
import { hasPlaceholder, UNIQUE, variablesIn } from '../session/placeholders.js'
import type { Session } from '../session/session.js'

type SaveInput = Extract<ToolInput<'reticle_flow'>, { action: 'save' }>

type SavedFlow = {
  saved: true
  file: string
  replaced?: boolean
  steps: number
  checks: number
  vars?: string[]
  leftOut?: LeftOut[]
  warnings?: string[]
}

function requireSteps(session: Session, { spoiled, entries }: Journal): void {
  if (spoiled) {
    const message = `No flow can be saved from ${session.id}, because ${spoiled}.`
    throw new ReticleError('LIMIT_EXCEEDED', message, 'Drive just this flow on a new lease.')
  }
  if (entries.length) return
  const message = `${session.id} has performed no step and passed no check.`
  throw new ReticleError('INVALID_ARGUMENT', message, 'Drive the flow with reticle_act, then save it.')
}

/** A check that never got its turn and passed on the next try is in the flow, so it was not left out. */
function leftOutOf({ entries, leftOut }: Journal): LeftOut[] {
  const kept = new Set(entries.flatMap(({ step }) => step.expect ?? []).map((check) => JSON.stringify(check)))
  return leftOut.filter(({ check, why }) => why !== 'not judged' || !kept.has(JSON.stringify(check)))
}

/** Text that was typed, sent to the server and then looked for. Next time it is there before anything is typed. */
function reusedText({ steps }: Flow, { events, journal }: Session): string | undefined {
  const typed = (step: FlowStep): string =>
    step.action === 'fill' || step.action === 'type' ? step.value : ''
  const passwords = journal.entries.flatMap(({ step, isPassword }) => (isPassword && typed(step)) || [])
  const sent = events
    .since(0, 'request')
    .map(({ requestBody = '', requestType }) => JSON.stringify(parseBody(requestBody, requestType).value))
    .map((body) => body.replaceAll('\\', ''))
    // Who signs in is the same on every run.
    .filter((body) => !passwords.some((password) => body.includes(password)))
  const sought = steps
    .flatMap(({ expect = [] }) => expect)
    .filter((check) => (check.kind === 'text' || check.kind === 'element') && claimOf(check) !== 'absence')
    .map((check) => JSON.stringify({ ...check, value: undefined }))
    .filter((check) => !check.includes(UNIQUE))
  return steps
    .map(typed)
    .find(
      (text) =>
        /\p{L}{2}/u.test(text) &&
        !hasPlaceholder(text) &&
        sent.some((body) => body.includes(text)) &&
        sought.some((check) => check.includes(text)),
    )
}

function warningsOf(flow: Flow, session: Session, unset: string[]): string[] {
  const usedPopup =
    session.usedClosedPopup || session.popups.some((popup) => popup.journal.entries.length > 0)
  const reused = reusedText(flow, session)
  return [
    ...(hasChecks(flow) ? [] : [NO_CHECKS]),
    ...(reused
      ? [
          `If the app keeps ${quote(reused, 60)}, the next run finds it whether its steps work or not. Add ${UNIQUE} to that text in the step and its checks.`,
        ]
      : []),
    ...(usedPopup
      ? ['What was done in a popup is not in the flow. For a sign-in there, use a profile.']
      : []),
    ...[...session.users]
      .filter(([, user]) => user.journal.entries.length > 0)
      .map(
        ([name, { id }]) =>
          `What was done or checked with the sessionId ${id} is not in the flow. Give those steps "as": "${name}".`,
      ),
    ...(unset.length
      ? [`To run it, give "vars" or set ${unset.map((name) => `RETICLE_VAR_${name}`).join(', ')}.`]
      : []),
  ]
}

export function saveFlow({ sessionId, name, project }: SaveInput, call: Call): Promise<SavedFlow> {
  const { services, caller } = call
  return withSession(call, sessionId, async ({ session, vars }) => {
    const ticket = services.leases.ticketOf(session)
    const lease = ticket?.claim.occupant
    if (!ticket || !lease) {
      throw new ReticleError(
        'NEEDS_LEASE',
        "A person's tab has no known start that a flow could replay from.",
      )
    }
    if (session.opener) {
      throw new ReticleError(
        'INVALID_ARGUMENT',
        `${session.id} is ${session.user ? "another user's tab" : 'a popup'}.`,
        `Save ${session.opener.id}.`,
      )
    }
    const { journal } = session
    requireSteps(session, journal)

    const { startUrl } = lease
    const { profile, viewport, emulate } = ticket.request
    const app = services.apps
      .at(startUrl)
      .find((known) => !known.byPage && known.folder === lease.app?.folder)
    const scope = project === undefined ? ticket.request.scope : scopeOf(caller, project, services.apps)
    // With no announced app a path would lead nowhere, so the server stays in the first URL.
    const url = app ? pathOf(startUrl) : startUrl.href
    const timeoutMs = journal.timeoutMs > DEFAULT_TIMEOUT_MS ? journal.timeoutMs : undefined
    const { flow, conceal } = toPortableFlow(
      { version: FLOW_VERSION, name, url, profile, viewport, emulate, timeoutMs },
      {
        entries: journal.entries,
        unique: session.unique,
        vars,
        startUrl,
        appFolder: app?.folder,
        checkout: app?.checkout,
      },
    )
    const { file, replaced } = writeFlow(app?.folder ?? scope.folders[0] ?? '.', name, flow)

    const needed = variablesIn(flow)
    const leftOut = leftOutOf(journal).map(({ check, why }) => ({
      check: withoutSecrets(conceal(check)),
      why,
    }))
    const warnings = warningsOf(
      flow,
      session,
      needed.filter((variable) => !Object.hasOwn(vars, variable)),
    )
    const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length ? list : undefined)
    return {
      saved: true,
      file,
      replaced: replaced || undefined,
      steps: flow.steps.length,
      checks: flow.steps.flatMap((step) => step.expect ?? []).length,
      vars: unlessEmpty(needed),
      leftOut: unlessEmpty(leftOut),
      warnings: unlessEmpty(warnings),
    }
  })
}
