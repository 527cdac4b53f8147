import { isRecord, parseUrl, type CheckOf } from '@reticle/core'
import type { Lane, Logged } from '../../session/event-log.js'
import { isDevRequest, isNotable } from '../../session/event-rules.js'
import { operationsOf } from '../../session/operations.js'
import type { Session } from '../../session/session.js'
import { matchesUrl } from '../../session/url-pattern.js'
import { bodyDifference } from '../../session/json-match.js'
import {
  countedClaim,
  droppedNote,
  judgeCount,
  quantified,
  type CheckKind,
  type Inquiry,
  type Outcome,
} from '../kind.js'
import { list, showBody, showDifference, showRequest, showUrl } from '../wording.js'

type NetCheck = CheckOf<'net'>
type Request = Logged<'request'>

/** How one request stands against some fields of the check. `pending` and `unread` leave it open. */
interface Standing {
  request: Request
  is: 'match' | 'other' | 'pending' | 'unread'
  note?: string
}

function isAddressed({ url, method }: NetCheck, request: Request): boolean {
  if (method && method.toUpperCase() !== request.method) return false
  return url ? matchesUrl(url, request.url) : !isDevRequest(request)
}

function asksOfAnswer({ status, response, errors }: NetCheck): boolean {
  return [status, response, errors].some((field) => field !== undefined)
}

/** The operations of a batch, where the check means one of them and not the request that carried them all. */
function meantBy(check: NetCheck, request: Request): Request[] {
  const namesOperation =
    check.request === undefined ? isRecord(check.response) : !Array.isArray(check.request)
  if (!namesOperation && isAddressed(check, request)) return [request]
  const operations = operationsOf(request)
  const isMeant = (operation: Request): boolean =>
    isAddressed(check, operation) && compareBody(operation, 'request', check.request).is !== 'other'
  return operations.some(isMeant) || !isAddressed(check, request) ? operations : [request]
}

function compareBody(request: Request, side: 'request' | 'response', expected: unknown): Standing {
  if (expected === undefined) return { request, is: 'match' }
  const body = request[`${side}Body`]
  if (body === undefined) return { request, is: 'unread', note: `its ${side} body could not be read` }
  const difference = bodyDifference(expected, body, request[`${side}Type`])
  if (!difference) return { request, is: 'match' }
  return { request, is: 'other', note: `${side} ${showDifference(difference, 'body')}` }
}

function compareAnswer(request: Request, check: NetCheck): Standing {
  const { state, status, responseBody, keepalive, bodyError } = request
  if (state === 'pending') return { request, is: 'pending' }
  // A beacon is sent to be forgotten, so that it was sent is all that its page knows too.
  if (keepalive && state === 'finished' && status === undefined)
    return { request, is: asksOfAnswer(check) ? 'unread' : 'match' }
  const isRight =
    status !== undefined &&
    (check.status ? status === check.status : check.absent || check.errors || status < 400)
  if (!isRight || state === 'failed')
    return {
      request,
      is: 'other',
      note: bodyError ? undefined : responseBody && `answering ${showBody(responseBody)}`,
    }
  if (check.errors !== undefined && check.errors !== (bodyError !== undefined))
    return { request, is: 'other' }
  if (check.errors === false && responseBody === undefined) return compareBody(request, 'response', '')
  return compareBody(request, 'response', check.response)
}

function show(session: Session, standings: Standing[]): string {
  return list(
    standings.map(({ request, note }) => showRequest(session, request) + (note ? ` (${note})` : '')),
    4,
  )
}

/** What came closest: the right address with the wrong payload, the right path, the right method, or anything. */
function nearest(session: Session, check: NetCheck, all: Request[], addressed: Standing[]): string {
  const notable = all.filter(isNotable)
  const stem = (check.url ?? '').replace(/[?*].*/, '')
  const near = [
    notable.filter(({ url }) => stem && parseUrl(url)?.pathname.startsWith(stem)),
    notable.filter(({ method }) => method === check.method?.toUpperCase()),
    notable,
  ].find((requests) => requests.length)
  const standings = addressed.length
    ? addressed
    : near?.map((request): Standing => ({ request, is: 'other' }))
  return standings ? `none; there was ${show(session, standings)}` : 'no request was made'
}

function lanesOf({ url = '*', method = 'GET' }: NetCheck): Lane[] {
  return method.toUpperCase() === 'GET' && /[*.]/.test(url) ? ['calls', 'files'] : ['calls']
}

