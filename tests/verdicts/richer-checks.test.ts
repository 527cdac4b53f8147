import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { attachedTab, leasedTab } from '../attached/open-tab.js'
import { app, BRIEFLY, GO, never, PATIENTLY } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const PAGE = `<meta charset=utf-8><style>:root { --danger: #c00 } body { font-size: 16px }</style>
  <p id=total>Total: <b>$800</b><span hidden> due</span></p><p style="text-transform:uppercase">Order 12 isn’t paid</p>
  <div style="display:flex"><span>Tax</span><span>$7</span></div><p style="color:#fff">Code 4711</p>
  <ul><li>A-1<li>A-22<li>B-3</ul><input aria-label=Zip value=10115 required><input type=password aria-label=Pin value=hunter22>
  <a href="/docs/intro" aria-current=page style="color:var(--danger);font-weight:bold;padding:1rem 0;border:1px solid red">Docs</a>
  <p id=modern style="color:oklch(0.628 0.2577 29.23);background:rgb(0 0 255 / 50%)">Modern</p>
  <button aria-expanded=true>Menu</button><button aria-expanded=false>More</button><button>Plain</button>
  <input aria-label=City disabled=false readonly=readonly data-invalid>
  <details><summary>Terms</summary></details><div role=tab aria-selected=true>One</div><div role=tab aria-selected=false>Two</div>
  <select aria-label=Size><option>Small<option selected>Large</select>
  <div style="height:30px;overflow:auto"><p style="margin-top:60px">Scrolled away</p></div>
  <button style="position:absolute;left:3000px;top:0">Buy</button>
  <script>window.cart = { items: [1, 2], total: NaN }</script>`

const element = (target, more) => ({ kind: 'element', target, ...more })
const matching = (matches, more = {}) => ({ kind: 'text', matches, ...more })
const js = (value, more = {}) => ({ kind: 'js', value, ...more })
const [TOTAL, LINK, MODERN] = [{ css: '#total' }, { role: 'link' }, { css: '#modern' }]
const button = (name) => ({ role: 'button', name })

const HOLDING = [
  element(TOTAL, { matches: '^Total: \\$\\d+$' }),
  element({ role: 'listitem' }, { matches: '^A-', count: 2 }),
  element({ role: 'listitem' }, { matches: 'C-', absent: true }),
  element({ label: 'Zip' }, { matches: '\\d{5}', exact: true }),
  matching('^Total: \\$\\d{3}$'),
  matching('Tax \\$\\d'),
  matching("ORDER \\d+ ISN'T"),
  matching('/^order \\p{Nd}+/i'),
  matching('due|NaN', { absent: true }),
  element(LINK, { attributes: { href: '/docs/intro', 'aria-current': 'page', target: null } }),
  element({ label: 'Zip' }, { attributes: { required: true, disabled: false, value: 10115 } }),
  element({ label: 'City' }, { attributes: { disabled: true, readonly: true, 'data-invalid': true } }),
  element(LINK, {
    style: { color: '#cc0000', fontWeight: 'bold', padding: '1rem 0', border: '1px solid #f00' },
  }),
  element(LINK, { style: { color: 'var(--danger)', 'background-color': 'transparent', opacity: 1 } }),
  element(MODERN, { style: { color: 'red', 'background-color': '#0000ff80' } }),
  element(TOTAL, { inViewport: true }),
  element(button('Buy'), { inViewport: false }),
  element(button('Menu'), { state: 'expanded' }),
  element(button('More'), { state: 'collapsed' }),
  element({ text: 'Terms' }, { state: 'collapsed' }),
  element({ role: 'tab' }, { state: 'selected', text: 'One', count: 1 }),
  element({ role: 'option', name: 'Large' }, { state: 'selected' }),
  js('cart.items.length > 1'),
  js('await Promise.resolve(cart.items)', { equals: [1, 2] }),
]

