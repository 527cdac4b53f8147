import { randomBytes } from 'node:crypto'
import { PROTOCOL, VERSION, type ClientSettings } from '@reticle/core'
import { discardFile, writeFileAtomic, type Home } from '@reticle/core/node'
import { isInPidfile } from '../client/running-daemon.js'
import { Deadline } from '../deadline.js'
import type { Log } from '../log.js'
import { createServices } from './create-services.js'
import { DEFAULT_IDLE_TIMES, keepHouse, type IdleTimes } from './housekeeping.js'
import { listenNear } from './listen.js'
import { beginRun } from './run-record.js'
import { createServer } from './server.js'

const SHUTDOWN_MS = 8000

export interface ServeOptions {
  home: Home
  port: number
  settings: ClientSettings
  log: Log
  idle?: IdleTimes
}

export interface Daemon {
  port: number
  stop(why: string): void
  stopped: Promise<void>
}

/** Listens and writes the pidfile. The caller holds the start lock. */
export async function serve(options: ServeOptions): Promise<Daemon> {
  const { home, settings, log, idle = DEFAULT_IDLE_TIMES } = options
  const token = randomBytes(32).toString('hex')
  let stop: (why: string) => void = () => {}
  const stopping = new Promise<string>((resolve) => (stop = resolve))
  const run = beginRun(home)
  const services = createServices(home, settings, run, log)
  const server = await createServer(services, { token, run, stop })

  async function shutDown(why: string): Promise<void> {
    log('stopping', { why })
    // Connections go first: a call cut off this way is one that a client knows it may not repeat.
    const closing = server.close().then(async () => {
      services.leases.endAll(`the daemon stopped (${why})`)
      await services.history.settled()
      return services.browsers.close()
    })
    await new Deadline(SHUTDOWN_MS).race(Promise.allSettled([closing]), () => undefined)
    run.removeTempFolders()
    if (isInPidfile(home, token)) discardFile(home.pidfile)
  }

  try {
    const port = await listenNear(server, options.port)
    const pidfile = { pid: process.pid, port, token, protocol: PROTOCOL, version: VERSION }
    writeFileAtomic(home.pidfile, `${JSON.stringify(pidfile, null, 2)}\n`)
    log('listening', { port, pid: process.pid, version: VERSION })
    const endHousekeeping = keepHouse(services, token, idle, stop)
    return { port, stop, stopped: stopping.finally(endHousekeeping).then(shutDown) }
  } catch (error) {
    await shutDown('it could not start')
    throw error
  }
}
