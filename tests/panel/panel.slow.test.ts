import { PROTOCOL } from '@reticle/core'
import { freePort, until } from '@reticle/testing'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { attachedTabs, button, flag, listed, openCard, panel, pill, useDesk } from './person.js'

const desk = useDesk()

const connected = (page: Page) => expect.poll(() => pill(page).getAttribute('title')).toBe('Connected')

/** The cause is worked out anew with each dial, so the first that shows may not be the last. */
async function expectTrouble(page: Page, words: RegExp) {
  await openCard(page)
  await expect.poll(() => panel(page).getByRole('alert').innerText()).toMatch(words)
}

test('a tab keeps its id across a reload and a route change, and a duplicate is a second session', async () => {
  const { page, project, fixture } = await desk.open('<h1>Orders</h1>')
  await connected(page)
  const [{ sessionId }] = await attachedTabs(desk.agent, project)
  await page.reload()
  await connected(page)
  await page.evaluate(`history.pushState(null, '', '/orders/7')`)
  await expect
    .poll(() => attachedTabs(desk.agent, project))
    .toMatchObject([{ sessionId, url: `${fixture.url}/orders/7` }])

  // Like "Duplicate tab", opening a window copies the session storage.
  const [duplicate] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate('void open(location.href)'),
  ])
  await connected(duplicate)
  const ids = (await attachedTabs(desk.agent, project)).map((tab) => tab.sessionId)
  expect(new Set(ids).size).toBe(2)
  expect(ids).toContain(sessionId)
  await duplicate.close()
  await expect.poll(() => attachedTabs(desk.agent, project)).toMatchObject([{ sessionId }])
})

test('the card shows the project and its agents; a lease has no panel and opens no socket', async () => {
  const { page, project } = await desk.open('<h1>Orders</h1>')
  await connected(page)
  await openCard(page)
  await panel(page).getByText(project).waitFor()
  await panel(page).getByText('No agents at work').waitFor()
  const lease = await desk.agent.acquire(undefined, { project })
  expect(lease.acquired).toMatchObject({ sdk: true, projectId: project })
  await panel(page).getByText('1 agent at work').waitFor()
  expect(await lease.evaluate(`document.querySelector('reticle-panel') === null`)).toBe(true)
  expect(await attachedTabs(desk.agent, project)).toHaveLength(1)
  await lease.release()
  await panel(page).getByText('No agents at work').waitFor()
})

test.each([375, 1440])("an app button under the panel's corner can be reached at %i px", async (width) => {
  const { page, project } = await desk.open(
    `<button style="position:fixed;right:12px;bottom:12px;width:56px;height:44px" onclick="this.textContent='Added'">Add</button>`,
    { viewport: { width, height: 700 } },
  )
  await page.getByText('Add').click()
  await page.getByText('Added').waitFor()
  await openCard(page)
  const card = (await panel(page).getByRole('region').boundingBox())!
  expect(Math.min(card.x, card.y, width - card.x - card.width)).toBeGreaterThanOrEqual(0)

  await connected(page)
  const [{ sessionId }] = await attachedTabs(desk.agent, project)
  const owner = await desk.rig.agent({
    cwd: desk.rig.folder({ '.reticle.json': JSON.stringify({ projectId: project }) }),
  })
  const { text } = await owner.tab(sessionId).look()
  expect(text).toContain('button "Added"')
  expect(text).not.toMatch(/Reticle|Flag a bug/)
  await flag(page, undefined, 'Nothing was added')
  const events = await owner.tab(sessionId).observe({ since: 0 })
  expect(events).toMatchObject({ network: [], console: [], signals: [] })
})

test('the pill can be dragged to another corner and hidden, and both outlast a reload', async () => {
  const { page } = await desk.open('<p style="margin:200px">Orders</p>')
  const from = (await pill(page).boundingBox())!
  await page.mouse.move(from.x + 10, from.y + 10)
  await page.mouse.down()
  await page.mouse.move(100, 100, { steps: 3 })
  await page.mouse.up()
  expect(await pill(page).getAttribute('aria-expanded')).toBe('false')
  await page.reload()
  expect(await pill(page).boundingBox()).toMatchObject({ x: 16, y: 16 })

  await openCard(page)
  await button(page, 'Hide in this tab').click()
  await page.reload()
  await panel(page).waitFor({ state: 'attached' })
  expect(await pill(page).count()).toBe(0)
  await page.keyboard.press('Alt+Shift+R')
  await button(page, 'Flag a bug').waitFor()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await button(page, 'Flag a bug').waitFor()
})

