import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { button, click, LOG, read, SOON } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

test('buttons far down, under a banner, disabled and sliding in', async () => {
  const tab = await rig.page(`${LOG}<body onclick="log.push(event.target.textContent)">
    <style>@keyframes slide { from { translate: 600px } }</style>
    <button style="position:fixed;bottom:10px">Covered</button>
    <div role=dialog aria-label=Cookies style="position:fixed;inset:auto 0 0;height:80px;background:#eee"><p>We bake</p></div>
    <button disabled>Off</button> <button aria-disabled=true><span>Also off</span></button>
    <button onclick="slider.hidden = false">Open</button>
    <button id=slider hidden style="animation:slide .4s ease-in" onclick="log.push(this.getAnimations().length)">Sliding</button>
    <div style="height:4000px"></div><button>Far</button><div style="height:4000px"></div>`)
  expect((await tab.act(click('Covered'), SOON)).error).toMatchObject({
    code: 'NOT_ACTIONABLE',
    message: 'button "Covered" is covered by dialog "Cookies".',
  })
  expect((await tab.act(click({ text: 'Off', exact: true }), SOON)).error.message).toBe(
    'button "Off" is disabled.',
  )
  expect((await tab.act(click({ text: 'Also off' }), SOON)).error.message).toContain('is disabled')
  const reply = await tab.act([click('Far'), click('Open'), click('Sliding'), read('log')])
  expect(reply.value).toEqual(['Far', 'Open', 0, 'Sliding'])
})

test('a button under a sticky header, or partly covered, is clicked where it is free', async () => {
  const tab = await rig.page(`${LOG}<body style="margin:0" onclick="log.push(event.target.textContent)">
    <header style="position:sticky;top:0;height:60vh;background:#eee">Header</header>
    <div style="height:1000px"></div><button>Under</button>
    <div style="position:relative"><button style="width:200px">Half</button><i style="position:absolute;inset:0 auto 0 0;width:120px">x</i></div>
    <table><tr><td width=100>Row</td><td><button>Delete</button></td><td width=100>Row</td></tr></table>
    <div style="height:3000px"></div>`)
  const reply = await tab.act([click('Under'), click('Half'), click({ role: 'row' }), read('log')])
  expect(reply.value).toEqual(['Under', 'Half', 'Row'])
})

test.each([
  ['display:none', 'hidden (display: none)'],
  ['visibility:hidden', 'hidden (visibility: hidden)'],
  ['opacity:0', 'hidden (transparent'],
  ['position:absolute;left:-9999px', 'off screen'],
  ['position:fixed;top:120vh', 'off screen'],
  ['position:absolute;top:60px', 'cut off'],
  ['pointer-events:none', 'takes no clicks'],
])('a button with %s is not clicked', async (style, reason) => {
  const tab = await rig.page(`${LOG}<div style="position:relative;overflow:hidden;height:40px">
    <button style="${style}" onclick="log.push(1)">Save</button></div>`)
  const { error } = await tab.act(click({ text: 'Save' }), SOON)
  expect(error).toMatchObject({ code: 'NOT_ACTIONABLE', message: expect.stringContaining(reason) })
  expect(await tab.evaluate('log')).toEqual([])
})

test('a page that is locked against scrolling is not scrolled for a click', async () => {
  const tab = await rig.page(`${LOG}<body style="overflow:hidden"><div style="height:3000px"></div>
    <button onclick="log.push('far')">Far</button>`)
  expect((await tab.act(click('Far'), SOON)).error.message).toContain('locked against scrolling')
  const reply = await tab.act([read('scrollY'), read(`document.body.style = ''`), click('Far'), read('log')])
  expect(reply.values).toEqual([0, '', ['far']])
})

