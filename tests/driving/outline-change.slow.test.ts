import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { attachedTab } from '../attached/open-tab.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const click = (tab, name, extra = {}) =>
  tab.agent.call('reticle_act', {
    sessionId: tab.sessionId,
    steps: [{ action: 'click', target: { role: 'button', name, exact: true } }],
    ...extra,
  })
const withoutRefs = (text) => text?.replace(/ref=e\d+/g, 'ref').replace(' [focused]', '')

const PAGE = `<ul id="list"><li>Pears</li><li>Plums</li><li>Figs</li></ul>
  <dialog id="ask" open><p>Sure?</p><button onclick="ask.close()">Close</button></dialog>
  <div style="margin-top: 200px">
  <button onclick="list.lastChild.remove()">Delete</button>
  <button onclick="list.append(list.firstChild)">Sort</button>
  <button onclick="list.after(Object.assign(document.createElement('button'), { textContent: 'Undo' }))">Add</button>
  <button aria-pressed="false" onclick="this.ariaPressed = true">Star</button>
  <button onclick="document.body.className = 'dark'">Theme</button>
  <button onclick="fetch('/next')">Ping</button>
  <button onclick="ask.showModal()">Ask</button>
  <button>Dead</button></div>`

test.each([
  ['a lease', () => rig.page(PAGE, { '/next': 'ok' })],
  ["a person's tab", () => attachedTab(rig, PAGE)],
])(
  'in %s an act says what went, came or changed, and only a dead button is unchanged',
  async (_kind, open) => {
    const tab = await open()
    const expected = {
      Close: expect.stringMatching(/^- dialog.*\n.*"Sure\?"\n- button "Close"$/),
      Delete: '- listitem: "Figs"',
      Sort: expect.stringMatching(/^~ listitem \[ref\]: "P/),
      Add: '+ button "Undo" [ref]',
      Star: '~ button "Star" [pressed] [ref]',
      Theme: undefined,
      Ping: undefined,
      Dead: undefined,
      Ask: expect.stringMatching(/^\(A dialog has opened.*\n- dialog/),
    }
    for (const [name, change] of Object.entries(expected)) {
      const { json, text } = await click(tab, name)
      expect([name, withoutRefs(text), json.effects.unchanged]).toEqual([
        name,
        change,
        name === 'Dead' || undefined,
      ])
    }
  },
)

test('its refs can be used, checks leave it out, and `outline` gives all', async () => {
  const tab = await rig.page(PAGE)
  const ref = /ref=(e\d+)/.exec((await click(tab, 'Add')).text)[1]
  expect((await tab.act({ action: 'click', target: { ref } })).ok).toBe(true)
  const checked = { expect: [{ kind: 'text', contains: 'Pears' }] }
  expect((await click(tab, 'Delete', checked)).text).toBeUndefined()
  expect((await click(tab, 'Dead', { ...checked, outline: true })).text).toMatch(/"Pears"[^]*"Dead"/)
})

test('a ref outlasts a passing name that a comparison has caught', async () => {
  const tab = await rig.page(`<button id="save" onclick="this.textContent = 'Saving'">Save</button>`)
  const step = { action: 'click', target: { ref: /ref=(e\d+)/.exec((await tab.look()).text)[1] } }
  await tab.act(step)
  await tab.evaluate(`save.textContent = 'Save'`)
  expect(await tab.act(step)).toMatchObject({ ok: true })
})

test('a large change stays within its budget, and a canvas is never called unchanged', async () => {
  const fill = `list.innerHTML = Array.from({ length: 900 }, (_, n) => '<li>Row ' + n).join('')`
  const tab = await rig.page(
    `<button onclick="${fill}">Fill</button><button>Draw</button><canvas></canvas><ul id="list">`,
  )
  expect((await click(tab, 'Draw')).json.effects).toEqual({})
  const { text } = await click(tab, 'Fill')
  expect(text).toMatch(/"Row 0"[^]*more listitems/)
  expect(text.length).toBeLessThan(6000)
})

test('a look waits for what fades in, says so when that takes too long, and ignores a spinner', async () => {
  const tab = await rig.page(`<style>@keyframes spin { to { rotate: 1turn } }</style>
    <p style="animation: spin 1s infinite">Spinner</p><p id="card">Card</p>`)
  // Its time stands still, so that the look finds it under way however slow the machine is.
  const fade = `window.fade = card.animate({ opacity: [0, 1] }, { delay: 500, duration: 100, fill: 'both' }); fade.playbackRate = 1e-6`
  await tab.evaluate(fade)
  const early = await tab.look()
  expect([early.text.includes('Card'), early.json.animating]).toEqual([
    false,
    expect.stringContaining('fading'),
  ])
  await tab.act(
    { action: 'evaluate', value: 'fade.playbackRate = 1' },
    { expect: [{ kind: 'text', contains: 'Spinner' }] },
  )
  const late = await tab.look()
  expect([late.text.includes('Card'), late.json.animating]).toEqual([true, undefined])
})

test("a button with only an icon is told by the icon's name, or by its neighbour", async () => {
  const svg = (attributes, inside = '') =>
    `<svg width="9" height="9" aria-hidden="true" ${attributes}>${inside}</svg>`
  const icons = {
    'icon="trash-2"': svg('class="lucide lucide-trash-2"'),
    'icon="Edit"': svg('data-testid="EditIcon"'),
    'icon="gear"': '<i class="fa-solid fa-lg fa-gear"></i>',
    'icon="share"': svg('', '<use href="#share"/>'),
    'icon="Print"': svg('', '<title>Print</title>'),
    'icon="archive"': '<span aria-hidden="true">archive</span>',
    'near="Invoice 12"': svg(''),
  }
  const buttons = Object.values(icons).map((icon) => `<p>Invoice 12 <button>${icon}</button></p>`)
  const { text } = await (
    await rig.page(`${buttons.join('')}<button>${svg('class="lucide-x"')}Close</button>`)
  ).look()
  expect([...text.matchAll(/- button \[(\w+="[^"]*")\]/g)].map(([, hint]) => hint)).toEqual(
    Object.keys(icons),
  )
  expect(text).toMatch(/- button "Close" \[ref/)
})
