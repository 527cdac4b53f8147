import { ReticleError } from '@reticle/core'
import { findHome } from '@reticle/core/node'
import { probeDaemon, stopDaemon } from '@reticle/daemon/client'
import { EXIT, type ExitCode } from '../exit-code.js'
import { print } from '../terminal.js'

export async function stop(): Promise<ExitCode> {
  const home = findHome()
  const daemon = await probeDaemon(home)
  if (daemon && !(await stopDaemon(daemon, home))) {
    throw new ReticleError(
      'DAEMON_UNAVAILABLE',
      'The daemon did not stop.',
      `End process ${daemon.pid} by hand.`,
    )
  }
  print(daemon ? `Stopped the daemon (pid ${daemon.pid}).` : 'No daemon is running.')
  return EXIT.passed
}
