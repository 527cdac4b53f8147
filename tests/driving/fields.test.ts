import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { fill, read } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const FORM = 'Object.fromEntries(new FormData(document.forms[0]))'

test('every kind of field takes what is entered, through trusted input', async () => {
  const tab = await rig.page(`<form oninput="if (event.target.name === 'name') trusted = event.isTrusted">
    <label>Name <input name=name value=old></label>
    <label>Note <textarea name=note></textarea></label>
    <label>Gone <input name=gone value=old></label>
    <label>Count <input name=count type=number value=1></label>
    <label>Day <input name=day type=date></label>
    <label>Size <select name=size><option value=s>Small<option value=l>Large</select></label>
    <label>Tags <select id=tags multiple><option>a<option>b<option>c</select></label>
    <label><input name=fast type=checkbox> Fast</label>
    <label><input name=gift type=checkbox checked> Gift</label>
    <label><input name=pay type=radio value=card> Card</label>
  </form>`)
  const reply = await tab.act([
    fill('Name', 'Ada'),
    { action: 'type', target: { label: 'Note' }, value: 'é{"a":1}' },
    { action: 'type', target: { label: 'Name' }, value: ' L' },
    { action: 'press', value: 'Backspace' },
    fill('Gone', ''),
    fill('Count', '12'),
    fill('Day', '2030-01-31'),
    { action: 'select', target: { label: 'Size' }, value: 'Large' },
    { action: 'select', target: { label: 'Tags' }, values: ['a', 'c'] },
    { action: 'check', target: { label: 'Fast' } },
    { action: 'check', target: { label: 'Fast' } },
    { action: 'uncheck', target: { label: 'Gift' } },
    { action: 'check', target: { role: 'radio', name: 'Card' } },
    read(`({ ...${FORM}, trusted, tags: [...tags.selectedOptions].map((option) => option.value) })`),
  ])
  expect(reply).toMatchObject({ ok: true, done: 14, input: 'trusted' })
  expect(reply.value).toEqual({
    name: 'Ada ',
    note: 'é{"a":1}',
    gone: '',
    count: '12',
    day: '2030-01-31',
    size: 'l',
    fast: 'on',
    pay: 'card',
    tags: ['a', 'c'],
    trusted: true,
  })
})

test('styled checkboxes and floating labels are used as a person uses them', async () => {
  const tab = await rig.page(`<form>
    <label><input name=a type=checkbox style="display:none"><span>Undisplayed</span></label>
    <label><input name=b type=checkbox style="position:absolute;width:1px;height:1px;clip:rect(0,0,0,0)">Clipped</label>
    <span style="position:relative">☐<input name=c aria-label=Overlaid type=checkbox style="opacity:0;position:absolute;inset:0"></span>
    <div><div style="position:relative"><input name=d aria-label=City><div style="position:absolute;inset:0">City…</div></div></div>
  </form>`)
  const reply = await tab.act([
    { action: 'check', target: { role: 'checkbox', name: 'Undisplayed' } },
    { action: 'check', target: { label: 'Clipped' } },
    { action: 'check', target: { label: 'Overlaid' } },
    fill('City', 'Oslo'),
    read(FORM),
  ])
  expect(reply.value).toEqual({ a: 'on', b: 'on', c: 'on', d: 'Oslo' })
})

test('what a field cannot take is refused with the reason, and the field keeps its value', async () => {
  const tab = await rig.page(`<form>
    <label>Day <input name=day type=date value=2030-01-01></label>
    <label>Locked <input name=locked readonly value=x></label>
    <label>Size <select name=size><option>Small<option disabled>Huge</select></label>
    <label><input type=checkbox onclick="clicks++; return false"> Stuck</label>
    <div><div><label>Behind <input name=behind></label></div></div>
    <button type=button>Save</button>
  </form><script>clicks = 0</script>`)
  const messageOf = async (step: object) => (await tab.act([step], { timeoutMs: 50 })).error?.message
  const size = { action: 'select', target: { label: 'Size' } }

  expect(await messageOf(fill('Day', '31/01/2030'))).toContain('is a date field')
  expect(await messageOf(fill('Locked', 'y'))).toBe('textbox "Locked" is read-only.')
  expect(await messageOf({ ...size, value: 'Tiny' })).toContain(
    'has no option "Tiny"; it has "Small", "Huge"',
  )
  expect(await messageOf({ ...size, value: 'Huge' })).toContain('has option "Huge" disabled')
  expect(await messageOf({ action: 'fill', target: { text: 'Save' }, value: 'x' })).toContain(
    'not a text field',
  )
  expect(await messageOf({ action: 'check', target: { label: 'Stuck' } })).toContain('did not become checked')
  expect(await messageOf({ action: 'press', value: 'Shift+Nope' })).toBe('"Nope" is not a key.')
  await tab.act([
    read(`document.body.insertAdjacentHTML('beforeend', '<div style="position:fixed;inset:0">Wait</div>')`),
  ])
  expect(await messageOf(fill('Behind', 'x'))).toBe('textbox "Behind" is covered by div "Wait".')
  expect((await tab.act([read(`[${FORM}, clicks]`)])).value).toEqual([
    { day: '2030-01-01', locked: 'x', size: 'Small', behind: '' },
    1,
  ])
})

