import { createRig } from '@reticle/testing'
import { cpuMs, rest } from './cpu.mjs'
import { peakPssDuring } from './memory.mjs'
import { newOrder, PAGES } from './pages.mjs'

export const FLOWS = 16

const openRigs = new Set()
process.once('SIGINT', () => void closeRigs().finally(() => process.exit(130)))

export async function openRig(env) {
  const rig = await createRig(env)
  openRigs.add(rig)
  return rig
}

export async function closeRigs() {
  const rigs = [...openRigs]
  openRigs.clear()
  await Promise.all(rigs.map((rig) => rig.close()))
}

/** Throws unless the flow passes. */
export async function timeFlow(agent, url) {
  const notes = { transcript: [] }
  const start = performance.now()
  const close = await agent.flow(url, newOrder(), notes)
  const verdictMs = performance.now() - start
  await close()
  return { ...notes, verdictMs, ms: performance.now() - start }
}

/** A page's server and a contender's agents, each of which has run a flow. `apart` gives each a home, and so a browser, of its own. */
export async function startTeam(contender, { page, agents: count, apart = false }) {
  const rigs = await Promise.all(Array.from({ length: apart ? count : 1 }, () => openRig()))
  const { url, folder } = await PAGES[page](rigs[0], { withPlugin: contender.isReticle })
  const agents = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      contender.startAgent(rigs[index % rigs.length], { folder, agents: count }),
    ),
  )
  // A dev server compiles on first request, and may reload the page when it has bundled dependencies.
  if (folder) await timeFlow(agents[0], url)
  await Promise.all(agents.map((agent) => timeFlow(agent, url)))
  const daemons = contender.isReticle ? await Promise.all(rigs.map((rig) => rig.daemon())) : []
  return { url, agents, pids: [...agents, ...daemons].map(({ pid }) => pid) }
}

/** Each agent takes the next flow as soon as it is free. */
async function shareFlows({ url, agents }, query) {
  let left = FLOWS
  let contexts = 0
  const start = performance.now()
  await Promise.all(
    agents.map(async (agent) => {
      while (left-- > 0) {
        const { leased = 0 } = await timeFlow(agent, url + query)
        contexts = Math.max(contexts, leased)
      }
    }),
  )
  return { ms: performance.now() - start, contexts }
}

/**
 * `cpu` is for one flow, and includes the work that follows the last. Reading memory takes processor time
 * from what is measured, so it gets a pass of its own.
 */
export async function runFlows(team, { query = '', withMemory }) {
  await rest()
  const cpuBefore = cpuMs()
  const timed = await shareFlows(team, query)
  await rest()
  const cpu = (cpuMs() - cpuBefore) / FLOWS
  if (!withMemory) return { ...timed, cpu }
  const work = shareFlows(team, query)
  const [pss] = await Promise.all([peakPssDuring(work, team.pids), work])
  return { ...timed, cpu, pss }
}
