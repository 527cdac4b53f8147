import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import {
  button,
  flag,
  listed,
  noteField,
  openCard,
  panel,
  pick,
  pill,
  send,
  startFlag,
  useDesk,
} from './person.js'

const desk = useDesk()

const click = (name: string) => ({ action: 'click', target: { role: 'button', name } })
const notes = async (flags) => (await flags({ again: true })).map(({ note }) => note).sort()

/** With its own times, so that it is as quick on a busy machine. */
async function doubleClick(page: Page, target) {
  const { x, y, width, height } = await target.boundingBox()
  const input = await page.context().newCDPSession(page)
  const press = { x: x + width / 2, y: y + height / 2, button: 'left' } as const
  const start = Date.now() / 1000
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await input.send('Input.dispatchMouseEvent', {
        ...press,
        type,
        clickCount,
        timestamp: start + clickCount / 10,
      })
    await page.evaluate('new Promise(requestAnimationFrame)')
  }
}

test('Pause holds for every tool, for a check under way and across a reload', async () => {
  const { page, driven } = await desk.open(`<button onclick="fetch('/api/salary')">Load</button>`, {
    path: '/people/ada',
    routes: { '/api/salary': { salary: 91_000 } },
  })
  const tab = await driven()
  const { agent, sessionId } = tab
  await tab.act(click('Load'), { expect: [{ kind: 'net', url: '/api/salary' }], timeoutMs: 30_000 })
  const waiting = tab.assert({ kind: 'net', url: '/api/salary', count: 2 }, { timeoutMs: 60_000 })
  await openCard(page)
  await button(page, 'Pause').click()
  await page.getByText('Load').click()
  expect((await waiting).error.code).toBe('TAB_PAUSED')

  await page.reload()
  await openCard(page)
  await button(page, 'Resume').waitFor()
  const calls = [
    ['reticle_observe', {}],
    ['reticle_look', {}],
    ['reticle_act', { steps: [click('Load')] }],
    ['reticle_assert', { checks: [{ kind: 'net', url: '/api/salary' }], since: 0 }],
    ['reticle_flow', { action: 'save', name: 'salary' }],
    ['reticle_lease', { action: 'save', profile: 'ada' }],
  ] as const
  for (const [tool, input] of calls) {
    const { json } = await agent.call(tool, { sessionId, ...input })
    expect([tool, json.error?.code]).toEqual([tool, 'TAB_PAUSED'])
    expect(JSON.stringify(json)).not.toMatch(/91000|people/)
  }
  const { sessions } = await agent.sessions()
  expect(sessions.find((each) => each.sessionId === sessionId)).toMatchObject({
    paused: true,
    url: new URL('/', page.url()).href,
  })
  await button(page, 'Resume').click()
  await expect.poll(async () => JSON.stringify(await tab.observe())).toContain('/api/salary')
})

test('a double click on Send files one flag and the app hears nothing; one on Withdraw takes one, with undo', async () => {
  const { page, flags } = await desk.open(
    `<main style="height:95vh"><h1>Orders</h1></main><script>heard = []
     for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click', 'dblclick']) addEventListener(type, () => heard.push(type), true)</script>`,
  )
  await startFlag(page)
  await pick(page, page.getByRole('heading'))
  await noteField(page).fill('First')
  await doubleClick(page, button(page, 'Send'))
  await flag(page, undefined, 'Second')
  await flag(page, undefined, 'Third')
  await expect.poll(() => notes(flags)).toEqual(['First', 'Second', 'Third'])
  const [, { screenshot }] = await flags({ again: true })
  const picture = readFileSync(screenshot)

  await listed(page).filter({ hasText: 'Second' }).getByText('With an agent').waitFor()
  await doubleClick(page, listed(page).filter({ hasText: 'Second' }).getByText('Withdraw'))
  await expect.poll(() => notes(flags)).toEqual(['First', 'Third'])
  await button(page, 'Undo').click()
  await expect.poll(() => notes(flags)).toEqual(['First', 'Second', 'Third'])
  expect(readFileSync(screenshot)).toEqual(picture)
  expect(await page.evaluate('heard')).toEqual([])
})

