import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { click, fill, LOG, read, SOON } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const valuesOf = async (tab, steps: object[]) => {
  const reply = await tab.act(steps)
  expect(reply.error).toBeUndefined()
  return JSON.stringify(reply)
}

test('a step warns with what the control holds, when that is not what it was given', async () => {
  const tab =
    await rig.page(`<input aria-label=Digit maxlength=1><input aria-label=Pin type=password maxlength=2>
    <input aria-label=Code oninput="value = value.toUpperCase()"><input aria-label=Fixed oninput="value = ''">
    <select aria-label=Size onchange="selectedIndex = 0"><option>S<option value=m>M</select>
    <select aria-label=Kind><option>A<option value=b>B</select><textarea aria-label=Note></textarea>
    <input aria-label=Day type=date><div aria-label=Story role=textbox contenteditable></div>`)
  const select = (label: string, value: string) => ({ action: 'select', target: { label }, value })
  const steps = [
    fill('Digit', '1234'),
    fill('Pin', 'xq7z'),
    fill('Code', 'ab'),
    fill('Fixed', 'a'),
    select('Size', 'M'),
  ]
  const warned = await tab.act(steps)
  expect(warned.warnings).toEqual(
    [
      '"Digit" holds "1"',
      '"Pin" holds 2 characters',
      '"Code" holds "AB"',
      '"Fixed" holds ""',
      '"Size" holds "S"',
    ].map((words) => expect.stringContaining(words)),
  )
  const agreeing = [
    fill('Digit', '7'),
    fill('Note', 'a\r\nb'),
    fill('Day', '2030-01-02'),
    fill('Story', 'a\nb'),
  ]
  expect((await tab.act([...agreeing, select('Kind', 'b'), fill('Digit', '')])).warnings).toBeUndefined()
})

test('a control whose middle is covered is used by the edge that is free, and not when none is', async () => {
  const covered = (control: string, inset: string) =>
    `<div style="position:relative;width:300px;margin:9px">${control}</div>`.replace(
      '</div>',
      `</div><div style="position:relative;height:0;width:300px;margin:0 9px"><div style="position:absolute;background:red;top:-49px;height:40px;left:0;right:0;${inset}">Ad</div></div>`,
    )
  const box = 'style="display:block;box-sizing:border-box;width:300px;height:40px"'
  const tab = await rig.page(
    LOG +
      covered(`<input aria-label=Left ${box}>`, 'left:12px') +
      covered(`<input aria-label=Right ${box}>`, 'right:12px') +
      covered(`<button ${box} onclick="log.push('top')">Top</button>`, 'top:-42px;height:33px') +
      covered(`<button ${box}>Nowhere</button>`, ''),
  )
  const reply = await tab.act([fill('Left', 'a'), click({ label: 'Right' }), click('Top'), read('log')])
  expect(reply.error).toBeUndefined()
  expect(JSON.stringify(reply)).toContain('["top"]')
  expect((await tab.act([click('Nowhere')], SOON)).error?.message).toContain('is covered by')
})

test('a button that moves on the spot for ever is clicked each time', async () => {
  const tab = await rig.page(`${LOG}<style>button { display:block; margin:30px; position:relative }
    @keyframes bob { to { transform:translateY(10px) } } @keyframes pulse { to { scale:1.3 } }
    @keyframes sway { to { left:12px } }</style><body onclick="log.push(event.target.textContent)">
    <button style="animation:bob .3s linear infinite alternate">Bob</button>
    <button style="animation:pulse .2s linear infinite">Pulse</button>
    <div style="position:relative;animation:sway .4s linear infinite alternate"><button>Sway</button></div>
    <button id=drawn>Drawn</button>
    <script>(function move(at) { drawn.style.top = 5 * Math.sin(at / 50) + 'px'; requestAnimationFrame(move) })(0)</script>`)
  const names = ['Bob', 'Pulse', 'Sway', 'Drawn', 'Bob', 'Bob']
  expect(await valuesOf(tab, [...names.map((name) => click(name)), read('log')])).toContain(
    JSON.stringify(names),
  )
})

test('a click on an option of a closed select selects it', async () => {
  const tab = await rig.page(`${LOG}<body onchange="log.push(event.target.value)">
    <select><option>Red<option>Blue<option disabled>Gone<optgroup label=More><option>Teal<option>Twin</select>
    <select><option>One<option>Twin</select><select disabled><option>On<option>Off</select>`)
  const option = (name: string) => click({ role: 'option', name })
  expect(await valuesOf(tab, [option('Blue'), click({ text: 'Teal' }), read('log')])).toContain(
    '["Blue","Teal"]',
  )
  expect((await tab.act([option('Gone')], SOON)).error?.message).toContain('is disabled')
  expect((await tab.act([option('Off')], SOON)).error?.message).toContain('is disabled')
  expect((await tab.act([option('Twin')], SOON)).error?.code).toBe('TARGET_AMBIGUOUS')
})

const AROUND = '<button>Menu</button><button>Build</button><button>Help</button><h1>Buy our tea</h1>'
test.each([
  ['the only button of a form', '<form><input><button>Purchase</button></form>', 'button "Purchase"'],
  [
    'what submits a form',
    '<form><button type=button>Back</button><button>Order</button></form>',
    'button "Order"',
  ],
  ['the only button of a dialog', '<dialog open><button>Get it</button></dialog>', 'button "Get it"'],
  ['a link with the same words', '<a href=#>Buy</a><form><button>Search</button></form>', 'link "Buy"'],
])('for a button that was renamed, the nearest is %s', async (_, html, first) => {
  const tab = await rig.page(AROUND + html)
  expect((await tab.act([click('Buy')], SOON)).error?.message).toContain(`Nearest: ${first}`)
})
