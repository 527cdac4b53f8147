import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { AppCopy } from './app-copy.js'
import { nextOnTurbopack, onWebpack, plainHtml, vueApp } from './apps.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const EVERY_WIDTH = { kind: 'layout', widths: [375, 768, 1280] }
const folder = fileURLToPath(new URL('../../examples/tally', import.meta.url))
const tally = { source: folder, installed: folder, dev: nextOnTurbopack.dev }
const visit = (value: string) => [{ action: 'navigate', value }]
const withBook = ({ flow }) => [visit('/'), visit(flow.path), flow.steps]

// The dashboard's pages are swept by the corpus's "layout" flow.
test.each([
  ['plain-html', plainHtml, withBook(plainHtml)],
  ['vue-app', vueApp, withBook(vueApp)],
  ['webpack-app', onWebpack, withBook(onWebpack)],
  ['next-app', nextOnTurbopack, withBook(nextOnTurbopack)],
  [
    'tally',
    tally,
    [
      ...['/expenses/1', '/chat', '/ask', '/packing', '/import', '/settings', '/'].map(visit),
      [{ action: 'click', target: { role: 'button', name: 'Add expense' } }],
    ],
  ],
])('%s has no layout fault on a phone, a tablet or a desktop', { timeout: 300_000 }, async (_, app, acts) => {
  const copy = new AppCopy(rig, app)
  try {
    const url = `http://localhost:${await copy.start()}`
    // A dev server compiles a page when it is first asked for.
    for (const { action, value } of acts.flat()) if (action === 'navigate') await fetch(url + value)
    const tab = await (await rig.agent({ cwd: copy.folder })).acquire(url)
    const unmet = []
    for (const steps of acts) {
      const reply = await tab.act(steps, { expect: [EVERY_WIDTH], timeoutMs: 15_000 })
      if (reply.verdict !== 'pass') unmet.push([JSON.stringify(steps), reply.error?.message ?? reply.failures?.[0].observed])
    }
    await tab.release()
    expect(unmet).toEqual([])
  } finally {
    await copy.remove()
  }
})
