import {
  greetingSchema,
  isRecord,
  LIMITS,
  nestsDeeperThan,
  parseJson,
  PROTOCOL,
  ReticleError,
  tabMessageSchema,
  toReticleError,
  VERSION,
  type MessageToTab,
  type TabMessage,
} from '@reticle/core'
import type { WebSocket } from 'ws'
import { applyFlagMessage, type FlagMessage } from '../flags/from-tab.js'
import type { AttachedTab } from '../tabs/attached/attached-tab.js'
import type { Services } from '../tools/services.js'

const POLICY_VIOLATION = 1008
/** A browser answers pings by itself, even while the page is stuck or throttled. */
const PING_MS = 20_000
/** A tab that does not read is dropped before it fills the daemon's memory. It reconnects when it can. */
const MOST_UNREAD_BYTES = 4 * LIMITS.pageMessageBytes
const MALFORMED_HINT = 'Reload the page. If that does not help, install one version of Reticle everywhere.'

function versionMismatch({ protocol, version }: { protocol: number; version: string }): ReticleError {
  return new ReticleError(
    'VERSION_MISMATCH',
    `This page's SDK is Reticle ${version} (protocol ${protocol}), and the daemon is ${VERSION} (protocol ${PROTOCOL}).`,
    protocol < PROTOCOL
      ? `Upgrade Reticle in this app to ${VERSION}, restart its dev server and reload the page.`
      : 'Run `reticle stop`, then `reticle daemon` from this app, to start the newer daemon.',
  )
}

function readMessage(raw: unknown): TabMessage {
  if (raw === undefined)
    throw new ReticleError('INVALID_ARGUMENT', 'The message is not JSON.', MALFORMED_HINT)
  const greeting = greetingSchema.safeParse(raw).data
  if (greeting && greeting.protocol !== PROTOCOL) throw versionMismatch(greeting)
  if (nestsDeeperThan(raw, LIMITS.pageNesting)) {
    const message = `The message nests deeper than ${LIMITS.pageNesting} levels (pageNesting).`
    throw new ReticleError('LIMIT_EXCEEDED', message, MALFORMED_HINT)
  }
  const { data, error } = tabMessageSchema.safeParse(raw)
  if (data) return data
  const [issue] = error.issues
  const code = issue?.code === 'too_big' ? 'LIMIT_EXCEEDED' : 'INVALID_ARGUMENT'
  throw new ReticleError(
    code,
    `${issue?.path.join('.') || 'message'}: ${issue?.message.slice(0, 300)}.`,
    MALFORMED_HINT,
  )
}

function flagIdIn(raw: unknown): string | undefined {
  const id = isRecord(raw) && (isRecord(raw.flag) ? raw.flag.id : raw.flagId)
  return typeof id === 'string' ? id.slice(0, 40) : undefined
}

/** One socket from a person's tab: a hello, then only what concerns that tab and its app's flags. */
export class PageSocket {
  readonly #socket: WebSocket
  readonly #origin: URL
  readonly #services: Services
  readonly #closed = new AbortController()
  #greeted = false
  #tab?: AttachedTab
  /** Flag messages take effect in order, though filing one has to wait for source maps. */
  #flagWork = Promise.resolve()
  #flagBacklog = 0

  constructor(socket: WebSocket, origin: URL, services: Services) {
    this.#socket = socket
    this.#origin = origin
    this.#services = services
    let answered = true
    const pings = setInterval(() => {
      if (!answered || !this.#tab) return socket.terminate()
      answered = false
      socket.ping()
    }, PING_MS).unref()
    socket.on('pong', () => (answered = true))
    socket.on('message', (data) => void this.#receive(String(data)))
    socket.on('close', () => {
      clearInterval(pings)
      this.#closed.abort(new ReticleError('CANCELLED', 'The tab closed its socket.'))
    })
    this.send({ type: 'ready' })
  }

  send(message: MessageToTab): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) this.#socket.terminate()
    else this.#socket.send(JSON.stringify(message))
  }

  async #receive(text: string): Promise<void> {
    const raw = parseJson(text)
    try {
      await this.#handle(readMessage(raw))
    } catch (cause) {
      const error = toReticleError(cause)
      if (error.code === 'INTERNAL')
        this.#services.log('fault', { stack: cause instanceof Error && cause.stack })
      this.send({ type: 'refused', error: error.toJSON(), flagId: flagIdIn(raw) })
      if (!this.#tab) this.#socket.close(POLICY_VIOLATION, error.code)
      // No check may count on having seen all events, when some were refused.
      else if (isRecord(raw) && raw.type === 'events')
        this.#tab.record({ type: 'events', reports: [], dropped: 1 })
    }
  }

  async #handle(message: TabMessage): Promise<void> {
    const tab = this.#tab
    if (message.type === 'hello' && !this.#greeted) {
      this.#greeted = true
      this.#tab = await this.#services.attached.attach(this, this.#origin, message, this.#closed.signal)
    } else if (!tab || message.type === 'hello') {
      throw new ReticleError(
        'INVALID_ARGUMENT',
        'Expected one hello, then other messages after the welcome.',
        MALFORMED_HINT,
      )
    } else if (message.type === 'state') tab.setState(message.state)
    else if (message.type === 'events') tab.record(message)
    else if (message.type === 'answer') tab.link.settle(message)
    else await this.#inTurn(tab, message)
  }

  async #inTurn(tab: AttachedTab, message: FlagMessage): Promise<void> {
    if (this.#flagBacklog >= LIMITS.flags) {
      throw new ReticleError(
        'LIMIT_EXCEEDED',
        `${LIMITS.flags} flag messages are waiting, which is the limit (flags).`,
      )
    }
    this.#flagBacklog++
    const work = this.#flagWork.then(() => applyFlagMessage(this.#services.flags, tab, message))
    this.#flagWork = Promise.allSettled([work]).then(() => void this.#flagBacklog--)
    await work
    if (message.type === 'flag') this.send({ type: 'filed', flagId: message.flag.id })
  }
}
