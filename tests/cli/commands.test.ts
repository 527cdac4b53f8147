import { createRig, RETICLE_BIN } from '@reticle/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'

let rig
beforeAll(async () => (rig = await createRig()))
afterAll(() => rig.close())

const call = (tool, input) => rig.cli(['call', tool, JSON.stringify(input)])

test('every command has help with an example', async () => {
  const { stdout } = await rig.cli(['--help'])
  const commands = [
    ...stdout
      .split('Commands:')[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(?!help)([a-z]+)/gm),
  ].map(([, name]) => name)
  expect(commands.toSorted()).toEqual([
    'call',
    'daemon',
    'doctor',
    'init',
    'login',
    'mcp',
    'report',
    'status',
    'stop',
    'ui',
    'verify',
  ])
  for (const name of commands) {
    expect(await rig.cli([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(`Example:\n.*reticle ${name}`),
    })
  }
  expect(await rig.cli(['stauts'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean status?'),
  })
})

test('status starts nothing, and the daemon runs in the foreground until it is stopped', async () => {
  expect(await rig.cli(['status', '--json'])).toMatchObject({ code: 0, stdout: '{"running":false}\n' })
  const foreground = rig.spawn(process.execPath, [RETICLE_BIN, 'daemon'])
  await foreground.waitFor(/listening/)
  expect(JSON.parse((await rig.cli(['status', '--json'])).stdout)).toMatchObject({
    running: true,
    pid: foreground.pid,
  })
  expect(await rig.cli(['daemon'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already runs'),
  })
  expect((await rig.cli(['stop'])).code).toBe(0)
  expect(await foreground.exited).toBe(0)
})

test('call exits 0 on a pass, 1 on another verdict and 2 when it cannot run', async () => {
  const site = await rig.serve({ '/': '<h1>Shop</h1>' })
  const { sessionId } = JSON.parse(
    (await call('reticle_lease', { action: 'acquire', url: site.url, label: 'a\u001b[2Jb\nc' })).stdout,
  )
  const check = (contains, timeoutMs) =>
    call('reticle_assert', { sessionId, checks: [{ kind: 'text', contains }], timeoutMs })
  expect([(await check('Shop', 30_000)).code, (await check('Cart', 0)).code]).toEqual([0, 1])
  expect(await rig.cli(['call', 'reticle_act', '{oops'])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('INVALID_ARGUMENT'),
  })
  expect((await rig.cli(['call', 'look', '-'], { input: JSON.stringify({ sessionId }) })).stdout).toContain(
    'heading "Shop"',
  )

  const { stdout } = await rig.cli(['status'])
  expect(stdout).toContain('a\\u001b[2Jb\\u000ac')
  expect(stdout).not.toContain('\u001b')
})

test('a bad setting is named', async () => {
  const { code, stderr } = await rig.cli(['daemon'], { env: { RETICLE_PORT: 'http' } })
  expect([code, stderr]).toEqual([2, expect.stringContaining('RETICLE_PORT is "http"')])
})
