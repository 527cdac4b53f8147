import { sharedRig, type Tab } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { answer, BRIEFLY, posted, text } from './fixtures.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const PAGE = `<!doctype html><meta charset="utf-8"><script src="/reticle.js"></script>
  <h1>Orders</h1>
  <p>Total: <b>$12</b>.50   due <span hidden>not</span> today</p>
  <p style="text-transform: uppercase">paid in full</p>
  <p hidden id="ghost">Hidden note</p>
  <p style="opacity: 0">Faded note</p>
  <p style="position: absolute; left: -9999px">Distant note</p>
  <p style="position: absolute; width: 1px; height: 1px; overflow: hidden">Spoken note</p>
  <details><summary>More</summary>Folded note</details>
  <ul id="list"><li>Kettle</li><li>Grinder</li><li hidden>Scale</li></ul>
  <button>Save</button><button disabled>Archive</button><button aria-disabled="true">Share</button>
  <button>Edit</button><button>Edit</button>
  <label>Name <input value="Typed words" id="who"></label><label>Note <input></label>
  <label>Size <select><option value="s">Small</option><option value="l" selected>Large</option></select></label>
  <label><input type="checkbox" checked style="opacity: 0"> Express</label>
  <label><input type="checkbox"> Gift</label><label><input type="checkbox" id="some"> All</label>
  <div aria-hidden="true"><a href="/">Behind the dialog</a></div>
  <div id="host"></div>
  <iframe id="card" srcdoc="<p>Card accepted</p><button>Pay</button>"></iframe>
  <iframe style="visibility: hidden" srcdoc="<p>Tracking note</p>"></iframe>
  <script>
    host.attachShadow({ mode: 'open' }).innerHTML = '<p>In the shade</p>'
    some.indeterminate = true
    who.focus()
    history.replaceState(null, '', '/orders/12?tab=open&q=a%20b#notes')
    reticle.connect()
    reticle.store('cart', () => ({ items: [{ sku: 'a', quantity: 2 }], coupon: null, total: NaN, byId: new Map([[7, 'x']]) }))
    reticle.signal('order:created', { id: 7, lines: [1, 2] })
    reticle.signal('tick')
    reticle.signal('tick')
    localStorage.theme = 'dark'
    localStorage.prefs = '{"rows":10}'
    sessionStorage.draft = ''
    document.cookie = 'city=' + encodeURIComponent('São Paulo')
    console.log('loaded %s rows', 12)
    console.warn('slow')
    console.warn('slow')
    Promise.reject(new Error('nobody caught this'))
    const send = (url, body) => fetch(url, { method: 'POST', body })
    send('/api/orders?draft=0', JSON.stringify({ sku: 'a', quantity: 2, tags: ['x', 'y'] }))
    send('/api/form', new URLSearchParams({ quantity: 2 }))
    const data = new FormData()
    data.set('title', 'Scan')
    send('/api/upload', data)
    send('/api/broken', '{}')
    send('/api/empty', '{}')
    send('/api/dropped', '{}').catch(() => {})
    const xhr = new XMLHttpRequest()
    xhr.open('GET', '/api/items/7')
    xhr.send()
    new Worker('/worker.js')
  </script>`

let tab: Tab
beforeAll(async () => {
  tab = await rig.page(PAGE, {
    '/api/orders': answer(201, { id: 7, lines: [{ sku: 'a', price: 3 }] }, 0, {
      'set-cookie': 'sid=abc; HttpOnly; Path=/',
    }),
    '/api/form': {},
    '/api/upload': {},
    '/api/broken': answer(500, { message: 'No database' }),
    '/api/empty': (_request, response) => response.writeHead(204).end(),
    '/api/dropped': (request) => request.socket.destroy(),
    '/api/items/7': { name: 'Kettle' },
    '/api/from-worker': {},
    '/worker.js': `console.info('worker up'); fetch('/api/from-worker')`,
  })
  const loaded = await tab.assert(
    [{ kind: 'net', url: '/api/from-worker', count: 1 }, text('Card accepted')],
    { timeoutMs: 30_000 },
  )
  expect(loaded.verdict).toBe('pass')
})

const element = (target: object, more = {}) => ({ kind: 'element', target, ...more })
const button = (name: string, more = {}) => element({ role: 'button', name }, more)
const net = (more: object) => ({ kind: 'net', ...more })
const logged = (more: object) => ({ kind: 'console', ...more })
const signal = (name: string, more = {}) => ({ kind: 'signal', name, ...more })
const state = (path: string, equals: unknown) => ({ kind: 'state', store: 'cart', path, equals })
const stored = (area: string, key: string, more = {}) => ({ kind: 'storage', area, key, ...more })
const route = (more: object) => ({ kind: 'route', ...more })
const anyOf = (...checks: object[]) => ({ kind: 'anyOf', checks })

/** For each kind: checks that hold, and checks that do not with what their failure must say. The first is far off. */
const KINDS: Record<string, { holds: object[]; fails: [object, string][] }> = {
  element: {
    holds: [
      button('Save', { state: 'enabled' }),
      button('Archive', { state: 'disabled' }),
      button('Share', { state: 'disabled' }),
      button('Edit', { count: 2 }),
      button('Pay'),
      button('Refund', { absent: true }),
      element({ css: '#list li' }, { count: 2 }),
      element({ css: '#list li' }, { text: 'Kettle', count: 1 }),
      element({ css: '#ghost' }, { state: 'hidden' }),
      element({ css: '#ghost' }, { absent: true }),
      element({ label: 'Name' }, { value: 'Typed words', state: 'focused' }),
      element({ label: 'Note' }, { value: '' }),
      element({ label: 'Size' }, { value: 'l' }),
      element({ label: 'Size' }, { value: 'Large' }),
      element({ label: 'Express' }, { state: 'checked' }),
      element({ label: 'Gift' }, { state: 'unchecked' }),
    ],
    fails: [
      [element({ role: 'table' }), 'no match'],
      [button('Saved'), 'nearest: button "Save"'],
      [button('Edit'), '2 matches'],
      [button('Edit', { count: 1 }), '2 matching'],
      [button('Save', { state: 'disabled' }), 'is enabled'],
      [button('Archive', { state: 'enabled' }), 'is disabled'],
      [button('Save', { state: 'focused' }), 'textbox "Name" is'],
      [button('Save', { state: 'unchecked' }), 'not something that can be checked'],
      [button('Save', { state: 'hidden' }), 'is visible'],
      [button('Refund', { state: 'hidden' }), 'use "absent"'],
      [element({ css: '#ghost' }), 'display: none'],
      [element({ css: '#list li' }, { count: 3 }), '2 matching'],
      [element({ css: '#list li' }, { text: 'Kettle' }), '2 matches'],
      [element({ css: '#list' }, { text: 'Scale' }), 'has text "Kettle Grinder"'],
      [element({ label: 'Name' }, { value: 'Typed' }), 'has value "Typed words"'],
      [element({ label: 'Name' }, { value: '' }), 'has value "Typed words"'],
      [element({ label: 'All' }, { state: 'unchecked' }), 'partly checked'],
      [element({ role: 'link' }, { absent: true }), 'Behind the dialog'],
    ],
  },
  text: {
    holds: [
      text('Total: $12.50 due today'),
      text('PAID IN FULL'),
      text('In the shade'),
      text('Card accepted', { within: { css: '#card' } }),
      text('Kettle Grinder', { within: { role: 'list' } }),
      text('Large'),
      text('note', { absent: true }),
    ],
    fails: [
      [text('Zzz'), 'not shown'],
      [text('orders'), 'nearest is "Orders"'],
      [text('Hidden note'), 'display: none'],
      [text('Faded note'), 'transparent'],
      [text('Distant note'), 'off screen'],
      [text('Spoken note'), 'not shown'],
      [text('Folded note'), 'not shown'],
      [text('Tracking note'), 'not shown'],
      [text('Typed words'), 'not shown'],
      [text('Small'), 'not shown'],
      [text('KettleGrinder'), 'not shown'],
      [text('Orders', { within: { role: 'list' } }), 'not shown'],
      [text('Orders', { within: { role: 'dialog' } }), 'matches nothing'],
      [text('Card accepted', { absent: true }), 'it is shown'],
    ],
  },
  route: {
    holds: [
      route({ path: '/orders/12' }),
      route({ path: '/orders/*?tab=open' }),
      route({ path: '/orders/12#notes' }),
      route({ contains: 'q=a b' }),
    ],
    fails: [
      [route({ path: '/settings' }), '/orders/12?tab=open'],
      [route({ path: '/orders' }), '/orders/12'],
      [route({ path: '/orders/1' }), '/orders/12'],
      [route({ path: '/orders/12?tab=closed' }), 'tab=open'],
      [route({ contains: '127.0.0.1' }), '/orders/12'],
    ],
  },
  net: {
    holds: [
      posted('/api/orders', {
        status: 201,
        count: 1,
        request: { quantity: 2 },
        response: { lines: [{ sku: 'a' }] },
      }),
      posted('/api/orders?draft=0'),
      posted('/api/form', { request: { quantity: 2 } }),
      posted('/api/upload', { request: { title: 'Scan' } }),
      posted('/api/broken', { status: 500, response: { message: 'No database' } }),
      posted('/api/empty', { status: 204 }),
      net({ url: '/api/items/*', response: { name: 'Kettle' } }),
      net({ method: 'delete', absent: true }),
      posted('/api/orders', { status: 500, absent: true }),
    ],
    fails: [
      [net({ url: '/api/users' }), 'none; there was'],
      [net({ method: 'PUT', url: '/api/orders' }), 'POST /api/orders?draft=0 201'],
      [net({ url: '/api/items' }), 'GET /api/items/7 200'],
      [posted('/api/orders?draft=1'), 'draft=0'],
      [posted('/api/orders', { status: 200 }), '201'],
      [posted('/api/orders', { count: 2 }), '201'],
      [posted('/api/orders', { request: { quantity: '2' } }), 'request quantity is 2'],
      [posted('/api/orders', { request: { tags: ['x'] } }), '(2 items)'],
      [posted('/api/orders', { response: { id: 8 } }), 'response id is 7'],
      [posted('/api/broken'), 'No database'],
      [posted('/api/dropped'), 'failed'],
      [posted('/api/*'), '500'],
      [posted('/api/broken', { absent: true }), '500'],
      [net({ status: 500, absent: true }), '/api/broken'],
    ],
  },
  console: {
    holds: [
      logged({ contains: 'loaded 12 rows' }),
      logged({ level: 'warn', count: 2 }),
      logged({ level: 'info', contains: 'worker up' }),
      logged({ level: 'error', contains: 'nobody caught this', count: 1 }),
      logged({ level: 'error', count: 1 }),
      logged({ level: 'debug', absent: true }),
    ],
    fails: [
      [logged({ level: 'debug' }), 'none'],
      [logged({ level: 'error', contains: 'slow' }), 'warn "slow"'],
      [logged({ contains: 'Loaded' }), 'none'],
      [logged({ level: 'warn', count: 1 }), '×2'],
      [logged({ level: 'error', absent: true }), 'uncaught "Error: nobody caught this"'],
    ],
  },
  signal: {
    holds: [
      signal('order:created', { data: { id: 7 } }),
      signal('tick', { count: 2 }),
      signal('x', { absent: true }),
    ],
    fails: [
      [signal('cart:emptied'), 'none'],
      [signal('order'), '"order:created"'],
      [signal('order:created', { data: { id: 8 } }), 'id is 7'],
      [signal('tick', { count: 1 }), 'sent 2'],
      [signal('tick', { absent: true }), 'sent 2'],
    ],
  },
  state: {
    holds: [
      state('items[0].quantity', 2),
      state('items.length', 1),
      state('items', [{ quantity: 2, sku: 'a' }]),
      state('coupon', null),
      state('byId.7', 'x'),
    ],
    fails: [
      [state('items', []), '(1 items)'],
      [state('items.0.quantity', '2'), 'is 2'],
      [state('items.0', { sku: 'a' }), 'quantity is 2'],
      [state('voucher', null), '"coupon"'],
      [state('total', null), 'NaN'],
    ],
  },
  storage: {
    holds: [
      stored('local', 'theme', { equals: 'dark' }),
      stored('local', 'prefs', { equals: { rows: 10 } }),
      stored('session', 'draft', { equals: '' }),
      stored('session', 'theme', { absent: true }),
      stored('cookie', 'sid', { equals: 'abc' }),
      stored('cookie', 'city', { equals: 'São Paulo' }),
    ],
    fails: [
      [stored('local', 'basket'), 'no such key'],
      [stored('session', 'theme'), '"draft"'],
      [stored('local', 'theme', { equals: 'dar' }), '"dark"'],
      [stored('local', 'prefs', { equals: {} }), 'rows'],
      [stored('session', 'draft', { absent: true }), 'it is ""'],
      [stored('cookie', 'sid', { absent: true }), '***'],
    ],
  },
  anyOf: {
    holds: [anyOf(text('Zzz'), route({ path: '/orders/12' })), anyOf(posted('/api/broken'), button('Save'))],
    fails: [
      [anyOf(text('Zzz'), route({ path: '/x' })), '(2) /orders/12'],
      [anyOf(text('Hidden note'), posted('/api/broken')), 'display: none'],
    ],
  },
}

describe.each(Object.entries(KINDS))('%s', (_kind, { holds, fails }) => {
  test('passes', async () => {
    const { verdict, failures } = await tab.assert(holds)
    expect({ verdict, failures }).toEqual({ verdict: 'pass' })
  })

  test.each(fails)('fails %j', async (check, observed) => {
    const result = await tab.assert(check, { timeoutMs: 0 })
    expect(result).toMatchObject({
      verdict: 'fail',
      failures: [{ check, expected: expect.any(String), observed: expect.stringContaining(observed) }],
    })
  })
})

test('a failure outranks what is unknown, and what holds is not listed', async () => {
  const missing = { kind: 'state', store: 'basket', equals: 1 }
  const unknown = await tab.assert([text('Orders'), missing], BRIEFLY)
  expect(unknown).toMatchObject({
    verdict: 'unknown',
    failures: [{ observed: 'no such store; there is "cart"' }],
  })
  const failed = await tab.assert([text('Orders'), missing, text('Zzz')], BRIEFLY)
  expect(failed).toMatchObject({ verdict: 'fail', failures: [{ check: missing }, { check: text('Zzz') }] })
})

test('an absence within a container that does not exist passes with a warning', async () => {
  const result = await tab.assert(text('Orders', { within: { testid: 'typo' }, absent: true }))
  expect(result.verdict).toBe('pass')
  expect(result.warnings).toContainEqual(expect.stringContaining('matches nothing'))
})

test.each([
  [net({ url: 'api/orders', absent: true }), 'whole path'],
  [net({ count: 2, absent: true }), 'contradicts'],
  [text('  ', { absent: true }), 'white space'],
  [element({ css: 'a[' }, { absent: true }), 'cannot be searched for'],
])('refuses %j, which could not mean what it says', async (check, message) => {
  const { error } = await tab.assert(check)
  expect(error).toMatchObject({ code: 'INVALID_ARGUMENT', message: expect.stringContaining(message) })
})

test('refuses a cursor from the future, after which nothing could have happened', async () => {
  const { error } = await tab.assert(logged({ level: 'error', absent: true }), { since: 99_999 })
  expect(error).toMatchObject({ code: 'INVALID_ARGUMENT', message: expect.stringContaining('"since"') })
})
