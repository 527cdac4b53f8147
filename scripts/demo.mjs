import {
  DASHBOARD,
  DASHBOARD_PASSWORD,
  createRig,
  readFlows,
  startDashboard,
  until,
} from '../packages/testing/dist/index.js'
import { runAgent, showWrongExpectation } from './demo/agents.mjs'
import { takeCensus } from './demo/census.mjs'
import { showChange } from './demo/change.mjs'
import { showProgress } from './demo/progress.mjs'
import { printSummary } from './demo/summary.mjs'

const CAP = 4
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }

const rig = await createRig({ RETICLE_MAX_CONTEXTS: String(CAP), RETICLE_VAR_PASSWORD: DASHBOARD_PASSWORD })
const census = takeCensus(rig)
const interruption = new AbortController()
const interrupted = new Promise((resolve) => {
  const stop = (code) => {
    interruption.abort()
    resolve(code)
  }
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.on(signal, () => stop(code))
  // As in `npm start | head`.
  process.stdout.on('error', () => stop(141))
})

async function demonstrate({ signal }) {
  const flows = readFlows()
  console.log(`\nReticle demo: ${flows.length} agents verify ${flows.length} flows, ${CAP} tabs at a time.\n`)
  const { url } = await startDashboard(rig)
  signal.throwIfAborted()
  console.log(`The example dashboard runs at ${url}. Each agent starts its own \`reticle mcp\`.\n`)
  await rig.daemon()
  signal.throwIfAborted()
  const agents = await Promise.all(flows.map(() => rig.agent({ cwd: DASHBOARD })))
  census.watch(agents[0])

  const started = performance.now()
  const progress = showProgress(flows, signal)
  const runs = await Promise.all(flows.map((flow, index) => runAgent(agents[index], flow, progress.update)))
  progress.end()
  signal.throwIfAborted()
  const elapsedMs = performance.now() - started
  const measured = census.report()
  printSummary(runs, { ...measured, elapsedMs, cap: CAP })

  const allPassed = runs.every(({ outcome }) => outcome === 'pass')
  const wrongOneFailed = allPassed && (await showWrongExpectation(agents[0]))
  signal.throwIfAborted()
  const changeShown = wrongOneFailed && (await showChange(rig))
  const { daemons = 1, browsers = 1, peakLeased } = measured
  const shared = daemons === 1 && browsers === 1 && peakLeased <= CAP
  return changeShown && shared ? 0 : 1
}

const finished = demonstrate(interruption).catch((error) => {
  if (!interruption.signal.aborted) console.error(`\nThe demo could not run: ${error.message}`)
  return 2
})
const code = await Promise.race([finished, interrupted])
// A daemon that is still starting cannot be asked to stop, and would outlive the demo.
if (interruption.signal.aborted) await until(() => rig.findDaemon(), 'a daemon', 20_000).catch(() => {})
const leftOver = await census.closeAll()
if (leftOver.length > 0) console.error(`\nStill running: ${leftOver.join(', ')}`)
else console.log('\nStopped the agents, the dev server, the daemon and its browser. No process is left.')
process.exit(code || (leftOver.length > 0 ? 1 : 0))
