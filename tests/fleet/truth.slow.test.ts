// The page says what is true of each flow and lease, in a way that can be read and used.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRig, type Agent } from '@reticle/testing'
import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { SOON } from '../driving/steps.js'
import { click, flowFiles, project, runFlows, sees, serveAnnounced } from '../flows/shop.js'
import { openFleet, shows, verdictRow } from '../history/pages.js'
import { newLink } from './link.js'

const PAGE = `<script src="/reticle.js"></script><p>Ready</p><button>Nothing</button>
  <button onclick="window.open('/popup')">Open</button>
  <button onclick="fetch('/hang').then(() => { for (;;); })">Arm</button>`

// As when the dev server starts the daemon, and only the agents have a cap set.
const rig = await createRig({ RETICLE_MAX_CONTEXTS: undefined })
const flow = (steps: object[], url = '/') => ({ version: 1, url, steps })
const checking = (text: string) => ({ ...click('Nothing'), expect: [sees(text)] })
const cwd = project(rig, {
  '.reticle.json': '{"projectId":"shop"}',
  ...flowFiles({
    mended: flow([checking('Mended')]),
    long: flow([checking('Ready'), checking('Ready'), checking('Absent'), checking('Ready')]),
    unreadable: '{"steps": [',
    unreachable: flow([checking('Ready')], '/refused'),
    unset: flow([checking('${var.MISSING}')]),
  }),
})
let agent: Agent
let app: Awaited<ReturnType<typeof serveAnnounced>>
let page: Page

