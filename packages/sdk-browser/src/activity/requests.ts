import type { Activity, Work } from './activity.js'
import { intercept } from './intercept.js'
import { loopOver } from './loops.js'

const BODY_READERS = ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text'] as const
/** A GET that its own answer has led to this often is a long poll. */
const LONG_POLL_ROUNDS = 2

export function isFeed(contentType: string | null): boolean {
  return /event-stream|mixed-replace/.test(contentType ?? '')
}

function absolute(address: unknown): string {
  try {
    return new URL(String(address), document.baseURI).href.replace(/#.*/, '')
  } catch {
    return ''
  }
}

function createRequest(activity: Activity, method: unknown, address: unknown): Work {
  const verb = typeof method === 'string' ? method.toUpperCase() : 'GET'
  const url = absolute(address)
  const work = activity.create('request', {
    request: { method: verb, url, origin: new Error() },
    chain: [{ at: activity.now(), inputs: activity.inputs, site: url }],
  })
  const rounds = work.chain.slice(1).filter(({ site }) => site === url)
  if (verb === 'GET') work.loop ??= loopOver(work, rounds, LONG_POLL_ROUNDS)
  if (work.loop) work.loop.hasRequested = true
  activity.keep(activity.requests, work)
  return work
}

/** The rest of an answer that comes piece by piece. One that the page load began is taken for a feed. */
export function createStream(activity: Activity, sent: Work, contentType: string | null): Work {
  const { request, afterInput } = sent
  const ofRead = isFeed(contentType) ? 'connection' : 'download'
  const source = !afterInput ? 'connection' : request?.method === 'GET' ? ofRead : 'stream'
  return activity.create(source, { request }, sent)
}

function trackFetch(activity: Activity): void {
  intercept(window, 'fetch', (proceed, [input, init]) => {
    const given = input instanceof Request ? input : { url: input, method: 'GET' }
    const method = (init as RequestInit | null | undefined)?.method ?? given.method
    return activity.follow(createRequest(activity, method, given.url), proceed())
  })

  intercept(Response.prototype, 'clone', (proceed, _args, response) => {
    const copy = proceed() as Response
    const work = activity.owners.get(response)
    if (work) activity.owners.set(copy, work)
    return copy
  })

  for (const reader of BODY_READERS) {
    intercept(Response.prototype, reader as keyof Response, (proceed, _args, response) => {
      const work = activity.owners.get(response)
      if (!work) return proceed()
      const type = response.headers.get('content-type')
      return activity.follow(isFeed(type) ? createStream(activity, work, type) : work, proceed())
    })
  }
}

function trackXhr(activity: Activity): void {
  const opened = new WeakMap<object, unknown[]>()

  function onProgress(this: XMLHttpRequest, event: Event): void {
    const work = activity.owners.get(this)
    if (!work) return
    const type = this.getResponseHeader('content-type')
    // A handler of `load` may already have sent the same object again.
    if (this.readyState === this.DONE || (event.type === 'loadend' && !this.readyState)) {
      activity.end(work)
      activity.answer(work)
    } else if (work.source === 'request' && isFeed(type)) {
      activity.owners.set(this, activity.begin(createStream(activity, work, type)))
      activity.end(work)
    }
  }

  intercept(XMLHttpRequest.prototype, 'open', (proceed, args, xhr) => {
    const result = proceed()
    activity.end(activity.owners.get(xhr))
    opened.set(xhr, args)
    return result
  })

  intercept(XMLHttpRequest.prototype, 'send', (proceed, _args, xhr) => {
    const args = opened.get(xhr)
    if (!args) return proceed()
    opened.delete(xhr)
    const work = activity.begin(createRequest(activity, args[0], args[1]))
    xhr.addEventListener('readystatechange', onProgress)
    xhr.addEventListener('loadend', onProgress)
    activity.owners.set(xhr, work)
    try {
      return proceed()
    } finally {
      // A synchronous request is over by now, and one that throws fires no event.
      if (xhr.readyState !== xhr.OPENED) activity.end(work)
    }
  })
}

export function trackRequests(activity: Activity): void {
  trackFetch(activity)
  trackXhr(activity)
}
