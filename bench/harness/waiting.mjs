// Time that an agent loses to waiting: for a failure, and for a slot that another holds while it thinks.
import assert from 'node:assert/strict'
import { reticle, reticleInThree } from './contenders/reticle.mjs'
import { rest } from './cpu.mjs'
import { PAGES } from './pages.mjs'
import { closeRigs, openRig, timeFlow } from './team.mjs'

const AGENTS = 10
const THINK_MS = 5000

export async function failingFlow(samples, { rounds }) {
  const rig = await openRig()
  const [agent, { url }] = await Promise.all([rig.agent(), PAGES.small(rig)])
  const steps = [{ action: 'fill', target: { label: 'Email' }, value: 'ada@harbor.test' }]
  const expect = [{ kind: 'text', contains: 'Never shown' }]
  await (await agent.acquire(url)).release()
  for (let round = 0; round < rounds; round++) {
    for (const [row, timeoutMs] of [['As soon as it is certain'], ['The whole timeout', 5000]]) {
      await rest()
      const start = performance.now()
      const { json } = await agent.call('reticle_act', { url, steps, expect, timeoutMs })
      samples.add('failing', row, { ms: performance.now() - start })
      assert.equal(json.verdict, 'fail')
      await agent.tab(json.sessionId).release()
    }
  }
}

/** Each agent thinks before every call. It is measured once, since the thinking is nearly all of it. */
export async function thinkingAgents(samples) {
  for (const contender of [reticle, reticleInThree]) {
    const rig = await openRig()
    const { url } = await PAGES.small(rig)
    const start = (thinkMs) => contender.startAgent(rig, { agents: 1, thinkMs })
    await timeFlow(await start(0), url)
    const agents = await Promise.all(Array.from({ length: AGENTS }, () => start(THINK_MS)))
    await rest()
    const times = await Promise.all(agents.map((agent) => timeFlow(agent, url)))
    samples.add('thinking', contender.name, { ms: Math.max(...times.map(({ ms }) => ms)) })
    await closeRigs()
  }
}
