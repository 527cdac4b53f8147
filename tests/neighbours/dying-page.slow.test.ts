import { setTimeout as delay } from 'node:timers/promises'
import { browsersOf, createRig, renderersOf, signalIfAlive } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())
const { url } = await rig.serve({
  '/': '<p style="height: 1500px">Hello</p>',
  '/short': '<p style="position: fixed; top: -100px; width: 900px; height: 600px">Hello</p>',
})
const agent = await rig.agent()

/** A picture takes a few frames, so each round strikes a little later after `begin`. */
async function strikeAfter(begin, stepMs, path = '/') {
  await (await agent.acquire(url)).release()
  const { pid } = await rig.daemon()
  const browser = () => browsersOf(pid).map((each) => each.pid)
  const first = browser()
  for (let round = 0; round < 25; round++) {
    const tab = await agent.acquire(new URL(path, url).href)
    const renderers = renderersOf(pid)
    const { reply } = await begin(tab)
    await delay(round * stepMs)
    for (const renderer of renderers) signalIfAlive(renderer.pid, 'SIGKILL')
    expect([undefined, 'LEASE_ENDED']).toContain((await reply)?.json.error?.code)
    await tab.release()
    expect(browser()).toEqual(first)
  }
}

test('a page that dies while the history takes its picture leaves the browser alive', () =>
  strikeAfter((tab) => tab.assert([{ kind: 'text', contains: 'Hello' }]), 2))

test.each([
  ['the viewport', {}],
  ['the whole page', { fullPage: true }],
  ['a tall element', { target: { css: 'p' } }],
  ['a whole page that fits the viewport', { fullPage: true }, '/short'],
  ['an element that is partly out of view', { target: { css: 'p' } }, '/short'],
])('a page that dies during a screenshot of %s ends its own lease only', (_of, input, path = '/') =>
  strikeAfter(
    ({ sessionId }) => ({ reply: agent.call('reticle_look', { sessionId, view: 'screenshot', ...input }) }),
    6,
    path,
  ),
)