test('keys go by their common names, and a failed chord leaves none down', async () => {
  const tab = await rig.page(`<input autofocus><script>keys = []
    onkeydown = (event) => keys.push((event.ctrlKey ? '^' : '') + (event.shiftKey ? '!' : '') + event.key)</script>`)
  await tab.act([{ action: 'press', value: 'Shift+Nope' }])
  const presses = ['esc', 'ctrl+k', '+', 'Control++'].map((value) => ({ action: 'press', value }))
  const reply = await tab.act([...presses, read('keys')])
  expect(reply.value).toEqual(['!Shift', 'Escape', '^Control', '^k', '+', '^Control', '^+'])
})

test('a typed password shows in no outline, element, value or error', async () => {
  const tab =
    await rig.page(`<label>Password <input type=password id=p oninput="echo.textContent = this.value"></label>
    <p id=echo></p><label>Key <input name=apiKey value=preset-value></label>`)
  const replies = [
    await tab.act([fill('Password', 'correct-horse'), read(`p.type = 'text'; p.value`)]),
    await tab.look(),
    await tab.look({ view: 'element', target: { label: 'Password' } }),
    await tab.act([read('throw new Error(p.value)')]),
    await tab.act([{ action: 'click', target: { text: 'correct-house' } }], { timeoutMs: 0 }),
  ]
  for (const reply of replies) {
    expect(JSON.stringify(reply)).toContain('***')
    expect(JSON.stringify(reply)).not.toMatch(/correct-horse|preset-value/)
  }
})

test('a password that the page filled in does not show through the name of what is around it', async () => {
  const row = '<tr><td><input type=password value=prefilled-one><td><button>Show</button>'
  const tab = await rig.page(
    `<table>${row}${row}</table><div role=button>Key <input type=password value=prefilled-two></div>`,
  )
  const replies = [
    await tab.look(),
    await tab.act({ action: 'click', target: { text: 'Show' } }, { timeoutMs: 0 }),
  ]
  for (const reply of replies) {
    expect(JSON.stringify(reply)).toContain('***')
    expect(JSON.stringify(reply)).not.toContain('prefilled')
  }
})

test('two leases that copy and paste are each warned that they share the clipboard', async () => {
  const tab = await rig.page('<input aria-label=A><input aria-label=B id=b>')
  const other = await tab.agent.acquire(tab.fixture.url)
  const press = (value: string, label?: string) => ({ action: 'press', value, target: label && { label } })
  const copy = (text: string) => [fill('A', text), press('ControlOrMeta+a'), press('ControlOrMeta+c')]
  const paste = [press('ControlOrMeta+v', 'B'), read('b.value')]
  await tab.act(copy('mine'))
  await other.act(copy('theirs'))
  const reply = await tab.act(paste)
  expect(['mine', 'theirs']).toContain(reply.value)
  expect(reply.warnings).toEqual([expect.stringContaining('share one clipboard')])
  expect(await other.act(paste)).toMatchObject({ value: 'theirs', warnings: reply.warnings })
  const pasting = await tab.agent.acquire(tab.fixture.url, { emulate: { permissions: ['clipboard-read'] } })
  expect(pasting.acquired.warnings).toEqual(reply.warnings)
})

test('evaluate takes an expression, a function or a body, under a strict policy', async () => {
  const tab = await rig.page(
    `<meta http-equiv=Content-Security-Policy content="default-src 'none'"><h1>Hi</h1>`,
  )
  const codes = [
    '1 + 1;',
    '() => ({ a: 1 })',
    'async function () { return 3 }',
    'const a = 2; a * 2',
    'const a = await Promise.resolve(5); return a',
    'await Promise.resolve(6) // done',
    'document.querySelector("h1")',
  ]
  const withTarget = { ...read('(element) => element.tagName'), target: { role: 'heading' } }
  const reply = await tab.act([...codes.map(read), withTarget])
  expect(reply.values).toEqual([2, { a: 1 }, 3, 4, 5, 6, 'heading "Hi"', 'H1'])
  expect(reply.value).toBe('H1')

  const errorOf = async (code: string) => (await tab.act([read(code)], { timeoutMs: 50 })).error
  expect((await errorOf('nope.x')).message).toContain('nope is not defined')
  expect((await errorOf('1 +')).message).toContain('SyntaxError')
  expect((await errorOf('new Promise(() => {})')).message).toContain('no result in time')
})

test("a form works though its fields are named after the form's own members", async () => {
  const names = [
    'matches',
    'children',
    'childNodes',
    'id',
    'name',
    'role',
    'title',
    'action',
    'style',
    'hidden',
  ]
  const fields = names.map((name) => `<label>The ${name} <input name="${name}"></label>`)
  const tab = await rig.page(
    `<form onsubmit="this.append('Saved'); return false">${fields.join('')}<button>Save</button></form>`,
  )
  expect((await tab.look()).text).toContain('textbox "The matches"')
  const save = { action: 'click', target: { role: 'button', name: 'Save' } }
  const reply = await tab.act([fill('The children', '2'), save], {
    expect: [{ kind: 'text', contains: 'Saved' }],
  })
  expect(reply).toMatchObject({ verdict: 'pass' })
  expect((await tab.act({ ...save, target: { text: 'Nowhere' } }, { timeoutMs: 100 })).error.code).toBe(
    'TARGET_NOT_FOUND',
  )
})