beforeAll(async () => {
  app = await serveAnnounced(rig, cwd, {
    '/': PAGE,
    '/popup': '<p>In the popup</p>',
    '/refused': (request) => request.socket.destroy(),
  })
  agent = await rig.agent({ cwd, env: { RETICLE_MAX_CONTEXTS: '3' } })
  page = await openFleet(rig)
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const card = (name: string) => page.getByRole('article', { name, exact: true })
const badge = (name: string) => card(name).locator('.card-body .badge')
const failures = () => page.getByRole('region', { name: 'Recent failures' })

test('a flow that fails, is fixed and passes shows its latest verdict', async () => {
  await runFlows(agent, { names: ['mended'] })
  await shows(verdictRow(page, 'mended')).toMatch(/^fail/)
  await shows(failures()).toContain('flow mended')
  writeFileSync(join(cwd, '.reticle/flows/mended.json'), JSON.stringify(flow([checking('Ready')])))
  await runFlows(agent, { names: ['mended'] })
  await shows(verdictRow(page, 'mended')).toMatch(/^pass/)
  await shows(failures()).not.toContain('mended')

  await verdictRow(page, 'mended').click()
  await page.getByRole('region', { name: 'Its other verdicts' }).getByRole('button', { name: 'fail' }).click()
  await shows(page.getByRole('dialog')).toContain('Expectedtext "Mended"')
  await page.keyboard.press('Escape')
})

test('flows that could not start are listed, with the cause', async () => {
  await runFlows(agent, { names: ['unreadable', 'unreachable'] })
  expect((await runFlows(agent, { names: ['unset'] })).error).toBeDefined()
  const causes = { unreadable: 'unreadable.json', unreachable: 'APP_UNREACHABLE', unset: 'MISSING' }
  for (const [name, cause] of Object.entries(causes)) {
    await shows(verdictRow(page, name)).toMatch(new RegExp(`^did not start.*${cause}`))
    await shows(failures()).toContain(`flow ${name}did not start`)
  }
})

test('a failing flow has the step number and the line that verify gives', async () => {
  const { stdout } = await rig.cli(['verify', 'long', '--json'], { cwd })
  const [{ step, at }] = JSON.parse(stdout).failures
  expect([step, at]).toEqual([2, expect.stringMatching(/long\.json:\d+$/)])
  await verdictRow(page, 'long').click()
  await shows(page.getByRole('dialog')).toContain(`Step ${step}${at}`)
  await shows(page.getByRole('dialog')).toContain(
    '2click button "Nothing"expect text "Absent"fail1 step not reached',
  )
  await page.keyboard.press('Escape')
})

test('labels that differ only at their ends can be read whole, at any width', async () => {
  const labels = ['1', '2'].map((end) => `checkout/discount-codes/${'very-long-'.repeat(5)}variant-${end}`)
  for (const label of labels) await (await agent.acquire('/', { label })).assert(sees('Absent'), SOON)
  for (const width of [390, 1920]) {
    await page.setViewportSize({ width, height: 900 })
    for (const label of labels) {
      const names = page.getByText(label, { exact: true })
      // On its card, among the verdicts and among the failures.
      await expect.poll(() => names.count()).toBe(3)
      const hidden = await names.evaluateAll(
        (elements) =>
          elements.filter((element) => {
            element.scrollIntoView({ block: 'center' })
            const range = new Range()
            range.selectNodeContents(element)
            const end = [...range.getClientRects()].at(-1)!
            return document.elementFromPoint(end.right - 2, end.top + end.height / 2) !== element
          }).length,
      )
      expect(hidden).toBe(0)
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
  }
  await page.setViewportSize({ width: 1280, height: 720 })
})

test('a pass is no longer shown once unchecked steps follow it, and an agent that only looks says so', async () => {
  const tab = await agent.acquire('/', { label: 'hasty' })
  await tab.assert(sees('Ready'))
  await tab.look()
  await shows(card('hasty')).toContain('passlook at the outline')
  await tab.act(click('Nothing'))
  await shows(badge('hasty')).toBe('unchecked steps')
  await tab.release()
  await shows(verdictRow(page, 'hasty')).toMatch(/^pass.*unchecked steps/)

  const looker = await agent.acquire('/', { label: 'looker' })
  await looker.look({ view: 'screenshot' })
  await shows(card('looker')).toContain('no verdictlook at the screenshot')
  await looker.release()
  await shows(verdictRow(page, 'looker')).toMatch(/^unchecked.*It only looked/)
})

test('a pass on another check does not hide a failure that was never mended', async () => {
  const tab = await agent.acquire('/', { label: 'evasive' })
  await tab.assert(sees('Absent'), SOON)
  await tab.assert(sees('Ready'))
  await shows(verdictRow(page, 'evasive')).toMatch(/^pass.*1 earlier failure/)
})

test('a page that hangs after a pass says so', async () => {
  let hang = () => {}
  app.routes['/hang'] = (_request, response) => (hang = () => response.end())
  const tab = await agent.acquire('/', { label: 'frozen' })
  await tab.assert(sees('Ready'))
  await shows(badge('frozen')).toBe('pass')
  const asked = expect.poll(() => app.requests.some(({ url }) => url === '/hang')).toBe(true)
  await Promise.all([asked, tab.act(click('Arm'))])
  hang()
  await shows(badge('frozen')).toBe('page hangs')
})

test('a lease is shown where it works: in a popup, or in another app', async () => {
  const tab = await agent.acquire('/', { label: 'rover' })
  await tab.act(click('Open'))
  const popupOf = async () => (await agent.sessions()).sessions.find(({ opener }) => opener === tab.sessionId)
  await expect.poll(popupOf).toBeDefined()
  const popup = agent.tab((await popupOf()).sessionId)
  await popup.assert(sees('In the popup'))
  await shows(card('rover')).toMatch(/^\/popuppopup.*pass/)
  await popup.release()
  await shows(card('rover').locator('.address')).not.toContain('popup')

  const blog = await serveAnnounced(rig, project(rig, { '.reticle.json': '{"projectId":"blog"}' }), {
    '*': 'Blog',
  })
  await tab.act({ action: 'evaluate', value: `location.href = '${blog.url}/post'` })
  await shows(page.getByRole('region', { name: 'blog' }).getByRole('article')).toMatch(/^\/post.*rover/)
  expect(await page.getByRole('region', { name: 'shop' }).getByRole('article').count()).toBe(0)
  await blog.stop()
})

test('End names the lease, and gives the focus back', async () => {
  const tab = await agent.acquire('/', { label: 'doomed' })
  const end = page.getByRole('button', { name: 'End doomed' })
  await end.click()
  await shows(page.getByRole('alertdialog', { name: 'End doomed?' })).toContain(`End doomed?${tab.sessionId}`)
  await page.keyboard.press('Escape')
  await expect.poll(() => end.evaluate((button) => button === document.activeElement)).toBe(true)
  expect(await tab.evaluate('1')).toBe(1)
})

test('Shift+Tab never leaves the focus under the header', async () => {
  await page.setViewportSize({ width: 390, height: 300 })
  const buttons = page.getByRole('button')
  const count = await buttons.count()
  expect(count).toBeGreaterThan(8)
  await buttons.last().focus()
  for (let left = count - 1; left > 0; left--) {
    await page.keyboard.press('Shift+Tab')
    const gap = await page.evaluate(
      () =>
        document.activeElement!.getBoundingClientRect().top -
        document.querySelector('header')!.getBoundingClientRect().bottom,
    )
    expect(gap).toBeGreaterThanOrEqual(0)
  }
  await page.setViewportSize({ width: 1280, height: 720 })
})

test('the link opens without its slash', async () => {
  const other = await rig.personTab()
  await other.goto((await newLink(rig)).href.replace('/ui/', '/ui'))
  await shows(other.getByRole('status')).toBe('Live')
  await other.close()
})

test('the cap of agents that are between calls shows as reticle status gives it', async () => {
  await agent.close()
  const env = { RETICLE_MAX_CONTEXTS: '11' }
  for (let count = 0; count < 2; count++)
    await rig.cli(['call', 'lease', '{"action":"acquire"}'], { cwd, env })
  await shows(page.getByRole('banner')).toContain('2 of 11 leased')
  for (const options of [{ env }, {}])
    expect((await rig.cli(['status'], options)).stdout).toContain('2 of 11 leased')
})
