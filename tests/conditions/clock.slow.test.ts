import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { answer, app, BRIEFLY, GO, NO_ERRORS, PATIENTLY, posted, text } from '../verdicts/fixtures.js'

let rig
beforeAll(async () => {
  rig = await sharedRig()
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const clock = (value, ...checks) => ({ action: 'clock', value, expect: checks })

test('timers fire in order, each at its own time, and not before it', async () => {
  const tab = await rig.page(
    app(`const began = Date.now()
      const note = (name) => out.append(name + '@' + Math.floor((Date.now() - began) / 60_000) + ' ')
      setTimeout(() => note('late'), 3_600_000)
      setTimeout(() => (note('a'), sleep(600_000).then(() => note('c'))), 600_000)
      setInterval(() => note('b'), 900_000)
      clearTimeout(setTimeout(() => note('never'), 1000))`),
  )
  const steps = [
    GO,
    clock('+5m', text('@', { absent: true })),
    clock('+26m', text('a@10 b@15 c@20 b@30', { exact: true })),
  ]
  expect(await tab.act(steps, PATIENTLY)).toMatchObject({ verdict: 'pass' })
  expect((await tab.assert(text('late'), BRIEFLY)).verdict).toBe('fail')
})

test('what is left of a wait runs in real time, and can still be cleared', async () => {
  const tab = await rig.page(
    app(`setTimeout(() => (clearTimeout(other), setTimeout(() => show(out.textContent + 'Due'), 300)), 600_000)
      const other = setTimeout(() => show('Not cleared '), 600_100)`),
  )
  const reply = await tab.act([GO, clock('+9m59s', text('Due', { exact: true }))], PATIENTLY)
  expect(reply.verdict).toBe('pass')
})

test("a timer's error and request are the clock step's, and overturn no earlier absence", async () => {
  const tab = await rig.page(app(`setTimeout(() => post('/save').then(() => null.total), 60_000)`), {
    '/save': {},
  })
  const reply = await tab.act(
    [
      { ...GO, expect: [NO_ERRORS, posted('/save', { absent: true })] },
      clock('+90s', posted('/save', { count: 1 }), NO_ERRORS),
    ],
    PATIENTLY,
  )
  expect(reply).toMatchObject({ verdict: 'fail', step: 1, failures: [{ check: NO_ERRORS }] })
  expect(reply.overturned).toBeUndefined()
  expect(reply.warnings).toBeUndefined()
})

test('a request ends before the timer that limits it, and one that does not is named', async () => {
  const code = `const limit = setTimeout(() => show('Timed out'), 100_000); await post('/save'); clearTimeout(limit); show('Saved')`
  const tab = await rig.page(app(code), { '/save': answer(200, {}, 300) })
  const reply = await tab.act([GO, clock('+5m')], { outline: true, ...PATIENTLY })
  expect(reply.effects.text).toEqual(['Saved'])
  tab.fixture.routes['/save'] = () => {}
  const hung = await tab.act([GO, clock('+5m')], { timeoutMs: 500 })
  expect(hung.effects.text).toEqual(['Timed out'])
  expect(hung.warnings).toEqual([expect.stringMatching(/moved on while POST .*\/save was unanswered/)])
})

test('days pass beside a ticking clock and a poll, and waiting and animation go on as before', async () => {
  const tab = await rig.page(
    app(
      `await post('/save')
      const began = performance.now()
      requestAnimationFrame(function draw(now) { now - began < 50 ? requestAnimationFrame(draw) : sleep(300).then(() => show('Failed')) })`,
      `<p id="days"></p><script>
        const loaded = Date.now()
        setInterval(() => (days.textContent = Math.floor((Date.now() - loaded) / 864e5) + ' days'), 1000)
        setInterval(() => fetch('/poll'), 60_000)</script>`,
    ),
    { '/poll': {}, '/save': answer(200, {}, 200) },
  )
  const moved = await tab.act(clock('+3d', text('3 days')), PATIENTLY)
  expect(moved).toMatchObject({ verdict: 'pass', warnings: [expect.stringContaining('too often')] })
  expect(tab.fixture.requests.length).toBeLessThan(40)
  expect((await tab.act(GO, { expect: [text('Failed', { absent: true })] })).verdict).not.toBe('pass')
  expect((await tab.assert(text('Failed'), PATIENTLY)).verdict).toBe('pass')
})

test("the time is set at load in the page's zone, and lasts through frames and other pages", async () => {
  const shows = `<script>document.write(new Date().toISOString())</script>`
  const tab = await rig.page(
    `${shows}<iframe src="/frame"></iframe>`,
    {
      '/frame': `<script>setTimeout(() => document.body.append('Frame timer'), 600_000)</script><body>`,
      '/out': shows,
    },
    { emulate: { time: '2031-03-01T09:00', timezoneId: 'Asia/Tokyo' } },
  )
  expect((await tab.assert(text('2031-03-01T00:0'), PATIENTLY)).verdict).toBe('pass')
  const leaves = { action: 'evaluate', value: `void setTimeout(() => (location.href = '/out'), 3_600_000)` }
  const steps = [
    clock('+11m', text('Frame timer')),
    leaves,
    clock('+2h', { kind: 'route', path: '/out' }, text('2031-03-01T02:1')),
  ]
  expect(await tab.act(steps, PATIENTLY)).toMatchObject({ verdict: 'pass' })

  await tab.act(clock('1999-12-31'))
  const years = `[Date(), new Intl.DateTimeFormat('en').format(), Temporal.Now.plainDateISO().toString(), new Date().constructor === Date]`
  expect(await tab.evaluate(years)).toEqual([
    expect.stringContaining('Dec 31 1999 00:0'),
    '12/31/1999',
    '1999-12-31',
    true,
  ])
})

test.each(['90', '-5m', '+5 years', '2031-02-30', '+999999d'])('"%s" is refused', async (value) => {
  const reply = await (await rig.sharedAgent()).call('reticle_act', { url: '/', steps: [clock(value)] })
  expect(reply.json.error).toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: expect.stringContaining('steps[0].value'),
  })
})