/** Each with what its failure must say. In most, something close is true. */
const FAILING = [
  [element(TOTAL, { matches: '\\$80$' }), 'has text "Total: $800"'],
  [element(TOTAL, { matches: 'due' }), 'has text "Total: $800"'],
  [element(TOTAL, { matches: '\\$800', exact: true }), 'has text'],
  [element({ role: 'listitem' }, { matches: '^A-\\d$', count: 2 }), '1 of 3 matching'],
  [element({ label: 'Pin' }, { matches: '^\\d+$' }), 'has text "***"'],
  [matching('total: \\$\\d+'), 'not shown; the text there is "Total: $800'],
  [matching('Code \\d+'), 'not shown'],
  [matching('Code \\d+', { absent: true }), 'it is shown in "Code 4711"'],
  [matching('B-\\d', { within: TOTAL }), 'not shown'],
  [element(LINK, { attributes: { href: '/docs' } }), 'has href="/docs/intro"'],
  [element(LINK, { attributes: { 'aria-current': null, rel: '' } }), 'has aria-current="page" and no rel'],
  [element(LINK, { attributes: { 'aria-expanded': false } }), 'has no aria-expanded'],
  [element({ label: 'City' }, { attributes: { disabled: false } }), 'has disabled="false"'],
  [element({ label: 'City' }, { attributes: { readonly: true }, absent: true }), 'City'],
  [element(LINK, { attributes: { draggable: false } }), 'has no draggable'],
  [element(LINK, { style: { color: 'var(--dangr)' }, absent: true }), '--dangr is not set'],
  [element({ label: 'Pin' }, { attributes: { value: 'x' } }), 'has value="***"'],
  [element(LINK, { style: { color: '#c80000' } }), 'has color "rgb(204, 0, 0)"'],
  [element(LINK, { style: { color: 'var(--missing)' } }), 'has color'],
  [element(LINK, { style: { padding: '16px' } }), 'has padding "16px 0px"'],
  [element(MODERN, { style: { 'background-color': 'blue' } }), 'rgba(0, 0, 255, 0.5)'],
  [element(button('Buy'), { inViewport: true }), 'is out of view, at x=3000'],
  [element({ text: 'Scrolled away' }, { inViewport: true }), 'is out of view'],
  [element(TOTAL, { inViewport: false }), 'is in view'],
  [element(button('More'), { state: 'expanded' }), 'is collapsed'],
  [element(button('Plain'), { state: 'collapsed' }), 'it has no aria-expanded'],
  [element({ role: 'tab', name: 'Two' }, { state: 'selected' }), 'is not selected'],
  [element({ role: 'option', name: 'Small' }, { state: 'selected' }), 'is not selected'],
  [js('cart.items.length > 2'), 'it is false'],
  [js('cart.items.length', { equals: '2' }), 'it is 2'],
  [js('cart.total', { equals: null }), 'it is "[NaN]"'],
  [js('cart.missing', { equals: null }), 'it is undefined'],
  [js('cart.missing.total'), 'it threw "TypeError'],
]

describe.each([
  ['a lease', leasedTab],
  ["a person's tab", attachedTab],
])('in %s', (_, open) => {
  test('what is true passes, and what is only nearly true fails and says what is there', async () => {
    const tab = await open(rig, PAGE)
    expect(await tab.assert(HOLDING)).toEqual({ verdict: 'pass' })
    const reply = await tab.assert(
      FAILING.map(([check]) => check),
      BRIEFLY,
    )
    expect(reply.verdict).toBe('fail')
    expect(reply.failures.map(({ observed }) => observed)).toEqual(
      FAILING.map(([, said]) => expect.stringContaining(said)),
    )
  })

  test('a check that could never hold is refused before any step', async () => {
    const tab = await open(rig, app('fetch("/clicked")'))
    const refusals = [
      [matching('(open'), 'regular expression'],
      [matching('a'.repeat(1001)), '1000'],
      [matching('a', { contains: 'a' }), 'either "contains" or "matches"'],
      [element(GO.target, { style: { colour: 'red' }, absent: true }), 'not a CSS property'],
      [element(GO.target, { style: { color: 'reddish' } }), 'not a computed value'],
      [js('cart.('), 'not JavaScript'],
    ]
    for (const [check, said] of refusals) {
      const { error } = await tab.act([GO], { expect: [check] })
      expect(error).toMatchObject({ code: 'INVALID_ARGUMENT', message: expect.stringContaining(said) })
    }
    expect(tab.fixture.requests.map(({ url }) => url)).not.toContain('/clicked')
  })
})

