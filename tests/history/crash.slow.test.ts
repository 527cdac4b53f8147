import { setTimeout as delay } from 'node:timers/promises'
import { browsersOf, createRig, renderersOf, signalIfAlive } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())

test('a page that dies while its picture is taken leaves the browser alive', async () => {
  const { url } = await rig.serve({ '/': '<p>Hello</p>' })
  const agent = await rig.agent()
  await (await agent.acquire(url)).release()
  const { pid } = await rig.daemon()
  const browser = () => browsersOf(pid).map((each) => each.pid)
  const first = browser()
  // The picture follows the reply by a few frames, so each round strikes a little later.
  for (let afterMs = 0; afterMs < 60; afterMs += 2) {
    const tab = await agent.acquire(url)
    const renderers = renderersOf(pid)
    await tab.assert([{ kind: 'text', contains: 'Hello' }])
    await delay(afterMs)
    for (const renderer of renderers) signalIfAlive(renderer.pid, 'SIGKILL')
    await tab.release()
    expect(browser()).toEqual(first)
  }
})
