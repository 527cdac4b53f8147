import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { attachedTab } from '../attached/open-tab.js'
import { app, GO, PATIENTLY, text } from '../verdicts/fixtures.js'

let rig
beforeAll(async () => {
  rig = await sharedRig()
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const emulate = (conditions, ...checks) => ({ action: 'emulate', emulate: conditions, expect: checks })
const NETWORK = app(
  `show(await post('/save').then(() => 'Saved', () => 'Queued'))`,
  `<p id="state"></p><script>onoffline = ononline = ({ type }) => (state.textContent = 'Now ' + type)
  fetch('/save').then(() => (out.textContent = 'Loaded'))</script>`,
)

test('the colour scheme and motion change, and last from page to page', async () => {
  const html = `<style>p { display: none }
    @media (prefers-color-scheme: dark) { #dark { display: block } }
    @media (prefers-reduced-motion: reduce) { #still { display: block } }</style><h1>Page</h1><p id="dark">Dark</p><p id="still">Still</p>`
  const tab = await rig.page(html, {}, { emulate: { reducedMotion: 'reduce' } })
  const steps = [
    { action: 'assert', expect: [text('Still'), text('Dark', { absent: true })] },
    emulate({ colorScheme: 'dark' }, text('Dark'), text('Still')),
    emulate({ reducedMotion: 'no-preference' }),
    { action: 'navigate', value: '/?next' },
    { action: 'back', expect: [text('Dark'), text('Still', { absent: true })] },
  ]
  expect(await tab.act(steps, PATIENTLY)).toMatchObject({ verdict: 'pass', done: 5 })
})

test('a lease that begins offline has loaded first, and the network comes and goes', async () => {
  const tab = await rig.page(NETWORK, { '/save': {} }, { emulate: { offline: true } })
  const steps = [
    { action: 'assert', expect: [text('Loaded'), text('Now offline')] },
    { ...GO, expect: [text('Queued')] },
    emulate({ offline: false }, text('Now online')),
    { ...GO, expect: [text('Saved')] },
    emulate({ offline: true }, text('Now offline')),
    { ...GO, expect: [text('Queued')] },
  ]
  expect(await tab.act(steps, PATIENTLY)).toMatchObject({ verdict: 'pass' })
  expect(tab.fixture.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
})

const PAD = `<div id="pad" style="width: 200px; height: 100px; touch-action: none; background: #eee">Pad</div><div id="bin" style="height: 50px">Bin</div>
  <script>
    const seen = []
    for (const type of ['pointerdown', 'pointerup', 'wheel'])
      pad.addEventListener(type, (event) => seen.push([event.pointerType ?? type, Math.round(event.offsetX)].join(' ')))
  </script>`
const DRAG = {
  action: 'drag',
  target: { css: '#pad' },
  from: { x: 20, y: 10 },
  to: { css: '#pad' },
  position: { x: 150, y: 10 },
}

test.each([
  ['that fits it', '<meta name="viewport" content="width=device-width">', 393],
  ['that it has to scale down', '', 980],
])('a device taps and drags with a finger, on a page %s', async (_page, head, width) => {
  const far = `<button style="margin: 2500px 0 0 ${width - 100}px" onclick="seen.push(event.pointerType + ' far')">Far</button>`
  const tab = await rig.page(`<!doctype html>${head}${PAD}${far}`, {}, { emulate: { device: 'iphone 15' } })
  expect(await tab.act([DRAG, { action: 'click', target: { text: 'Far' } }], PATIENTLY)).toMatchObject({
    ok: true,
  })
  expect(
    await tab.evaluate(
      `[seen, innerWidth, /iPhone/.test(navigator.userAgent), matchMedia('(hover: none)').matches]`,
    ),
  ).toEqual([['touch 20', 'touch 150', 'touch far'], width, true, true])
  expect((await tab.act({ action: 'hover', target: { text: 'Far' } })).warnings).toEqual([
    expect.stringContaining('no mouse'),
  ])
})

test('a drag starts at `from`, and the wheel turns at `position`', async () => {
  const tab = await rig.page(PAD)
  await tab.act([
    DRAG,
    { action: 'scroll', target: { css: '#pad' }, by: { y: 10 }, position: { x: 30, y: 5 } },
  ])
  await expect.poll(() => tab.evaluate('seen')).toEqual(['mouse 20', 'mouse 150', 'wheel 30'])
})

test('bad conditions are refused with what would be right', async () => {
  const agent = await rig.sharedAgent()
  const { url } = await rig.serve({ '/': 'Hello' })
  const errorOf = async (input) => (await agent.call('reticle_act', { url, ...input })).json.error
  expect((await errorOf({ emulate: { device: 'Pixel 99' } })).hint).toContain('Pixel 9 Pro')
  expect((await errorOf({ emulate: { time: 'noon' } })).message).toContain('a date and time')
  expect((await errorOf({ steps: [emulate({ device: 'Pixel 7' })] })).message).toContain(
    'colorScheme, reducedMotion, offline',
  )
  expect(
    (await errorOf({ steps: [{ action: 'scroll', by: { y: 1 }, position: { x: 1, y: 1 } }] })).message,
  ).toContain('needs "target"')
})

test("a person's tab refuses each of these before it is touched", async () => {
  const tab = await attachedTab(rig, app(`show('Clicked')`))
  for (const step of [
    { action: 'clock', value: '+1m' },
    emulate({ offline: true }),
    { ...GO, as: 'bob' },
    { ...GO, expect: [{ kind: 'socket', absent: true }] },
    { ...GO, expect: [{ kind: 'download', absent: true }] },
  ])
    expect((await tab.act(step)).error.code).toBe('NEEDS_LEASE')
  expect((await tab.observe({ what: 'sockets' })).error.code).toBe('NEEDS_LEASE')
  expect(await tab.page.textContent('#out')).toBe('')
})
