// What keeping a verdict adds to a flow, under each value of RETICLE_HISTORY.
import assert from 'node:assert/strict'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { commitBase } from '@reticle/testing'
import { reticle } from './contenders/reticle.mjs'
import { cpuMs, rest } from './cpu.mjs'
import { PAGES } from './pages.mjs'
import { rotated } from './samples.mjs'
import { closeRigs, openRig, timeFlow } from './team.mjs'

const MODES = ['off', 'text', 'on']
/** A difference of a few percent needs more samples than the other parts take. */
const TURNS_A_ROUND = 3
const FLOWS_IN_A_ROW = 5

async function start(page, mode) {
  const rig = await openRig({ RETICLE_HISTORY: mode })
  const { url, folder = rig.folder({ 'package.json': '{}' }) } = await PAGES[page](rig, { withPlugin: true })
  // Each verdict asks git for its commit.
  commitBase(folder)
  const agent = await reticle.startAgent(rig, { folder, agents: 1 })
  // A dev server compiles on first request, and may reload the page when it has bundled dependencies.
  for (let flow = 0; flow < 2; flow++) await timeFlow(agent, url)
  return { mode, agent, url, history: join(rig.home, 'history') }
}

function countKept(history, type) {
  const names = existsSync(history) ? readdirSync(history, { recursive: true }) : []
  return names.filter((name) => name.endsWith(type)).length
}

async function measureRound(samples, page, round) {
  const teams = []
  for (const mode of rotated(MODES, round)) teams.push(await start(page, mode))
  for (let turn = 0; turn < TURNS_A_ROUND; turn++) {
    for (const { mode, agent, url } of rotated(teams, turn)) {
      const add = (fields) => samples.add(`history-${page}`, mode, fields)
      await rest()
      const cpuBefore = cpuMs()
      add({ ms: (await timeFlow(agent, url)).ms })
      for (let flow = 0; flow < FLOWS_IN_A_ROW; flow++) add({ row: (await timeFlow(agent, url)).ms })
      await rest()
      add({ cpu: (cpuMs() - cpuBefore) / (1 + FLOWS_IN_A_ROW) })
    }
  }
  const timed = TURNS_A_ROUND * (1 + FLOWS_IN_A_ROW)
  for (const { mode, history } of teams) {
    const hasAll = ['.json', '.jpg'].map((type) => countKept(history, type) >= timed)
    assert.deepEqual(hasAll, [mode !== 'off', mode === 'on'], `Verdicts and pictures kept with "${mode}"`)
  }
  await closeRigs()
}

/** Two daemons with the same settings can differ by more than the history costs, so each round starts its own. */
export async function historyCost(samples, { rounds }) {
  for (const page of ['small', 'dashboard'])
    for (let round = 0; round < rounds; round++) await measureRound(samples, page, round)
}
