import { DASHBOARD_PASSWORD, createRig } from '@reticle/testing'
import { dashboard } from './dashboard/app.mjs'
import { tally } from './tally/app.mjs'
import { patchedFiles } from './variant.mjs'

/**
 * @typedef {object} App
 * @property {string} name
 * @property {string} source  Its folder, which is only ever copied.
 * @property {object[]} flows
 * @property {import("./variant.mjs").Bug[]} bugs
 * @property {number} lanes  How many dev servers share its bugs. A lane mostly waits for a check to fail.
 * @property {Function} serve  Starts a dev server on a copy, after `prepare(folder)` if that is given. Its `seed(bug)` returns once that bug alone is served.
 * @property {Function} drive  Takes a flow through Reticle, and gives its `outcome` and the `step` where it stopped.
 */

export const APPS = [dashboard, tally]
export const AT_ONCE = 8
/** The endings that blame the app. Any other error is Reticle's own. */
const CATCHES = ['fail', 'TARGET_NOT_FOUND', 'TARGET_AMBIGUOUS', 'NOT_ACTIONABLE']

export function createCorpusRig() {
  return createRig({ RETICLE_MAX_CONTEXTS: String(AT_ONCE), RETICLE_VAR_PASSWORD: DASHBOARD_PASSWORD })
}

export function flowOf(app, bug) {
  const flow = app.flows.find(({ name }) => name === bug.flow)
  if (!flow) throw new Error(`Bug "${bug.id}" names the flow "${bug.flow}", which does not exist.`)
  return flow
}

/**
 * A bug counts as caught only at the step that it makes untrue, so that a timeout or a broken
 * variant is never taken for a catch. `unknown` is no pass, but it is no catch either.
 */
export function classify(bug, { outcome, step }) {
  if (bug.beyond) return outcome === 'pass' ? 'missed' : 'unexplained'
  if (outcome === 'pass' || step > bug.step) return 'false pass'
  if (step < bug.step) return 'unexplained'
  if (outcome === 'unknown') return 'unknown'
  return CATCHES.includes(outcome) ? 'caught' : 'unexplained'
}

export function isFault({ result }) {
  return result === 'false pass' || result === 'unexplained'
}

async function withServer(rig, app, use) {
  const server = await app.serve(rig)
  try {
    return await use(server)
  } finally {
    await server.stop()
  }
}

/** Runs each bug's flow against that bug. */
export async function runBugs(rig, app, bugs, { timeoutMs, onResult } = {}) {
  for (const bug of bugs) {
    flowOf(app, bug)
    patchedFiles(app.source, bug)
  }
  const waiting = bugs.entries()
  const results = []

  async function lane(server) {
    const agent = await rig.agent({ cwd: server.folder })
    // Lets the dev server bundle the dependencies now, which could otherwise reload a page in mid-flow.
    await (await agent.acquire(server.url())).release()
    for (const [index, bug] of waiting) {
      await server.seed(bug)
      const driven = await app.drive(agent, server.url(), flowOf(app, bug), timeoutMs)
      results[index] = { app: app.name, bug, result: classify(bug, driven), ...driven }
      onResult?.(results[index])
    }
    await agent.close()
  }

  await Promise.all(
    Array.from({ length: Math.min(app.lanes, bugs.length) }, () => withServer(rig, app, lane)),
  )
  return results
}

/** Runs every flow `runs` times against an unchanged copy, by several agents at once. */
export async function runClean(
  rig,
  app,
  runs,
  { flows = app.flows, atOnce = AT_ONCE, timeoutMs, onResult } = {},
) {
  const waiting = Array.from({ length: runs }, () => flows)
    .flat()
    .values()
  const results = []

  async function work(server) {
    const agent = await rig.agent({ cwd: server.folder })
    for (const flow of waiting) {
      const result = {
        app: app.name,
        flow: flow.name,
        ...(await app.drive(agent, server.url(), flow, timeoutMs)),
      }
      results.push(result)
      onResult?.(result)
    }
    await agent.close()
  }

  await withServer(rig, app, (server) => Promise.all(Array.from({ length: atOnce }, () => work(server))))
  return results
}

/** For a command: gives `measure` a rig, ends all that it started, and exits with its code. */
export async function measureAndExit(measure) {
  const rig = await createCorpusRig()
  const interrupted = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(130))
  })
  const finished = measure(rig).catch((error) => {
    console.error(error.message)
    return 2
  })
  const code = await Promise.race([finished, interrupted])
  await rig.close()
  process.exit(code)
}
