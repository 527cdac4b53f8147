import {
  clientMessageSchema,
  decodeMessage,
  errorReply,
  LIMITS,
  PROTOCOL,
  ReticleError,
  VERSION,
  type ClientMessage,
  type DaemonMessage,
  type ToolReply,
} from '@reticle/core'
import { realPath } from '@reticle/core/node'
import { LRUCache } from 'lru-cache'
import type { WebSocket } from 'ws'
import { versionMismatch } from '../client/versions.js'
import type { Client } from '../clients.js'
import { Deadline } from '../deadline.js'
import { callTool } from '../tools/handlers.js'
import type { Services } from '../tools/services.js'
import { PluginQuestions } from './plugin-questions.js'

const POLICY_VIOLATION = 1008
const CLOSED_ABNORMALLY = 1006
const REMEMBERED_UNDOS = 50
/** How long before the call limit a tool must stop, to have time to say what it did. */
const WRAP_UP_MS = 1200

type Message<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>

/** Text from a page may hold half of a surrogate pair, which some model APIs reject. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value
}

/** One client's connection: a hello, then any number of calls at once. */
export class ControlSocket {
  readonly #socket: WebSocket
  readonly #services: Services
  readonly #closed = new AbortController()
  readonly #calls = new Map<number, AbortController>()
  /** For answered calls. A client sends `cancel` only for a call whose reply it has not yet had. */
  readonly #undos = new LRUCache<number, () => void>({ max: REMEMBERED_UNDOS })
  readonly #questions = new PluginQuestions((message) => this.#send(message), this.#closed.signal)
  #stopping = false
  #client?: Client
  #mismatch?: ReticleError

  constructor(socket: WebSocket, services: Services) {
    this.#socket = socket
    this.#services = services
    socket.on('message', (data) => this.#receive(String(data)))
    socket.on('close', (code) => {
      const died = code === CLOSED_ABNORMALLY && !this.#stopping
      if (died && this.#client?.kind === 'mcp') services.handouts.reclaimFrom(this.#client)
      for (const id of this.#calls.keys()) this.#cancel(id)
      this.#closed.abort()
    })
  }

  announceStop(): void {
    this.#stopping = true
    this.#send({ type: 'stopping' })
    this.#socket.close()
  }

  #receive(text: string): void {
    if (Buffer.byteLength(text) > LIMITS.controlMessageBytes) {
      return this.#socket.close(
        POLICY_VIOLATION,
        `A message may have ${LIMITS.controlMessageBytes} bytes (controlMessageBytes).`,
      )
    }
    const message = decodeMessage(clientMessageSchema, text)
    const client = this.#client
    if (message?.type === 'hello' && !client) return this.#greet(message)
    if (!message || !client || message.type === 'hello') {
      return this.#socket.close(POLICY_VIOLATION, 'Expected one hello, then calls.')
    }
    if (message.type === 'call') void this.#answer(message, client)
    else if (message.type === 'cancel') this.#cancel(message.id)
    else if (message.type === 'answer') this.#questions.receive(message)
    else if (!this.#mismatch) this.#announce(message, client)
  }

  #announce({ app, marker, servesBase }: Message<'announce'>, { closed }: Client): void {
    this.#services.apps.announce(
      servesBase ? { ...app, askPlugin: this.#questions.ask } : app,
      closed,
      marker,
    )
  }

  #greet(hello: Message<'hello'>): void {
    this.#client = { kind: hello.kind, settings: hello.settings, closed: this.#closed.signal }
    if (hello.protocol === PROTOCOL) this.#services.clients.add(this.#client)
    else this.#mismatch = versionMismatch({ protocol: PROTOCOL, version: VERSION }, hello)
  }

  #cancel(id: number): void {
    this.#undos.get(id)?.()
    this.#undos.delete(id)
    this.#calls.get(id)?.abort(new ReticleError('CANCELLED', 'The call was cancelled.'))
  }

  async #answer(call: Message<'call'>, client: Client): Promise<void> {
    const { id } = call
    const cancellation = new AbortController()
    this.#calls.set(id, cancellation)
    const budgetMs = Math.min(call.budgetMs ?? Infinity, LIMITS.callMs)
    const work = async (): Promise<ToolReply> => {
      if (this.#mismatch) return errorReply(this.#mismatch)
      return callTool(call.tool, call.input, {
        services: this.#services,
        caller: { client, folders: call.folders.map(realPath), vars: call.vars ?? {} },
        deadline: new Deadline(budgetMs - WRAP_UP_MS, cancellation.signal),
        progress: (message, data) => this.#send({ type: 'progress', id, message, data }),
        onUndelivered: (undo) => this.#undos.set(id, undo),
      })
    }
    const overdue = (): ToolReply => {
      const error = new ReticleError(
        'PAGE_UNRESPONSIVE',
        'The call ran out of time.',
        'The page, the browser or the machine is slow. Check what took effect, and try again.',
      )
      cancellation.abort(error)
      return errorReply(error)
    }
    const refused = (): ToolReply =>
      errorReply(new ReticleError('INVALID_ARGUMENT', "The caller's folder is not a path."))
    const reply = await new Deadline(budgetMs).race(work().catch(refused), overdue)
    this.#calls.delete(id)
    this.#send({ type: 'reply', id, reply })
  }

  #send(message: DaemonMessage): void {
    this.#socket.send(JSON.stringify(message, wellFormed))
  }
}