test('a CSS-only hover menu, and a row action that shows under the pointer', async () => {
  const tab = await rig.page(`${LOG}<style>nav ul { display:none; margin:0 } nav:hover ul { display:block }
      p button { opacity:0 } p:hover button { opacity:1 }</style>
    <p>Order <button onclick="log.push('edit')">Edit</button></p>
    <nav><span>Account</span><ul><li><button onclick="log.push('out')">Sign out</button></ul></nav>`)
  expect((await tab.act(click('Sign out'), SOON)).error.message).toContain('which is hidden (display: none')
  const hover = { action: 'hover', target: { text: 'Account' } }
  expect((await tab.act([hover, click('Sign out'), click('Edit'), read('log')])).value).toEqual([
    'out',
    'edit',
  ])
})

test('a press that would land on something that appeared under the pointer never reaches the app', async () => {
  const tab =
    await rig.page(`${LOG}<button onmouseenter="trap.hidden = false" onclick="log.push('save')">Save</button>
    <div id=trap hidden style="position:fixed;inset:0" onmousedown="log.push('down')" onclick="log.push('trap')">Offer</div>`)
  expect((await tab.act(click('Save'), { timeoutMs: 1000 })).error.message).toContain('div#trap "Offer"')
  expect(await tab.evaluate('log')).toEqual([])
})

test('double and right clicks, positions and modifiers', async () => {
  const tab = await rig.page(`${LOG}<canvas width=200 height=3000 style="border:5px solid"></canvas><script>
    for (const type of ['click', 'dblclick', 'contextmenu'])
      addEventListener(type, (event) => log.push([type, event.offsetX, event.offsetY, event.shiftKey].join()))</script>`)
  const at = (y: number) => ({ target: { css: 'canvas' }, position: { x: 10, y } })
  const reply = await tab.act([
    { action: 'click', ...at(2900), modifiers: ['Shift'] },
    { action: 'dblclick', ...at(20) },
    { action: 'rightclick', ...at(30) },
    read('log'),
  ])
  expect(reply.value).toEqual([
    'click,10,2900,true',
    'click,10,20,false',
    'click,10,20,false',
    'dblclick,10,20,false',
    'contextmenu,10,30,false',
  ])
})

test('HTML5 drag and pointer-based drag', async () => {
  const tab =
    await rig.page(`${LOG}<style>div { height:60px; width:300px; margin:20px; border:1px solid; user-select:none }</style>
    <div draggable=true ondragstart="event.dataTransfer.setData('text', 'card'); zone.hidden = false">Card</div>
    <div id=zone hidden ondragover="event.preventDefault()" ondrop="log.push(event.dataTransfer.getData('text'))">Zone</div>
    <div onpointerdown="moves = 0" style="touch-action:none">Thumb</div>
    <div onpointerup="log.push(moves > 3, event.offsetX)">Track</div>
    <script>moves = NaN; onpointermove = (event) => { if (event.buttons) moves++ }</script>`)
  const drag = (from: string, to: string) => ({ action: 'drag', target: { text: from }, to: { text: to } })
  expect((await tab.act(drag('Thumb', 'Nowhere'), SOON)).error.code).toBe('TARGET_NOT_FOUND')
  const reply = await tab.act([
    drag('Card', 'Zone'),
    { ...drag('Thumb', 'Track'), position: { x: 250, y: 5 } },
    read('log'),
  ])
  expect(reply.value).toEqual(['card', true, 250])
})

test('scrolling the page, a box and a target into view, and resizing', async () => {
  const tab =
    await rig.page(`${LOG}<div id=box style="height:100px;overflow:auto"><p style="height:900px">List</div>
    <div style="height:5000px"></div><h2>End</h2>`)
  const reply = await tab.act([
    { action: 'scroll', target: { css: '#box' }, by: { y: 200 } },
    { action: 'scroll', by: { y: 300 } },
    read('[box.scrollTop, scrollY]'),
    { action: 'scroll', target: { role: 'heading' } },
    read('scrollY > 4000'),
    { action: 'viewport', viewport: { width: 375, height: 600 } },
    read('innerWidth'),
  ])
  expect(reply.values).toEqual([[200, 300], true, 375])
})

