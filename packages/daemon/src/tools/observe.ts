import { isSecretName, MASK, parseJson, ReticleError, type ToolInput, type ToolReply } from '@reticle/core'
import { parseBody } from '../session/json-match.js'
import { NO_SDK } from '../checks/kind.js'
import { Reading } from '../checks/reading.js'
import { windowSince } from '../checks/window.js'
import {
  showStored,
  PAGE_CONTENT,
  shorten,
  showConsole,
  showRequest,
  showSocketUrl,
  showUrl,
} from '../checks/wording.js'
import { DocumentReplaced } from '../session/driver.js'
import type { Lane, Logged } from '../session/event-log.js'
import { hasFailed, isDevChatter, isNotable } from '../session/event-rules.js'
import type { Session, SessionCall } from '../session/session.js'
import { locateStack } from '../source/locate.js'

type Input = ToolInput<'reticle_observe'>
type Section = Record<string, unknown>

const DEFAULT_LIMIT = 20
const MOST_LISTED = 200
/** Characters for the values of one list together, so the fewer entries there are, the more each shows. */
const VALUE_BUDGET = 6000
const ANSWER_MS = 10_000

/** The value itself while it is small; else the start of its JSON. */
function clipped(value: unknown, among: number): unknown {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '')
  const room = Math.max(80, Math.floor(VALUE_BUDGET / among))
  return text.length > room ? shorten(text, room) : value
}

/** The latest entries that pass the filter. It is tried on masked text, or it could be used to spell out a secret. */
function select<Entry>(
  { secrets }: Session,
  entries: Entry[],
  textOf: (entry: Entry) => string,
  input: Input,
): [Entry[], number] {
  const filter = input.filter?.toLowerCase()
  const matching = filter
    ? entries.filter((entry) => secrets.text(textOf(entry)).toLowerCase().includes(filter))
    : entries
  const shown = matching.slice(-Math.min(input.limit ?? DEFAULT_LIMIT, MOST_LISTED))
  return [shown, matching.length - shown.length]
}

function section(name: string, entries: unknown, omitted: number, dropped = 0): Section {
  return {
    [name]: entries,
    ...(omitted && { [`${name}Omitted`]: omitted }),
    ...(dropped && { [`${name}Dropped`]: dropped }),
  }
}

function requestDetails(session: Session, request: Logged<'request'>, among: number): Section {
  const bodyOf = (body: string | undefined, type: string | undefined): unknown =>
    body ? clipped(parseBody(body, type).value, among * 2) : undefined
  const { 'content-type': _type, ...headers } = request.headers ?? {}
  return {
    request: showRequest(session, request),
    ms: request.durationMs,
    redirectedTo: request.redirectedTo && showUrl(session, request.redirectedTo),
    fromServiceWorker: request.fromServiceWorker,
    headers: Object.keys(headers).length ? clipped(headers, among * 2) : undefined,
    body: bodyOf(request.requestBody, request.requestType),
    response: bodyOf(request.responseBody, request.responseType),
  }
}

function observeNetwork({ session }: SessionCall, cursor: number, input: Input): Section {
  const all = session.events.since(cursor, 'request').filter((request) => input.filter || isNotable(request))
  const textOf = (request: Logged<'request'>): string => `${showRequest(session, request)} ${request.url}`
  const [shown, omitted] = select(session, all, textOf, input)
  const entries = shown.map((request) =>
    input.what || hasFailed(request)
      ? requestDetails(session, request, shown.length)
      : showRequest(session, request),
  )
  const lanes: Lane[] = input.filter ? ['calls', 'files'] : ['calls']
  return section('network', entries, omitted, session.events.droppedSince(cursor, lanes))
}

async function observeConsole(
  { session, deadline }: SessionCall,
  cursor: number,
  input: Input,
): Promise<Section> {
  const all = session.events.since(cursor, 'console').filter((event) => input.filter || !isDevChatter(event))
  const textOf = (event: Logged<'console'>): string => `${event.level} ${showConsole(event, Infinity)}`
  const [shown, omitted] = select(session, all, textOf, input)
  const entries = shown.map(async (event) => {
    const source = await locateStack(session, event.stack, deadline, event.at)
    return showConsole(event, Math.max(160, VALUE_BUDGET / shown.length)) + (source ? ` (${source})` : '')
  })
  const dropped = session.events.droppedSince(cursor, ['errors', 'logs'])
  return section('console', await Promise.all(entries), omitted, dropped)
}

function observeSignals({ session }: SessionCall, cursor: number, input: Input): Section {
  const [shown, omitted] = select(session, session.events.since(cursor, 'signal'), ({ name }) => name, input)
  const entries = shown.map(({ name, data }) => ({
    name: shorten(name, 200),
    data: clipped(data, shown.length),
  }))
  return section('signals', entries, omitted, session.events.droppedSince(cursor, ['signals']))
}

