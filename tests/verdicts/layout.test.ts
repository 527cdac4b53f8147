import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { attachedTab } from '../attached/open-tab.js'
import { app, BRIEFLY, GO, never, PATIENTLY, text } from './fixtures.js'
import { page } from './layout-pages.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const layout = (more = {}) => ({ kind: 'layout', ...more })
const js = (value, equals) => ({ kind: 'js', value, equals })
const WIDE = '<main><div class=row style="width:900px">Tea</div></main>'
const WIDEN = 'out.style.width = "2000px"; show("Done")'

test('widths are swept, and the viewport and the scroll position are put back', async () => {
  const tab = await rig.page(
    page(`${WIDE}<aside>Fine</aside><style>@media (min-width: 1000px) { aside { height: 3000px } }</style>`),
  )
  await tab.act([{ action: 'evaluate', value: 'scrollTo(0, 500)' }])
  const { failures } = await tab.assert([layout({ widths: [375, 768, 1280] })], BRIEFLY)
  expect(failures[0].observed).toBe(
    'At 375 px: div.row "Tea" sticks out 525 px past the right edge of the page. At 768 px: div.row "Tea" sticks out 132 px past the right edge of the page',
  )
  const elsewhere = layout({ widths: [375], within: { css: 'aside' } })
  expect(await tab.assert([layout(), elsewhere, js('[innerWidth, scrollY]', [1280, 500])])).toEqual({
    verdict: 'pass',
  })
})

test("a device's screen is put back after a sweep, and lasts from page to page", async () => {
  const html = page('<meta name="viewport" content="width=device-width"><main>Tea</main>')
  const tab = await rig.page(html, {}, { emulate: { device: 'iPhone 15' } })
  const sizes = '[innerWidth, innerHeight, screen.width, screen.height]'
  const before = await tab.evaluate(sizes)
  expect(before[3]).toBeGreaterThan(before[1])
  for (const widths of [[768], [768, before[0]]]) {
    expect(await tab.assert([layout({ widths })], PATIENTLY)).toEqual({ verdict: 'pass' })
    expect(await tab.evaluate(sizes)).toEqual(before)
  }
  await tab.act({ action: 'reload' })
  expect(await tab.evaluate(sizes)).toEqual(before)
  await tab.act({ action: 'viewport', viewport: { width: 500, height: 600 } })
  await tab.assert([layout({ widths: [768] })], PATIENTLY)
  expect(await tab.evaluate(sizes)).toEqual([500, 600, 500, 600])
})

test('each width is judged once the app has answered it', async () => {
  const fit =
    'onresize = () => setTimeout(() => (document.querySelector(".row").style.width = innerWidth + "px"), 300)'
  const tab = await rig.page(page(`${WIDE}<script>${fit}</script>`))
  expect(await tab.assert([layout({ widths: [375] })], PATIENTLY)).toEqual({ verdict: 'pass' })
})

test('missing evidence is unknown: no container, nothing shown, or an image on its way', async () => {
  const tab = await rig.page(page('<div id=empty style="height:9px"></div>'), { '/slow.png': never })
  const reply = await tab.assert(
    [layout({ within: { css: '#gone' } }), layout({ within: { css: '#empty' } }), layout()],
    BRIEFLY,
  )
  expect(reply.verdict).toBe('unknown')
  expect(reply.failures).toHaveLength(3)
  const add = { action: 'evaluate', value: 'empty.innerHTML = "Logo <img src=/slow.png>"' }
  expect(await tab.act([add], { ...BRIEFLY, expect: [layout()] })).toMatchObject({ verdict: 'unknown' })
})

test('a lazy frame that has not loaded, and an empty container, are not judged clean', async () => {
  const other = await rig.serve({ '/': '<p>Video</p>' })
  const lazy = (src) => `<iframe title=More loading=lazy style="margin-top:20000px" src="${src}"></iframe>`
  const tab = await rig.page(
    page(
      `<main><p>Tea</p>${lazy(other.url)}</main><aside><p>Ads</p>${lazy('/inner')}</aside><div id=empty style="height:9px"></div>`,
    ),
    { '/inner': WIDE },
  )
  const both = (css?) =>
    [layout(), { kind: 'a11y', rules: ['button-name'] }].map((check) => ({
      ...check,
      within: css && { css },
    }))
  const unjudged = [...both(), ...both('aside'), ...both('#empty')]
  const reply = await tab.assert(unjudged, BRIEFLY)
  expect([reply.verdict, reply.failures.length]).toEqual(['unknown', unjudged.length])
  expect(await tab.assert(both('main'))).toEqual({ verdict: 'pass' })
})

