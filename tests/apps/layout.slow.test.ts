import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { tally } from '../../bench/corpus/tally/app.mjs'
import { AppCopy } from './app-copy.js'
import { nextOnTurbopack, onWebpack, plainHtml, vueApp } from './apps.js'

// The dashboard's pages are swept by the corpus's "layout" flow.

const rig = await sharedRig()
afterAll(() => rig.close())

const SLOW = { timeout: 300_000 }
const visit = (value: string) => [{ action: 'navigate', value }]

async function expectNoFault(folder: string, url: string, acts: object[][]) {
  const tab = await (await rig.agent({ cwd: folder })).acquire(url)
  const unmet = []
  for (const steps of acts) {
    const reply = await tab.act(steps, {
      expect: [{ kind: 'layout', widths: [375, 768, 1280] }],
      timeoutMs: 10_000,
    })
    if (reply.verdict !== 'pass')
      unmet.push(`${JSON.stringify(steps)}: ${reply.error?.message ?? reply.failures?.[0].observed}`)
  }
  await tab.release()
  expect(unmet).toEqual([])
}

test.each([
  ['plain-html', plainHtml],
  ['vue-app', vueApp],
  ['webpack-app', onWebpack],
  ['next-app', nextOnTurbopack],
])('%s has no layout fault on a phone, a tablet or a desktop', SLOW, async (_, app) => {
  const copy = new AppCopy(rig, app)
  try {
    const url = `http://localhost:${await copy.start()}`
    // A dev server compiles a page when it is first asked for.
    await fetch(url + app.flow.path)
    await expectNoFault(copy.folder, url, [visit('/'), [...visit(app.flow.path), ...app.flow.steps]])
  } finally {
    await copy.remove()
  }
})

test('tally has none on any page, nor in its dialog', SLOW, async () => {
  const server = await tally.serve(rig)
  try {
    const pages = ['/expenses/1', '/chat', '/ask', '/packing', '/import', '/settings', '/'].map(visit)
    const dialog = [{ action: 'click', target: { role: 'button', name: 'Add expense' } }]
    await expectNoFault(server.folder, server.url(), [...pages, dialog])
  } finally {
    await server.stop()
  }
})
