import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createRig, descendantsOf, listProcesses, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const DEMO = fileURLToPath(new URL('../../scripts/demo.mjs', import.meta.url))
const rig = await createRig()
afterAll(() => rig.close())

function startDemo() {
  const temporary = rig.folder()
  return { demo: rig.spawn(process.execPath, [DEMO], { env: { TMPDIR: temporary } }), temporary }
}

const stillRunning = (started) => listProcesses().filter(({ pid }) => started.some((one) => one.pid === pid))
const homesIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('reticle-'))

test(
  'ten agents pass on one daemon and one Chromium, a wrong expectation fails, and an edit is proved',
  { timeout: 240_000 },
  async () => {
    const { demo, temporary } = startDemo()
    await demo.waitFor(/driving/)
    const started = descendantsOf(demo.pid)
    expect(started.filter(({ command }) => command.endsWith('reticle.js mcp'))).toHaveLength(10)

    expect(await demo.exited, demo.output()).toBe(0)
    await demo.waitFor(/No process is left/)
    expect(demo.output()).toContain('10 of 10 flows passed')
    expect(new Set(demo.output().match(/\w+@harbor\.test/g)).size).toBe(10)
    expect(demo.output()).toMatch(/At most 4 tabs leased at once \(cap 4\), with up to [1-6] queued/)
    expect(demo.output()).toContain('1 daemon and 1 Chromium')
    expect(demo.output()).toMatch(/verdict +fail[^]*observed .*409/)
    expect(demo.output()).toMatch(
      /1 of 2 lines ran\n +never ran +src\/pages\/SignIn\.tsx:16[^]*2 of 2 lines ran\n +proof +proved/,
    )
    expect(stillRunning(started)).toEqual([])
    expect(homesIn(temporary)).toEqual([])
  },
)

test.each([
  ['the daemon is starting', /dist\/main\.js/],
  ['tabs are open', /--type=renderer/],
])('Ctrl-C while %s leaves nothing behind', async (_when, awaited) => {
  const { demo, temporary } = startDemo()
  const started = await until(() => {
    const all = descendantsOf(demo.pid)
    return all.some(({ command }) => awaited.test(command)) && all
  })
  process.kill(-demo.pid, 'SIGINT')

  expect(await demo.exited, demo.output()).toBe(130)
  expect(stillRunning(started)).toEqual([])
  expect(homesIn(temporary)).toEqual([])
})
