import { parseUrl, type CheckOf } from '@reticle/core'
import type { Lane, Logged } from '../../session/event-log.js'
import { isDevRequest, isNotable } from '../../session/event-rules.js'
import type { Session } from '../../session/session.js'
import { matchesUrl } from '../../session/url-pattern.js'
import { bodyDifference } from '../json-match.js'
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

function compareBody(request: Request, side: 'request' | 'response', expected: unknown): Standing {
  if (expected === undefined) return { request, is: 'match' }
  const body = request[`${side}Body`]
  if (body === undefined) return { request, is: 'unread', note: `its ${side} body could not be read` }
  const difference = bodyDifference(expected, body, request[`${side}Type`])
  if (!difference) return { request, is: 'match' }
  return { request, is: 'other', note: `${side} ${showDifference(difference, 'body')}` }
}

function compareAnswer(request: Request, check: NetCheck): Standing {
  const { state, status, responseBody } = request
  if (state === 'pending') return { request, is: 'pending' }
  const isRight =
    status !== undefined && (check.status ? status === check.status : check.absent || status < 400)
  if (isRight && state !== 'failed') return compareBody(request, 'response', check.response)
  return { request, is: 'other', note: responseBody && `answering ${showBody(responseBody)}` }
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
  const addressed = all
    .filter((request) => isAddressed(check, request) && (isAbsence || !isMoot(request)))
    .map((request) => compareBody(request, 'request', check.request))
  const answerSelects = isAbsence && (check.status !== undefined || check.response !== undefined)
  const sifted = addressed.map((standing) =>
    answerSelects && standing.is === 'match'
      ? compareAnswer(standing.request, { ...check, absent: true })
      : standing,
  )
  const selected = sifted.filter(({ is }) => is === 'match')
  const events = selected.map(({ request }) => request)
  const answers = isAbsence ? selected : events.map((request) => compareAnswer(request, check))

  const isPoll = ({ is, request }: Standing): boolean =>
    is === 'pending' && !!inquiry.originOf(request)?.background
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

  const counted = judgeCount(check, selected.length, observed, gap)
  const wrong = answers.find(({ is }) => is === 'other')
  const culprit = wrong?.request ?? events.at(-1) ?? addressed[0]?.request
  const outcome = { ...counted, events, stack: culprit && inquiry.originOf(culprit)?.stack }
  if (wrong) return { ...outcome, verdict: 'fail', observed, final: true }
  if (counted.verdict !== 'pass') return outcome
  if (answers.some(({ is }) => is === 'pending')) return { ...outcome, verdict: 'fail' }
  if (answers.some(({ is }) => is === 'unread')) return { ...outcome, verdict: 'unknown' }
  if (gap) return { ...outcome, verdict: 'unknown', observed: `${observed}, but ${gap}` }
  // A call that lands on a sign-in page gets a status below 400 all the same.
  const detour = events.find(
    ({ resource, redirectedTo }) => resource === 'api' && redirectedTo && !check.status,
  )
  const warning =
    detour && `${showRequest(session, detour)} redirects to ${showUrl(session, detour.redirectedTo ?? '')}.`
  return { ...outcome, warning }
}

export const netCheck: CheckKind<NetCheck> = {
  evidence: 'traffic',
  expected(check) {
    const { method, url = 'request', request, status, response } = check
    const sending = request !== undefined && `sending ${JSON.stringify(request)}`
    const answering = response !== undefined && `answering ${JSON.stringify(response)}`
    const result = status ?? (countedClaim(check) === 'absence' ? undefined : 'succeeding')
    return quantified(
      check,
      [method?.toUpperCase(), url, sending, result, answering].filter(Boolean).join(' '),
    )
  },
  claim: countedClaim,
  prepare: (check, inquiry) => () => judge(check, inquiry),
}