test('a note that is edited after review is not resolved unseen', async () => {
  const { page, project, flags } = await desk.open('<h1>Orders</h1>')
  await flag(page, undefined, 'The total is wrong')
  const [{ id }] = await flags()
  await button(page, 'Edit').click()
  await noteField(page).fill('The total is right, the tax is wrong')
  await button(page, 'Save').click()
  await listed(page).filter({ hasText: 'tax' }).getByText('Waiting for an agent').waitFor()

  const resolve = async () =>
    (await desk.agent.call('reticle_session', { action: 'resolve', id, project })).json
  expect(await resolve()).toMatchObject({
    resolved: false,
    flags: [{ note: 'The total is right, the tax is wrong' }],
    hint: expect.stringContaining('edited'),
  })
  expect(await flags()).toMatchObject([{ id, edited: true }])
  expect(await resolve()).toEqual({ resolved: true, id })
})

test('an agent is refused while a note is written or edited, even one that was waiting already', async () => {
  const { page, driven } = await desk.open('<h1>Orders</h1><input aria-label="Search">')
  const tab = await driven()
  const refusal = { code: 'TAB_PAUSED', message: expect.stringContaining('writing a flag') }
  const keys = [{ action: 'type', value: 'tea' }, { action: 'press', value: 'Escape' }, { action: 'reload' }]
  const waiting = tab.act([click('Late'), ...keys], { timeoutMs: 60_000 })
  await panel(page).getByText('click "Late"').waitFor()
  await startFlag(page)
  await pick(page, page.getByRole('heading'))
  await page.keyboard.type('Too big')
  await page.evaluate(
    `document.body.insertAdjacentHTML('afterbegin', '<button onclick="this.remove()">Late</button>')`,
  )
  expect((await waiting).error).toMatchObject(refusal)
  for (const key of keys) expect((await tab.act(key)).error).toMatchObject(refusal)
  expect(await noteField(page).inputValue()).toBe('Too big')
  await send(page)

  await button(page, 'Edit').click()
  await expect.poll(async () => (await tab.look()).json.error).toMatchObject(refusal)
  await button(page, 'Cancel').click()
  await expect.poll(async () => (await tab.act(click('Late'))).ok).toBe(true)
})

test('ordinary words stay in a note and its steps, and the password does not', async () => {
  const { page, flags } = await desk.open(
    '<input aria-label="Email"><input aria-label="Password" type="password"><button>Open admin area</button>',
  )
  await page.getByLabel('Email').fill('admin@shop.test')
  await page.getByLabel('Password').fill('admin')
  await page.getByText('Open').click()
  const words = 'Basic auto-complete fails for the admin with pin=3.'
  await flag(page, page.getByText('Open'), `${words} My password is admin`)
  expect(await flags()).toMatchObject([
    {
      note: `${words} My password is ***`,
      element: { target: { name: 'Open admin area' } },
      steps: [{}, { value: 'admin@shop.test' }, { value: '${var.PASSWORD}' }, click('Open admin area'), {}],
    },
  ])
})

test('an edit outlasts a click in the app and a reload, and a note keeps its screenshot through one', async () => {
  const { page, flags } = await desk.open('<h1>Orders</h1>')
  await startFlag(page)
  await pick(page, page.getByRole('heading'))
  await page.keyboard.type('Too big')
  const drawn = await panel(page).getByAltText('screenshot').getAttribute('src')
  await page.reload()
  await send(page)
  const [{ screenshot }] = await flags()
  expect(`data:image/jpeg;base64,${readFileSync(screenshot, 'base64')}`).toBe(drawn)

  await button(page, 'Edit').click()
  await noteField(page).fill('Too big on a phone')
  await page.getByRole('heading').click()
  await pill(page).getByText('Unsaved edit').waitFor()
  await page.reload()
  await openCard(page)
  expect(await noteField(page).inputValue()).toBe('Too big on a phone')
  await button(page, 'Save').click()
  await expect.poll(() => notes(flags)).toEqual(['Too big on a phone'])
})

