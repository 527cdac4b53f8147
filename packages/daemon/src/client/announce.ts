import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import {
  PROTOCOL,
  toReticleError,
  type App,
  type BaseQuestion,
  type DaemonMessage,
  type ReticleError,
} from '@reticle/core'
import { discardFile, findHome, readSettings, writeFileAtomic } from '@reticle/core/node'
import { connect, type Connection } from './connection.js'
import { ensureDaemon } from './ensure-daemon.js'
import { findDaemon, type RunningDaemon } from './running-daemon.js'
import { versionMismatch } from './versions.js'

const LOOK_AGAIN_MS = 400
/** A daemon that fails to start, or dies at once, is not started again sooner than this. */
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 120_000

/** The part of a plugin that serves the base's code for a proof. */
export interface BaseProvider {
  /** Gives why the view cannot be served truly, or was not. Never rejects. */
  answer(question: BaseQuestion): Promise<string | undefined>
  /** The daemon that opened the views has gone. */
  closeAll(): void
}

export interface Announcement {
  close(): void
  daemonPort(): number | undefined
  /** The daemon was told to stop, so none is on its way. */
  isStopped(): boolean
}

/**
 * Tells the daemon of a running app for as long as this process lives, through every restart of the daemon.
 * It returns at once and never keeps the process alive. Each distinct problem is reported once.
 */
export function announceApp({
  app,
  base,
  onProblem,
}: {
  app: App
  base?: BaseProvider
  onProblem?: (error: ReticleError) => void
}): Announcement {
  const home = findHome()
  const marker = `${process.pid}-${randomBytes(4).toString('hex')}`
  const reported = new Set<string>()
  let connection: Connection | undefined
  let isClosed = false
  let mayStartAt = 0
  let pauseMs = FIRST_PAUSE_MS

  async function reachDaemon(): Promise<RunningDaemon | undefined> {
    if (performance.now() >= mayStartAt) {
      mayStartAt = performance.now() + pauseMs
      pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)
      return ensureDaemon({ home, folder: app.folder })
    }
    const daemon = await findDaemon(home)
    if (daemon && daemon.health.protocol !== PROTOCOL) throw versionMismatch(daemon.health)
    return daemon
  }

  function answer(message: DaemonMessage): void {
    if (message.type !== 'question') return
    const asker = connection
    void base
      ?.answer(message.question)
      .then((problem) => asker?.send({ type: 'answer', id: message.id, problem }))
  }

  async function announceUntilDisconnected(): Promise<void> {
    const daemon = await reachDaemon()
    if (!daemon || isClosed) return
    connection = await connect(daemon, { kind: 'plugin', settings: readSettings() }, answer)
    if (isClosed) return connection.close()
    connection.send({ type: 'announce', app, marker, servesBase: base && true })
    const { stopped } = await connection.closed
    connection = undefined
    base?.closeAll()
    if (stopped) mayStartAt = Infinity
    else if (performance.now() > mayStartAt) [mayStartAt, pauseMs] = [0, FIRST_PAUSE_MS]
    else if (mayStartAt === Infinity) mayStartAt = 0
  }

  function report(cause: unknown): void {
    const error = toReticleError(cause)
    if (!isClosed && !reported.has(error.message)) onProblem?.(error)
    reported.add(error.message)
  }

  async function keepAnnouncing(): Promise<void> {
    while (!isClosed) {
      await announceUntilDisconnected().catch(report)
      await delay(LOOK_AGAIN_MS, undefined, { ref: false })
    }
  }

  function close(): void {
    isClosed = true
    process.off('exit', close)
    connection?.close()
    discardFile(join(home.apps, marker))
  }

  try {
    writeFileAtomic(join(home.apps, marker), '')
  } catch (error) {
    report(error)
  }
  process.on('exit', close)
  void keepAnnouncing()
  return { close, daemonPort: () => connection?.daemon.port, isStopped: () => mayStartAt === Infinity }
}
