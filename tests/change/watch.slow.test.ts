import { createRig, RETICLE_BIN } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { bareVite, checkout, click, page, shows } from './checkout.js'

const rig = await createRig()
const flow = (name) =>
  JSON.stringify({ version: 1, url: '/', steps: [{ ...click(name), expect: [shows(`Did ${name}`)] }] })
const work = await checkout(rig, bareVite, {
  'index.html': page('<button id="one">one</button><button id="two">two</button>'),
  'main.js': `// Two buttons.\none.onclick = () => document.body.append('Did one')\ntwo.onclick = () => document.body.append('Did two')\n`,
  '.reticle/flows/one.json': flow('one'),
  '.reticle/flows/two.json': flow('two'),
})
afterAll(async () => {
  await work.close()
  await rig.close()
})

test('verify --watch runs the flows that each save touches, and its records outlive the daemon', async () => {
  const cwd = work.copy.folder
  const watch = rig.spawn(process.execPath, [RETICLE_BIN, 'verify', '--watch'], { cwd })
  await watch.waitFor(/2 passed, 0 failed[^]*Waiting for an edit/)
  await work.edit('main.js', 'Did two', 'Broke two')
  await watch.waitFor(/0 passed, 1 failed, 0 unknown, 1 skipped/)
  await work.edit('main.js', 'Broke two', 'Did two!')
  await watch.waitFor(/1 of 1 changed lines ran[^]*1 passed, 0 failed, 0 unknown, 1 skipped/)
  await watch.stop()

  await rig.cli(['stop'])
  const { stdout } = await rig.cli(['verify', '--changed', '--json'], { cwd })
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'pass', skipped: 2, change: { ran: 1, of: 1 } })
})
