import type { Activity, Work } from './activity.js'
import { intercept } from './intercept.js'
import type { Peers } from './messages.js'
import { createStream } from './requests.js'

/** A response's body, or a stream or reader that was made from it. */
interface Body {
  sent: Work
  contentType: string | null
  /** Set once the app has begun to read. */
  work?: Work
}

/** Follows answers that the app reads piece by piece. It takes no copy, which would keep a cancelled stream open. */
export function trackStreams(activity: Activity, peers: Peers): void {
  const bodies = new WeakMap<object, Body>()

  function read(body: Body): void {
    if (body.work) return
    const work = (body.work = createStream(activity, body.sent, body.contentType))
    if (work.request?.hasArrived) return
    activity.begin(work)
    if (work.source === 'connection') peers.of(body, 'a feed', false).ask(false)
  }

  function onPiece(body: Body, isLast: boolean | undefined): void {
    if (isLast) activity.end(body.work)
    if (body.work?.source === 'connection') peers.of(body, 'a feed', false).hear()
    else if (body.work) activity.answer(body.work)
  }

  function follow(body: Body, piece: unknown): Promise<unknown> {
    return (piece as Promise<{ done?: boolean } | undefined>).then(
      (result) => (onPiece(body, result?.done ?? true), result),
      (error: unknown) => {
        onPiece(body, true)
        throw error
      },
    )
  }

  const getter = Object.getOwnPropertyDescriptor(Response.prototype, 'body')
  intercept(getter, 'get', (proceed, _args, self) => {
    const response = self as Response
    const stream = proceed() as ReadableStream | null
    const sent = activity.owners.get(response)
    if (stream && sent && !bodies.has(stream))
      bodies.set(stream, { sent, contentType: response.headers.get('content-type') })
    return stream
  })
  if (getter) Object.defineProperty(Response.prototype, 'body', getter)

  const streams = ReadableStream.prototype as unknown as Record<string | symbol, unknown>
  for (const name of ['getReader', 'pipeThrough', 'pipeTo', 'tee', 'values', Symbol.asyncIterator]) {
    intercept(streams, name, (proceed, _args, stream) => {
      const made = proceed() as object
      const body = bodies.get(stream)
      if (!body) return made
      read(body)
      if (name === 'pipeTo') return follow(body, made)
      for (const part of [made].flat()) bodies.set(part, body)
      if ('next' in made) intercept(made, 'next', (next) => follow(body, next()))
      return made
    })
  }
  for (const name of ['read', 'cancel'] as const) {
    intercept(ReadableStreamDefaultReader.prototype, name, (proceed, _args, reader) => {
      const body = bodies.get(reader)
      return body ? follow(body, proceed()) : proceed()
    })
  }

  // An app may stop reading before the end. The browser tells of each fetch once its transfer is over.
  new PerformanceObserver((list) => {
    for (const { name, initiatorType, startTime } of list.getEntries() as PerformanceResourceTiming[]) {
      if (initiatorType !== 'fetch') continue
      const url = name.replace(/#.*/, '')
      const distance = ({ at }: Work): number => Math.abs(at - activity.skippedMs - startTime)
      const [sent] = activity.requests
        .filter(({ request }) => request?.url === url && !request.hasArrived)
        .sort((a, b) => distance(a) - distance(b))
      if (!sent?.request) continue
      sent.request.hasArrived = true
      for (const work of activity.open) if (work !== sent && work.request === sent.request) activity.end(work)
    }
  }).observe({ type: 'resource' })
}