/** Why a request that passes may not have done what the check takes it for. */
function cautionOf(session: Session, check: NetCheck, request: Request, whole: Request): string | undefined {
  const shown = showRequest(session, request)
  if (request.status === undefined) return `${shown}: its page had gone by then.`
  if (request !== whole && request.responseBody === undefined)
    return `Its own answer is not known, since it was in a batch: ${showRequest(session, whole)}.`
  if (request.bodyError !== undefined && !check.errors && check.response === undefined)
    return `${shown}. To fail on such an answer, add "errors": false.`
  // A call that lands on a sign-in page gets a status below 400 all the same.
  if (request.resource === 'api' && request.redirectedTo && !check.status)
    return `${shown} redirects to ${showUrl(session, request.redirectedTo)}.`
  return undefined
}

function judge(check: NetCheck, inquiry: Inquiry): Outcome {
  const { session, cursor } = inquiry
  const all = session.events.since(cursor, 'request')
  const isAbsence = countedClaim(check) === 'absence'
  // A GET that the app gave up, as React's strict mode makes it do, and a poll's latest round say nothing either way.
  const isMoot = (request: Request): boolean =>
    (request.state === 'cancelled' && request.method === 'GET') ||
    (request.state === 'pending' &&
      check.count === undefined &&
      Boolean(inquiry.originOf(request)?.background))
  const wholes = new Map(
    all
      .filter((request) => isAbsence || !isMoot(request))
      .flatMap((whole) => meantBy(check, whole).map((meant) => [meant, whole] as const)),
  )
  const wholeOf = (request: Request): Request => wholes.get(request) ?? request
  const addressed = [...wholes.keys()]
    .filter((request) => isAddressed(check, request))
    .map((request) => compareBody(request, 'request', check.request))
  const answerSelects = isAbsence && asksOfAnswer(check)
  const sifted = addressed.map((standing) =>
    answerSelects && standing.is === 'match'
      ? compareAnswer(standing.request, { ...check, absent: true })
      : standing,
  )
  const selected = sifted.filter(({ is }) => is === 'match')
  const meant = selected.map(({ request }) => request)
  const answers = isAbsence ? selected : meant.map((request) => compareAnswer(request, check))

  const isPoll = ({ is, request }: Standing): boolean =>
    is === 'pending' && !!inquiry.originOf(wholeOf(request))?.background
  const undecided = sifted.filter((standing) => /pending|unread/.test(standing.is) && !isPoll(standing))
  const gap =
    droppedNote(session.events.droppedSince(cursor, lanesOf(check)), 'requests') ??
    (undecided.length ? `there is no telling of ${show(session, undecided)}` : undefined)
  const observed = selected.length
    ? `${selected.length > 1 ? `${selected.length} requests: ` : ''}${show(session, answers)}`
    : nearest(
        session,
        check,
        all,
        sifted.filter(({ is }) => is === 'other'),
      )

  // What was sent on the way out cannot undo a request that was seen.
  const left = session.exits.unreportedSince(cursor)
  const unseen = left && `what ${left} sent as the tab left it for another origin is not seen`
  const counted = judgeCount(check, selected.length, observed, gap ?? unseen)
  const wrong = answers.find(({ is }) => is === 'other')
  const culprit = wrong?.request ?? meant.at(-1) ?? addressed[0]?.request
  const events = [...new Set(meant.map(wholeOf))]
  const outcome = { ...counted, events, stack: culprit && inquiry.originOf(wholeOf(culprit))?.stack }
  if (wrong) return { ...outcome, verdict: 'fail', observed, final: true }
  if (counted.verdict !== 'pass') return outcome
  if (answers.some(({ is }) => is === 'pending')) return { ...outcome, verdict: 'fail' }
  if (answers.some(({ is }) => is === 'unread')) return { ...outcome, verdict: 'unknown' }
  if (gap) return { ...outcome, verdict: 'unknown', observed: `${observed}, but ${gap}` }
  return {
    ...outcome,
    warning: meant.map((request) => cautionOf(session, check, request, wholeOf(request))).find(Boolean),
  }
}

export const netCheck: CheckKind<NetCheck> = {
  evidence: 'traffic',
  expected(check) {
    const { method, url = 'request', request, status, response, errors } = check
    const sending = request !== undefined && `sending ${JSON.stringify(request)}`
    const answering = response !== undefined && `answering ${JSON.stringify(response)}`
    const result = status ?? (countedClaim(check) === 'absence' || errors ? undefined : 'succeeding')
    const erring = errors !== undefined && (errors ? 'with errors' : 'with no errors')
    return quantified(
      check,
      [method?.toUpperCase(), url, sending, result, answering, erring].filter(Boolean).join(' '),
    )
  },
  claim: countedClaim,
  prepare: (check, inquiry) => () => judge(check, inquiry),
}