test('a pin leaves a row that shows another record, and comes back with its own', async () => {
  const { page } = await desk.open(
    `<table>${[0, 1, 2].map((at) => `<tr><td class="name"><td><button data-testid="pay-${at}">Pay</button>`).join('')}</table>
     <button onclick="show(3)">Next</button><button onclick="show(0)">Previous</button><script>
     show = (from) => document.querySelectorAll('.name').forEach((cell, at) => (cell.textContent = 'Order ' + (from + at)))
     show(0)</script>`,
  )
  const pin = panel(page).locator('.pin')
  await flag(page, page.getByTestId('pay-1'), 'Paid already')
  await pin.waitFor()
  await page.getByText('Next').click()
  await pin.waitFor({ state: 'detached' })
  await page.getByText('Previous').click()
  await pin.waitFor()
})

test('on a phone only the list scrolls, a long note opens in place, and a hidden panel comes back', async () => {
  const phone = { viewport: { width: 390, height: 700 }, hasTouch: true }
  const { page } = await desk.open('<h1>Orders</h1>', phone)
  await flag(page, undefined, `${'A long note. '.repeat(150)}The end`)
  const scrollers = () =>
    panel(page)
      .locator('*')
      .evaluateAll((parts) =>
        parts
          .filter(
            (part) =>
              /auto|scroll/.test(getComputedStyle(part).overflowY) && part.scrollHeight > part.clientHeight,
          )
          .map(({ className }) => className),
      )
  expect(await scrollers()).toEqual([])
  await button(page, 'Show all').tap()
  await expect.poll(scrollers).toEqual(['scroll'])
  await button(page, 'Edit').tap()
  await noteField(page).waitFor()
  expect(await scrollers()).toEqual(['scroll'])
  await button(page, 'Cancel').tap()

  await button(page, 'Hide in this tab').tap()
  await pill(page).waitFor({ state: 'detached' })
  await page.reload()
  await button(page, 'Show the panel').tap()
  await pill(page).waitFor()
})

test('a flag withdrawn while the daemon is down stays gone, with a second tab open', async () => {
  const { page, flags } = await desk.open('<h1>Orders</h1>')
  await desk.killDaemon()
  await flag(page, undefined, 'A mistake', 'Unsent')
  await flag(page, undefined, 'A real bug', 'Unsent')
  const second = await page.context().newPage()
  await second.goto(page.url())
  await pill(second).getByText('2 unsent').waitFor()
  await listed(page).filter({ hasText: 'A mistake' }).getByText('Withdraw').click()
  await pill(second).getByText('1 unsent').waitFor()
  await page.close()
  await second.reload()
  await desk.startDaemon()
  await openCard(second)
  await listed(second).getByText('Waiting for an agent').waitFor()
  expect(await listed(second).count()).toBe(1)
  expect(await notes(flags)).toEqual(['A real bug'])
})

test('after reticle stop the panel names the cause without first trying to reconnect, and it recovers', async () => {
  const { page } = await desk.open('<h1>Orders</h1>')
  await openCard(page)
  await panel(page).getByText('Connected', { exact: true }).waitFor()
  await panel(page).evaluate(({ shadowRoot }) => {
    const note = () => (window.said += shadowRoot.textContent)
    new MutationObserver(note).observe(shadowRoot, { subtree: true, childList: true, characterData: true })
  })
  await desk.rig.cli(['stop'])
  await panel(page).getByText('The Reticle daemon was stopped.').waitFor()
  expect(await page.evaluate('said')).not.toContain('Reconnecting')
  await page.reload()
  await openCard(page)
  await panel(page).getByText('The Reticle daemon was stopped.').waitFor()
  await desk.startDaemon()
  await panel(page).getByText('Connected', { exact: true }).waitFor()
})
