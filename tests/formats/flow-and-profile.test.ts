import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { accountRoutes } from '../flows/account.js'

const FORM = `<label>Note <input id="note"></label><button id="send">Send</button><script>
  const scheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  send.onclick = () => fetch('/notes', { method: 'POST' }).then(() => send.after([innerWidth, scheme, note.value].join(' ')))
</script>`

let rig
beforeAll(async () => (rig = await sharedRig()))
afterAll(() => rig.close())

// The samples stand for files on users' disks. A new format gets a new sample, and these stay as they are.
test('a flow and a profile of version 1 still run', async () => {
  const cwd = rig.folder({ '.reticle.json': '{ "projectId": "sample" }' })
  cpSync(join(import.meta.dirname, 'flow.v1.json'), join(cwd, '.reticle/flows/sample.json'))
  cpSync(join(import.meta.dirname, 'profile.v1.json'), join(rig.home, 'profiles/sample/sample.json'))
  const routes = accountRoutes()
  const app = await rig.serve({ ...routes, '/': routes['/'] + FORM, '/notes': {} })
  const { stdout } = await rig.cli(['verify', '--json', '--url', app.url], {
    cwd,
    env: { RETICLE_VAR_WORD: 'hello' },
  })
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'pass', passed: 1, failures: [] })
})
