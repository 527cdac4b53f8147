import {
  errorReply,
  isRecord,
  LIMITS,
  nestsDeeperThan,
  parseToolName,
  ReticleError,
  TOOLS,
  toReticleError,
  type ClientKind,
  type ToolName,
  type ToolReply,
} from '@reticle/core'
import { findHome, readSettings, readVars } from '@reticle/core/node'
import { CallChannel, type CallMessage, type CallOptions } from './connection.js'
import { ensureDaemon, retireIfImpaired, retireIfOlder } from './ensure-daemon.js'
import type { RunningDaemon } from './running-daemon.js'
import { isOlder, olderDaemonWarning } from './versions.js'

/** Leaves time for the reply to reach the caller within the limit. */
const REPLY_MS = 500
/** Enough for a daemon to die under a call, and for the next one to give way. */
const ATTEMPTS = 3

export interface DaemonClientOptions {
  kind: ClientKind
  /** The caller's folders, asked for at each call because MCP roots can change. */
  folders(): string[] | Promise<string[]>
  /** Talks to this daemon only, and never starts one. */
  daemon?: RunningDaemon
}

/** Leases die with their daemon, so taking or returning one again does nothing twice. */
function canRepeat(tool: ToolName, input: unknown): boolean {
  if (tool === 'reticle_lease') return isRecord(input) && input.action !== 'save'
  return TOOLS[tool].annotations.readOnlyHint
}

/** A call that takes leases of its own, and so needs nothing that a daemon holds. */
function beginsWork(tool: ToolName, input: unknown): boolean {
  if (!isRecord(input) || input.sessionId || input.ticket || input.runId) return false
  return tool === 'reticle_act' || input.action === 'acquire' || input.action === 'run'
}

function withWarning(reply: ToolReply, warning: string): ToolReply {
  return { ...reply, json: { ...reply.json, warnings: [reply.json.warnings ?? [], warning].flat() } }
}

const cancelled = (): ReticleError => new ReticleError('CANCELLED', 'The call was cancelled.')

function errorCodeOf(reply: ToolReply): unknown {
  return isRecord(reply.json.error) ? reply.json.error.code : undefined
}

/** Calls tools on the machine's daemon, finding or starting it as needed. */
export class DaemonClient {
  readonly #options: DaemonClientOptions
  readonly #home = findHome()
  #channel?: Promise<CallChannel>

  constructor(options: DaemonClientOptions) {
    this.#options = options
  }

  /** Connects ahead of the first call, which then reports any failure. */
  warmUp(): void {
    this.#connect().catch(() => {})
  }

  /** Never throws, and answers within the call limit even if the daemon does not. */
  async call(tool: string, input: unknown, options: CallOptions = {}): Promise<ToolReply> {
    const overdue = new AbortController()
    const signal = options.signal ? AbortSignal.any([options.signal, overdue.signal]) : overdue.signal
    let timer: NodeJS.Timeout | undefined
    let afterReading: NodeJS.Immediate | undefined
    const silence = new Promise<never>((_resolve, reject) => {
      const giveUp = (): void => {
        reject(new ReticleError('OUTCOME_UNKNOWN', 'The daemon did not answer in time.'))
        overdue.abort()
        this.close()
      }
      // A process that was suspended runs its timers before it reads the reply that came meanwhile.
      timer = setTimeout(() => (afterReading = setImmediate(giveUp)), LIMITS.callMs - REPLY_MS / 2)
    })
    try {
      return await Promise.race([
        this.#call(parseToolName(tool), input ?? {}, { ...options, signal }),
        silence,
      ])
    } catch (error) {
      return errorReply(toReticleError(error))
    } finally {
      clearTimeout(timer)
      clearImmediate(afterReading)
    }
  }

  close(): void {
    this.#channel?.then(({ connection }) => connection.close()).catch(() => {})
    this.#channel = undefined
  }

  async #call(
    tool: ToolName,
    input: unknown,
    options: CallOptions & { signal: AbortSignal },
  ): Promise<ToolReply> {
    const { signal } = options
    const endsAt = performance.now() + LIMITS.callMs - REPLY_MS
    if (nestsDeeperThan(input, LIMITS.nesting)) {
      throw new ReticleError(
        'LIMIT_EXCEEDED',
        `The input nests too deeply; the limit is ${LIMITS.nesting} levels.`,
      )
    }
    const message: CallMessage = { tool, input, folders: await this.#options.folders(), vars: readVars() }
    const send = async (channel: CallChannel): Promise<ToolReply | undefined> => {
      if (signal.aborted) throw cancelled()
      const reply = await channel.call({ ...message, budgetMs: endsAt - performance.now() }, options)
      // The cancellation crossed the reply, so nobody will ever learn of this lease.
      if (signal.aborted && tool === 'reticle_lease' && reply?.json.ready === true) {
        void channel.call({ ...message, input: { action: 'release', sessionId: reply.json.sessionId } })
      }
      return reply
    }

    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const channel = await this.#connectUnless(signal)
      const { daemon } = channel.connection
      // It was busy when this client connected, and may be idle by now.
      const isOutdated = !this.#options.daemon && isOlder(daemon.health) && beginsWork(tool, input)
      if (isOutdated && attempt < ATTEMPTS && (await retireIfOlder(daemon, this.#home))) {
        await channel.close()
        continue
      }
      const reply = await send(channel)
      if (!reply && !canRepeat(tool, input)) break
      if (!reply) continue
      const mayGiveWay = errorCodeOf(reply) === 'BROWSER_UNAVAILABLE' && attempt < ATTEMPTS
      if (!mayGiveWay || !(await retireIfImpaired(daemon, this.#home))) {
        return isOutdated ? withWarning(reply, olderDaemonWarning(daemon.health)) : reply
      }
      await channel.close()
    }
    throw new ReticleError(
      'OUTCOME_UNKNOWN',
      'The daemon went away during this call, and its leases with it.',
    )
  }

  /** A call that ends here has sent nothing. The connection goes on opening for the next one. */
  #connectUnless(signal: AbortSignal): Promise<CallChannel> {
    return new Promise((resolve, reject) => {
      const onAbort = (): void => reject(cancelled())
      if (signal.aborted) return onAbort()
      signal.addEventListener('abort', onAbort)
      void this.#connect()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', onAbort))
    })
  }

  #connect(): Promise<CallChannel> {
    if (this.#channel) return this.#channel
    const opening = this.#open()
    const forget = (): void => {
      if (this.#channel === opening) this.#channel = undefined
    }
    opening.then(({ connection }) => void connection.closed.then(forget), forget)
    return (this.#channel = opening)
  }

  async #open(): Promise<CallChannel> {
    const settings = readSettings()
    const [folder = process.cwd()] = await this.#options.folders()
    const open = async (): Promise<CallChannel> =>
      CallChannel.open(
        this.#options.daemon ?? (await ensureDaemon({ home: this.#home, folder })),
        this.#options.kind,
        settings,
      )
    try {
      return await open()
    } catch (error) {
      // The daemon that answered a moment ago may have been on its way out.
      if (toReticleError(error).code !== 'DAEMON_UNAVAILABLE') throw error
      return open()
    }
  }
}