test('a click before hydration waits for it, and is made once', async () => {
  const tab = await rig.page(`${LOG}<script>self.__next_f = []</script><button id=b>Buy</button>`)
  const hydrateSoon = `setTimeout(() => { b.__reactFiber$x = {}; b.onclick = () => log.push('bought') }, 400)`
  expect((await tab.act([read(hydrateSoon), click('Buy'), read('log')])).value).toEqual(['bought'])
})

test('a missing target names the nearest matches, and an ambiguous one its candidates', async () => {
  const tab =
    await rig.page(`${LOG}<button>Save changes</button><a href=#>Settings</a><label>E-mail <input></label>
    <table><tr><td>Ada<td><button onclick="log.push('ada')">Delete</button><tr><td>Ben<td><button onclick="log.push('ben')">Delete</button></table>
    <p hidden>Once</p><p onclick="log.push('once')">Once</p>`)
  const errorOf = async (target: object) => (await tab.act(click(target), SOON)).error
  expect((await errorOf(button('Save chnages'))).message).toContain('Nearest: button "Save changes"')
  expect((await errorOf(button('Settings'))).message).toContain('Nearest: link "Settings"')
  expect((await errorOf({ label: 'Email' })).message).toContain('Nearest: textbox "E-mail"')
  expect((await errorOf({ ...button('Delete'), nth: 2 })).message).toContain('there are 2')
  expect((await errorOf({ ...button('Delete'), within: { role: 'dialog' } })).code).toBe('TARGET_NOT_FOUND')
  expect((await errorOf({ role: 'save button' })).message).toContain('not an ARIA role')
  expect((await errorOf({ css: 'button[' })).code).toBe('INVALID_ARGUMENT')
  expect(await errorOf(button('Delete'))).toMatchObject({
    code: 'TARGET_AMBIGUOUS',
    message: expect.stringMatching(
      /nth 0: button "Delete" in row "Ada Delete"; nth 1: .* in row "Ben Delete"/,
    ),
  })

  const inRow = { ...button('Delete'), within: { role: 'row', hasText: 'ben' } }
  const reply = await tab.act(
    [click(inRow), click({ ...button('Delete'), nth: 0 }), click({ text: 'Once' }), click('Nope')],
    {
      timeoutMs: 1000,
    },
  )
  expect(reply).toMatchObject({ ok: false, done: 3, step: 3, error: { code: 'TARGET_NOT_FOUND' } })
  expect(await tab.evaluate('log')).toEqual(['ben', 'ada', 'once'])
})

test('a target on a page whose script never loaded names that script', async () => {
  const tab = await rig.page('<div id=root></div><script src=/missing.js></script>')
  expect((await tab.act(click('Save'), SOON)).error.message).toContain('Likely cause: GET /missing.js 404')
})

test('an open modal dialog hides its twins on the page, and is named as what covers the rest', async () => {
  const tab = await rig.page(`${LOG}<button onclick="d.showModal()">Delete</button><button>Other</button>
    <dialog id=d aria-label=Sure?><button onclick="log.push('yes')">Delete</button></dialog>`)
  expect((await tab.act([click('Delete'), click('Delete'), read('log')])).value).toEqual(['yes'])
  expect((await tab.act(click('Other'), SOON)).error.message).toBe(
    'button "Other" is covered by dialog "Sure?".',
  )
})

test.runIf(process.env.FULL).each(['for (;;);', 'setTimeout(() => { for (;;); })'])(
  'a click that runs %s fails in time, and harms no other lease',
  async (loop) => {
    const stuck = await rig.page(`<button onclick="${loop}">Hang</button>`)
    const other = await rig.page(`${LOG}<button onclick="log.push(1)">Fine</button>`)
    const [hung, fine] = await Promise.all([
      stuck.act(click('Hang'), { timeoutMs: 500 }),
      other.act([click('Fine'), read('log')]),
    ])
    expect(hung).toMatchObject({ error: { code: 'PAGE_UNRESPONSIVE' }, ok: false })
    expect(fine.value).toEqual([1])
    expect(await stuck.release()).toMatchObject({ released: true })
    expect((await other.act([click('Fine'), read('log')])).value).toEqual([1, 1])
  },
)
