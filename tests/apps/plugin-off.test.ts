import { join } from 'node:path'
import { createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { bareVite } from './bare-vite.js'
import { announcedOn } from './fleet.js'

const rig = await createRig()
afterAll(() => rig.close())
const { agent, running, expectWorking } = await bareVite(rig)

const ourLines = (log: string) => log.match(/\[reticle].*/g)

test('a typo in .reticle.json is told to an agent by file, place and cause, as doctor tells it', async () => {
  const typo = '{\n  "projectId": "shop"\n  "port": 4401\n}'
  const { copy, port, url } = await running({ files: { '.reticle.json': typo, '.git/HEAD': '' } })
  const project = copy.folder
  const told = `${join(project, '.reticle.json')}:3:3: not valid JSON (comma expected).`

  expect((await rig.cli(['doctor'], { cwd: project })).stdout).toContain(told)
  const { error } = await agent.tryAcquire('/', { project })
  expect(error).toMatchObject({ code: 'INVALID_CONFIG', message: told })
  const review = await agent.call('reticle_session', { action: 'review', project })
  expect(JSON.stringify(review.json)).toContain(told)
  expect(ourLines(copy.log())).toEqual([expect.stringContaining(told)])

  // The file is right now, but the running plugin does not know.
  copy.write('.reticle.json', '{ "projectId": "shop" }')
  expect((await agent.tryAcquire('/', { project })).error.hint).toMatch('restart the dev server')
  copy.write('vite.config.js', `${copy.read('vite.config.js')}\n`)
  await announcedOn(agent, port)
  const tab = await agent.acquire('/', { project })
  expect(tab.acquired).toMatchObject({ projectId: 'shop', sdk: true, url })
  await tab.release()

  await copy.stop()
  await expect
    .poll(async () => (await agent.tryAcquire('/', { project })).error?.code)
    .toBe('APP_NOT_RUNNING')
  copy.write('.reticle.json', typo)
  expect((await agent.tryAcquire('/', { project })).error.message).toBe(told)
})

test('a fault inside the plugin leaves the app running, and is told in one line and to an agent', async () => {
  // As a Vue plugin of an unknown shape would.
  const odd =
    "export default () => ({ name: 'vite:vue', api: { get options() { throw new Error('odd\\nshape') } } })"
  const { copy, url } = await running({ plugin: './odd.js', files: { 'odd.js': odd } })
  await expectWorking(url, 'Started as nobody')
  expect(ourLines(copy.log())).toEqual([
    expect.stringContaining('Reticle is off. The plugin failed: odd shape.'),
  ])
  const { error } = await agent.tryAcquire('/', { project: copy.folder })
  expect(error.message).toMatch('The plugin failed: odd')
})
