import { intercept } from '../activity/intercept.js'
import { quietly } from '../page/quietly.js'
import { bodyText } from '../page/request-body.js'
import { WatchedRequest } from './watched-request.js'

interface Opened {
  method: unknown
  address: unknown
  headers: Record<string, string>
  request?: WatchedRequest
}

function responseText(xhr: XMLHttpRequest): string | undefined {
  if (xhr.responseType === 'json') return bodyText(JSON.stringify(xhr.response))
  return xhr.responseType === '' || xhr.responseType === 'text' ? bodyText(xhr.responseText) : undefined
}

export function observeXhr(): void {
  const opened = new WeakMap<object, Opened>()

  function onChange(xhr: XMLHttpRequest, eventType?: string): void {
    const request = opened.get(xhr)?.request
    const { status, readyState } = xhr
    if (!request || (request.event.state !== 'pending' && request.event.state !== 'answered')) return
    const responseType = xhr.getResponseHeader('content-type') ?? undefined
    if (readyState === xhr.HEADERS_RECEIVED) request.update({ state: 'answered', status, responseType })
    else if (readyState === xhr.DONE && status) {
      request.update({ state: 'finished', status, responseType, responseBody: responseText(xhr) })
    } else if (eventType !== 'readystatechange') request.fail(eventType === 'abort', eventType ?? 'error')
  }

  function listener(this: XMLHttpRequest, { type }: Event): void {
    quietly(() => onChange(this, type))
  }

  intercept(XMLHttpRequest.prototype, 'open', (proceed, [method, address], self) => {
    // Opening it again gives up whatever it was doing, and fires no event.
    quietly(() => onChange(self as XMLHttpRequest, 'abort'))
    const result = proceed()
    opened.set(self as object, { method, address, headers: {} })
    return result
  })

  intercept(XMLHttpRequest.prototype, 'setRequestHeader', (proceed, [name, value], self) => {
    const result = proceed()
    const headers = opened.get(self as object)?.headers
    if (headers) headers[String(name).toLowerCase()] = String(value)
    return result
  })

  intercept(XMLHttpRequest.prototype, 'send', (proceed, [body], self) => {
    const xhr = self as XMLHttpRequest
    const call = opened.get(xhr)
    if (!call || call.request) return proceed()
    call.request = quietly(() => new WatchedRequest(call.method, call.address, body, call.headers))
    for (const type of ['readystatechange', 'abort', 'error', 'timeout']) xhr.addEventListener(type, listener)
    try {
      return proceed()
    } finally {
      // A synchronous request that fails fires no event.
      if (xhr.readyState === xhr.DONE) quietly(() => onChange(xhr))
    }
  })
}
