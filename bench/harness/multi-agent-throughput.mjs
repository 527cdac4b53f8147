// Sixteen flows on the small page, by 1 to 16 agents that share one Chromium, and by 8 that each have their own.
import { fileURLToPath } from 'node:url'
import { reticleInThree } from './contenders/reticle.mjs'
import { WAITING } from './pages.mjs'
import { rotated } from './samples.mjs'
import { closeRigs, runFlows, startTeam } from './team.mjs'

export const TEAMS = [
  { row: '1 agent', agents: 1, isGoal: true },
  { row: '2 agents', agents: 2 },
  { row: '4 agents', agents: 4 },
  { row: '8 agents', agents: 8, isGoal: true },
  { row: '16 agents', agents: 16 },
  { row: '8 agents, a browser each', agents: 8, apart: true },
]

export async function throughput(samples, { rounds, everyRow }) {
  for (let round = 0; round < rounds; round++) {
    const teams = TEAMS.filter(({ isGoal }) => isGoal || everyRow || round === 0)
    for (const { row, agents, apart } of rotated(teams, round)) {
      const team = await startTeam(reticleInThree, { page: 'small', agents, apart })
      for (const [table, query] of Object.entries({ busy: '', waiting: WAITING })) {
        const { contexts, ...measured } = await runFlows(team, { query, withMemory: everyRow || round === 0 })
        samples.add(table, row, { ...measured, contexts: apart ? contexts * agents : contexts })
      }
      await closeRigs()
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.argv.push('throughput')
  void import('./run.mjs')
}
