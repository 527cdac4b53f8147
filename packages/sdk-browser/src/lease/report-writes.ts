import type { LeaseMessage, PageWrite } from '@reticle/core'
import { intercept } from '../activity/intercept.js'
import { quietly } from '../page/quietly.js'
import { bodyOfFetch, bodyText, readBody } from '../page/request-body.js'

const EXIT_WRITES_KEY = '__reticle.exitWrites'
const EXIT_EVENTS: unknown[] = ['pagehide', 'visibilitychange', 'unload']

/**
 * Tells the daemon what the browser does not: a body that is a blob, and all that is sent from `pagehide` on.
 * By then nothing reaches the daemon, so those wait in session storage for the origin's next document, which takes
 * them out before any app code runs.
 */
export function reportWrites(send: (message: LeaseMessage) => void): void {
  let count = 0
  let exitWrites: PageWrite[] | undefined

  function report(verb: unknown, address: unknown, body: unknown, keepalive = false): void {
    const method = String(verb ?? 'GET').toUpperCase()
    if (!exitWrites && (method === 'GET' || method === 'HEAD')) return
    const url = new URL(String(address), document.baseURI).href.replace(/#.*/, '')
    if (exitWrites) {
      exitWrites.push({ method, url, keepalive, body: bodyText(body) })
      return sessionStorage.setItem(EXIT_WRITES_KEY, JSON.stringify(exitWrites))
    }
    const number = ++count
    // The browser itself reports a body of text.
    send({ type: 'write', number, method, url, keepalive, body: body ? undefined : '' })
    readBody(body, (text, contentType) => send({ type: 'body', number, body: text, contentType }))
  }

  intercept(window, 'fetch', (proceed, [input, options]) => {
    quietly(() => {
      const given = input instanceof Request ? input : undefined
      const init = (options ?? {}) as RequestInit
      const { method = given?.method, keepalive = given?.keepalive } = init
      report(method, given?.url ?? input, bodyOfFetch(input, init), Boolean(keepalive))
    })
    return proceed()
  })
  intercept(Navigator.prototype, 'sendBeacon', (proceed, [address, body]) => {
    const isQueued = proceed()
    if (isQueued) quietly(() => report('POST', address, body, true))
    return isQueued
  })
  const opened = new WeakMap<object, unknown[]>()
  intercept(XMLHttpRequest.prototype, 'open', (proceed, args, self) => {
    const result = proceed()
    opened.set(self as object, args)
    return result
  })
  intercept(XMLHttpRequest.prototype, 'send', (proceed, [body], self) => {
    const [method, address] = opened.get(self as object) ?? []
    if (method) quietly(() => report(method, address, body))
    return proceed()
  })

  if (window !== top || location.protocol === 'about:') return
  quietly(() => {
    const left = sessionStorage.getItem(EXIT_WRITES_KEY)
    sessionStorage.removeItem(EXIT_WRITES_KEY)
    send({ type: 'exitWrites', writes: JSON.parse(left ?? '[]') as PageWrite[] })
  })
  addEventListener('pagehide', () => (exitWrites = []), true)
  addEventListener('pageshow', () => (exitWrites = undefined), true)

  let hearsExit = false
  const noteListener = (isForExit: unknown): void => {
    if (isForExit && !hearsExit) send({ type: 'hearsExit' })
    hearsExit ||= Boolean(isForExit)
  }
  addEventListener('load', () =>
    noteListener(window.onpagehide ?? window.onunload ?? document.onvisibilitychange),
  )
  intercept(EventTarget.prototype, 'addEventListener', (proceed, [type]) => {
    noteListener(EXIT_EVENTS.includes(type))
    return proceed()
  })
}
