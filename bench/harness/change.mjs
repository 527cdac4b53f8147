// What saying which changed lines ran adds to a flow. An app outside git is the yardstick, since nothing is done for it.
import assert from 'node:assert/strict'
import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { commitBase } from '@reticle/testing'
import { countTokens } from 'gpt-tokenizer'
import { reticle } from './contenders/reticle.mjs'
import { rest } from './cpu.mjs'
import { PAGES } from './pages.mjs'
import { rotated } from './samples.mjs'
import { closeRigs, openRig, timeFlow } from './team.mjs'

export const CHANGE_ROWS = { outside: 'Outside git', clean: 'No change', changed: 'A change' }
const ENTRIES = ['src/main.tsx', 'src/main.jsx']
/** A difference of a few percent needs more samples than the other parts take. */
const TURNS_A_ROUND = 3
const FLOWS_IN_A_ROW = 2

async function start(page, row) {
  const rig = await openRig()
  const { url, folder } = await PAGES[page](rig, { withPlugin: true })
  if (row !== CHANGE_ROWS.outside) commitBase(folder)
  const agent = await reticle.startAgent(rig, { folder, agents: 1 })
  // A dev server compiles on first request, and may reload the page when it has bundled dependencies.
  for (let flow = 0; flow < 2; flow++) await timeFlow(agent, url)
  return { row, agent, url, folder, entry: ENTRIES.map((name) => join(folder, name)).find(existsSync) }
}

/** Every row gets the edit, so that each pays alike for the dev server's work. One line of it runs, and one does not. */
function edit({ row, folder, entry }, turn) {
  appendFileSync(entry, `\nif (location.hash === '#${turn}')\n  document.title = 'Turn ${turn}'\n`)
  if (row === CHANGE_ROWS.clean) commitBase(folder)
}

export async function changeCost(samples, { rounds }) {
  for (const page of ['dashboard', 'large']) {
    const teams = []
    for (const row of Object.values(CHANGE_ROWS)) teams.push(await start(page, row))
    for (let turn = 0; turn < rounds * TURNS_A_ROUND; turn++) {
      for (const team of rotated(teams, turn)) {
        const { row, agent, url } = team
        const add = (fields) => samples.add(`change-${page}`, row, fields)
        edit(team, turn)
        await rest()
        const { ms, transcript } = await timeFlow(agent, url)
        assert.equal(transcript.join().includes('neverRan'), row === CHANGE_ROWS.changed, transcript.join())
        // Later turns have more lines that never ran.
        add(turn ? { first: ms } : { first: ms, tokens: countTokens(transcript.join('\n')) })
        for (let flow = 0; flow < FLOWS_IN_A_ROW; flow++) {
          await rest()
          add({ ms: (await timeFlow(agent, url)).ms })
        }
      }
    }
    await closeRigs()
  }
}
