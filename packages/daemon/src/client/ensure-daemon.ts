import { setTimeout as delay } from 'node:timers/promises'
import { PROTOCOL, ReticleError } from '@reticle/core'
import { readSettings, type Home } from '@reticle/core/node'
import { isTurnTaken, takeTurn, TURN_MS } from './launch-turn.js'
import { findDaemon, probeDaemon, stopDaemon, type RunningDaemon } from './running-daemon.js'
import { prepareStarter, type LaunchOptions, type Starter } from './starter.js'
import { isOlder, versionMismatch } from './versions.js'

const START_MS = 40_000
const LOOK_AGAIN_MS = 50

/**
 * Starts the daemon, or waits for the client that is doing so, and says whether it is this process's own.
 * It never keeps the process alive by itself.
 */
async function launchDaemon(options: LaunchOptions): Promise<{ daemon: RunningDaemon; isOwn: boolean }> {
  const { home } = options
  const spawnStarter = prepareStarter(options)
  const starters: Starter[] = []
  const giveUpAt = performance.now() + START_MS

  const pause = (ms: number): Promise<boolean> =>
    Promise.race([
      ...starters.map(({ reported }) => reported.then(() => true)),
      delay(ms, false, { ref: false }),
    ])

  /** Ends with the turn, or with a report from a starter of this process. True after a report. */
  async function waitOutTurn(): Promise<boolean> {
    const own = takeTurn(home, spawnStarter)
    if (own) starters.push(own)
    if (own) return pause(TURN_MS)
    while (isTurnTaken(home) && performance.now() < giveUpAt) {
      if (await pause(LOOK_AGAIN_MS)) return true
    }
    return false
  }

  try {
    while (performance.now() < giveUpAt) {
      const hasReported = await waitOutTurn()
      const daemon = await probeDaemon(home)
      if (daemon) return { daemon, isOwn: starters.some(({ pid }) => pid === daemon.pid) }
      if (hasReported)
        throw new ReticleError('DAEMON_UNAVAILABLE', 'The daemon started, but does not answer.')
    }
    throw new ReticleError('DAEMON_UNAVAILABLE', `The daemon did not start within ${START_MS / 1000} s.`)
  } finally {
    for (const starter of starters) starter.letGo()
  }
}

/** The pid of the daemon that this process last started. */
let launched: number | undefined

/** Stops an older daemon that holds no leases, unless this process started it and so would only start its like. */
export async function retireIfOlder(daemon: RunningDaemon, home: Home): Promise<boolean> {
  return isOlder(daemon.health) && daemon.pid !== launched && stopDaemon(daemon, home, { ifIdle: true })
}

/** Finds the daemon or starts it, replacing an older one that holds no leases. */
export async function ensureDaemon(options: LaunchOptions): Promise<RunningDaemon> {
  let daemon = await probeDaemon(options.home)
  if (daemon?.health.leases === 0 && (await retireIfOlder(daemon, options.home))) daemon = undefined
  if (!daemon) {
    const launch = await launchDaemon(options)
    daemon = launch.daemon
    if (launch.isOwn) launched = daemon.pid
  }
  if (daemon.health.protocol !== PROTOCOL) throw versionMismatch(daemon.health)
  return daemon
}

/**
 * Stops a daemon that cannot launch a browser (it was started in a sandbox, or from a checkout since deleted)
 * where one that this process starts might. Returns whether that daemon is gone.
 */
export async function retireIfImpaired(used: RunningDaemon, home: Home): Promise<boolean> {
  const daemon = await findDaemon(home)
  if (daemon?.token !== used.token) return true
  const { impaired, isReplacement, browserPath } = daemon.health
  const wouldFareTheSame =
    daemon.pid === launched || (isReplacement && browserPath === readSettings().browserPath)
  return impaired !== undefined && !wouldFareTheSame && stopDaemon(daemon, home, { ifIdle: true })
}
