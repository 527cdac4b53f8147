// What one page that sends a lot does to another agent's calls, and to the daemon's memory.
import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { NOISES, serveNoisyPages } from '@reticle/testing'
import { pssOf } from './memory.mjs'
import { median } from './samples.mjs'
import { closeRigs, openRig } from './team.mjs'

export const QUIET = 'nothing'
const BESIDE_MS = 3000
const POSTS_A_CALL = 50
const COUNTER = '<button onclick="out.textContent++">Add</button><p>Count: <span id="out">0</span>.</p>'

/** Clicks and checks, call after call, from the moment at which the other page begins. */
async function timeCallsBeside(noisy, healthy) {
  let count = await healthy.evaluate('Number(out.textContent)')
  const begun = noisy.act({ action: 'evaluate', value: 'void setTimeout(start)' })
  const times = []
  for (const end = performance.now() + BESIDE_MS; performance.now() < end;) {
    const start = performance.now()
    const reply = await healthy.act(
      { action: 'click', target: { role: 'button', name: 'Add' } },
      { expect: [{ kind: 'text', contains: `Count: ${++count}.` }], timeoutMs: 30_000 },
    )
    assert.equal(reply.verdict, 'pass', JSON.stringify(reply))
    times.push(performance.now() - start)
  }
  await Promise.all([noisy.release(), begun])
  return { ms: Math.max(...times), usual: median(times), calls: times.length }
}

export async function noisyNeighbours(samples, { rounds }) {
  const [rig, site] = await Promise.all([openRig(), serveNoisyPages()])
  try {
    const [loud, healthy] = await Promise.all([rig.agent(), rig.page(COUNTER)])
    const beside = async (noise) => timeCallsBeside(await loud.acquire(site.urlOf(noise)), healthy)
    await beside(QUIET)
    for (let round = 0; round < rounds; round++) {
      for (const noise of [QUIET, ...Object.keys(NOISES)]) samples.add('noisy', noise, await beside(noise))
    }
  } finally {
    await Promise.all([closeRigs(), site.close()])
  }
}

/** Measured once whatever the number of rounds. Memory rises and falls with each collection, so it is a median. */
export async function manyPosts(samples) {
  const [rig, site] = await Promise.all([openRig(), serveNoisyPages()])
  try {
    const tab = await (await rig.agent()).acquire(site.urlOf())
    const { pid } = await rig.daemon()
    const value = `for (let n = 0; n < ${POSTS_A_CALL}; n++)
      await (await fetch('/sink', { method: 'POST', body: String(Math.random()).padEnd(1e6, 'x') })).json()`
    const start = performance.now()
    for (const end of [100, 250, 500, 1000]) {
      let readings = []
      while (site.uploads.length < end) {
        const posting = tab.act({ action: 'evaluate', value }, { timeoutMs: 40_000 })
        for (readings = []; !(await Promise.race([posting, delay(200)]));) readings.push(await pssOf(pid))
        assert.equal((await posting).ok, true, JSON.stringify(await posting))
      }
      samples.add('posts', `${end} POSTs`, { ms: performance.now() - start, daemon: median(readings) })
    }
  } finally {
    await Promise.all([closeRigs(), site.close()])
  }
}
