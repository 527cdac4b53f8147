import { mkdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { createRig, listProcesses, until, type Agent, type Rig } from '@reticle/testing'
import { afterEach, beforeEach, expect, test } from 'vitest'

let rig: Rig
beforeEach(async () => void (rig = await createRig()))
afterEach(() => rig.close())

const logged = (event: string) =>
  readFileSync(join(rig.home, 'daemon.log'), 'utf8').split(`"${event}"`).length - 1
const startersOf = (agents: Agent[]) =>
  listProcesses().filter(({ parent }) => agents.some(({ child }) => child.pid === parent))

/** Until the returned function is called, a starter can get no further than the start lock. */
function holdStartLock() {
  const lock = join(rig.home, 'start.lock')
  const later = new Date(Date.now() + 3_600_000)
  mkdirSync(lock, { recursive: true })
  utimesSync(lock, later, later)
  return () => rmSync(lock, { recursive: true })
}

test('clients that all lose their daemon do not each start one', async () => {
  const agents = await Promise.all(Array.from({ length: 8 }, () => rig.agent()))
  const callAll = () => Promise.all(agents.map(async (agent) => (await agent.sessions()).error))
  await callAll()
  process.kill((await rig.daemon()).pid, 'SIGKILL')

  expect(await callAll()).toEqual(agents.map(() => undefined))
  await until(() => startersOf(agents).length === 1, 'every needless starter to exit')
  expect(logged('listening')).toBe(2)
  // A slow start is given company, so none at all cannot be asked for.
  expect(logged('not needed')).toBeLessThan(agents.length / 2)
})

test.each([
  ['client', 'SIGKILL'],
  ['client', 'SIGSTOP'],
  ['starter', 'SIGKILL'],
  ['starter', 'SIGSTOP'],
])('a waiting client is served when the %s that has the turn gets %s', async (victim, signal) => {
  const release = holdStartLock()
  const first = await rig.agent()
  const starter = await until(() => startersOf([first])[0], 'a starter')
  const waiting = (await rig.agent()).sessions()

  const pid = victim === 'client' ? first.child.pid : starter.pid
  process.kill(pid, signal)
  release()
  const reply = await waiting.finally(() => signal === 'SIGSTOP' && process.kill(pid, 'SIGKILL'))
  expect(reply).toHaveProperty('pool')
  expect(logged('listening')).toBe(1)
})
