import { createRig, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { vueApp } from '../apps/apps.js'

const rig = await createRig()
const app = new AppCopy(rig, vueApp, { '.git/HEAD': '' })
afterAll(async () => {
  await rig.close()
  await app.remove()
})

const doctor = (env = {}) => rig.cli(['doctor'], { cwd: app.folder, env })
const config = (plugin: string) =>
  `import vue from '@vitejs/plugin-vue'\nimport reticle from '@reticle/vite'\nexport default { plugins: [vue(), ${plugin}] }`

/** A dev server prints its URL before the daemon has heard of it. */
async function startAnnounced() {
  const port = await app.start()
  await until(async () => (await rig.cli(['status'])).stdout.includes(`:${port}/`), 'the app')
}

test('gives a fix for each thing that is missing', async () => {
  app.write('vite.config.ts', 'export default {}')
  app.write('.mcp.json', '{"mcpServers":{"reticle":{"command":"node","args":["gone.js","mcp"]}}}')
  const { code, stdout } = await doctor({ RETICLE_BROWSER_PATH: '/no/such/browser' })
  expect(code).toBe(1)
  expect(stdout).toMatch(/^ok +Node/)
  expect(stdout).toMatch(/fail +Browser .*\/no\/such\/browser.*\n +Fix: Point it at/)
  expect(stdout).toMatch(/fail +Plugin .*\n +Fix: Run "npx --no reticle init"/)
  expect(stdout).toMatch(/fail +Agents .*gone\.js.*\n +Fix: /)
  expect(stdout).toMatch(/fail +App .*\n +Fix: Start it with "npm run dev"/)
  expect(stdout).toMatch(/skip +Tab/)
  await rig.cli(['stop'])
})

test('names a bad setting', async () => {
  const { code, stdout } = await doctor({ RETICLE_MAX_CONTEXTS: 'many' })
  expect(code).toBe(1)
  expect(stdout).toMatch(/fail +Settings +RETICLE_MAX_CONTEXTS is "many".*\n +Fix: /)
})

test('passes on a running app, and gives its lease back', async () => {
  app.write('vite.config.ts', config('reticle()'))
  app.write('.mcp.json', '{}')
  await rig.cli(['init', '-y', '--client', 'claude'], { cwd: app.folder })
  await startAnnounced()
  const { code, stdout } = await doctor()
  expect(stdout.match(/^\w+ +\w+/gm)?.map((line) => line.replace(/ +/, ' '))).toEqual(
    ['Node', 'Settings', 'Browser', 'Daemon', 'Versions', 'Plugin', 'Agents', 'App', 'Tab'].map(
      (name) => `ok ${name}`,
    ),
  )
  expect(code).toBe(0)
  expect(JSON.parse((await rig.cli(['status', '--json'])).stdout).pool.leased).toBe(0)
  await app.stop()
})

test('fails on an app whose SDK never connects', async () => {
  app.write('vite.config.ts', config('reticle({ autoConnect: false })'))
  await startAnnounced()
  const { code, stdout } = await doctor()
  expect(code).toBe(1)
  expect(stdout).toMatch(/fail +Tab .*did not connect.*\n +Fix: .*reticle\.connect\(\)/)
})