test('a fault stands, although a second look or a resize would find it gone', async () => {
  const open = 'out.innerHTML = "<div style=width:3000px>Saved<button></button></div>"'
  const tab = await rig.page(app(`${open}; onresize = () => show("")`))
  const checks = [layout({ widths: [1280, 375] }), { kind: 'a11y', rules: ['button-name'] }]
  const { failures } = await tab.act([GO], { ...PATIENTLY, expect: checks })
  expect(failures.map(({ observed }) => observed)).toEqual([
    expect.stringContaining('At 1280 px'),
    expect.stringContaining('button-name'),
  ])
  const toast = { action: 'evaluate', value: `${open}; void sleep(8000).then(() => show(""))` }
  expect(await tab.act([toast], { ...PATIENTLY, expect: [layout()] })).toMatchObject({ verdict: 'fail' })
})

test('inside anyOf it is judged too', async () => {
  const tab = await rig.page(
    page(`${WIDE}<aside>Fine</aside>`),
    {},
    { viewport: { width: 375, height: 667 } },
  )
  const anyOf = (...checks) => tab.assert([{ kind: 'anyOf', checks }], BRIEFLY)
  expect(await anyOf(text('Coffee'), layout())).toMatchObject({ verdict: 'fail' })
  expect(await anyOf(layout(), layout({ within: { css: 'aside' } }))).toMatchObject({ verdict: 'pass' })
})

test("a person's tab is judged as it is, and asks for a lease to be resized", async () => {
  const tab = await attachedTab(rig, app(WIDEN))
  expect((await tab.act([GO], { expect: [layout({ widths: [375] })] })).error.code).toBe('NEEDS_LEASE')
  expect(await tab.assert([layout()])).toEqual({ verdict: 'pass' })
  const { failures } = await tab.act([GO], { ...BRIEFLY, expect: [layout()] })
  expect(failures[0].observed).toContain('p#out "Done" sticks out')
})

test('overflow that a step brings about is a warning, once, with or without checks', async () => {
  const warnings = [
    expect.stringMatching(/^The page now scrolls sideways at 1280 px: p#out "Done" sticks out 728 px/),
  ]
  const tab = await rig.page(app(WIDEN))
  expect(await tab.act([GO], { expect: [text('Done')] })).toMatchObject({ verdict: 'pass', warnings })
  expect((await tab.act([GO])).warnings).toBeUndefined()
  expect(await tab.act([{ action: 'reload' }, GO])).toMatchObject({ ok: true, warnings })
})

test('a saved flow keeps layout and a11y checks, with a lasting target for a ref', async () => {
  let html = '<html lang=en><title>Shop</title><main><button>Buy</button></main>'
  const { url } = await rig.serve({
    '/': (_request, response) =>
      void response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${html}`),
  })
  const agent = await rig.agent({ cwd: rig.folder({ 'package.json': '{"name":"shop"}' }) })
  const opened = await agent.call('reticle_act', { url, keep: true })
  const { sessionId } = opened.json
  const within = { ref: /button "Buy".*?\b(e\d+)\b/.exec(opened.text ?? '')?.[1] }
  const checks = [layout({ widths: [375], within }), { kind: 'a11y', within }]
  expect(await agent.tab(sessionId).assert(checks)).toEqual({ verdict: 'pass' })
  await agent.call('reticle_flow', { action: 'save', sessionId, name: 'looks' })
  const run = async () => (await agent.call('reticle_flow', { action: 'run' })).json.verdict
  expect(await run()).toBe('pass')
  html += '<style>button { margin-left: 400px }</style>'
  expect(await run()).toBe('fail')
})

test('a screenshot takes the whole page with fullPage, up to a limit that it names', async () => {
  const tab = await rig.page(page('<div id=tall style="height:1500px">Top</div>'))
  const shoot = async (more = {}) =>
    (
      await tab.agent.call('reticle_look', {
        sessionId: tab.sessionId,
        view: 'screenshot',
        fullPage: true,
        ...more,
      })
    ).json
  expect(await shoot()).toMatchObject({ width: 1280, height: 1500 })
  await tab.act([{ action: 'evaluate', value: 'tall.style.height = "90000px"' }])
  expect(await shoot()).toMatchObject({
    height: 2000,
    scaledFrom: { height: 8000 },
    warnings: [expect.stringContaining('first 8000 px')],
  })
  expect((await shoot({ target: { css: '#tall' } })).error.code).toBe('INVALID_ARGUMENT')
})
