import { readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await sharedRig()
afterAll(() => rig.close())

test("what a killed save left is cleared by the next save or list, and nobody else's file is", async () => {
  const cwd = rig.folder({ 'package.json': '{}', '.reticle/flows/being-saved.json.0123abcd.tmp': '{' })
  const flows = join(cwd, '.reticle', 'flows')
  const leave = (name: string) => {
    writeFileSync(join(flows, name), '{"steps": [')
    utimesSync(join(flows, name), new Date(2020, 0), new Date(2020, 0))
  }
  const kept = ['being-saved.json.0123abcd.tmp', 'home.json', 'notes.0123abcd.tmp']
  const [agent, { url }] = await Promise.all([rig.agent({ cwd }), rig.serve({ '/': '<h1>Home</h1>' })])

  for (const name of ['killed.json.89abcdef.tmp', 'notes.0123abcd.tmp']) leave(name)
  await agent.call('reticle_act', { url, expect: [{ kind: 'text', contains: 'Home' }], save: 'home' })
  expect(readdirSync(flows).sort()).toEqual(kept)

  leave('killed.json.89abcdef.tmp')
  await agent.call('reticle_flow', { action: 'list' })
  expect(readdirSync(flows).sort()).toEqual(kept)
})
