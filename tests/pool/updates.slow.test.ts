import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUILD, DaemonClient } from '@reticle/daemon/client'
import { createRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const rig = await createRig()
const site = await rig.serve({ '/': '<h1>Hi</h1>' })
afterEach(() => rig.cli(['stop']))
afterAll(() => rig.close())

const DAEMON = join(import.meta.dirname, '../../packages/daemon')

/** Runs a copy of the daemon that differs in its identity alone. */
async function startBuild(build: { id: string; time: number }) {
  const folder = rig.folder()
  for (const name of ['dist', 'package.json'])
    cpSync(join(DAEMON, name), join(folder, name), { recursive: true })
  symlinkSync(join(DAEMON, 'node_modules'), join(folder, 'node_modules'), 'junction')
  for (const name of readdirSync(join(folder, 'dist')).filter((name) => name.endsWith('.js'))) {
    const file = join(folder, 'dist', name)
    const stamp = new RegExp(`id: "${BUILD.id}", time: \\w+`)
    writeFileSync(file, readFileSync(file, 'utf8').replace(stamp, `id: "${build.id}", time: ${build.time}`))
  }
  rig.spawn(process.execPath, [join(folder, 'dist/main.js')])
  const daemon = await rig.daemon()
  expect(daemon.health.build).toEqual(build)
  return daemon
}

const OLDER = { id: 'older', time: BUILD.time - 1000 }

test('an idle daemon of an older build of the same version is replaced', async () => {
  await startBuild(OLDER)
  await (await rig.agent()).sessions()
  expect((await rig.daemon()).health.build).toEqual(BUILD)
})

test.each([
  ['a newer build', { id: 'newer', time: BUILD.time + 1000 }],
  ['the same sources, built earlier', { ...OLDER, id: BUILD.id }],
])('a daemon of %s stays', async (_name, build) => {
  const { pid } = await startBuild(build)
  await (await rig.agent()).sessions()
  expect((await rig.daemon()).pid).toBe(pid)
})

test('a busy older daemon is named, keeps its leases, and is replaced once it is idle', async () => {
  const daemon = await startBuild(OLDER)
  const other = new DaemonClient({ kind: 'cli', folders: () => [rig.folder()], daemon })
  const { sessionId } = (await other.call('reticle_lease', { action: 'acquire', url: site.url })).json

  const agent = await rig.agent()
  const tab = await agent.acquire(site.url)
  expect(tab.acquired.warnings).toContainEqual(
    expect.stringMatching(`older Reticle.*build older.*pid ${daemon.pid}.*build ${BUILD.id}`),
  )
  expect((await rig.cli(['doctor'])).stdout).toMatch(
    new RegExp(`warn +Versions .*build ${BUILD.id}.*daemon is .*build older`),
  )
  await tab.release()
  expect((await other.call('reticle_lease', { action: 'release', sessionId })).json.released).toBe(true)
  other.close()

  expect((await agent.acquire(site.url)).acquired.warnings).toBeUndefined()
  expect((await rig.daemon()).health.build).toEqual(BUILD)
})
