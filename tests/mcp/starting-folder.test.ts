import { mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Agent, sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await sharedRig()
afterAll(() => rig.close())

const root = rig.folder({
  '.git/HEAD': '',
  'docs/notes/todo.md': '',
  'apps/my web/package.json': '{"name":"web","type":"module","devDependencies":{"vite":"*"}}',
  'apps/my web/vite.config.js': 'export default {}',
  'apps/my web/src/main.js': '',
})
const app = join(root, 'apps/my web')
const installed = join(app, 'node_modules/@reticle/vite')
mkdirSync(join(installed, '..'), { recursive: true })
symlinkSync(realpathSync(join(import.meta.dirname, '../../packages/vite')), installed, 'junction')
const inApp = { cwd: app, env: { HOME: rig.folder() } }
const init = await rig.cli(['init', '--yes', '--no-skill', '--client', 'claude,codex'], inApp)
const read = (file: string) => readFileSync(join(root, file), 'utf8')

test.each([
  ['Claude Code', 'apps/my web/src', () => JSON.parse(read('.mcp.json')).mcpServers.reticle.args],
  ['Codex', 'docs/notes', () => JSON.parse(/^args = (.+)/m.exec(read('.codex/config.toml'))![1])],
])('the server starts when %s is started in %s', async (_client, folder, args) => {
  const agent = await Agent.connect(rig.spawn('node', args(), { cwd: join(root, folder) }))
  expect(await agent.sessions()).toHaveProperty('pool')
})

test('init and the docs name the setting that an unattended Codex run needs, and leave it to the user', () => {
  const setting = 'default_tools_approval_mode = "approve"'
  expect(init.stdout).toContain(setting)
  expect(readFileSync(join(import.meta.dirname, '../../docs/clients.md'), 'utf8')).toContain(setting)
  expect(read('.codex/config.toml')).not.toContain('approval')
})

test('doctor sees that the file which such an entry runs is gone', async () => {
  rmSync(installed)
  expect((await rig.cli(['doctor'], inApp)).stdout).toMatch(/fail +Agents .*reticle\.js, which is not there/)
})
