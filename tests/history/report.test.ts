import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fetchEvidence } from '@reticle/daemon/client'
import { createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { click, fill, flowFiles, PASSWORD, project, sees, shopRoutes, signIn } from '../flows/shop.js'
import { commitAll, namesUnder, openReport } from './pages.js'

const MARKUP = '</summary><img src=x onerror=alert(1)><script>alert(2)</script>'
const rig = await createRig()
const app = await rig.serve({ ...shopRoutes(), '/markup': `<p>${MARKUP.replaceAll('<', '&lt;')}</p>` })
afterAll(() => rig.close())

const showing = (text: string) => ({
  version: 1,
  url: app.url,
  steps: [{ action: 'assert', expect: [sees(text)] }],
})
const verdictsIn = async (folder: string) =>
  (await fetchEvidence(await rig.daemon(), { folder })).apps.flatMap(({ verdicts }) => verdicts)

test('verify --report writes one file that needs nothing else, with failures first', async () => {
  const flows = { a: showing('Sign in'), b: showing('Absent'), c: '{"steps": 1}', d: showing('User') }
  const cwd = project(rig, flowFiles(flows))
  const commit = commitAll(cwd)
  const { code } = await rig.cli(['verify', 'a', 'b', 'c', '--report', 'out/run.html'], { cwd })
  expect(code).toBe(1)

  const page = await openReport(rig, join(cwd, 'out/run.html'))
  expect(await page.locator('h1').innerText()).toBe('2 did not pass, 1 passed, 1 not run')
  expect(await page.locator('h3').allTextContents()).toEqual(['Did not pass', 'Flows not run', 'Passed'])
  expect(await namesUnder(page, 'Did not pass')).toEqual(['b', 'c'])
  const [failed, broken] = await page.locator('details[open]').allInnerTexts()
  expect(failed).toMatch(/Expected\s+text "Absent".*Step 0\s+\.reticle\/flows\/b\.json:5.*a command/s)
  expect(failed).toContain(`main · ${commit.slice(0, 7)}`)
  expect(broken).toMatch(/did not start.*c\.json/s)
  expect(await page.locator('script, link, [href], [src]:not([src^="data:"])').count()).toBe(0)
  for (const { record, picture } of await verdictsIn(cwd))
    if (picture) expect(await page.content(), record.name).toContain(picture)
})

test('what is typed into a field for a key or a card is not kept', async () => {
  const cwd = project(rig)
  const form = await rig.serve({
    '/': '<p>Pay</p><label>Yours <input name=api_key></label><label>Card <input autocomplete=cc-number autofocus></label>',
  })
  const steps = [{ action: 'type', value: '4242424242424242' }, fill('Yours', 'plain-looking')]
  await (await rig.agent({ cwd })).call('reticle_act', { url: form.url, steps, expect: [sees('Pay')] })
  const [{ record }] = await verdictsIn(cwd)
  expect(record.steps.map(({ text }) => text).slice(0, 2)).toEqual([
    'type ← "***"',
    'fill label "Yours" ← "***"',
  ])
})

test('text from a page or a label stays text, and no secret is kept', async () => {
  const cwd = project(rig)
  const agent = await rig.agent({ cwd })
  const check = { kind: 'element', target: { css: 'p' }, text: 'Other' }
  await agent.call('reticle_act', { url: `${app.url}/markup`, label: MARKUP, expect: [check] })
  const tab = await agent.acquire(`${app.url}/?token=in-the-query`, { label: 'buyer' })
  expect((await tab.act(signIn(), { expect: [sees('Apples')] })).verdict).toBe('pass')
  await tab.act([fill('Item', PASSWORD), click('Add')], { expect: [sees(PASSWORD)] })

  const { stdout, code } = await rig.cli(['report'], { cwd })
  const file = join(cwd, '.reticle/reports/report.html')
  expect([code, stdout]).toEqual([0, `1 did not pass, 1 passed\nReport: ${file}\n`])
  expect(readFileSync(join(cwd, '.reticle/reports/.gitignore'), 'utf8')).toBe('*\n')
  const page = await openReport(rig, file)
  expect(await namesUnder(page, 'Did not pass')).toEqual([MARKUP])
  expect(await page.locator('dl.tinted').textContent()).toContain('<img src=x')
  expect(await page.locator('script, img[src=x]').count()).toBe(0)

  const buyer = (await verdictsIn(cwd)).find(({ name }) => name === 'buyer')!
  expect(buyer.record.steps.map(({ text }) => text)).toContain('fill label "Item" ← "***"')
  expect(buyer.picture).toBeUndefined()
  const kept = readdirSync(join(rig.home, 'history'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(rig.home, 'history', name))
  for (const each of [file, ...kept]) expect(readFileSync(each, 'utf8')).not.toMatch(/tr0ub4dor|in-the-query/)
  expect(statSync(kept[0]).mode & 0o077).toBe(0)
  await rig.releaseAll()

  const since = (time: string) => rig.cli(['report', '--since', time, '--out', 'since.html'], { cwd })
  expect((await since('1h')).stdout).toContain('1 did not pass, 1 passed')
  expect((await since(new Date().toISOString())).stdout).toContain('Nothing was verified')
})

test('without a label, a second try at the same checks takes the place of the first', async () => {
  const cwd = project(rig)
  const agent = await rig.agent({ cwd })
  const attempt = (steps: object[], text: string, more = {}) =>
    agent.call('reticle_act', { url: app.url, steps, expect: [sees(text)], ...more })
  const { json } = await attempt([click('Log in')], 'Apples', { timeoutMs: 50 })
  await agent.tab(json.sessionId).release()
  await attempt(signIn(), 'Apples')
  await attempt([], 'User')
  const verdicts = await verdictsIn(cwd)
  expect(verdicts.map(({ outcome, gist, others }) => [outcome, gist, others.length]).sort()).toEqual([
    ['pass', 'text "Apples"', 1],
    ['pass', 'text "User"', 0],
  ])
})

test.each([
  [['report', '--since', 'yesterday'], /--since is "yesterday", which is no time.*90m/s],
  [['report', '--since', '2026-02-30'], /no time/],
  [['report', '--since', '2999-01-01'], /in the future/],
  [['report', '--out', '.'], /--out is the folder/],
  [['verify', '--report', ''], /--report is empty/],
])('%j is refused, and writes nothing', async (args, message) => {
  const cwd = project(rig)
  expect(await rig.cli(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
  expect(existsSync(join(cwd, '.reticle'))).toBe(false)
})
