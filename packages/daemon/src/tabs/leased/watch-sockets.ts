import { isUtf8 } from 'node:buffer'
import {
  DEV_GREETING,
  DEV_SOCKET,
  EVENT_LIMITS,
  withoutQuery,
  type EventOf,
  type LeaseMessage,
} from '@reticle/core'
import type { Page, WebSocket } from 'playwright-core'
import { learnStreamedSecrets } from '../../session/event-rules.js'
import type { Session } from '../../session/session.js'

const DEV_SOCKETS_KEPT = 50

function isDevAddress(url: string): boolean {
  return DEV_SOCKET.test(withoutQuery(url))
}

function contentOf(payload: string | Buffer): Pick<EventOf<'socket'>, 'data' | 'isBinary'> {
  if (payload.length > EVENT_LIMITS.messageChars) return {}
  if (typeof payload === 'string') return { data: payload }
  return { data: payload.toString(), isBinary: !isUtf8(payload) || undefined }
}

/** Logs what a lease's WebSockets and server-sent events carry. The dev server's socket and Reticle's are left out. */
export class SocketWatch {
  #devUrls: string[] = []

  /** Covers the page's frames and workers too. */
  watch(page: Page, session: Session): void {
    page.on('websocket', (socket) => this.#follow(socket, session))
  }

  noteMessage(session: Session, message: LeaseMessage): void {
    const { events, secrets, seenStreams } = session
    if (message.type === 'unseenWorker') session.hasUnseenWorker = true
    if (message.type === 'devSocket') this.#devUrls = [...this.#devUrls, message.url].slice(-DEV_SOCKETS_KEPT)
    if (message.type !== 'serverEvents' || isDevAddress(message.url)) return
    const stream = { type: 'socket', url: message.url.replace(/#.*/, '') } as const
    seenStreams.set(stream.url, true)
    if (!message.events.length) events.add({ ...stream, what: 'opened' })
    for (const { event, data } of message.events) {
      if (data) learnStreamedSecrets(secrets, data)
      events.add({ ...stream, what: 'received', event, ...(data === undefined ? {} : contentOf(data)) })
    }
  }

  /** Whose socket it is may show only with its first message, so its opening is logged then. */
  #follow(socket: WebSocket, { events, secrets }: Session): void {
    const url = socket.url()
    let isDev: boolean | undefined
    const note = (what: EventOf<'socket'>['what'], payload?: string | Buffer): void => {
      if (isDev === undefined) {
        const isGreeting = what === 'received' && typeof payload === 'string' && DEV_GREETING.test(payload)
        isDev = isGreeting || isDevAddress(url) || this.#devUrls.includes(url)
        if (!isDev && payload !== undefined) events.add({ type: 'socket', url, what: 'opened' })
      }
      if (isDev) return
      if (payload) learnStreamedSecrets(secrets, payload)
      events.add({ type: 'socket', url, what, ...(payload === undefined ? {} : contentOf(payload)) })
    }
    socket.on('framesent', ({ payload }) => note('sent', payload))
    socket.on('framereceived', ({ payload }) => note('received', payload))
    socket.on('close', () => note('closed'))
  }
}
