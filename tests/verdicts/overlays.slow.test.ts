import { createRig, type Tab } from '@reticle/testing'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { fixture, nextOnTurbopack, onWebpack, VITE_DEV } from '../apps/apps.js'
import { Installer } from '../apps/toolchains/installed-app.js'
import { ROWS } from '../apps/toolchains/rows.js'
import { click, read } from '../driving/steps.js'

const rig = await createRig()
afterAll(() => rig.close())
const installer = new Installer(rig)

const SLOW = { timeout: 400_000 }
const BRIEFLY = { timeoutMs: 300 }

async function opened(url: string, project: string) {
  const tab = await (await rig.sharedAgent()).acquire(url, { project })
  onTestFinished(async () => void (await tab.release()))
  return tab
}

async function running(app: ConstructorParameters<typeof AppCopy>[1], files: Record<string, string> = {}) {
  const copy = new AppCopy(rig, app, files)
  onTestFinished(() => copy.remove())
  const url = `http://localhost:${await copy.start()}/`
  await fetch(url)
  return { copy, tab: await opened(url, copy.folder) }
}

/** The overlay prints `printed`, which the app itself does not show. */
async function expectOnlyAsCause(tab: Tab, printed: string, message: string) {
  await expect.poll(async () => (await tab.look()).json.overlay ?? '', { timeout: 90_000 }).toContain(message)
  expect((await tab.look()).text?.replace(/^\(The page is blank.*/, '')).not.toContain(printed)
  for (const check of [
    { kind: 'text', contains: printed },
    { kind: 'element', target: { text: printed } },
    { kind: 'element', target: { css: 'body', hasText: printed } },
  ]) {
    const { verdict, failures } = await tab.assert([check], BRIEFLY)
    expect({ verdict, observed: failures?.[0]?.observed }).toEqual({
      verdict: 'fail',
      observed: expect.stringMatching(`Likely cause: .*${message}`),
    })
  }
}

test(
  'a crashed Next page fails with its error, though the overlay prints the line that threw',
  SLOW,
  async () => {
    const { tab } = await running(nextOnTurbopack, {
      'app/page.jsx': `'use client'
      import { useState } from 'react'
      export default function Page() {
        const [order, setOrder] = useState()
        if (order === null) return <h1>Order confirmed {order.number}</h1>
        return <button onClick={() => setOrder(null)}>Pay</button>
      }`,
    })
    const toolsAppear = read(
      "document.querySelector('nextjs-portal')?.shadowRoot.querySelectorAll('button').length > 0",
    )
    await expect
      .poll(async () => JSON.stringify(await tab.act([toolsAppear])), { timeout: 90_000 })
      .toContain('true')
    const healthy = await tab.assert([{ kind: 'element', target: { role: 'button' }, count: 1 }])
    expect(healthy.failures ?? healthy.verdict).toBe('pass')
    await tab.act([click('Pay')], { timeoutMs: 30_000 })
    await expectOnlyAsCause(tab, 'Order confirmed', 'Cannot read properties of null')
  },
)

test(
  "Vite's overlay is the cause of a failure, and of a click that it keeps from the app",
  SLOW,
  async () => {
    const { tab } = await running(
      { ...fixture('bare-vite'), dev: VITE_DEV },
      {
        'index.html': '<!doctype html><button>Pay</button><script type=module src=/main.js></script>',
        'main.js': "import './missing.js' // Order confirmed",
      },
    )
    await expectOnlyAsCause(tab, 'Order confirmed', 'Failed to resolve import')
    expect((await tab.act([click('Pay')], BRIEFLY)).error?.message).toMatch(
      /error overlay.*Failed to resolve import/,
    )
  },
)

test("webpack's overlay, which is a frame, is left out too", SLOW, async () => {
  const { tab } = await running(onWebpack, { 'src/index.js': "import './missing.js'" })
  await expectOnlyAsCause(tab, 'Compiled with problems', 'Module not found')
})

async function installed(name: string) {
  const row = ROWS.find((candidate) => candidate.name === name)!
  const app = await installer.install(row)
  onTestFinished(() => app.remove())
  return { row, app, tab: await opened(await app.start(), app.folder) }
}

async function expectOnlyTheApp(tab: Tab, tools: string) {
  const hasTools = read(`Boolean(document.querySelector('${tools}'))`)
  await expect
    .poll(async () => JSON.stringify(await tab.act([hasTools])), { timeout: 90_000 })
    .toContain('true')
  const buttons = await tab.assert([{ kind: 'element', target: { css: 'button' }, count: 2 }])
  expect(buttons.failures ?? buttons.verdict).toBe('pass')
  expect((await tab.look()).text?.trim().split('\n')).toHaveLength(3)
}

test("Astro's toolbar and overlay are left out", SLOW, async () => {
  const { row, app, tab } = await installed('Astro 5')
  await expectOnlyTheApp(tab, 'astro-dev-toolbar')
  app.write(row.page, "---\nthrow new Error('No stock') // Order confirmed\n---\n")
  // The dev server's own reload comes first, since one that follows a step makes any verdict unknown.
  await expect.poll(async () => (await tab.look()).json.overlay, { timeout: 90_000 }).toBeDefined()
  await tab.act([{ action: 'reload' }])
  await expectOnlyAsCause(tab, 'Order confirmed', 'No stock')
})

test("Nuxt's tools are left out", SLOW, async () => {
  await expectOnlyTheApp((await installed('Nuxt 3')).tab, '#nuxt-devtools-container')
})