test('a pattern and an expression are read again until they hold', async () => {
  const tab = await rig.page(app('await sleep(1200); window.done = true'))
  expect(await tab.act([GO], { ...PATIENTLY, expect: [js('window.done')] })).toMatchObject({
    verdict: 'pass',
  })
  const late = { action: 'evaluate', value: 'void sleep(1100).then(() => show("Order 77"))' }
  expect(await tab.act([late], { ...PATIENTLY, expect: [matching('Order \\d+')] })).toMatchObject({
    verdict: 'pass',
  })
})

test.each([
  ['an error that a timer shows', 'await sleep(300); show("Error")', 1000],
  ['an error that dismisses itself', 'show("Error"); await sleep(4000); show("")', PATIENTLY.timeoutMs],
  ['a request that is still open', 'post("/save")', BRIEFLY.timeoutMs],
  ['a crash', 'document.body.replaceChildren(); null.total', BRIEFLY.timeoutMs],
])('an expression that denies an error does not pass on %s', async (_, code, timeoutMs) => {
  const tab = await rig.page(app(code), { '/save': never })
  const checks = [js('!document.body.innerText.includes("Error")')]
  expect(await tab.act([GO], { timeoutMs, expect: checks })).toMatchObject({
    verdict: expect.stringMatching(/fail|unknown/),
  })
})

test('a pattern that backtracks without end is unknown, and leaves the page and the daemon working', async () => {
  const tab = await rig.page(`<p>${'a'.repeat(60)}!</p>`)
  const reply = await tab.assert([matching('^(a+)+$', { absent: true })], { timeoutMs: 0 })
  expect(reply).toMatchObject({
    verdict: 'unknown',
    failures: [{ observed: expect.stringContaining('ran for over') }],
  })
  expect(await tab.assert([matching('^a+!$')])).toEqual({ verdict: 'pass' })
})

test('what cannot be read is unknown', async () => {
  const other = await rig.serve({ '/': '<button>Pay</button>' })
  const tab = await rig.page(
    `<iframe src="${other.url}"></iframe><iframe style="margin-top:3000px" srcdoc="<button>Far</button>"></iframe><pre>${'word '.repeat(110_000)}</pre>`,
  )
  const unread = [
    element(button('Pay'), { inViewport: true }),
    matching('nowhere', { absent: true }),
    js('"x".repeat(1e6)', { equals: 'x' }),
  ]
  const reply = await tab.assert(unread, BRIEFLY)
  expect(reply.verdict).toBe('unknown')
  expect(reply.failures).toHaveLength(unread.length)
  expect(await tab.assert([element(button('Far'), { inViewport: false })])).toEqual({ verdict: 'pass' })
})

test("js runs under a content security policy in a lease, and a person's tab asks for one", async () => {
  const strict = `<meta http-equiv=Content-Security-Policy content="script-src 'self' 'unsafe-inline'"><p>Hello</p>`
  expect(await (await rig.page(strict)).assert([js('1 + 1', { equals: 2 })])).toEqual({ verdict: 'pass' })
  const person = await attachedTab(rig, '<p>Hello</p>')
  await person.page.evaluate((html) => document.head.insertAdjacentHTML('beforeend', html), strict)
  expect((await person.assert([js('true')])).error.code).toBe('NEEDS_LEASE')
})

test('they are saved in a flow, where a variable in a pattern stands for itself', async () => {
  const { url } = await rig.serve({ '/': app('show("Paid 1x50")') })
  const agent = await rig.agent({
    cwd: rig.folder({ 'package.json': '{"name":"shop"}' }),
    env: { RETICLE_VAR_SUM: '1x50' },
  })
  const checks = [
    matching('^Paid ${var.SUM}$'),
    element(GO.target, { attributes: { disabled: null } }),
    js('out.id', { equals: 'out' }),
  ]
  const saved = await agent.call('reticle_act', { url, steps: [GO], expect: checks, save: 'pay' })
  expect(saved.json).toMatchObject({ verdict: 'pass' })
  const run = async (SUM) => (await agent.call('reticle_flow', { action: 'run', vars: { SUM } })).json.verdict
  expect([await run('1x50'), await run('1.50')]).toEqual(['pass', 'fail'])
})
