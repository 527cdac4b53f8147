import { createRig, RETICLE_BIN } from '@reticle/testing'
import { expect, onTestFinished, test } from 'vitest'

test.each([
  ['makes a context', 'Browser.setDownloadBehavior'],
  ['opens a page', 'Page.getFrameTree'],
  ['closes a context', 'Target.disposeBrowserContext'],
])('a browser that dies while it %s is freed', async (_doing, call) => {
  const rig = await createRig()
  onTestFinished(() => rig.close())
  const probe = ['--expose-gc', '--import', new URL(`browser-probe.mjs?call=${call}`, import.meta.url).href]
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
