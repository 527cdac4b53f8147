// What keeping a verdict adds to a flow, under each value of RETICLE_HISTORY.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reticle } from './contenders/reticle.mjs'
import { cpuMs, rest } from './cpu.mjs'
import { PAGES } from './pages.mjs'
import { rotated } from './samples.mjs'
import { closeRigs, openRig, timeFlow } from './team.mjs'

const MODES = ['off', 'text', 'on']
/** A difference of a few percent needs more samples than the other parts take. */
const TURNS_A_ROUND = 2
const FLOWS_IN_A_ROW = 5

/** Each verdict asks git for its commit, so the app needs a repository. */
function commit(cwd) {
  writeFileSync(join(cwd, '.gitignore'), 'node_modules\n')
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@harbor.test', ...args], { cwd })
  git('init', '--quiet')
  git('add', '.')
  git('commit', '--quiet', '--no-gpg-sign', '-m', 'Start')
}

async function start(page, mode) {
  const rig = await openRig({ RETICLE_HISTORY: mode })
  const { url, folder = rig.folder({ 'package.json': '{}' }) } = await PAGES[page](rig, { withPlugin: true })
  commit(folder)
  const agent = await reticle.startAgent(rig, { folder, agents: 1 })
  // A dev server compiles on first request, and may reload the page when it has bundled dependencies.
  for (let flow = 0; flow < 2; flow++) await timeFlow(agent, url)
  return { mode, agent, url, history: join(rig.home, 'history') }
}

function countKept(history, type) {
  const names = existsSync(history) ? readdirSync(history, { recursive: true }) : []
  return names.filter((name) => name.endsWith(type)).length
}

export async function historyCost(samples, { rounds }) {
  for (const page of ['small', 'dashboard']) {
    const teams = []
    for (const mode of MODES) teams.push(await start(page, mode))
    const turns = rounds * TURNS_A_ROUND
    for (let turn = 0; turn < turns; turn++) {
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
    const timed = turns * (1 + FLOWS_IN_A_ROW)
    for (const { mode, history } of teams) {
      const hasAll = ['.json', '.jpg'].map((type) => countKept(history, type) >= timed)
      assert.deepEqual(hasAll, [mode !== 'off', mode === 'on'], `Verdicts and pictures kept with "${mode}"`)
    }
    await closeRigs()
  }
}
