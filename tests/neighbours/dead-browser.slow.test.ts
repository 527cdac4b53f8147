import { createRig, RETICLE_BIN } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())

test('a browser that dies while it makes a context is freed', async () => {
  const probe = ['--expose-gc', '--import', new URL('browser-probe.mjs', import.meta.url).href]
  const daemon = rig.spawn(process.execPath, [...probe, RETICLE_BIN, 'daemon'])
  await rig.daemon()
  const [agent, { url }] = await Promise.all([rig.agent(), rig.serve({ '/': '<p>Hello</p>' })])
  let questions = 0
  const stateAfterFlow = async () => {
    await agent.call('reticle_act', { url, expect: [{ kind: 'text', contains: 'Hello' }] })
    daemon.process.stdin.write(`browser ${++questions}\n`)
    return (await daemon.waitFor(new RegExp(`browser ${questions}: (\\w+)\\.`)))[1]
  }
  // Its spare tabs are let go after 20 s.
  await expect.poll(stateAfterFlow, { interval: 1000, timeout: 60_000 }).toBe('freed')
})