function observeSockets({ session }: SessionCall, cursor: number, input: Input): Section {
  if (input.what && !session.driver.can.watchSockets)
    throw new ReticleError('NEEDS_LEASE', "A person's tab does not show what its sockets carry.")
  const all = session.events.since(cursor, 'socket')
  if (!input.what && !all.length) return {}
  const textOf = ({ what, url, event = '', data = '' }: Logged<'socket'>): string =>
    `${what} ${url} ${event} ${data}`
  const [shown, omitted] = select(session, all, textOf, input)
  const contentOf = ({ what, data, isBinary }: Logged<'socket'>): unknown => {
    if (what === 'opened' || what === 'closed') return true
    if (data === undefined) return '[Too long]'
    return isBinary ? '[Binary]' : clipped(parseJson(data) ?? data, shown.length)
  }
  const entries = shown.map((message) => ({
    url: showSocketUrl(session, message.url),
    event: message.event && shorten(message.event, 200),
    [message.what]: contentOf(message),
  }))
  return section('sockets', entries, omitted, session.events.droppedSince(cursor, ['sockets']))
}

/** Reads the page as it is. `ask` says what is wanted, and returns how to pick up the answer. */
async function readNow<Answer>(call: SessionCall, ask: (reading: Reading) => () => Answer): Promise<Answer> {
  const deadline = call.deadline.within(ANSWER_MS)
  while (!deadline.expired) {
    try {
      const reading = new Reading(call.session, 0, deadline)
      const answer = ask(reading)
      await reading.take({ since: call.session.work.now(), waitMs: 0 })
      call.requireScope()
      return answer()
    } catch (error) {
      if (!(error instanceof DocumentReplaced)) throw error
    }
  }
  throw new ReticleError('PAGE_UNRESPONSIVE', 'The page kept navigating, and could not be read.')
}

/** A filter such as `cart.items` picks a store and a path in it. */
async function observeState(call: SessionCall, _cursor: number, input: Input): Promise<Section> {
  const { session } = call
  const [main] = session.driver.frames()
  const { stores } = await readNow(call, (reading) => reading.ask(main, { kind: 'state' }))
  const owner = stores.find((store) => input.filter?.startsWith(`${store}.`))
  const [names, omitted] = owner ? [[owner], 0] : select(session, stores, String, input)
  const path = owner && input.filter?.slice(owner.length + 1)
  const findings = await readNow(call, (reading) => {
    const answers = names.map((store) => reading.ask(main, { kind: 'state', store, path }))
    return () => answers.map((answer) => answer())
  })
  const entries = findings.map(({ json, error }, index) => {
    const value = json === undefined ? (error ?? '[Missing]') : parseJson(json)
    const name = [names[index], path].filter(Boolean).join('.')
    return [name, isSecretName(name) ? MASK : clipped(value, names.length)]
  })
  const warnings = stores.length || session.sdk ? undefined : [`No store can be read: ${NO_SDK}.`]
  return { ...section('state', Object.fromEntries(entries), omitted), warnings }
}

async function observeStorage(call: SessionCall, _cursor: number, input: Input): Promise<Section> {
  const { session } = call
  const [main] = session.driver.frames()
  const areas = await readNow(call, (reading) => {
    const local = reading.ask(main, { kind: 'storage', area: 'local' })
    const perTab = reading.ask(main, { kind: 'storage', area: 'session' })
    const cookies = reading.askCookies()
    return () => ({
      local: local().entries,
      session: perTab().entries,
      cookie: cookies().map(({ name, value }): [string, string] => [name, value]),
    })
  })
  let omitted = 0
  const shownAreas = Object.entries(areas).map(([area, entries]) => {
    const [shown, left] = select(session, entries, ([key]) => key, input)
    omitted += left
    const values = shown.map(([key, value]) => [
      shorten(key, 200),
      clipped(showStored(key, value), shown.length * 3),
    ])
    return [area, Object.fromEntries(values)]
  })
  return section('storage', Object.fromEntries(shownAreas), omitted)
}

const OBSERVERS: Record<
  NonNullable<Input['what']>,
  (call: SessionCall, cursor: number, input: Input) => Section | Promise<Section>
> = {
  network: observeNetwork,
  console: observeConsole,
  signals: observeSignals,
  sockets: observeSockets,
  state: observeState,
  storage: observeStorage,
}

export async function observe(input: Input, call: SessionCall): Promise<ToolReply> {
  call.requireScope()
  const since = windowSince(call.session, input.since).cursor
  await call.session.bodies.arrived(call.deadline, !input.what || input.what === 'network')
  // Taken with the events themselves, before any await, so that going on from it neither skips nor repeats one.
  const { cursor } = call.session.events
  const wanted = input.what ? [input.what] : (['network', 'console', 'signals', 'sockets'] as const)
  const sections = await Promise.all(wanted.map(async (what) => OBSERVERS[what](call, since, input)))
  return { json: Object.assign({}, ...sections, { cursor, note: PAGE_CONTENT }) }
}
