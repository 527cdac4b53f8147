import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { VITE_DEV } from '../apps/apps.js'
import { editAndWait } from '../source/expected.js'
import { click, refOf } from './steps.js'

const APP = `export function App() {
  const note = (event) => (window.log ??= []).push(event.target.textContent)
  return (
    <main onClick={note}>
      <h1>Orders</h1>
      <button>Save</button>
      <button key="first">Export</button>
      <button>Print</button>
    </main>
  )
}`
const near = (path: string) => fileURLToPath(new URL(path, import.meta.url))

const rig = await sharedRig()
const app = new AppCopy(
  rig,
  { source: near('../source/fixtures/react'), installed: near('..'), dev: VITE_DEV },
  { 'src/App.jsx': APP },
)
afterAll(async () => {
  await app.remove()
  await rig.close()
})

test('after a hot update a ref is stale if its element was changed or replaced, and nothing is clicked', async () => {
  await app.start()
  const tab = await (await rig.agent({ cwd: app.folder })).acquire()
  const ready = [
    { kind: 'text', contains: 'Orders' },
    { kind: 'console', contains: '[vite] connected' },
  ]
  expect(await tab.assert(ready, { timeoutMs: 30_000 })).toMatchObject({ verdict: 'pass' })
  const { text } = await tab.look()
  const clickRef = (name: string) => tab.act(click({ ref: refOf(text, name) }))
  await tab.evaluate(`void (window.before = [...document.querySelectorAll('button')])`)

  const edit = (code: string) => code.replace('Save', 'Erase all').replace('first', 'second')
  await editAndWait(app, tab, 'src/App.jsx', edit, 'Erase all')
  // React has reused the first button for another purpose, and made the second anew.
  expect(await tab.evaluate('before.map((button) => button.isConnected)')).toEqual([true, false, true])
  for (const name of ['Save', 'Export']) expect((await clickRef(name)).error?.code, name).toBe('STALE_REF')
  expect(await clickRef('Print')).toMatchObject({ ok: true })
  expect(await tab.evaluate('log')).toEqual(['Print'])
})
