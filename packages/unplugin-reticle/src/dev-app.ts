import type { Server } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { isReticleError, messageOf } from '@reticle/core'
import {
  findHome,
  identifyApp,
  notePluginOn,
  readProjectConfig,
  versionProblem,
  type Toolchain,
} from '@reticle/core/node'
import { PAGE_SOCKET_PATH, type AppIdentity, type AppStamp } from '@reticle/core/page'
import {
  announceApp,
  ensureDaemon,
  findDaemon,
  type Announcement,
  type BaseProvider,
} from '@reticle/daemon/client'
import { readOptions, type ReticleOptions } from './options.js'
import { PageSocketProxy } from './page-socket.js'
import { logLine, turnOff, type Warn } from './turn-off.js'

export interface DevServerFacts {
  root: string
  toolchain: Toolchain
  /** Where the running tool tells it. Otherwise it is that of the package which the app has installed. */
  version?: string
  warn: Warn
}

/** What the plugin does in a page before any app code. */
export interface PageSetup {
  stamp: AppStamp
  autoConnect: boolean
}

/** A tab often opens with the dev server, while the daemon is still starting. */
const DAEMON_WAIT_MS = 10_000
const DAEMON_POLL_MS = 50

function describe(error: unknown): string {
  return isReticleError(error) ? `${error.message} ${error.hint}` : messageOf(error)
}

/** One app for the life of one dev server, whatever the bundler. Nothing here makes it wait. */
export class DevApp {
  readonly #proxy = new PageSocketProxy(() => this.#daemonPort())
  #relayPort?: Promise<number | undefined>
  #announcement?: Announcement
  #socketPath?: string
  #base?: BaseProvider
  #daemonStart?: Promise<unknown>
  #closed = false
  readonly #identity: AppIdentity
  readonly #options: ReticleOptions
  readonly #warn: Warn

  private constructor(identity: AppIdentity, options: ReticleOptions, warn: Warn) {
    this.#identity = identity
    this.#options = options
    this.#warn = warn
  }

  /** Gives nothing on an unsupported version, and when the config is bad, rather than serve the app under a guessed identity. */
  static open(
    { root, toolchain, version, warn }: DevServerFacts,
    given?: ReticleOptions,
  ): DevApp | undefined {
    try {
      const problem = versionProblem(toolchain, root, version)
      if (problem) throw problem
      const options = readOptions(given)
      const identity = identifyApp(root, options.projectId)
      readProjectConfig(identity.folder)
      notePluginOn(findHome(), identity.folder)
      return new DevApp(identity, options, warn)
    } catch (error) {
      turnOff(root, error, warn)
      return undefined
    }
  }

  get isOpen(): boolean {
    return !this.#closed
  }

  /** Every hook's work goes through here. A fault in it, or in its promise, turns Reticle off and gives undefined. */
  guard<Result>(work: () => Promise<Result>): Promise<Result | undefined>
  guard<Result>(work: () => Result): Result | undefined
  guard(work: () => unknown): unknown {
    const fail = (error: unknown): void => {
      if (this.#closed) return
      this.close()
      turnOff(this.#identity.folder, error, this.#warn)
    }
    try {
      const result = work()
      return result instanceof Promise ? result.catch(fail) : result
    } catch (error) {
      return fail(error)
    }
  }

  /** Puts the page socket on the app's own origin: on its server, or else by the caller's route to the relay. */
  carrySocket(server?: Server): void {
    this.#socketPath = PAGE_SOCKET_PATH
    if (server) this.#proxy.attach(server)
  }

  /** Goes before `announce`. */
  serveBase(base: BaseProvider): void {
    this.#base = base
  }

  announce(url: string | undefined): void {
    if (url === undefined || this.#closed) return
    this.#announcement?.close()
    this.#announcement = announceApp({
      app: { ...this.#identity, url },
      base: this.#base,
      onProblem: (error) => this.#report(error),
    })
  }

  async pageSetup(): Promise<PageSetup> {
    this.#relayPort ??= this.#proxy.openRelay().catch((error: unknown) => void this.#report(error))
    const relayPort = await this.#relayPort
    const { panel, autoConnect = true } = this.#options
    return { stamp: { ...this.#identity, socketPath: this.#socketPath, relayPort, panel }, autoConnect }
  }

  close(): void {
    this.#closed = true
    this.#announcement?.close()
    this.#proxy.close()
  }

  #report(error: unknown): void {
    this.#warn(logLine(describe(error)))
  }

  async #daemonPort(): Promise<number | undefined> {
    if (!this.#announcement) {
      // With no URL to announce, the first tab is what starts the daemon.
      this.#daemonStart ??= ensureDaemon({ home: findHome(), folder: this.#identity.folder }).catch(
        (error: unknown) => this.#report(error),
      )
      await this.#daemonStart
      return (await findDaemon())?.port
    }
    const deadline = Date.now() + DAEMON_WAIT_MS
    while (this.#announcement.daemonPort() === undefined && !this.#closed && Date.now() < deadline) {
      if (this.#announcement.isStopped()) break
      await delay(DAEMON_POLL_MS, undefined, { ref: false })
    }
    return this.#announcement.daemonPort()
  }
}
