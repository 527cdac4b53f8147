import { LIMITS } from '@reticle/core'
import { createRig, NOISES, serveNoisyPages } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'

const [rig, site] = await Promise.all([createRig(), serveNoisyPages()])
afterEach(() => rig.releaseAll())
afterAll(() => Promise.all([rig.close(), site.close()]))

const SLOWLY = { timeoutMs: 40_000 }
const run = (value) => ({ action: 'evaluate', value })
const open = async (noise?) => (await rig.sharedAgent()).acquire(site.urlOf(noise))

test.each(Object.keys(NOISES))('beside endless %s, another lease gets its verdicts', async (noise) => {
  const [noisy, other] = await Promise.all([
    open(noise),
    rig.page('<button onclick="out.textContent++">Add</button><p>Count: <span id="out">0</span>.</p>'),
  ])
  const begun = noisy.act(run('void setTimeout(start)'))
  for (let count = 1, end = Date.now() + 1500; count < 4 || Date.now() < end; count++) {
    const expected = [
      { kind: 'text', contains: `Count: ${count}.` },
      { kind: 'console', absent: true },
    ]
    const click = { action: 'click', target: { role: 'button', name: 'Add' } }
    expect(await other.act(click, { ...SLOWLY, expect: expected })).toMatchObject({ verdict: 'pass' })
  }
  expect(await noisy.release()).toMatchObject({ released: true })
  await begun
})

test('a page that logs in a loop is slowed, and no line is dropped', async () => {
  const lines = LIMITS.consoleBurstLines + LIMITS.consoleLinesASecond
  const loop = `const start = performance.now()
    for (let line = 0; line < ${lines}; line++) console.log('again')
    return performance.now() - start`
  const expected = [{ kind: 'console', contains: 'again', count: lines }]
  const reply = await (await open()).act(run(loop), { ...SLOWLY, expect: expected })
  expect(reply.verdict).toBe('pass')
  expect(reply.value).toBeGreaterThan(900)
})

test('a page that floods keeps its lease, and still takes a click', async () => {
  const tab = await rig.page(`<button onclick="clearInterval(flood); this.after('Stopped')">Stop</button>
    <script>let sent = 0; const flood = setInterval(() => { console.log('x'.repeat(2 ** 21)); if (++sent === 60) fetch('/far') })</script>`)
  await expect.poll(() => tab.fixture.requests.some(({ url }) => url === '/far')).toBe(true)
  const click = { action: 'click', target: { role: 'button', name: 'Stop' } }
  const expected = [{ kind: 'text', contains: 'Stopped' }]
  expect(await tab.act(click, { ...SLOWLY, expect: expected })).toMatchObject({ verdict: 'pass' })
})

test('a worker that logs in a loop is slowed, and no line is dropped', async () => {
  const code = `for (let n = 0; n < 5000; n++) console.log('again'); postMessage('Finished')`
  const work = `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(code)}]))).onmessage = ({ data }) => document.body.append(data)`
  const expected = [{ kind: 'text', contains: 'Finished' }]
  const tab = await open()
  expect(await tab.act(run(`void (${work})`), { ...SLOWLY, expect: expected })).toMatchObject({
    verdict: 'pass',
  })
  expect((await tab.assert({ kind: 'console', contains: 'again', count: 5000 }, SLOWLY)).verdict).toBe('pass')
})

test('lines that are left out are counted, and an error among them still fails', async () => {
  const tab = await open()
  // Pacing counts lines, so lines of many values outrun it.
  const burst = `const values = Array(1000).fill(0)
    for (let n = 0; n < 300; n++) console.log(n === 250 ? 'needle' : 'hay', ...values)
    console.error('Broken')`
  await tab.act(run(burst), SLOWLY)
  expect((await tab.observe({ what: 'console', limit: 1 })).consoleDropped).toBeGreaterThan(0)
  const verdictOf = async (check) =>
    (await tab.assert({ kind: 'console', ...check }, { timeoutMs: 0 })).verdict
  expect(await verdictOf({ contains: 'never logged', absent: true })).toBe('unknown')
  expect(await verdictOf({ level: 'error', absent: true })).toBe('fail')
})

const flood = 'const values = Array(200).fill(0); for (;;) console.log(...values)'
test.each([
  ['page', `void setTimeout(() => { ${flood} })`],
  ['worker', `void new Worker(URL.createObjectURL(new Blob(['${flood}'])))`],
])('a script of a %s that floods and never yields is stopped, and the page says so', async (_where, code) => {
  const tab = await open()
  await tab.act(run(code), SLOWLY)
  const stopped = { kind: 'console', level: 'error', contains: 'Reticle stopped a script' }
  expect(await tab.assert(stopped, SLOWLY)).toMatchObject({ verdict: 'pass' })
})

test('an upload arrives whole in a lease that has a mock', async () => {
  const tab = await open()
  await tab.act({ action: 'mock', mock: { url: '/other', status: 500 } })
  const upload = `(await fetch('/sink', { method: 'PUT', body: new Uint8Array(12e6) })).json()`
  expect((await tab.act(run(upload), SLOWLY)).value).toEqual({ bytes: 12e6 })
  const check = { kind: 'net', url: '/sink', request: { name: 'x' }, absent: true }
  expect((await tab.assert(check, { timeoutMs: 0 })).verdict).toBe('unknown')
})
