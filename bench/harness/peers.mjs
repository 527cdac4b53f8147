// The same flow through Reticle, the MCP peers and a plain script.
import { countTokens } from 'gpt-tokenizer'
import { devtools } from './contenders/devtools-mcp.mjs'
import { playwrightCode, playwrightDefault, playwrightTuned } from './contenders/playwright-mcp.mjs'
import { reticle, reticleInThree } from './contenders/reticle.mjs'
import { script } from './contenders/script.mjs'
import { rest } from './cpu.mjs'
import { PAGES } from './pages.mjs'
import { rotated } from './samples.mjs'
import { closeRigs, openRig, runFlows, startTeam, timeFlow } from './team.mjs'

const CLOSEST = [reticle, script, playwrightCode, playwrightTuned]
const CONTENDERS = [...CLOSEST, playwrightDefault, devtools]
const SINGLE_FLOWS_A_ROUND = 2
const FLOWS_IN_A_ROW = 6
const STARTS_A_ROUND = 2

export async function oneFlow(samples, { rounds }) {
  for (const page of Object.keys(PAGES)) {
    const teams = []
    for (const contender of page === 'large' ? CLOSEST : CONTENDERS.toSpliced(1, 0, reticleInThree))
      teams.push({ contender, ...(await startTeam(contender, { page, agents: 1 })) })
    for (let turn = 0; turn < rounds * SINGLE_FLOWS_A_ROUND; turn++) {
      for (const { contender, agents, url } of rotated(teams, turn)) {
        await rest()
        const { ms, verdictMs, transcript } = await timeFlow(agents[0], url)
        const talk = transcript.length && {
          calls: transcript.length,
          tokens: countTokens(transcript.join('\n')),
        }
        samples.add(`one-${page}`, contender.name, { ms, verdictMs, ...talk })
      }
    }
    await closeRigs()
  }
}

/** With no rest between flows, in which Reticle would make a spare. The first follows a rest, and is left out. */
export async function flowsInARow(samples, { rounds }) {
  const teams = []
  for (const contender of CLOSEST)
    teams.push({ contender, ...(await startTeam(contender, { page: 'small', agents: 1 })) })
  for (let round = 0; round < rounds; round++) {
    for (const { contender, agents, url } of rotated(teams, round)) {
      await rest()
      await timeFlow(agents[0], url)
      for (let flow = 0; flow < FLOWS_IN_A_ROW; flow++)
        samples.add('row', contender.name, { ms: (await timeFlow(agents[0], url)).ms })
    }
  }
}

/** One contender is alive at a time, since PSS would share Chromium's pages between them. */
export async function manyFlows(samples, { rounds, everyRow }) {
  for (let round = 0; round < rounds; round++) {
    const onSmall = everyRow || round === 0 ? CONTENDERS : CLOSEST
    const byPage = { small: onSmall, dashboard: everyRow ? CONTENDERS : [reticle, script] }
    for (const [page, contenders] of Object.entries(byPage)) {
      for (const contender of rotated(contenders, round)) {
        const team = await startTeam(contender, { page, agents: 8 })
        samples.add(
          `many-${page}`,
          contender.name,
          await runFlows(team, { withMemory: everyRow || round === 0 }),
        )
        await closeRigs()
      }
    }
  }
}

/** Reticle's daemon is not running yet, and starts meanwhile. */
export async function startUp(samples, { rounds }) {
  for (let turn = 0; turn < rounds * STARTS_A_ROUND; turn++) {
    for (const contender of rotated([reticle, playwrightDefault, devtools], turn)) {
      const rig = await openRig()
      const start = performance.now()
      const tools = await (await contender.startAgent(rig, { agents: 1 })).listTools()
      const ms = performance.now() - start
      samples.add('start', contender.name, { ms, tokens: countTokens(JSON.stringify(tools)) })
      if (contender.isReticle) await rig.daemon()
      await closeRigs()
    }
  }
}
