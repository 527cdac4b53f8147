import { SERVER_LOG_HEADER, type EventOf } from '@reticle/core'
import type { BrowserContext, Frame, Page, Request, Response } from 'playwright-core'
import { forgetRequest } from '../../browser/playwright-internals.js'
import { LONGEST_BODY, type Logged } from '../../session/event-log.js'
import { abandoned, isOpen } from '../../session/event-rules.js'
import { withoutStamp } from '../../session/lease-stamp.js'
import type { Session } from '../../session/session.js'
import type { PageWrites } from './page-writes.js'
import { PassedOnRequests } from './service-worker-requests.js'

const RESOURCES: Record<string, EventOf<'request'>['resource']> = {
  document: 'document',
  fetch: 'api',
  xhr: 'api',
  ping: 'api',
  script: 'code',
  stylesheet: 'code',
  eventsource: 'stream',
  websocket: 'stream',
  media: 'stream',
}
const BROWSER_HEADER =
  /^(sec-|accept|user-agent|referer|origin|host|connection|content-length|upgrade-insecure|cookie$|priority)/

const TEXTUAL = /^$|json|text\/(?!event-stream)|xml|urlencoded|javascript/

/** How many ended requests for files stay in Playwright, where the bodies of some are read later. */
const FILES_KEPT = 2000

interface Watched {
  session: Session
  entry: Logged<'request'>
  frame?: Frame
}

/** A service worker's request has no frame, and neither has a popup's first one yet. */
function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame()
  } catch {
    return undefined
  }
}

function describe(request: Request): EventOf<'request'> {
  const resource = RESOURCES[request.resourceType()] ?? (request.method() === 'GET' ? 'asset' : 'api')
  const url = withoutStamp(request.url()).replace(/#.*/, '')
  const event = { type: 'request', method: request.method(), url, resource, state: 'pending' } as const
  if (resource === 'code' || resource === 'asset') return { ...event, requestBody: '' }
  const headers = Object.entries(request.headers()).filter(([name]) => !BROWSER_HEADER.test(name))
  const requestType = request.headers()['content-type']
  // Chromium does not hand over a body that holds a file or a blob, which then looks like no body at all.
  const mayHaveBody = resource === 'api' ? !/^(GET|HEAD)$/.test(event.method) : requestType !== undefined
  const requestBody = request.postData() ?? (mayHaveBody ? undefined : '')
  const keepalive = request.resourceType() === 'ping' || undefined
  return { ...event, headers: Object.fromEntries(headers), requestType, requestBody, keepalive }
}

function isRedirect(response: Response | undefined): boolean {
  return response?.headers().location !== undefined && Math.floor(response.status() / 100) === 3
}

function isBodyKept({ resource }: Logged<'request'>, response: Response): boolean {
  const { 'content-type': type = '', 'content-length': length } = response.headers()
  return resource === 'api' && TEXTUAL.test(type) && !(Number(length) > LONGEST_BODY)
}

function isAttachment(response: Response): boolean {
  const { 'content-disposition': disposition = '', 'content-type': type = '' } = response.headers()
  return (
    response.status() === 200 && (/^\s*attachment/i.test(disposition) || /octet-stream|zip|csv/.test(type))
  )
}

/** Called as soon as the request has ended, because the browser forgets a body when the page navigates. */
async function fetchBody({ session, entry }: Watched, response: Response): Promise<void> {
  session.updateRequest(entry, { responseBody: await response.text().catch(() => undefined) })
}

export function watchNetwork(
  context: BrowserContext,
  writes: PageWrites,
  sessionOf: (page: Page | undefined) => Session,
): void {
  const open = new Map<Request, Watched>()
  const passedOn = new PassedOnRequests()
  const responses = new WeakMap<Request, Response>()

  const files: Request[] = []

  function release(request: Request): void {
    const isCall = RESOURCES[request.resourceType()] === 'api' || request.method() !== 'GET'
    // Playwright would make a forgotten request anew for the next hop of its redirect.
    if (isCall && !isRedirect(responses.get(request))) forgetRequest(request)
    else if (files.push(request) > FILES_KEPT) files.splice(0, 1).forEach(forgetRequest)
  }

  function close(request: Request, change: Partial<EventOf<'request'>>): void {
    const watched = open.get(request)
    open.delete(request)
    watched?.session.events.update(watched.entry, { ...change, durationMs: Date.now() - watched.entry.at })
  }

  context.on('request', (request) => {
    if (!/^https?:/.test(request.url())) return
    const frame = frameOf(request)
    const session = sessionOf(frame?.page())
    const entry = session.addRequest(describe(request))
    const isWrite =
      entry.resource === 'api' && !/^(GET|HEAD)$/.test(entry.method) && !request.redirectedFrom()
    if (frame && isWrite) writes.noteRequest(session, frame, entry)
    open.set(request, { session, frame, entry })
    passedOn.note({ events: session.events, entry, byWorker: request.serviceWorker() !== null })
  })

  context.on('response', (response) => {
    const watched = open.get(response.request())
    if (!watched) return
    responses.set(response.request(), response)
    if (isBodyKept(watched.entry, response)) watched.session.bodies.expect(watched.entry)
    const { location, 'content-type': responseType, [SERVER_LOG_HEADER]: serverLog } = response.headers()
    const status = response.status()
    watched.session.events.update(watched.entry, {
      state: 'answered',
      status,
      responseType,
      serverLog,
      redirectedTo: isRedirect(response) ? location : undefined,
      isAttachment: (watched.entry.resource === 'document' && isAttachment(response)) || undefined,
      fromServiceWorker: response.fromServiceWorker() || undefined,
      ...(status === 204 ? { responseBody: '' } : {}),
    })
  })

  context.on('requestfinished', (request) => {
    const watched = open.get(request)
    const response = responses.get(request)
    if (watched && response && isBodyKept(watched.entry, response))
      watched.session.bodies.track(fetchBody(watched, response).then(() => release(request)))
    else release(request)
    close(request, { state: 'finished' })
  })

  context.on('requestfailed', (request) => {
    const failure = request.failure()?.errorText ?? 'failed'
    // Chromium also says "aborted" of an answer that has no body, whose body the page lets go, or that is a download.
    const entry = open.get(request)?.entry
    if (failure !== 'net::ERR_ABORTED') close(request, { state: 'failed', failure })
    else if (entry) close(request, responses.has(request) ? { state: 'finished' } : abandoned(entry))
    release(request)
  })

  // Chromium says nothing more of the requests of a document that has gone.
  const abandon = (isGone: (watched: Watched) => boolean): void => {
    for (const [request, watched] of open) {
      if (!isOpen(watched.entry)) open.delete(request)
      else if (isGone(watched)) close(request, abandoned(watched.entry))
    }
  }
  context.on('framedetached', (gone) => abandon(({ frame }) => frame === gone))
  context.on('framenavigated', () => abandon(() => false))
  context.on('page', (popup) => popup.on('close', () => abandon(({ frame }) => frame?.page() === popup)))
}
