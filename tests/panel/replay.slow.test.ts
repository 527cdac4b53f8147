import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { flag, useDesk } from './person.js'

const desk = useDesk()

async function replay(project: string, { steps, viewport }, env?: Record<string, string>) {
  const agent = env ? await desk.rig.agent({ env }) : desk.agent
  const lease = await agent.acquire(undefined, { project, viewport })
  return { lease, reply: await lease.act(steps, { timeoutMs: 20_000 }) }
}

const later =
  (ms: number, answer: (url: URL, body: string) => [number, unknown]) => (request, response, body) => {
    const [status, json] = answer(new URL(request.url, 'http://app.test'), body)
    setTimeout(() => response.writeHead(status).end(JSON.stringify(json)), ms)
  }

/** The results of a search put the list back on its first page, as most do. */
const orders = (
  find: string,
) => `<input aria-label="Search" id="search"><ul id="list"></ul><button id="next">Next</button><script>
  const all = Array.from({ length: 60 }, (_, at) => (at % 2 ? 'Tea ' : 'Coffee ') + (100 + at))
  let found = all, page = 0, timer
  const draw = () => (list.innerHTML = found.slice(page * 5, page * 5 + 5).map((name) => '<li><b>' + name + '</b> <button>Ship</button>').join(''))
  const show = (names) => { found = names; page = 0; draw() }
  search.oninput = () => { clearTimeout(timer); timer = setTimeout(async () => { ${find} }, 700) }
  next.onclick = () => { page++; draw() }
  draw()</script>`
const FILTER = 'all.filter((name) => name.includes(search.value))'

test.each([
  ['a request', `await (await fetch('/api/search?q=' + search.value)).json(); show(${FILTER})`],
  ['a timer alone', `show(${FILTER})`],
])('search, wait for %s, Next, flag: the replay ends on the same screen', async (_name, find) => {
  const routes = { '/api/search': later(500, () => [200, {}]) }
  const { page, project, flags } = await desk.open(orders(find), { routes })
  await page.getByLabel('Search').pressSequentially('Tea')
  await page.getByText('Tea 109').waitFor()
  await page.getByText('Next').click()
  await flag(page, page.getByText('Tea 113'), 'This one has shipped')
  const [filed] = await flags()
  const { lease, reply } = await replay(project, filed)
  expect(reply).toMatchObject({ ok: true, verdict: 'pass' })
  expect(await lease.evaluate('list.textContent')).toBe(await page.locator('#list').textContent())
})

test.each([
  ['has gone', '<p>Nothing here</p>', 'TARGET_NOT_FOUND'],
  [
    'is on another record',
    '<ul><li><b>Figs</b><button>Pay</button><li><b>Dates</b><button data-testid="last">Pay</button></ul>',
    'fail',
  ],
])('a replay says so when the flagged element %s', async (_name, then, outcome) => {
  const now =
    '<ul><li><b>Figs</b><button>Pay</button><li><b>Pears</b><button data-testid="last">Pay</button></ul>'
  const { page, project, fixture, flags } = await desk.open(now)
  await flag(page, page.getByTestId('last'), 'Paid already')
  const [{ steps }] = await flags()
  const lease = await desk.agent.acquire(undefined, { project })
  expect(await lease.act(steps, { timeoutMs: 20_000 })).toMatchObject({ ok: true, verdict: 'pass' })
  fixture.routes['*'] = String(fixture.routes['*']).replace(now, then)
  await lease.act(steps.slice(0, -1), { timeoutMs: 20_000 })
  const reply = await lease.act(steps.slice(-1), { timeoutMs: 500 })
  expect(reply.verdict ?? reply.error.code).toBe(outcome)
})

const SIGN_IN = `<form id="form"><label>Password <input id="word" type="password"></label><button>Sign in</button><p id="problem"></p></form>
  <main id="app" hidden><button onclick="count.textContent++">Add</button><button onclick="history.pushState(0, '', '/cart'); title.textContent = 'Your cart'">Cart</button>
  <output id="count">0</output><h1 id="heading">Shop</h1></main><script>
  title = heading
  form.onsubmit = async (event) => {
    event.preventDefault()
    const { ok } = await fetch('/api/login', { method: 'POST', body: word.value })
    if (!ok) return (problem.textContent = 'Wrong password')
    form.remove()
    app.hidden = false
  }</script>`
