import { createRig, RETICLE_BIN, serveNoisyPages } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const [rig, site] = await Promise.all([createRig(), serveNoisyPages()])
afterEach(() => rig.releaseAll())
afterAll(() => Promise.all([rig.close(), site.close()]))

const probe = ['--expose-gc', '--import', new URL('../chaos/daemon-probe.mjs', import.meta.url).href]
const daemon = rig.spawn(process.execPath, [...probe, RETICLE_BIN, 'daemon'])
await rig.daemon()

let readings = 0
/** What the daemon holds after a full collection, buffers included. */
async function heldMb(): Promise<number> {
  daemon.process.stdin.write(`${++readings}\n`)
  const [, json] = await daemon.waitFor(new RegExp(`reading (\\{"flows":${readings},.*\\})`))
  return JSON.parse(json).heapMb
}

async function growthBy(code: string): Promise<number> {
  const tab = await (await rig.sharedAgent()).acquire(site.urlOf())
  const before = await heldMb()
  await tab.evaluate(`void (async () => { ${code}; document.body.append('Finished') })()`)
  const finished = async () =>
    (await tab.assert({ kind: 'text', contains: 'Finished' }, { timeoutMs: 20_000 })).verdict
  await expect.poll(finished, { timeout: 150_000 }).toBe('pass')
  return (await heldMb()) - before
}

test('250 POSTs of 1 MB leave no more than a log keeps', { timeout: 180_000 }, async () => {
  const grown = await growthBy(`for (let n = 0; n < 250; n++)
    await (await fetch('/sink', { method: 'POST', body: String(n).padEnd(1e6, 'x') })).json()`)
  expect(site.uploads).toHaveLength(250)
  expect(grown).toBeLessThan(30)
})

test('the logs of closed popups are freed', { timeout: 180_000 }, async () => {
  // Each popup's log holds 6 MB.
  const grown = await growthBy(`for (let popups = 0; popups < 12; popups++) {
    const popup = open(location.href)
    await new Promise((loaded) => popup.addEventListener('load', loaded))
    for (let n = 0; n < 6; n++)
      await (await popup.fetch('/sink', { method: 'POST', body: String(n).padEnd(1e6, 'x') })).json()
    popup.close()
  }`)
  expect(grown).toBeLessThan(20)
})

test.each([
  ['console lines', 'console.log(text)'],
  ['errors', 'reportError(new Error(text))'],
])('long %s leave no more than a log keeps', { timeout: 180_000 }, async (_what, send) => {
  const grown = await growthBy(`for (let n = 0; n < 60; n++) {
    const text = String(n).padEnd(1e6, 'x')
    ${send}
    await new Promise((next) => setTimeout(next, 120))
  }`)
  expect(grown).toBeLessThan(10)
})
