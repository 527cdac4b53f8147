// The detached process that a client starts.
import { toReticleError } from '@reticle/core'
import { findHome } from '@reticle/core/node'
import { endTurn } from './client/launch-turn.js'
import type { StartReport } from './client/starter.js'
import { runDaemon } from './server/start.js'

let report: StartReport = {}
try {
  await runDaemon()
} catch (error) {
  report = { error: toReticleError(error).toJSON() }
}
endTurn(findHome())
// With a callback, a client that has died meanwhile is no error.
process.send?.(report, () => process.connected && process.disconnect())
