import { isRecord, parseJson, ReticleError, type CheckOf } from '@reticle/core'
import type { Logged } from '../../session/event-log.js'
import { isDevRequest } from '../../session/event-rules.js'
import type { Session } from '../../session/session.js'
import { matchesUrl } from '../../session/url-pattern.js'
import { differenceOf, readingsOf, type Difference } from '../../session/json-match.js'
import { countedClaim, droppedNote, judgeCount, quantified, type CheckKind, type Outcome } from '../kind.js'
import { list, showBody, showDifference, showSocketUrl } from '../wording.js'

type SocketCheck = CheckOf<'socket'>
type Message = Logged<'socket'>
type Way = 'sent' | 'received'

/** Socket.IO puts a packet's type, namespace and number before its JSON. */
const PACKET_PREFIX = /^\d+(\/[^,]*,\d*)?(?=[[{])/
/** SignalR ends each of a frame's messages with this. */
const RECORD_SEPARATOR = '\u001e'
const NEAREST_AMONG = 20

interface Parsed {
  values: unknown[]
  /** It holds a `{` that gave no object, as a frame of STOMP, SockJS or NDJSON does. */
  hidesJson: boolean
}

const parsed = new WeakMap<Message, Parsed>()
const readings = new WeakMap<Message, string[]>()

/** Socket.IO and Phoenix send a list, with the app's own object among its items. */
function parseRecord(record: string): Parsed {
  const value = parseJson(record.replace(PACKET_PREFIX, ''))
  const values = Array.isArray(value) ? [value, ...value] : value === undefined ? [] : [value]
  return { values, hidesJson: record.includes('{') && !values.some(isRecord) }
}

function jsonOf(message: Message): Parsed {
  const known = parsed.get(message)
  if (known) return known
  const records = (message.data ?? '').split(RECORD_SEPARATOR).map(parseRecord)
  const json = {
    values: records.flatMap(({ values }) => values),
    hidesJson: records.some(({ hidesJson }) => hidesJson),
  }
  parsed.set(message, json)
  return json
}

function textsOf(message: Message): string[] {
  const texts = readings.get(message) ?? readingsOf(message.data ?? '')
  readings.set(message, texts)
  return texts
}

function isUnread(message: Message, expected: unknown): boolean {
  if (message.data === undefined || message.isBinary) return true
  return typeof expected === 'object' && jsonOf(message).hidesJson
}

/** Where each of its values differs; none if one of them matches. */
function missesOf(message: Message, expected: unknown): Difference[] | undefined {
  if (expected === undefined) return undefined
  if (typeof expected === 'string')
    return [...textsOf(message), message.event].some((text) => text?.includes(expected)) ? undefined : []
  const differences = jsonOf(message).values.map((value) => differenceOf(expected, value, { partial: true }))
  return differences.includes(undefined) ? undefined : differences.filter((miss) => miss !== undefined)
}

function isAt(pattern: string | undefined, url: string): boolean {
  const asHttp = (address: string): string => address.replace(/^ws(?=s?:)/, 'http')
  return pattern === undefined || matchesUrl(asHttp(pattern), asHttp(url))
}

function show(session: Session, message: Message, misses: Difference[] = []): string {
  const { what, url, event, data, isBinary } = message
  const content = data === undefined ? 'a long message' : isBinary ? 'binary data' : showBody(data)
  const miss = misses.find(({ path, found }) => path.length && found !== undefined)
  const name = event === undefined ? '' : `${showBody(event)} `
  return `${what} ${name}${content} on ${showSocketUrl(session, url)}${miss ? ` (${showDifference(miss)})` : ''}`
}

/** A stream of events that was read in a worker, through XHR or as one text, where its events are not seen. */
function unseenStream(session: Session, check: SocketCheck, cursor: number): string | undefined {
  const unseen = session.events
    .since(0, 'request')
    .find(
      (request) =>
        request.responseType?.includes('text/event-stream') &&
        (request.seq > cursor || request.state === 'answered') &&
        !session.seenStreams.has(request.url) &&
        !isDevRequest(request) &&
        isAt(check.url, request.url),
    )
  return unseen && `the events of ${showSocketUrl(session, unseen.url)} are not read where they can be seen`
}

/** With no `way`, a message in either direction counts. */
function judgeWay(session: Session, check: SocketCheck, cursor: number, way?: Way): Outcome {
  const expected = way && check[way]
  const all = session.events
    .since(cursor, 'socket')
    .filter(({ what }) => what === 'sent' || what === 'received')
  const there = all.filter(({ url }) => isAt(check.url, url))
  const candidates = there.filter(({ what }) => !way || what === way)
  const events = candidates.filter((message) => !missesOf(message, expected))

  const unread = candidates.find((message) => isUnread(message, expected) && missesOf(message, expected))
  const gap =
    droppedNote(session.events.droppedSince(cursor, ['sockets']), 'socket messages') ??
    (unread && `a message could not be read: ${show(session, unread)}`) ??
    // A socket that is seen at the check's address is the one that it means.
    (session.hasUnseenWorker && !(check.url && there.length)
      ? 'the sockets of a shared worker or a service worker, and those that MSW stands in for, are not seen'
      : undefined) ??
    (way === 'sent' ? undefined : unseenStream(session, check, cursor))

  const near = [candidates, there, all].find(({ length }) => length)?.slice(-NEAREST_AMONG) ?? []
  const shown = list(
    (events.length ? events : near.reverse()).map((message) =>
      show(session, message, missesOf(message, expected)),
    ),
  )
  const observed = events.length
    ? `${events.length}: ${shown}`
    : `none${way ? ` ${way}` : ''}${shown && `; the page ${shown}`}`
  return { ...judgeCount(check, events.length, observed, gap), events }
}

function waysOf(check: SocketCheck): (Way | undefined)[] {
  const ways = (['sent', 'received'] as const).filter((way) => check[way] !== undefined)
  return ways.length ? ways : [undefined]
}

export const socketCheck: CheckKind<SocketCheck> = {
  evidence: 'traffic',
  expected(check) {
    const messages = waysOf(check).map((way) =>
      quantified(check, `socket message${way ? ` ${way} with ${JSON.stringify(check[way])}` : ''}`),
    )
    return `${messages.join(' and ')}${check.url ? ` on ${check.url}` : ''}`
  },
  claim: countedClaim,
  prepare(check, { session, cursor }) {
    if (!session.driver.can.watchSockets)
      throw new ReticleError('NEEDS_LEASE', "A person's tab does not show what its sockets carry.")
    session.events.wakesOnSockets = true
    return () => {
      const outcomes = waysOf(check).map((way) => judgeWay(session, check, cursor, way))
      const having = (verdict: Outcome['verdict']): Outcome[] =>
        outcomes.filter((each) => each.verdict === verdict)
      const deciding = [having('fail'), having('unknown')].find(({ length }) => length) ?? outcomes
      return {
        verdict: deciding[0]?.verdict ?? 'unknown',
        observed: deciding.map(({ observed }) => observed).join('; '),
        final: outcomes.some(({ final }) => final),
        events: outcomes.flatMap(({ events = [] }) => events),
      }
    }
  },
}
