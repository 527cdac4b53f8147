import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { messageOf, ReticleError } from '@reticle/core'
import {
  errnoOf,
  findHome,
  keepHomePrivate,
  makeFolder,
  readPreferredPort,
  readSettings,
  type Home,
} from '@reticle/core/node'
import { lock } from 'proper-lockfile'
import { probeDaemon, type RunningDaemon } from '../client/running-daemon.js'
import { openLog } from '../log.js'
import type { Daemon, ServeOptions } from './serve.js'

const STALE_LOCK_MS = 15_000
const LOCK_WAIT_MS = 35_000

export type StartOutcome = { started: Daemon } | { running: RunningDaemon }

const lockOf = (home: Home): string => join(home.folder, 'start.lock')

/** Undefined while another starter holds it. */
async function tryLock(home: Home): Promise<(() => Promise<void>) | undefined> {
  try {
    makeFolder(home.folder)
    keepHomePrivate(home)
    // Losing the lock can at worst start a second daemon, and the one not in the pidfile exits by itself.
    const options = {
      lockfilePath: lockOf(home),
      stale: STALE_LOCK_MS,
      onCompromised: () => {},
    }
    return await lock(home.folder, options)
  } catch (cause) {
    if (errnoOf(cause) === 'ELOCKED') return undefined
    throw new ReticleError(
      'STORAGE_FAILED',
      `Cannot write in ${home.folder}: ${messageOf(cause)}`,
      undefined,
      { cause },
    )
  }
}

/** Becomes this home's daemon, unless there is one. Only the starter that wins loads the server. */
export async function startDaemon(options: ServeOptions): Promise<StartOutcome> {
  const { home } = options
  for (const giveUpAt = performance.now() + LOCK_WAIT_MS; performance.now() < giveUpAt; await delay(100)) {
    const unlock = await tryLock(home)
    try {
      const running = await probeDaemon(home)
      if (running) return { running }
      if (unlock) return { started: await (await import('./serve.js')).serve(options) }
    } finally {
      await Promise.allSettled([unlock?.()])
    }
  }
  const hint = `If no daemon is starting, remove ${lockOf(home)}.`
  throw new ReticleError('DAEMON_UNAVAILABLE', 'Another process has held the start lock for too long.', hint)
}

export interface RunOptions {
  /** Also receives each log line. */
  echo?: (line: string) => void
}

/** Makes this process the daemon, as its environment describes it, and exits when the daemon stops. */
export async function runDaemon({ echo }: RunOptions = {}): Promise<StartOutcome> {
  // With memory to spare, V8 would let garbage reach several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=25')
  const home = findHome()
  const log = openLog(home.log, echo)
  const outcome = await startDaemon({
    home,
    log,
    port: readPreferredPort(process.cwd()),
    settings: readSettings(),
  })
  if ('running' in outcome) {
    log('not needed', { pid: process.pid, running: outcome.running.pid })
    return outcome
  }

  const { stop, stopped } = outcome.started
  // The folder that it was started in may be deleted, or on Windows could not be.
  process.chdir(home.folder)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => stop(`it got ${signal}`))
  // One session's fault must not take every other agent's lease with it.
  process.on('uncaughtException', (error) => log('fault', { stack: error.stack ?? String(error) }))
  void stopped.finally(() => process.exit(0))
  return outcome
}
