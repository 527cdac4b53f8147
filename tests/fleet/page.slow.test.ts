import type { ServerResponse } from 'node:http'
import { createRig, until, type Agent, type Fixture } from '@reticle/testing'
import type { Locator, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { click } from '../driving/steps.js'
import { newLink } from './link.js'

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>'
const SHOP = `<script src="/reticle.js" data-project-id="shop" data-port="PORT"></script>
  <body style="background: rgb(255, 0, 0)">
  <label>Email <input></label> <label>Word <input type="password"></label>
  <button onclick="document.body.style.background = 'rgb(0, 0, 255)'">Paint</button>
  <button onclick="for (;;);">Hang</button>`

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '2' })
let agent: Agent
let app: Fixture
let page: Page
let link: URL
const complaints: string[] = []

beforeAll(async () => {
  link = await newLink(rig)
  agent = await rig.agent({ cwd: rig.folder({ '.reticle.json': '{"projectId":"shop"}' }) })
  app = await rig.serve({ '/': SHOP.replace('PORT', link.port) })
  page = await rig.personTab()
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  page.on('pageerror', (error) => complaints.push(error.message))
  await page.goto(link.href)
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const card = (name: string) => page.getByRole('article', { name })
const region = (name: string) => page.getByRole('region', { name })
const shows = (locator: Locator) => expect.poll(() => locator.textContent())

async function colourOf(name: string) {
  return card(name)
    .locator('img')
    .evaluate((image: HTMLImageElement) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!
      context.drawImage(image, 0, 0, 1, 1)
      const [red = 0, , blue = 0] = context.getImageData(0, 0, 1, 1).data
      return red > 200 ? 'red' : blue > 200 ? 'blue' : 'other'
    })
}

test('the link opens the page once, leaves no code or cookie, and survives a reload', async () => {
  await page.getByText('Nothing is running yet').waitFor()
  expect(page.url()).toBe(`${link.origin}/ui/`)
  expect(await page.context().cookies()).toEqual([])
  await page.reload()
  await shows(page.getByRole('status')).toBe('Live')

  const other = await rig.personTab()
  await other.goto(link.href)
  await other.getByText('This page needs a new link').waitFor()
  await other.goto((await newLink(rig)).href)
  await other.getByText('Nothing is running yet').waitFor()
  await other.close()
})

test('leases, their steps and verdicts, the queue and failures show live, as masked text', async () => {
  const buyer = await agent.acquire(`${app.url}/?token=in-the-query`, { label: 'buyer' })
  await agent.acquire(app.url, { label: MARKUP })
  const waiting = agent.acquire(app.url, { label: 'latecomer' })
  await shows(region('Queue')).toContain('latecomer')
  await shows(region('shop')).toContain(MARKUP)
  await shows(page.getByRole('banner')).toContain('2 of 2 leased')

  await buyer.act([
    { action: 'fill', target: { label: 'Email' }, value: 'ada@shop.test' },
    { action: 'fill', target: { label: 'Word' }, value: 'typed-password' },
  ])
  await shows(card('buyer')).toContain('fill label "Word" ← "***"')
  await buyer.assert({ kind: 'text', contains: 'Paint' })
  await shows(card('buyer')).toContain('passexpect text "Paint"')
  await buyer.act([{ ...click('Paint'), expect: [{ kind: 'text', contains: MARKUP }] }, click('Hang')], {
    timeoutMs: 300,
  })
  await shows(card('buyer')).toContain('failexpect text')
  await buyer.act({ action: 'fill', target: { label: 'Missing' }, value: 'never-typed' }, { timeoutMs: 100 })
  await shows(card('buyer')).toContain('errorfill label "Missing"')
  expect(await page.content()).not.toMatch(/in-the-query|typed-password|never-typed|<b>bold/)

  await buyer.release()
  await waiting
  await card('latecomer').waitFor()
  await shows(region('Queue')).toContain('Nobody is waiting')
  await region('Recent failures').getByRole('button', { name: 'buyer' }).click()
  const verdict = page.getByRole('dialog', { name: 'buyer' })
  await shows(verdict).toContain('TARGET_NOT_FOUND')
  expect(await verdict.getByRole('list', { name: 'Steps' }).getByRole('listitem').allTextContents()).toEqual([
    'fill label "Email" ← "ada@shop.test"',
    'fill label "Word" ← "***"',
    'expect text "Paint"pass',
    `click button "Paint"expect text ${JSON.stringify(MARKUP)}fail`,
    'fill label "Missing"error',
  ])
  expect(await page.content()).not.toMatch(/in-the-query|typed-password|never-typed|<b>bold/)
  await page.keyboard.press('Escape')
})

test('a verdict keeps its latest steps, and counts the rest', async () => {
  const tab = await agent.acquire(app.url, { label: 'long' })
  const steps = Array.from({ length: 64 }, () => ({ action: 'evaluate', value: '1' }))
  await tab.act([...steps, { action: 'evaluate', value: 'throw new Error("the last")' }])
  await region('Recent failures').getByRole('button', { name: 'long' }).click()
  const verdict = page.getByRole('dialog', { name: 'long' })
  await shows(verdict).toMatch(/the last.*5 earlier steps not kept/)
  expect(await verdict.getByRole('listitem').count()).toBe(60)
  await page.keyboard.press('Escape')
})

test('a thumbnail follows the page, unnoticed by it, and is asked for only while it can be seen', async () => {
  const tab = await agent.acquire(app.url, { label: 'painter', emulate: { colorScheme: 'dark' } })
  await tab.evaluate(`() => {
    window.noticed = []
    for (const type of ['resize', 'blur', 'visibilitychange']) addEventListener(type, () => noticed.push(type), true)
    new MutationObserver(() => noticed.push('mutation')).observe(document, { childList: true, subtree: true })
  }`)
  await expect.poll(() => colourOf('painter')).toBe('red')
  await tab.act(click('Paint'))
  await expect.poll(() => colourOf('painter')).toBe('blue')
  expect(
    await tab.evaluate('[noticed, innerWidth, matchMedia("(prefers-color-scheme: dark)").matches]'),
  ).toEqual([[], 1280, true])

  const asked: string[] = []
  page.on('request', (request) => asked.push(request.url().split('/').at(-1)!))
  const polls = async (count: number) => {
    asked.length = 0
    await until(() => asked.filter((name) => name === 'state').length >= count)
    return new Set(asked)
  }
  await page.setViewportSize({ width: 1280, height: 60 })
  await polls(2)
  expect(await polls(6)).not.toContain('thumbnail')
  await page.setViewportSize({ width: 1280, height: 720 })
  await until(() => asked.includes('thumbnail'))
})

test('a person ends a stuck lease, and its agent learns why', async () => {
  const [stuck, other] = [
    await agent.acquire(app.url, { label: 'stuck' }),
    await agent.acquire(app.url, { label: 'other' }),
  ]
  const hanging = stuck.act(click('Hang'), { timeoutMs: 40_000 })
  await shows(card('stuck')).toMatch(/running \d+sclick button "Hang"/)
  await expect.poll(() => colourOf('other')).toBe('red')

  await page.getByRole('button', { name: 'End stuck' }).click()
  await page.getByRole('button', { name: 'End lease' }).click()
  expect((await hanging).error).toMatchObject({
    code: 'LEASE_ENDED',
    message: expect.stringContaining('a person ended it from the fleet page'),
  })
  await card('stuck').waitFor({ state: 'detached' })
  expect(await other.evaluate('1 + 1')).toBe(2)
})

test('a flow shows its step as it runs, and its failure afterwards', async () => {
  let onAsked: (response: ServerResponse) => void
  const asked = new Promise<ServerResponse>((resolve) => (onAsked = resolve))
  const slow = await rig.serve({
    '/': '<button onclick="fetch(`/slow`)">Load</button>',
    '/slow': (_request, response) => onAsked(response),
  })
  const steps = [click('Load'), { action: 'assert', expect: [{ kind: 'net', url: '/slow', status: 200 }] }]
  const flows = [{ name: 'loading', url: slow.url, steps }]
  const running = agent.call('reticle_flow', { action: 'run', flows, timeoutMs: 30_000 })
  await shows(card('flow loading')).toContain('2/2 expect /slow 200')
  await shows(page.getByRole('main')).toContain('0 of 1 flow')
  const response = await asked
  response.writeHead(500).end()
  expect((await running).json.verdict).toBe('fail')
  await region('Recent failures').getByRole('button', { name: 'flow loading' }).click()
  await shows(page.getByRole('dialog')).toMatch(
    /failloading.*Observed.*500.*click button "Load".*expect \/slow/,
  )
  await page.keyboard.press('Escape')
})

test('a flag shows until it is resolved', async () => {
  const person = await rig.personTab()
  await person.goto(app.url)
  await person.getByRole('button', { name: 'Reticle' }).click()
  await person.getByRole('button', { name: 'Flag a bug' }).click()
  await person.getByRole('button', { name: 'Paint' }).click()
  await person.keyboard.type(MARKUP)
  await person.getByRole('button', { name: 'Send' }).click()
  await shows(region('Open flags')).toContain(`${MARKUP}button "Paint"`)
  await shows(region('shop')).toContain('1 attached tab')
  expect(await region('shop').getByRole('link').getAttribute('href')).toContain(app.url)

  const { flags } = (await agent.call('reticle_session', { action: 'review' })).json
  await shows(region('Open flags')).toContain('with an agent')
  await agent.call('reticle_session', { action: 'resolve', id: flags[0].id })
  await shows(region('Open flags')).toContain('None.')
  await person.close()
  await expect.poll(async () => (await agent.sessions()).sessions).toEqual([])
  const asked = await page.waitForRequest('**/state')
  expect((await (await asked.response())!.json()).tabs).toEqual([])
})

test('the page logged no error, and says so when the daemon has gone', async () => {
  expect(complaints).toEqual([])
  await rig.cli(['stop'])
  await shows(page.getByRole('alert')).toContain('The daemon does not answer')
  await shows(page.getByRole('status')).toBe('Disconnected')
})
