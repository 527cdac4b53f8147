import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { click } from '../driving/steps.js'
import { answer, text } from '../verdicts/fixtures.js'
import { attachedTab, leasedTab } from './open-tab.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

describe.each([
  ['a lease', leasedTab, 'trusted'],
  ["a person's tab", attachedTab, 'synthetic'],
])('%s', (_name, open, input) => {
  test('fills a form, and the server receives what was entered', async () => {
    const tab = await open(
      rig,
      `<form onsubmit="event.preventDefault(); send(this)">
        <label>Name <input name=name value=old></label> <label>Secret <input name=password type=password></label>
        <label>Size <select name=size><option>S<option>L</select></label> <label><input name=gift type=checkbox> Gift</label>
        <div contenteditable role=textbox aria-label=Note id=note>old</div> <button>Save</button></form>
      <script>async function send(form) {
        const body = JSON.stringify({ ...Object.fromEntries(new FormData(form)), note: note.textContent })
        const { id } = await (await fetch('/orders', { method: 'POST', body })).json()
        document.body.append('Saved ' + id); reticle.signal('saved', { id }); reticle.store('order', () => ({ id }))
        localStorage.last = id; document.cookie = 'seen=yes'
      }</script>`,
      { 'POST /orders': answer(201, { id: 7 }) },
    )
    const request = { name: 'Ada L', password: 'hunter2-hunter2', size: 'L', gift: 'on', note: 'Ring twice' }
    const reply = await tab.act(
      [
        { action: 'fill', target: { label: 'Secret' }, value: request.password },
        { action: 'fill', target: { label: 'Note' }, value: request.note },
        { action: 'select', target: { label: 'Size' }, value: 'L' },
        { action: 'check', target: { label: 'Gift' } },
        { action: 'fill', target: { label: 'Name' }, value: 'Ada' },
        { action: 'type', value: ' Lx' },
        { action: 'press', value: 'Backspace' },
        { action: 'press', value: 'Enter' },
      ],
      {
        expect: [
          {
            kind: 'net',
            method: 'POST',
            url: '/orders',
            request,
            status: 201,
            response: { id: 7 },
            count: 1,
          },
          text('Saved 7'),
          { kind: 'signal', name: 'saved', data: { id: 7 } },
          { kind: 'state', store: 'order', path: 'id', equals: 7 },
          { kind: 'storage', area: 'local', key: 'last', equals: '7' },
          { kind: 'storage', area: 'cookie', key: 'seen', equals: 'yes' },
          { kind: 'console', level: 'error', absent: true },
        ],
      },
    )
    expect(reply).toMatchObject({ ok: true, done: 8, input, verdict: 'pass' })
    expect(JSON.parse(tab.fixture.requests.find(({ method }) => method === 'POST').body)).toEqual(request)
    const shown = JSON.stringify([await tab.observe({ what: 'network' }), await tab.look()])
    expect(shown).toContain('/orders')
    expect(shown).not.toContain(request.password)
  })

  test('fails a toast over a failed request, a late second submit and a late error', async () => {
    let posts = 0
    const tab = await open(
      rig,
      `<button onclick="document.body.append('Done'); const x = new XMLHttpRequest(); x.open('PUT', '/broken'); x.send('a=1')">Toast</button>
      <button onclick="for (const ms of [0, 300]) setTimeout(() => fetch(new Request('/orders', { method: 'POST' })), ms)">Twice</button>
      <button onclick="setTimeout(() => Promise.reject(new Error('late')), 300)">Late</button>`,
      { '/broken': answer(500, {}), '/orders': (...args) => answer(posts++ ? 409 : 201, {})(...args) },
    )
    const failures = async (name, check) => (await tab.act(click(name), { expect: [check] })).failures
    const observed = (part) => [expect.objectContaining({ observed: expect.stringContaining(part) })]
    expect(await failures('Toast', { kind: 'net', url: '/broken' })).toEqual(observed('500'))
    expect(await failures('Twice', { kind: 'net', url: '/orders', status: 201, count: 1 })).toEqual(
      observed('409'),
    )
    expect(await failures('Late', { kind: 'console', level: 'error', absent: true })).toEqual(
      observed('late'),
    )
  })

  test('reaches what a person could, and refuses what they could not', async () => {
    const tab = await open(
      rig,
      `<button disabled>Off</button> <button>Twin</button><button>Twin</button> <div id=host></div>
      <div style="position:relative"><button>Under</button><div role=alert style="position:absolute;inset:0;background:red">Cookies</div></div>
      <button style="margin-top:3000px" ondblclick="this.append(' twice')" oncontextmenu="this.append(' right'); return false">Far</button>
      <script>host.attachShadow({ mode: 'open' }).innerHTML = '<button onclick="this.append(event.shiftKey)">Inner </button>'</script>`,
    )
    const steps = [
      click('Inner', { modifiers: ['Shift'] }),
      click('Far', { action: 'dblclick' }),
      click('Far', { action: 'rightclick' }),
    ]
    expect(await tab.act(steps, { expect: [text('Inner true'), text('Far twice right')] })).toMatchObject({
      verdict: 'pass',
    })
    const refusal = async (name) => (await tab.act(click(name), { timeoutMs: 100 })).error
    expect(await refusal('Off')).toMatchObject({
      code: 'NOT_ACTIONABLE',
      message: expect.stringContaining('disabled'),
    })
    expect(await refusal('Under')).toMatchObject({
      code: 'NOT_ACTIONABLE',
      message: expect.stringContaining('Cookies'),
    })
    expect([(await refusal('Twin')).code, (await refusal('Gone')).code]).toEqual([
      'TARGET_AMBIGUOUS',
      'TARGET_NOT_FOUND',
    ])
  })

  test('answers dialogs and scrolls', async () => {
    const tab = await open(
      rig,
      `<button onclick="out.append(confirm('Sure?') + ' ')">Confirm</button><button onclick="out.append(prompt('Name?'))">Prompt</button>
      <p id=out></p><div id=box style="height:50px;overflow:auto"><p style="height:500px">Long</p></div>`,
    )
    const steps = [
      click('Confirm'),
      click('Confirm', { dialog: 'accept' }),
      click('Prompt', { dialog: { text: 'Ada' } }),
    ]
    const reply = await tab.act(steps, { expect: [text('false true Ada')] })
    expect(reply.verdict).toBe('pass')
    expect(JSON.stringify(reply.effects)).toContain('Sure?')
    await tab.act({ action: 'scroll', target: { css: '#box' }, by: { y: 120 } })
    expect(await tab.evaluate('box.scrollTop')).toBe(120)
  })

  test('keeps its session across pages, where an old ref goes stale', async () => {
    const tab = await open(rig, '<h1>First</h1><a href="/next">Onward</a>')
    const [, ref] = /link "Onward".*ref=(\w+)/.exec((await tab.look()).text)
    const at = (path, heading) => [{ kind: 'route', path }, text(heading)]
    const reply = await tab.act(
      [
        { action: 'click', target: { ref }, expect: at('/next', 'Next') },
        { action: 'navigate', value: '/', expect: at('/', 'First') },
        { action: 'back', expect: at('/next', 'Next') },
        { action: 'forward', expect: at('/', 'First') },
        { action: 'reload', expect: at('/', 'First') },
      ],
      { timeoutMs: 20_000 },
    )
    expect(reply).toMatchObject({ done: 5, verdict: 'pass' })
    expect((await tab.act({ action: 'click', target: { ref } })).error.code).toBe('STALE_REF')
  })

  test('is not held up by a poll or a stream', async () => {
    const tab = await open(
      rig,
      `<button onclick="setInterval(() => fetch('/poll'), 50); new EventSource('/events'); this.append(' live')">Go</button>`,
      {
        '/poll': {},
        '/events': (_request, response) =>
          response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n'),
      },
    )
    const reply = await tab.act(click('Go'), { expect: [text('Go live'), text('Error', { absent: true })] })
    expect([reply.verdict, reply.warnings]).toEqual(['pass', undefined])
  })
})
