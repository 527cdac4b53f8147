import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { attachedTab, leasedTab } from '../attached/open-tab.js'
import { click, fill } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const refusing = (names: string) =>
  names.replace(/\w+/g, (name) => `function ${name}() { throw 'the app\\'s own ${name}' }`)

const PAGES = {
  'declares functions': `${refusing('Text Map Node Set Promise Event Symbol Range WeakMap scrollTo')}; var URL = '/api'`,
  'declares classes and constants': `class Text {}; class Element {}; class Map { constructor() { throw 1 } }
    const JSON = 1, Promise = 2, CSS = 3, navigation = 4, performance = 5, getComputedStyle = 6, innerHeight = 0`,
  'changes what is built in': `Array.prototype.toJSON = Object.prototype.toJSON = () => 'garbled'
    Array.from = Object.keys = JSON.parse = JSON.stringify = Math.max = () => null`,
  'stops its clocks': `setTimeout = requestAnimationFrame = queueMicrotask = () => 0
    Date.now = performance.now = () => 0; MutationObserver = AbortSignal = null; var innerWidth = 0`,
}

const FORM = `<h1>Order</h1><label>Name <input id=who></label><p id=said>Waiting</p>
  <button onclick="said.textContent = 'Hello ' + who.value; window.reticle?.signal('sent', { to: [who.value] })">Send</button>`
const STEPS = [fill('Name', 'Ada'), click('Send')]
const GREETED = { kind: 'text', contains: 'Hello Ada' }
const SENT = { kind: 'signal', name: 'sent', data: { to: ['Ada'] } }

async function worksAsAnyPage(tab, more: object[] = []) {
  const look = await tab.look()
  expect(look.text ?? JSON.stringify(look)).toMatch(
    /heading "Order"[^]*textbox "Name"[^]*"Waiting"[^]*button "Send"/,
  )
  const untrue = await tab.assert([{ kind: 'text', contains: 'Waiting', absent: true }], { timeoutMs: 0 })
  expect(untrue.verdict).toBe('fail')
  const reply = await tab.act(STEPS, { expect: [GREETED, ...more] })
  expect(reply.error ?? reply.failures ?? reply.verdict).toBe('pass')
}

test.each(Object.entries(PAGES))('a lease works on a page that %s', async (_, script) => {
  await worksAsAnyPage(await leasedTab(rig, `<script>${script}</script>${FORM}`), [SENT])
})

test('so do its frames, and the frames of a page that declares its own globals', async () => {
  const script = `<script>${PAGES['declares functions']}</script>`
  await worksAsAnyPage(
    await leasedTab(rig, `${script}<iframe src=/inner></iframe>`, { '/inner': script + FORM }),
  )
})

test('so does its popup', async () => {
  const routes = { '/popup': `<script>${PAGES['declares classes and constants']}</script>${FORM}` }
  const opener = await leasedTab(rig, '<button onclick="window.open(\'/popup\')">Open</button>', routes)
  const { effects } = await opener.act([click('Open')])
  await worksAsAnyPage((await rig.sharedAgent()).tab(effects.popups[0].sessionId))
})

test.each(Object.entries(PAGES).slice(0, 2))("a person's tab works on a page that %s", async (_, script) => {
  await worksAsAnyPage(await attachedTab(rig, `<script>${script}</script>${FORM}`), [SENT])
})

test("a person's tab works when the page declared its globals before the SDK ran", async () => {
  const early = `<!doctype html><script>${PAGES['declares functions']}</script>`
  const sdk = `<script src="/reticle.js"></script><script>reticle.connect({ port: ${(await rig.daemon()).port} })</script>`
  await worksAsAnyPage(await attachedTab(rig, '', { '/': early + sdk + FORM }), [SENT])
})
