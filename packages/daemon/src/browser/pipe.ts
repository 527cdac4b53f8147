import { setTimeout as delay } from 'node:timers/promises'
import { EVENT_LIMITS, LIMITS } from '@reticle/core'
import type { Browser, BrowserContext } from 'playwright-core'
import { WORKER_INIT_SCRIPT } from '../page-scripts.js'
import { Allowance, type Thread } from './allowance.js'
import { channelOf, costOfBytes, type EventFields } from './channels.js'
import { readMessages, type PipeMessage } from './pipe-messages.js'
import { contextIdOf, transportOf, type PipeTransport } from './playwright-internals.js'

/** Playwright counts its own calls up from 1, and an id has 31 bits. */
const OWN_IDS = 2 ** 30
const RELEASE_MS = 1000
const EVENT = /^\{"method":"([\w.]+)"/

interface Message {
  id?: number
  method?: string
  sessionId?: string
  result?: unknown
  params?: EventFields & { sessionId?: string; targetInfo?: { type: string; browserContextId?: string } }
}

/** One session of the browser's protocol that belongs to a lease. */
interface Attached extends Thread {
  contextId: string
  parentId?: string
  isWorker: boolean
  allowance: Allowance
  /** The calls by which a response's body is being read. */
  bodyCalls: Set<number>
  isReleasing?: boolean
}

/** The browser keeps each object that is logged or thrown alive for whoever listens. One call lets go of them all. */
async function releaseLogged(session: Attached): Promise<void> {
  session.isReleasing = true
  await delay(RELEASE_MS, undefined, { ref: false })
  await session.ask('Runtime.releaseObjectGroup', { objectGroup: 'console' })
  session.isReleasing = false
}

function longest(start: Buffer): number {
  const method = EVENT.exec(start.toString('latin1'))?.[1]
  const channel = method === undefined ? undefined : channelOf(method)
  return channel ? (channel.longest ?? LIMITS.pageMessageBytes) : LIMITS.browserAnswerBytes
}

/** The one pipe that all leases share. Every message passes here before Playwright reads it, and is charged to its lease. */
export class BrowserPipe {
  readonly #transport: PipeTransport
  readonly #send: PipeTransport['send']
  readonly #sessions = new Map<string, Attached>()
  readonly #allowances = new Map<string, Allowance>()
  readonly #calls = new Map<number, { sessionId?: string; resolve(result: unknown): void }>()
  #callCount = 0

  constructor(transport: PipeTransport) {
    this.#transport = transport
    this.#send = transport.send.bind(transport)
    transport.send = (call) => this.#pass(call)
    transport._dispatch = readMessages(longest, (message) => this.#receive(message))
    for (const begun of transport._pendingBuffers.splice(0)) transport._dispatch(begun)
  }

  allowanceOf(context: BrowserContext): Allowance | undefined {
    return this.#allowances.get(contextIdOf(context) ?? '')
  }

  /** A call that Playwright does not hear of. */
  ask(method: string, params?: object, sessionId?: string): Promise<unknown> {
    // Once the pipe has closed, Playwright has taken its listener off.
    if (!this.#transport.onmessage) return Promise.resolve()
    const id = OWN_IDS + (this.#callCount++ % OWN_IDS)
    return new Promise((resolve) => {
      this.#calls.set(id, { sessionId, resolve })
      this.#send({ id, method, params, sessionId })
    })
  }

  #pass(call: Parameters<PipeTransport['send']>[0]): void {
    const { id, method, params, sessionId } = call
    const session = this.#sessions.get(sessionId ?? '')
    // A longer body than a log would keep then never leaves the page's process.
    if (method === 'Network.enable')
      return this.#send({ ...call, params: { ...params, maxPostDataSize: EVENT_LIMITS.bodyChars } })
    if (method === 'Network.getResponseBody') session?.bodyCalls.add(id)
    if (method === 'Runtime.runIfWaitingForDebugger' && session?.isWorker)
      void session.ask('Runtime.evaluate', { expression: WORKER_INIT_SCRIPT, silent: true })
    if (method === 'Page.enable' && session && !session.allowance.threads.has(session)) {
      session.allowance.threads.add(session)
      // By the time a page is stuck it is too late for this, and it is how its use of the processor is read.
      void session.ask('Performance.enable')
    }
    this.#send(call)
  }

  #receive({ json, bytes, isShortened }: PipeMessage): void {
    const message = JSON.parse(json.toString()) as Message
    const session = this.#sessions.get(message.sessionId ?? '')
    const passed =
      message.id === undefined
        ? this.#admitEvent(message, session, bytes, isShortened)
        : this.#admitAnswer({ ...message, id: message.id }, session, bytes, isShortened)
    // Playwright relies on a turn of the event loop between one message and the next.
    if (passed) setImmediate(() => this.#transport.onmessage?.(passed))
  }

  #admitAnswer(
    answer: Message & { id: number },
    session: Attached | undefined,
    bytes: number,
    isShortened: boolean,
  ): object | undefined {
    const { id, sessionId } = answer
    if (id >= OWN_IDS) {
      this.#calls.get(id)?.resolve(answer.result)
      return void this.#calls.delete(id)
    }
    if (session?.bodyCalls.delete(id)) session.allowance.spend(session, costOfBytes(bytes))
    const message = `The answer has ${bytes} bytes; the limit is ${LIMITS.browserAnswerBytes}.`
    return isShortened ? { id, sessionId, error: { message } } : answer
  }

  #admitEvent(
    event: Message,
    session: Attached | undefined,
    bytes: number,
    isShortened: boolean,
  ): object | undefined {
    const { method = '', params = {} } = event
    if (method === 'Target.attachedToTarget') this.#attach(params, event.sessionId)
    if (method === 'Target.detachedFromTarget') this.#detach(params.sessionId ?? '')
    // What is left of a body must not pass for the whole.
    if (isShortened && params.request) params.request.postData = params.request.postDataEntries = undefined
    const channel = channelOf(method)
    if (!session || !channel) return event
    const lane = channel.lane?.(params)
    if ((lane === 'logs' || lane === 'errors') && !session.isReleasing) void releaseLogged(session)
    if (!session.allowance.spend(session, channel.cost(params) + costOfBytes(bytes), lane)) return undefined
    if (!isShortened || !channel.isPayload) return event
    if (lane) session.allowance.leaveOut(lane)
    return undefined
  }

  #attach({ sessionId, targetInfo }: NonNullable<Message['params']>, parentId?: string): void {
    const contextId = targetInfo?.browserContextId ?? this.#sessions.get(parentId ?? '')?.contextId
    if (!sessionId || !targetInfo || !contextId) return
    const allowance = this.#allowances.get(contextId) ?? new Allowance()
    this.#allowances.set(contextId, allowance)
    this.#sessions.set(sessionId, {
      contextId,
      parentId,
      allowance,
      bodyCalls: new Set(),
      isWorker: targetInfo.type.endsWith('worker'),
      ask: (method, params) =>
        this.#sessions.has(sessionId) ? this.ask(method, params, sessionId) : Promise.resolve(),
    })
  }

  /** The browser says nothing of the sessions below one that has gone. */
  #detach(sessionId: string): void {
    const session = this.#sessions.get(sessionId)
    this.#sessions.delete(sessionId)
    for (const [id, { parentId }] of this.#sessions) if (parentId === sessionId) this.#detach(id)
    for (const [id, call] of this.#calls) {
      if (call.sessionId !== sessionId) continue
      this.#calls.delete(id)
      call.resolve(undefined)
    }
    if (!session) return
    session.allowance.threads.delete(session)
    if (![...this.#sessions.values()].some(({ allowance }) => allowance === session.allowance))
      this.#allowances.delete(session.contextId)
  }
}

const pipes = new WeakMap<Browser, BrowserPipe>()

/** Call it before the browser has a context. */
export function takeOverPipe(browser: Browser): Browser {
  const transport = transportOf(browser)
  if (transport) pipes.set(browser, new BrowserPipe(transport))
  return browser
}

/** Undefined in a remote browser, whose pipe ends in its Playwright server. */
export function pipeOf(context: BrowserContext): BrowserPipe | undefined {
  const browser = context.browser()
  return browser ? pipes.get(browser) : undefined
}