const LOGIN = { '/api/login': later(50, (_url, body) => [body === 'correct-horse' ? 200 : 401, {}]) }
const RIGHT = { RETICLE_VAR_PASSWORD: 'correct-horse' }

async function signIn(page: Page, password: string, outcome: string) {
  await page.getByLabel('Password').fill(password)
  await page.getByText('Sign in').click()
  await page.getByText(outcome, { exact: true }).waitFor()
}

test.each([
  ['and then the right one', 'Shop'],
  ['and a flag on the error', 'Wrong password'],
])('a mistyped password %s replays', async (_name, flagged) => {
  const { page, project, flags } = await desk.open(SIGN_IN, { routes: LOGIN })
  await signIn(page, 'corect-horse', 'Wrong password')
  if (flagged === 'Shop') await signIn(page, 'correct-horse', 'Shop')
  await flag(page, page.getByText(flagged, { exact: true }), 'Looks wrong')
  const [filed] = await flags()
  expect(JSON.stringify(filed)).not.toContain('ect-horse')
  expect((await replay(project, filed, RIGHT)).reply).toMatchObject({ ok: true, verdict: 'pass' })
})

test('a step waits for a refusal whose body the app never reads', async () => {
  const routes = { '/api/login': (_request, response) => response.writeHead(401).write('{') }
  const { page, flags } = await desk.open(SIGN_IN, { routes })
  await signIn(page, 'corect-horse', 'Wrong password')
  await flag(page, undefined, 'Too terse')
  const [{ steps, errors }] = await flags()
  expect(errors).toEqual(['POST /api/login 401'])
  expect(steps[2].expect[0].checks).toContainEqual({
    kind: 'net',
    method: 'POST',
    url: '/api/login',
    status: 401,
  })
})

test('of more than 30 steps the sign-in stays, and the flag says what is left out', async () => {
  const { page, flags } = await desk.open(SIGN_IN, { routes: LOGIN })
  await signIn(page, 'correct-horse', 'Shop')
  for (let clicks = 0; clicks < 35; clicks++) await page.getByText('Add').press('Enter')
  await flag(page, page.getByText('Shop'), 'Looks wrong')
  const [filed] = await flags()
  expect(filed.steps).toHaveLength(31)
  expect(filed.steps[1].value).toBe('${var.PASSWORD}')
  expect(filed.missing).toEqual([expect.stringMatching(/left out.*30.*sign-in stays.*may differ/)])
})

test('a long visit replays past its sign-in where that lasts', async () => {
  const stays = SIGN_IN.replace('form.remove()', 'sessionStorage.in = 1; form.remove()').replace(
    'title = heading',
    'title = heading; if (sessionStorage.in) { app.hidden = false; form.hidden = true }',
  )
  const { page, project, flags } = await desk.open(stays, { routes: LOGIN })
  await signIn(page, 'correct-horse', 'Shop')
  for (let clicks = 0; clicks < 35; clicks++) await page.getByText('Add').press('Enter')
  await page.getByText('Cart').click()
  await page.getByText('Add').click()
  await flag(page, page.getByText('Add'), 'Adds twice')
  const [filed] = await flags()
  expect(filed.missing).toEqual([expect.stringContaining('What they changed is not repeated')])
  const { lease, reply } = await replay(project, filed, RIGHT)
  expect(reply).toMatchObject({ ok: true, verdict: 'pass' })
  expect(await lease.evaluate('location.pathname')).toBe('/cart')
})

