import { join } from 'node:path'
import { createRig, RETICLE_BIN } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())

// Its package asks for Node 22, so it is no dependency of the workspace. Its command line runs on 20.
const INSPECTOR = '@modelcontextprotocol/inspector@2.12.0'

test("the MCP Inspector's strict mode finds nothing", { timeout: 600_000 }, async () => {
  const cwd = rig.folder({ 'package.json': '{}' })
  const install = rig.spawn('npm', ['install', '--no-audit', '--no-fund', '--ignore-scripts', INSPECTOR], {
    cwd,
  })
  expect(await install.exited, install.output()).toBe(0)

  const bin = join(cwd, 'node_modules/.bin/mcp-inspector')
  const server = [
    process.execPath,
    RETICLE_BIN,
    'mcp',
    '-e',
    `RETICLE_HOME=${rig.home}`,
    '-e',
    'RETICLE_PORT=0',
  ]
  const args = [bin, '--cli', ...server, '--method', 'tools/list', '--strict']
  const inspector = rig.spawn(process.execPath, args, { cwd, env: { HOME: cwd } })
  expect(await inspector.exited, inspector.output()).toBe(0)
  // It exits with 0 after a warning too, which it prints beside the list.
  expect(JSON.parse(inspector.output()).tools).toHaveLength(8)
})
