import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { findBrowser } from '@reticle/daemon'
import { browsersOf, createRig } from '@reticle/testing'
import { afterEach, beforeEach, expect, test } from 'vitest'

let rig, site
beforeEach(async () => {
  rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
  site = await rig.serve({ '/': '<h1>Shop</h1>' })
})
afterEach(() => rig.close())

const starts = () => readFileSync(join(rig.home, 'daemon.log'), 'utf8').match(/"listening"/g).length

function brokenBrowser() {
  const script =
    '#!/bin/sh\necho "chrome: error while loading shared libraries: libnss3.so: cannot open" >&2\nexit 127\n'
  const path = join(rig.folder({ chrome: script }), 'chrome')
  chmodSync(path, 0o755)
  return path
}

test.each([
  ['no browser', () => join(rig.root, 'nothing'), /no program there/, /Point it at/],
  ['a browser that cannot load a library', brokenBrowser, /cannot load libnss3\.so/, /install-deps/],
])(
  'with %s, everyone queued is told the fix, no slot leaks, and there is no restart loop',
  async (_name, path, message, hint) => {
    const env = { RETICLE_BROWSER_PATH: path() }
    const agents = await Promise.all([rig.agent({ env }), rig.agent({ env })])
    const error = {
      code: 'BROWSER_UNAVAILABLE',
      message: expect.stringMatching(message),
      hint: expect.stringMatching(hint),
    }
    const askAll = () => Promise.all([...agents, ...agents].map((agent) => agent.tryAcquire(site.url)))
    expect(await askAll()).toEqual(Array(4).fill({ error }))
    expect(await askAll()).toEqual(Array(4).fill({ error }))
    expect((await agents[0].sessions()).pool).toMatchObject({ leased: 0, queued: 0 })
    expect(starts()).toBeLessThanOrEqual(2)

    expect((await (await rig.agent()).acquire(site.url)).acquired.ready).toBe(true)
  },
)

test('a browser that is killed as it starts is started again, by the same daemon', async () => {
  const real = findBrowser({ browserPath: process.env.RETICLE_BROWSER_PATH })
  const script = `#!/bin/sh\nmkdir "$0.killed" 2>/dev/null && kill -9 $$\nexec "${real}" "$@"\n`
  const path = join(rig.folder({ chrome: script }), 'chrome')
  chmodSync(path, 0o755)
  const agent = await rig.agent({ env: { RETICLE_BROWSER_PATH: path } })
  expect(await agent.tryAcquire(site.url)).toMatchObject({ ready: true })
  expect(existsSync(`${path}.killed`)).toBe(true)
  expect(starts()).toBe(1)
})

test.runIf(process.platform === 'linux').each([
  ['its own process', '$$'],
  ['the browser', '$PPID $$'],
])('a tab is opened again when %s dies as it opens', async (_name, victims) => {
  const real = findBrowser({ browserPath: process.env.RETICLE_BROWSER_PATH })
  const folder = rig.folder({
    chrome: `#!/bin/sh\nexec "${real}" --no-zygote --renderer-cmd-prefix="$0-renderer" "$@"\n`,
    'chrome-renderer': `#!/bin/sh\nmkdir "$0.killed" 2>/dev/null && sleep 2 && kill -9 ${victims}\nexec "$@"\n`,
  })
  for (const name of ['chrome', 'chrome-renderer']) chmodSync(join(folder, name), 0o755)
  const agent = await rig.agent({ env: { RETICLE_BROWSER_PATH: join(folder, 'chrome') } })
  expect(await agent.tryAcquire(site.url)).toMatchObject({ ready: true })
  expect(existsSync(join(folder, 'chrome-renderer.killed'))).toBe(true)
})

test.runIf(process.platform === 'linux')(
  'on a machine with no browser at all, the message says how to get one',
  () => {
    const env = { PATH: rig.root, PLAYWRIGHT_BROWSERS_PATH: rig.root }
    expect(() => findBrowser({ env })).toThrow(
      expect.objectContaining({
        code: 'BROWSER_UNAVAILABLE',
        hint: expect.stringMatching(/playwright-core@[\d.]+ install/),
      }),
    )
  },
)

test("a client whose browser differs from the running daemon's is told so", async () => {
  await (await rig.agent()).sessions()
  const other = await rig.agent({ env: { RETICLE_BROWSER_PATH: '/elsewhere/chrome' } })
  expect((await other.acquire(site.url)).acquired.warnings).toEqual([
    expect.stringContaining('RETICLE_BROWSER_PATH'),
  ])
})

/** A second install of the daemon: its own copy of the package, with links to what that depends on. */
function installDaemon() {
  const source = realpathSync(join(import.meta.dirname, '../node_modules/@reticle/daemon'))
  const copy = join(rig.folder(), 'node_modules/@reticle/daemon')
  mkdirSync(dirname(copy), { recursive: true })
  for (const part of ['package.json', 'dist'])
    cpSync(join(source, part), join(copy, part), { recursive: true })
  symlinkSync(join(source, 'node_modules'), join(copy, 'node_modules'))
  return copy
}

test("after the daemon's checkout is deleted and its browser killed, another project's acquire works", async () => {
  const copy = installDaemon()
  const { pid } = rig.spawn(process.execPath, [join(copy, 'dist/main.js')], { cwd: copy })
  expect((await rig.daemon()).pid).toBe(pid)
  const agent = await rig.agent()
  const tab = await agent.acquire(site.url)

  rmSync(join(copy, '../../..'), { recursive: true })
  expect(await tab.assert({ kind: 'text', contains: 'Shop' })).toEqual({ verdict: 'pass' })
  process.kill(browsersOf(pid)[0].pid, 'SIGKILL')

  const next = await agent.acquire(site.url)
  expect(await next.assert({ kind: 'text', contains: 'Shop' })).toEqual({ verdict: 'pass' })
  expect(starts()).toBe(2)
})
