import { setTimeout as delay } from 'node:timers/promises'
import { PROTOCOL, ReticleError, VERSION, type Health } from '@reticle/core'
import { readSettings, type Home } from '@reticle/core/node'
import { isTurnTaken, takeTurn, TURN_MS } from './launch-turn.js'
import { findDaemon, stopDaemon, type RunningDaemon } from './running-daemon.js'
import { prepareStarter, type LaunchOptions, type Starter } from './starter.js'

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
      const daemon = await findDaemon(home)
      if (daemon) return { daemon, isOwn: starters.some(({ pid }) => pid === daemon.pid) }
      if (hasReported)
        throw new ReticleError('DAEMON_UNAVAILABLE', 'The daemon started, but does not answer.')
    }
    throw new ReticleError('DAEMON_UNAVAILABLE', `The daemon did not start within ${START_MS / 1000} s.`)
  } finally {
    for (const starter of starters) starter.letGo()
  }
}

export function versionMismatch(
  daemon: Pick<Health, 'protocol' | 'version'>,
  client = { protocol: PROTOCOL, version: VERSION },
): ReticleError {
  const message =
    `The running daemon is Reticle ${daemon.version} (protocol ${daemon.protocol}), ` +
    `and this client is ${client.version} (protocol ${client.protocol}).`
  const hint =
    daemon.protocol < client.protocol
      ? 'The daemon is replaced once it holds no leases. Wait, or end them with "reticle stop".'
      : `Upgrade Reticle in this project to ${daemon.version}, or run "reticle stop" to start this version's daemon.`
  return new ReticleError('VERSION_MISMATCH', message, hint)
}

/** The pid of the daemon that this process last started. */
let launched: number | undefined

/** Only an older daemon is ever replaced, so two versions cannot take turns for ever. */
function isOlder({ protocol, version }: Health): boolean {
  if (protocol !== PROTOCOL) return protocol < PROTOCOL
  return version.localeCompare(VERSION, 'en', { numeric: true }) < 0
}

/** Finds the daemon or starts it, replacing an older one that holds no leases. */
export async function ensureDaemon(options: LaunchOptions): Promise<RunningDaemon> {
  let daemon = await findDaemon(options.home)
  if (daemon && isOlder(daemon.health) && daemon.health.leases === 0) {
    if (await stopDaemon(daemon, options.home, { ifIdle: true })) daemon = undefined
  }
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
