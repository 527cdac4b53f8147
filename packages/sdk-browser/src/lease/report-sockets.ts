import type { LeaseMessage } from '@reticle/core'
import { DEV_SOCKET, EVENT_LIMITS } from '@reticle/core/page'
import { createParser } from 'eventsource-parser'
import { intercept, onConstruct, untracked } from '../activity/intercept.js'

type Send = (message: LeaseMessage) => void
type ServerEvent = Extract<LeaseMessage, { type: 'serverEvents' }>['events'][number]

function serverEvent(name: string | undefined, data: string): ServerEvent {
  return {
    event: name === 'message' ? undefined : name,
    data: data.length > EVENT_LIMITS.messageChars ? undefined : data,
  }
}

/** An EventSource delivers a named event only if the app listens for that name. */
function reportEventSources(send: Send): void {
  const reporters = new WeakMap<object, EventListener>()
  const { addEventListener: listen } = EventTarget.prototype

  onConstruct<EventSource>('EventSource', (source) => {
    const { url } = source
    const report = (event: Event): void => {
      if (event instanceof MessageEvent && event.isTrusted)
        send({ type: 'serverEvents', url, events: [serverEvent(event.type, String(event.data))] })
    }
    reporters.set(source, report)
    for (const type of ['message', 'error']) listen.call(source, type, report)
    send({ type: 'serverEvents', url, events: [] })
  })
  intercept(EventSource.prototype, 'addEventListener', (proceed, [type], source) => {
    const report = reporters.get(source)
    if (report) listen.call(source, String(type), report)
    return proceed()
  })
}

/** Reads only as the app does. A copy of the response would keep the stream open after the app has cancelled it. */
function tapped(body: ReadableStream<Uint8Array>, url: string, send: Send): ReadableStream<Uint8Array> {
  const events: ServerEvent[] = []
  const parser = createParser({ onEvent: ({ event, data }) => events.push(serverEvent(event, data)) })
  const decoder = new TextDecoder()
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    if (!reader) send({ type: 'serverEvents', url, events: [] })
    const { done, value } = await (reader ??= untracked(() => body.getReader())).read()
    if (done) return controller.close()
    parser.feed(decoder.decode(value, { stream: true }))
    if (events.length) send({ type: 'serverEvents', url, events: events.splice(0) })
    controller.enqueue(value)
  }
  return new ReadableStream(
    { pull, cancel: (reason) => (reader ?? body).cancel(reason) },
    { highWaterMark: 0 },
  )
}

function reportFetchedEvents(send: Send): void {
  const taps = new WeakMap<object, ReadableStream>()
  const getter = Object.getOwnPropertyDescriptor(Response.prototype, 'body')
  intercept(getter, 'get', (proceed, _args, self) => {
    const body = proceed() as ReadableStream<Uint8Array> | null
    const { url, headers } = self as Response
    if (!body || !url || !headers.get('content-type')?.includes('text/event-stream')) return body
    if (!taps.has(body)) taps.set(body, tapped(body, url, send))
    return taps.get(body)
  })
  if (getter) Object.defineProperty(Response.prototype, 'body', getter)
}

/**
 * Tells the daemon what the browser does not: server-sent events, and which WebSocket is Vite's.
 * Call it before streams are tracked, so that the tracker follows the stream which the app is given.
 */
export function reportSockets(send: Send): void {
  onConstruct<WebSocket>('WebSocket', ({ url }, [, protocol]) => {
    if (DEV_SOCKET.test(String(protocol))) send({ type: 'devSocket', url })
  })
  onConstruct('SharedWorker', () => send({ type: 'unseenWorker' }))
  // A page that is not a secure context has no service workers.
  intercept(globalThis.ServiceWorkerContainer?.prototype, 'register', (proceed) => {
    send({ type: 'unseenWorker' })
    return proceed()
  })
  reportEventSources(send)
  reportFetchedEvents(send)
}
