import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { click, fill, LOG, read, SOON } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const navigate = (value: string, more: object = {}) => ({ action: 'navigate', value, ...more })
const link = (name: string) => click({ role: 'link', name })

test('navigate, back, forward and reload', async () => {
  const tab = await rig.page('<h1>One</h1>', {
    '/two': '<script>sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1</script>',
  })
  expect((await tab.act({ action: 'back' })).error.message).toBe('There is no page to go back to.')
  const where = read('location.pathname + location.hash')
  const reply = await tab.act([
    navigate('/two'),
    { action: 'reload' },
    read('sessionStorage.loads'),
    { action: 'back' },
    where,
    { action: 'forward' },
    navigate('/two#part'),
    where,
  ])
  expect(reply.values).toEqual(['2', '/', '/two#part'])
  expect((await tab.act(navigate('file:///etc/hostname'))).error.code).toBe('URL_NOT_ALLOWED')

  const gone = await rig.serve({})
  await gone.close()
  expect((await tab.act(navigate(gone.url))).error.code).toBe('APP_UNREACHABLE')
  expect((await tab.act([navigate(`${tab.fixture.url}/two`), where])).value).toBe('/two')
})

test('a step after a slow link acts on the new page, not on its twin on the old one', async () => {
  const page = (next: string) => `<a href=${next}>Next</a>`
  const tab = await rig.page(page('/2'), {
    '/2': (_request, response) =>
      setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(page('/3')), 700),
    '/3': '<h1>Third</h1>',
  })
  const reply = await tab.act([link('Next'), link('Next'), click({ text: 'Third' })])
  expect(reply).toMatchObject({ ok: true })
  expect(tab.fixture.requests.filter(({ url }) => url === '/2')).toHaveLength(1)
})

test('a step without a target waits for the page that the step before it asked for', async () => {
  const tab = await rig.page(
    `<select aria-label=Go onchange="location = '/two'"><option>a<option>b</select>`,
    { '/two': 'Two' },
  )
  const reply = await tab.act([
    { action: 'select', target: { label: 'Go' }, value: 'b' },
    read('location.pathname'),
  ])
  expect(reply.value).toBe('/two')
})

test('a reload waits for the save that the step before it began', async () => {
  let stored = 'old'
  const tab = await rig.page(`<button onclick="fetch('/save', { method: 'PUT' })">Save</button>`, {
    '/save': (_request, response) => setTimeout(() => response.end((stored = 'new')), 1300),
    '/stored': (_request, response) => response.end(stored),
  })
  const steps = [click('Save'), { action: 'reload' }, read(`(await fetch('/stored')).text()`)]
  expect((await tab.act(steps, { timeoutMs: 20_000 })).value).toBe('new')
})

test('confirm, prompt and beforeunload are answered and reported', async () => {
  const tab = await rig.page(
    `${LOG}<button onclick="log.push(confirm('Sure?'))">Confirm</button>
    <button onclick="log.push(prompt('Name?', 'anon'))">Prompt</button>
    <button onclick="onbeforeunload = (event) => event.preventDefault()">Edit</button>`,
    { '/away': 'Away' },
  )
  const reply = await tab.act([
    click('Confirm'),
    click('Confirm', { dialog: 'accept' }),
    click('Prompt', { dialog: { text: 'Ada' } }),
    click('Prompt', { dialog: 'accept' }),
    click('Prompt'),
    read('log'),
  ])
  expect(reply.value).toEqual([false, true, 'Ada', 'anon', null])
  expect(JSON.stringify(reply.effects)).toMatch(/Sure\?.*Name\?/)

  for (const leaving of [navigate('/away'), { action: 'reload' }]) {
    const stayed = await tab.act([click('Edit'), leaving])
    expect(stayed).toMatchObject({ done: 1, error: { message: expect.stringContaining('beforeunload') } })
    expect(await tab.evaluate('log.length')).toBe(5)
  }
  expect((await tab.act([navigate('/away', { dialog: 'accept' }), read('location.pathname')])).value).toBe(
    '/away',
  )
})

test('a dialog that comes late gets the answer of the step that caused it', async () => {
  const tab =
    await rig.page(`${LOG}<button onclick="setTimeout(() => (undo.hidden = !confirm('Sure?')), 300)">Delete</button>
    <button id=undo hidden onclick="log.push(confirm('Undo?'))">Undo</button>`)
  const reply = await tab.act([click('Delete', { dialog: 'accept' }), click('Undo'), read('log')])
  expect(reply.value).toEqual([false])
})

test('a sign-in popup has its own id, takes no slot, and may close itself', async () => {
  const tab = await rig.page(
    `<button onclick="open('/login', '', 'popup')">Sign in</button><h1 id=h></h1>
    <script>onmessage = (event) => (h.textContent = 'Hello ' + event.data)</script>`,
    {
      '/login': `<input id=u aria-label=User><button onclick="opener.postMessage(u.value); window.close()">Allow</button>
        <script>opener.postMessage('stranger')</script>`,
    },
  )
  const opened = await tab.act(click('Sign in'), {
    expect: [{ kind: 'text', contains: 'Hello stranger' }],
    timeoutMs: 20_000,
  })
  const [popupId] = JSON.stringify(opened.effects).match(/lease-[\w-]+popup\d+/) ?? []
  expect(popupId).toBeDefined()
  expect((await tab.agent.sessions()).pool.leased).toBe(1)
  expect(await tab.agent.tab(popupId!).act([fill('User', 'Ada'), click('Allow')])).toMatchObject({
    ok: true,
    done: 2,
  })
  expect(await tab.assert({ kind: 'text', contains: 'Hello Ada' })).toMatchObject({ verdict: 'pass' })
})

