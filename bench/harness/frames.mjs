// Reticle looks for a target and for pending work in every frame. A script asks only the frame that it names.
import assert from 'node:assert/strict'
import { chromium } from 'playwright-core'
import { BROWSER, QUIET_FLAGS } from './browser.mjs'
import { script } from './contenders/script.mjs'
import { rest } from './cpu.mjs'
import { rotated } from './samples.mjs'
import { openRig } from './team.mjs'

const FRAMES = 30
const ACTS = 4
const NOTE = '<h2>Note</h2><p>Delivered on time.</p><button>Archive</button>'

const pageOf = (origin) => `<link rel="icon" href="data:,">
<button onclick="document.querySelector('p').textContent = 'Count is ' + ++this.value">Add</button><p>Count is 0</p>
${`<iframe src="${origin}/note" width="200" height="100"></iframe>`.repeat(FRAMES)}`

async function openInReticle(agent, url) {
  const tab = await agent.acquire(url)
  async function act(contains) {
    const steps = [{ action: 'click', target: { role: 'button', name: 'Add' } }]
    const expect = [{ kind: 'text', contains }]
    const { json } = await agent.call('reticle_act', { sessionId: tab.sessionId, steps, expect })
    assert.equal(json.verdict, 'pass', JSON.stringify(json))
  }
  return { act, close: () => tab.release() }
}

async function openInScript(browser, url) {
  const page = await browser.newPage()
  await page.goto(url)
  async function act(text) {
    await page.getByRole('button', { name: 'Add' }).click()
    await page.getByText(text).waitFor()
  }
  return { act, close: () => page.close() }
}

/** A click and a check, on a page that is open already. A page's first act also starts the engine in each frame. */
export async function manyFrames(samples, { rounds }) {
  const rig = await openRig()
  const other = await rig.serve({ '/note': NOTE })
  const { url } = await rig.serve({ '/own': pageOf(''), '/other': pageOf(other.url), '/note': NOTE })
  const agent = await rig.agent()
  const browser = await chromium.launch({ executablePath: BROWSER, args: QUIET_FLAGS })
  const contenders = [
    ['Reticle', (address) => openInReticle(agent, address)],
    [script.name, (address) => openInScript(browser, address)],
  ]
  try {
    for (let round = 0; round < rounds; round++) {
      for (const origin of ['own', 'other']) {
        for (const [name, open] of rotated(contenders, round)) {
          await rest()
          const { act, close } = await open(`${url}/${origin}`)
          await rest()
          for (let count = 1; count <= ACTS; count++) {
            const start = performance.now()
            await act(`Count is ${count}`)
            samples.add(`frames-${origin}`, name, { [count > 1 ? 'ms' : 'first']: performance.now() - start })
          }
          await close()
        }
      }
    }
  } finally {
    await browser.close()
  }
}
