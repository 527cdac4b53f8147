import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createRig, isAlive, signalIfAlive } from '@reticle/testing'
import { afterEach, beforeEach, expect, test } from 'vitest'

let rig
beforeEach(async () => void (rig = await createRig()))
afterEach(() => rig.close())

const starts = () => readFileSync(join(rig.home, 'daemon.log'), 'utf8').match(/"listening"/g).length

test.skipIf(process.platform === 'win32')(
  'a suspended daemon is named, gets no second one beside it, and serves on once it is resumed',
  async () => {
    const tab = await rig.page('<h1>Still here</h1>')
    const { pid, port } = await rig.daemon()
    process.kill(pid, 'SIGSTOP')
    const commands = [
      ['status', '--json'],
      ['status'],
      ['stop'],
      ['doctor'],
      ['daemon'],
      ['call', 'sessions'],
    ]
    const results = await Promise.all(commands.map((args) => rig.cli(args))).finally(() =>
      signalIfAlive(pid, 'SIGCONT'),
    )
    for (const { code, stdout, stderr } of results) {
      expect(stdout + stderr).toContain(`(pid ${pid}, port ${port}) runs, but has not answered`)
      expect(stdout + stderr).toContain(`kill -CONT ${pid}`)
      expect(code).not.toBe(0)
    }
    expect(JSON.parse(results[0].stdout)).toMatchObject({
      running: true,
      pid,
      error: { code: 'DAEMON_UNAVAILABLE' },
    })
    expect((await tab.assert({ kind: 'text', contains: 'Still here' })).verdict).toBe('pass')
    expect([(await rig.daemon()).pid, starts()]).toEqual([pid, 1])
  },
)

test('a daemon whose home another has taken stops, although it holds a lease', async () => {
  const tab = await rig.page('<h1>First</h1>')
  const first = await rig.daemon()
  rmSync(join(rig.home, 'daemon.json'))
  expect((await rig.cli(['call', 'sessions'])).code).toBe(0)
  const second = await rig.daemon()
  await expect.poll(() => isAlive(first.pid)).toBe(false)
  expect((await tab.look()).json.error.code).toBe('LEASE_ENDED')
  expect([(await rig.daemon()).pid, starts()]).toEqual([second.pid, 2])
})