test('files reach the server through a hidden input, and through the button in front of it', async () => {
  const cwd = rig.folder({ 'package.json': '{}', 'a.txt': 'alpha', 'docs/b.txt': 'beta' })
  const fixture = await rig.serve({
    '/': `<input id=f type=file multiple hidden onchange="for (const file of this.files) fetch('/up/' + file.name, { method: 'POST', body: file })">
      <button onclick="f.click()">Attach</button><button>Dead</button><label>One <input type=file></label>`,
    '*': {},
  })
  const tab = await (await rig.agent({ cwd })).acquire(fixture.url)
  const upload = (target: object, ...values: string[]) => ({ action: 'upload', target, values })
  const reply = await tab.act([
    upload({ text: 'Attach' }, 'a.txt'),
    upload({ css: '#f' }, join(cwd, 'docs/b.txt')),
  ])
  expect(reply).toMatchObject({ ok: true })
  await expect
    .poll(() =>
      fixture.requests
        .filter(({ method }) => method === 'POST')
        .map(({ url, body }) => `${url} ${body}`)
        .sort(),
    )
    .toEqual(['/up/a.txt alpha', '/up/b.txt beta'])

  const messageOf = async (step: object) => (await tab.act(step, SOON)).error?.message
  symlinkSync(process.execPath, join(cwd, 'link'))
  expect(await messageOf(upload({ css: '#f' }, 'link'))).toContain('outside your checkout')
  expect(await messageOf(upload({ css: '#f' }, join(rig.home, 'daemon.json')))).toContain("Reticle's home")
  expect(await messageOf(upload({ css: '#f' }, 'nope.txt'))).toContain('does not exist')
  expect(await messageOf(upload({ css: '#f' }, 'docs'))).toContain('is not a file')
  expect(await messageOf(upload({ label: 'One' }, 'a.txt', 'docs/b.txt'))).toContain('only one file')
  expect(await messageOf(upload({ text: 'Dead' }, 'a.txt'))).toContain('opened no file chooser')
})

test('a download is reported, can be read, and goes with its lease', async () => {
  const tab = await rig.page('<a href=/export>Export</a>', {
    '/export': (_request, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=orders.csv' }).end('id\n1'),
  })
  const { effects } = await tab.act(link('Export'))
  const path = JSON.stringify(effects).match(/\/[\w/.-]+\/orders\.csv/)?.[0] ?? JSON.stringify(effects)
  expect(readFileSync(path, 'utf8')).toBe('id\n1')
  expect(await tab.act(navigate('/export'))).toMatchObject({ ok: true })
  await tab.release()
  await expect.poll(() => existsSync(path)).toBe(false)
})

test('a download that the page makes itself is reported by the act that caused it', async () => {
  const tab = await rig.page(`<button onclick="Object.assign(document.createElement('a'),
    { href: window.URL.createObjectURL(new Blob(['made'])), download: '../made.txt' }).click()">Export</button>`)
  const { effects } = await tab.act(click('Export'))
  expect(effects.downloads).toHaveLength(1)
  expect(readFileSync(effects.downloads[0].path, 'utf8')).toBe('made')
})

const mock = (given: object) => ({ action: 'mock', mock: given })
const ask = (path: string, method = 'GET') =>
  read(
    `fetch('${path}', { method: '${method}' }).then(async (r) => r.status + ' ' + await r.text(), () => 'failed')`,
  )

test('a mock answers, delays or fails a request, for its own lease alone', async () => {
  const tab = await rig.page('App', { '/api/a': { real: 1 }, '/api/b': { real: 2 } })
  const other = await tab.agent.acquire(tab.fixture.url)
  const reply = await tab.act([
    mock({ url: '/api/a', method: 'post', status: 500, body: { error: 'down' } }),
    ask('/api/a?page=1', 'POST'),
    ask('/api/a'),
    mock({ url: '/api/*', abort: true }),
    ask('/api/b'),
    mock({ url: '/api/*', delayMs: 200 }),
    read(`const at = Date.now(); await fetch('/api/b'); return Date.now() - at >= 190`),
    mock({ url: '/api/*' }),
    ask('/api/b'),
  ])
  expect(reply.values).toEqual(['500 {"error":"down"}', '200 {"real":1}', 'failed', true, '200 {"real":2}'])
  await tab.act(mock({ url: '/api/a', abort: true }))
  expect((await other.act(ask('/api/a', 'POST'))).value).toBe('200 {"real":1}')
})

test('a mock behind a service worker takes effect or says who answered, and the request counts once', async () => {
  const tab = await rig.page('App', {
    '/api/passed': { real: true },
    '/sw.js': `onactivate = (event) => event.waitUntil(clients.claim())
      onfetch = (event) => event.respondWith(event.request.url.endsWith('cached') ? new Response('cache') : fetch(event.request))`,
  })
  await tab.act(
    read(
      `navigator.serviceWorker.register('/sw.js'); await new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done))`,
    ),
    { timeoutMs: 20_000 },
  )
  await tab.act(mock({ url: '/api/*', body: 'mocked' }))
  const passed = await tab.act(ask('/api/passed'), {
    expect: [{ kind: 'net', url: '/api/passed', count: 1 }],
  })
  expect(passed.failures).toBeUndefined()
  expect(passed).toMatchObject({ value: '200 mocked', verdict: 'pass' })
  expect(passed.warnings).toBeUndefined()
  const cached = await tab.act(ask('/api/cached'))
  expect(cached).toMatchObject({
    value: '200 cache',
    warnings: [expect.stringContaining('service worker answered')],
  })
})