test("an agent's steps between the person's replay, and its script and a drag are named as missing", async () => {
  const { page, project, flags, driven } = await desk.open(
    `<p id="trail"></p><input aria-label="Name" oninput="trail.append(value)">
     ${['One', 'Two', 'Three'].map((name) => `<button onclick="if (${name !== 'Three'} || confirm('Sure?')) trail.append(' ${name}')">${name}</button>`).join('')}
     <div style="height:200px;user-select:none"></div>`,
  )
  const tab = await driven()
  page.on('dialog', (dialog) => void dialog.accept())
  await page.getByRole('button', { name: 'One' }).click()
  await tab.act([
    { action: 'click', target: { role: 'button', name: 'Two' } },
    { action: 'fill', target: { label: 'Name' }, value: 'Ada' },
    { action: 'evaluate', value: '1' },
  ])
  await page.getByRole('button', { name: 'Three' }).click()
  await page.mouse.move(100, 200)
  await page.mouse.down()
  await page.mouse.move(200, 200)
  await page.mouse.up()
  await flag(page, page.locator('#trail'), 'Wrong order')
  const [filed] = await flags()
  expect(filed.missing).toEqual([
    'After step 3, an agent ran a script in the tab.',
    'After step 4, the person dragged something.',
  ])
  const { lease, reply } = await replay(project, filed)
  expect(reply).toMatchObject({ ok: true, verdict: 'pass' })
  expect(await lease.evaluate('trail.textContent')).toBe(' One TwoAda Three')
})

test('a step that makes a record replays, though the next record has another id', async () => {
  let id = 40
  const { page, project, flags } = await desk.open(
    `<button id="make">Create</button><script>make.onclick = async () => {
      const { id } = await (await fetch('/api/orders', { method: 'POST' })).json()
      history.pushState(0, '', '/orders/' + id)
      make.outerHTML = '<button>Cancel order</button>' }</script>`,
    { routes: { '/api/orders': later(100, () => [201, { id: ++id }]) } },
  )
  await page.getByText('Create').click()
  await flag(page, page.getByText('Cancel order'), 'Too easy to hit')
  const { lease, reply } = await replay(project, (await flags())[0])
  expect(reply).toMatchObject({ ok: true, verdict: 'pass' })
  expect(await lease.evaluate('location.pathname')).toBe('/orders/42')
})

test('scrolling that loaded more of a list replays, and plain scrolling is no step', async () => {
  const { page, project, flags } = await desk.open(
    `<div id="list"></div><div id="end" style="height:1px"></div><script>
    const more = () => { for (let n = 0; n < 40; n++) list.insertAdjacentHTML('beforeend', '<p style="height:60px">Post ' + (100 + list.children.length)) }
    more()
    new IntersectionObserver(async ([{ isIntersecting }]) => isIntersecting && more(await (await fetch('/api/more')).json())).observe(end)</script>`,
    { routes: { '/api/more': later(300, () => [200, {}]) } },
  )
  await page.mouse.move(200, 200)
  for (const last of ['Post 179', 'Post 219']) {
    await page.mouse.wheel(0, 10_000)
    await page.getByText(last).waitFor()
  }
  await flag(page, page.getByText('Post 190'), 'Shown twice')
  const [filed] = await flags()
  expect(filed.steps.filter(({ by }) => by)).toHaveLength(2)
  expect((await replay(project, filed)).reply).toMatchObject({ ok: true, verdict: 'pass' })
})

test('scrolling a list that has only the rows in view replays', async () => {
  const { page, project, flags } = await desk.open(
    `<div id="list" style="position:relative;height:400px;overflow:auto"><div id="rows" style="height:40000px"></div></div><script>
    list.onscroll = () => { const first = Math.floor(list.scrollTop / 40)
      rows.innerHTML = Array.from({ length: 11 }, (_, at) => '<div style="position:absolute;top:' + (first + at) * 40 + 'px">Row ' + (1000 + first + at) + '</div>').join('') }
    list.onscroll()</script>`,
  )
  await page.mouse.move(200, 200)
  for (const row of ['Row 1105', 'Row 1205', 'Row 1305']) {
    await page.mouse.wheel(0, 4000)
    await page.getByText(row).waitFor()
  }
  await flag(page, page.getByText('Row 1305'), 'Out of order')
  const [filed] = await flags()
  expect(filed.steps.filter(({ by }) => by)).toMatchObject([{ by: { y: 12_000 } }])
  expect((await replay(project, filed)).reply).toMatchObject({ ok: true, verdict: 'pass' })
})
