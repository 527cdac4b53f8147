import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withoutShell } from '../../scripts/setup/workspace.mjs'

const execPath = 'C:\\Program Files\\nodejs\\node.exe'
const onWindows = (env = {}) => ({ platform: 'win32', execPath, env })
const args = ['pack', '--pack-destination', 'C:\\Users\\A B\\R&D']

test.each([
  [{}, 'C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js'],
  [
    { npm_execpath: 'D:\\my tools\\pnpm.cjs' },
    'C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js',
  ],
  [{ npm_execpath: 'D:\\my tools\\npm-cli.js' }, 'D:\\my tools\\npm-cli.js'],
])('on Windows, with %j, Node runs npm and each argument stays whole', (env, script) => {
  expect(withoutShell('npm', args, onWindows(env))).toEqual([execPath, [script, ...args]])
})

test('Node runs the pinned pnpm, and other programs run as they are', () => {
  const [program, [script, ...rest]] = withoutShell('pnpm', args, onWindows())
  expect([program, existsSync(script), rest]).toEqual([execPath, true, args])
  expect(withoutShell('git', args, onWindows())).toEqual(['git', args])
})
