import { once } from 'node:events'
import {
  CONTROL_PATH,
  daemonMessageSchema,
  decodeMessage,
  LIMITS,
  messageOf,
  PROTOCOL,
  ReticleError,
  VERSION,
  type ClientKind,
  type ClientMessage,
  type ClientSettings,
  type DaemonMessage,
  type ToolReply,
} from '@reticle/core'
import { WebSocket } from 'ws'
import type { RunningDaemon } from './running-daemon.js'

const HANDSHAKE_MS = 15_000

export interface Connection {
  daemon: RunningDaemon
  /** Resolves when the socket closes, with whether the daemon had been told to stop. */
  closed: Promise<{ stopped: boolean }>
  send(message: ClientMessage): void
  close(): void
}

/** Opens the control socket. It never keeps the process alive by itself. */
export async function connect(
  daemon: RunningDaemon,
  hello: { kind: ClientKind; settings: ClientSettings },
  onMessage: (message: DaemonMessage) => void = () => {},
): Promise<Connection> {
  const socket = new WebSocket(`ws://127.0.0.1:${daemon.port}${CONTROL_PATH}`, {
    headers: { authorization: `Bearer ${daemon.token}` },
    handshakeTimeout: HANDSHAKE_MS,
    perMessageDeflate: false,
  })
  let stopped = false
  const closed = new Promise<{ stopped: boolean }>((resolve) =>
    socket.on('close', () => resolve({ stopped })),
  )
  socket.on('upgrade', (response) => response.socket.unref())
  socket.on('error', () => socket.terminate())
  socket.on('message', (data) => {
    const message = decodeMessage(daemonMessageSchema, String(data))
    if (message?.type === 'stopping') stopped = true
    else if (message) onMessage(message)
  })
  try {
    await once(socket, 'open')
  } catch (cause) {
    throw new ReticleError(
      'DAEMON_UNAVAILABLE',
      `Cannot connect to the daemon: ${messageOf(cause)}`,
      undefined,
      { cause },
    )
  }

  const send = (message: ClientMessage): void => {
    const text = JSON.stringify(message)
    if (Buffer.byteLength(text) > LIMITS.controlMessageBytes) {
      throw new ReticleError(
        'LIMIT_EXCEEDED',
        `The call is over the message size limit of ${LIMITS.controlMessageBytes} bytes.`,
      )
    }
    socket.send(text)
  }
  send({ type: 'hello', protocol: PROTOCOL, version: VERSION, ...hello })
  const close = (): void => {
    // The close frame tells the daemon that this client left, rather than died. Its answer is not waited for.
    socket.close()
    socket.terminate()
  }
  return { daemon, closed, send, close }
}

export type CallMessage = Omit<Extract<ClientMessage, { type: 'call' }>, 'type' | 'id'>

export interface CallOptions {
  signal?: AbortSignal
  onProgress?: (message: string, data?: unknown) => void
}

interface PendingCall extends CallOptions {
  settle(reply: ToolReply | undefined): void
}

/** Matches replies to calls on one connection. */
export class CallChannel {
  readonly connection: Connection
  readonly #pending: Map<number, PendingCall>
  #lastId = 0

  static async open(daemon: RunningDaemon, kind: ClientKind, settings: ClientSettings): Promise<CallChannel> {
    const pending = new Map<number, PendingCall>()
    const connection = await connect(daemon, { kind, settings }, (message: DaemonMessage) => {
      if (message.type === 'reply') pending.get(message.id)?.settle(message.reply)
      if (message.type === 'progress') pending.get(message.id)?.onProgress?.(message.message, message.data)
    })
    void connection.closed.then(() => pending.forEach((call) => call.settle(undefined)))
    return new CallChannel(connection, pending)
  }

  private constructor(connection: Connection, pending: Map<number, PendingCall>) {
    this.connection = connection
    this.#pending = pending
  }

  async close(): Promise<void> {
    this.connection.close()
    await this.connection.closed
  }

  /** Resolves to undefined if the connection is lost first. A cancelled call still gets the daemon's reply. */
  call(message: CallMessage, options: CallOptions = {}): Promise<ToolReply | undefined> {
    const id = ++this.#lastId
    const cancel = (): void => this.connection.send({ type: 'cancel', id })
    return new Promise((resolve) => {
      this.connection.send({ type: 'call', id, ...message })
      options.signal?.addEventListener('abort', cancel)
      this.#pending.set(id, {
        ...options,
        settle: (reply) => {
          options.signal?.removeEventListener('abort', cancel)
          this.#pending.delete(id)
          resolve(reply)
        },
      })
    })
  }
}