test('the panel follows the colour scheme, and neither takes nor leaks styles', async () => {
  const { page } = await desk.open('<button class="button pill card">Pay</button>')
  const styleOf = (element: Element) => {
    const { color, font, letterSpacing, borderRadius, direction } = getComputedStyle(element)
    return { color, font, letterSpacing, borderRadius, direction, width: element.clientWidth }
  }
  await connected(page)
  const light = await pill(page).evaluate(styleOf)
  expect((await page.getByText('Pay').evaluate(styleOf)).borderRadius).toBe('0px')
  expect(
    await page.evaluate(
      '[document.styleSheets.length, document.adoptedStyleSheets.length, localStorage.length, sessionStorage.length]',
    ),
  ).toEqual([0, 0, 0, 0])
  await page.addStyleTag({
    content:
      '* { color: red !important; font: 40px serif !important; letter-spacing: 9px !important; direction: rtl; --text: red } body > * { display: none !important }',
  })
  expect(await pill(page).evaluate(styleOf)).toEqual(light)
  await page.emulateMedia({ colorScheme: 'dark' })
  expect((await pill(page).evaluate(styleOf)).color).not.toBe(light.color)
})

test('a flag filed while the daemon is down shows as unsent after a reload, then is delivered exactly once', async () => {
  const { page, flags, fixture } = await desk.open('<h1>Orders</h1><script>localStorage.clear()</script>')
  await connected(page)
  await desk.killDaemon()
  await pill(page)
    .getByText(/Reconnecting|Not connected/)
    .waitFor()
  await flag(page, page.getByRole('heading'), 'Filed offline', 'Unsent')
  await page.reload()
  const second = await page.context().newPage()
  await second.goto(fixture.url)
  for (const tab of [page, second]) {
    await openCard(tab)
    await listed(tab).getByText('Unsent').waitFor()
  }
  await expectTrouble(page, new RegExp(`port ${desk.port}[^]*reticle daemon[^]*reticle status`))

  await desk.startDaemon()
  for (const tab of [page, second]) await listed(tab).getByText('Waiting for an agent').waitFor()
  await page.reload()
  await connected(page)
  expect(await flags()).toMatchObject([
    { note: 'Filed offline', element: { description: 'heading "Orders"' } },
  ])
  await openCard(page)
  await listed(page).getByText('With an agent').waitFor()
  expect(await listed(page).count()).toBe(1)
})

test("under default-src 'self' the panel is styled and names the policy; with connect-src a flag is filed", async () => {
  const html = `<!doctype html><script src="/reticle.js" data-port="${desk.port}" data-project-id="strict"></script><h1>Orders</h1>`
  const under = (policy: string) => (_request: unknown, response: import('node:http').ServerResponse) =>
    response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy }).end(html)
  const socket = `ws://127.0.0.1:${desk.port}`
  const { url } = await desk.rig.serve({
    '/': under("default-src 'self'"),
    '/allowed': under(`default-src 'self'; connect-src ${socket}; require-trusted-types-for 'script'`),
  })
  const page = await desk.tab()
  await page.goto(url)
  await expectTrouble(page, new RegExp(`Content Security Policy[^]*${socket}[^]*connect-src`))
  expect((await pill(page).boundingBox())?.height).toBe(36)
  await page.goto(`${url}/allowed`)
  await flag(page, page.getByRole('heading'), 'Strict page')
})

test("an SDK of another protocol shows the daemon's refusal in the panel", async () => {
  const page = await desk.tab()
  await page.addInitScript((protocol) => {
    const { send } = WebSocket.prototype
    WebSocket.prototype.send = function (text) {
      send.call(this, JSON.stringify({ ...JSON.parse(String(text)), protocol, version: '7.0.0' }))
    }
  }, PROTOCOL + 1)
  await page.goto(
    (await desk.rig.serve({ '/': `<script src="/reticle.js" data-port="${desk.port}"></script>` })).url,
  )
  await expectTrouble(page, /SDK is Reticle 7\.0\.0.*the daemon is \d[^]*reticle stop/)
})

test('where the app swallows the socket path, the tab dials the relay port instead', async () => {
  const stamp = { projectId: 'swallowed', socketPath: '/__reticle', relayPort: desk.port }
  const { url } = await desk.rig.serve({
    '/': `<script>__RETICLE_STAMP__ = ${JSON.stringify(stamp)}</script><script src="/reticle.js"></script>`,
    '/__reticle': () => {},
  })
  const page = await desk.tab()
  await page.goto(url)
  await connected(page)
})

test('a later connect() with a port and an id takes over from the script tag', async () => {
  const { url } = await desk.rig.serve({
    '/': `<script src="/reticle.js" data-port="${await freePort()}"></script>`,
  })
  const page = await desk.tab()
  await page.goto(url)
  await pill(page).getByText('Not connected').waitFor()
  await page.evaluate(`reticle.connect({ projectId: 'late', port: ${desk.port}, panel: false })`)
  await until(async () => (await attachedTabs(desk.agent, 'late')).length === 1)
  await panel(page).waitFor({ state: 'detached' })
})
