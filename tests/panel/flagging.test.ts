import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { button, flag, listed, noteField, openCard, panel, useDesk } from './person.js'

const desk = useDesk()

test('a pin follows its element and survives a reload; a flag is edited and withdrawn', async () => {
  const { page, flags } = await desk.open(
    '<main style="height:3000px;padding:300px 50px"><button>Pay</button></main>',
  )
  const pin = panel(page).locator('.pin')
  const pinOffset = async () => {
    const [mark, box] = await Promise.all([
      pin.boundingBox(),
      page.getByText('Pay', { exact: true }).boundingBox(),
    ])
    return Math.hypot(mark!.x - box!.x - box!.width, mark!.y - box!.y)
  }
  await flag(page, page.getByText('Pay'), 'Does nothing')
  await flag(page, undefined, 'Slow to load')
  await page.reload()
  await page.evaluate('scrollTo(0, 200)')
  await expect.poll(pinOffset).toBeLessThan(20)
  expect(await pin.allTextContents()).toEqual(['1'])
  expect(await flags()).toMatchObject([{ note: 'Does nothing' }, { note: 'Slow to load', element: null }])

  await openCard(page)
  await listed(page).filter({ hasText: 'Does nothing' }).getByText('Withdraw').click()
  await pin.waitFor({ state: 'detached' })
  await button(page, 'Edit').click()
  await noteField(page).fill('Slow on the second load')
  await button(page, 'Save').click()
  await listed(page).getByText('Waiting for an agent').waitFor()
  expect(await flags({ again: true })).toMatchObject([{ note: 'Slow on the second load' }])
})

test("the person's steps replay in a lease across documents, and no secret is kept", async () => {
  const { page, fixture, project, flags } = await desk.open(
    `<form method="post" action="/done?access_token=tok-0123456789">
       <label>User <input name="user"></label> <label>Password <input name="pw" type="password"></label>
       <label><input name="keep" type="checkbox"> Remember</label>
       <label>Plan <select name="plan"><option>Free</option><option>Team</option></select></label>
       <button type="button" onclick="this.nextElementSibling.click()">Join</button><button hidden></button>
     </form>`,
    { path: '/join' },
  )
  await page.getByLabel('User').click()
  await page.keyboard.type('ada')
  await page.getByLabel('Password').fill('correct-horse')
  await page.getByText('Remember').click()
  await page.getByLabel('Plan').selectOption('Team')
  await Promise.all([page.waitForURL(/done/), page.getByText('Join').click()])
  await flag(page, page.getByLabel('User'), 'It forgot my name')

  const [filed] = await flags()
  expect(filed.steps.map(({ action }: { action: string }) => action)).toEqual([
    'navigate',
    'fill',
    'fill',
    'check',
    'select',
    'click',
    'scroll',
  ])
  expect(filed.url).toBe(`${fixture.url}/done?access_token=***`)
  const folder = join(desk.rig.home, 'flags', project, 'any')
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
  expect(stored.join() + JSON.stringify(filed)).not.toMatch(/correct-horse|tok-0123456789/)

  const agent = await desk.rig.agent({ env: { RETICLE_VAR_PASSWORD: 'correct-horse' } })
  const lease = await agent.acquire(undefined, { project })
  const replay = await lease.act(filed.steps, {
    expect: [{ kind: 'route', path: '/done' }],
    timeoutMs: 20_000,
  })
  expect(replay).toMatchObject({ ok: true })
  const posts = fixture.requests.filter(({ method }) => method === 'POST').map(({ body }) => body)
  expect(posts).toEqual(Array(2).fill('user=ada&pw=correct-horse&keep=on&plan=Team'))
})

test('a secret that the app repeats stays out of a flag, wherever it was sent or typed', async () => {
  const { page, project, flags } = await desk.open(
    `<label>Password <input id="field" type="password"></label><button id="pay">Pay</button><script>
    pay.onclick = async () => {
      const headers = { 'x-api-key': 'head-0123456789' }
      await (await fetch('/api/pay', { method: 'POST', headers, body: '{"apiKey":"body-0123456789"}' })).text()
      console.error('Sent head-0123456789 and body-0123456789')
      document.body.insertAdjacentHTML('beforeend', '<button>Copy ' + field.value + '</button><button>Key body-0123456789</button>')
    }</script>`,
    { routes: { '/api/pay': {} } },
  )
  await page.getByLabel('Password').fill('correct-horse')
  await page.getByText('Pay').click()
  await page.getByText('Copy').click()
  await page.getByText('Key').click()
  await flag(page, page.getByText('Key'), 'It shows my key')
  const [filed] = await flags()
  expect(filed.errors).toEqual([expect.stringContaining('Sent *** and ***')])
  expect(filed.steps.slice(-3, -1).map(({ target }) => target.name)).toEqual(['Copy ***', 'Key ***'])
  const file = join(desk.rig.home, 'flags', project, 'any', `${filed.id}.json`)
  expect(readFileSync(file, 'utf8') + JSON.stringify(filed)).not.toMatch(/correct-horse|-0123456789/)
})
