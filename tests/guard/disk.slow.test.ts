import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findHome } from '@reticle/core/node'
import {
  DaemonClient,
  fetchEvidence,
  findDaemon,
  stopDaemon,
  type RunningDaemon,
} from '@reticle/daemon/client'
import { createRig, RETICLE_BIN, until, type Child, type Json } from '@reticle/testing'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { draft, RawTab } from '../panel/raw-tab.js'

// Root ignores file modes, so the disk is real: a small tmpfs that only a private mount namespace sees.
const NAMESPACE = ['--user', '--map-root-user', '--mount']
const rig = await createRig()
const disk = rig.folder()
const MOUNT = `mount -t tmpfs -o size=512k tmpfs '${disk}'`
const canMount = spawnSync('unshare', [...NAMESPACE, 'sh', '-c', MOUNT]).status === 0

let shell: Child
let commands = 0
let daemon: RunningDaemon | undefined
let client: DaemonClient | undefined

const seen = (...path: string[]) => join(`/proc/${shell.pid}/root`, disk, ...path)
const home = () => findHome({ RETICLE_HOME: seen('home') })
const call = async (tool: string, input: object): Promise<Json> => (await client!.call(tool, input)).json

async function inNamespace(command: string) {
  const from = shell.output().length
  shell.process.stdin!.write(`${command} 2>&1 </dev/null; echo "done ${++commands}: $?"\n`)
  const [, code] = await shell.waitFor(new RegExp(`done ${commands}: (\\d+)`))
  return { code: Number(code), output: shell.output().slice(from) }
}

const reticle = (args: string, homeName = 'home') =>
  inNamespace(`RETICLE_HOME='${disk}/${homeName}' '${process.execPath}' '${RETICLE_BIN}' ${args}`)

function filesOnDisk() {
  const files = readdirSync(seen(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^(filler|daemon\.log)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')]))
}

const remount = async (mode: string) =>
  expect(await inNamespace(`mount -o remount,bind,${mode} '${disk}'`)).toMatchObject({ code: 0 })
const FAULTS = [
  {
    name: 'full',
    cause: 'ENOSPC',
    begin: () => expect(() => writeFileSync(seen('filler'), Buffer.alloc(1024 * 1024))).toThrow('ENOSPC'),
    end: () => rmSync(seen('filler')),
  },
  { name: 'read-only', cause: 'EROFS', begin: () => remount('ro'), end: () => remount('rw') },
]

beforeAll(async () => {
  if (!canMount) return
  shell = rig.spawn('unshare', [...NAMESPACE, 'sh'])
  await inNamespace(`${MOUNT} && mkdir '${disk}/app' && echo {} >'${disk}/app/package.json'`)
  await reticle("call sessions '{}'")
  daemon = await until(() => findDaemon(home()), shell.output)
  client = new DaemonClient({ kind: 'cli', folders: () => [join(disk, 'app')], daemon })
})
beforeEach(({ skip }) => skip(!canMount, 'A small disk needs Linux with user namespaces.'))
afterAll(async () => {
  client?.close()
  if (daemon) await stopDaemon(daemon, home())
  await rig.close()
})

test.each(FAULTS)('a $name disk gives a clear error, and every file stays whole', async (fault) => {
  const { url } = await rig.serve({ '/': '<script>document.cookie = "user=1"</script>' })
  const { sessionId } = await call('reticle_lease', { action: 'acquire', url })
  await call('reticle_act', { sessionId, action: 'reload' })
  const tab = await RawTab.open(daemon!.port, { projectId: 'shop' })
  const [flagId] = await tab.file(draft())
  const writes = [
    () => call('reticle_flow', { action: 'save', sessionId, name: 'order' }),
    () => call('reticle_lease', { action: 'save', sessionId, profile: 'user' }),
    () => tab.ask({ type: 'flag', flag: draft() }),
  ]
  for (const write of writes) expect((await write()).error).toBeUndefined()
  const before = filesOnDisk()

  await fault.begin()
  for (const write of [...writes, () => tab.ask({ type: 'edit', flagId, note: 'Changed' })]) {
    expect((await write()).error).toMatchObject({
      code: 'STORAGE_FAILED',
      message: expect.stringMatching(new RegExp(`${disk}.*${fault.cause}`)),
    })
  }
  const start = await reticle("call sessions '{}'", `home-${fault.name}`)
  expect(start.output).toMatch(new RegExp(`STORAGE_FAILED.*${fault.cause}`))
  expect(start.code).toBe(2)
  expect(filesOnDisk()).toEqual(before)

  await fault.end()
  for (const write of writes) expect((await write()).error).toBeUndefined()
  await call('reticle_lease', { action: 'release', sessionId })
  await tab.close()
})

test.each(FAULTS)('a $name disk costs no verdict, is reported, and gets the verdict later', async (fault) => {
  const { url } = await rig.serve({ '/': '<p>Ready</p>' })
  const label = `on a ${fault.name} disk`
  const report = () => fetchEvidence(daemon!, {})
  const isOnDisk = () => Object.values(filesOnDisk()).some((text) => text.includes(label))
  await report()

  await fault.begin()
  const reply = await call('reticle_act', { url, label, expect: [{ kind: 'text', contains: 'Ready' }] })
  expect(reply.verdict).toBe('pass')
  const { apps, problems } = await report()
  expect(apps[0].verdicts).toContainEqual(expect.objectContaining({ name: label, outcome: 'pass' }))
  expect(problems).toEqual([expect.stringMatching(new RegExp(`cannot be written.*${fault.cause}.*: 1\\.$`))])
  expect(isOnDisk()).toBe(false)

  await fault.end()
  expect((await report()).problems).toEqual([])
  expect(isOnDisk()).toBe(true)
})

test('on a read-only disk, where the pidfile has to stay, stop reports that the daemon stopped', async () => {
  await remount('ro')
  expect(await reticle('stop')).toMatchObject({ code: 0, output: expect.stringContaining('Stopped') })
  expect(readFileSync(home().pidfile, 'utf8')).toContain(daemon!.token)
  expect(await findDaemon(home())).toBeUndefined()
})
