import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import {
  click,
  fill,
  flowCall,
  PASSWORD,
  project,
  runFlows,
  savedText,
  sees,
  serveAnnounced,
  shopRoutes,
  signIn,
} from './shop.js'

let rig, agent, folder
beforeAll(async () => {
  rig = await sharedRig()
  folder = project(rig, { 'fixtures/list.txt': 'plums' })
  agent = await rig.agent({
    cwd: folder,
    env: { RETICLE_VAR_API_TOKEN: 'plain words here', RETICLE_VAR_CITY: '${unique}' },
  })
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const save = (tab, name) => flowCall(agent, 'save', { sessionId: tab.sessionId, name })
const saved = (name) => JSON.parse(savedText(folder, name))
const run = (name, extra = {}) => runFlows(agent, { names: [name], vars: { PASSWORD }, ...extra })
const refs = async (tab, line) =>
  (await tab.look()).text
    .split('\n')
    .filter((text) => text.includes(line))
    .map((text) => ({ ref: /ref=(e\d+)/.exec(text)[1] }))
const posted = (count) => ({ kind: 'net', method: 'POST', url: '/api/items', count })
const noErrors = { kind: 'console', level: 'error', absent: true }

async function open(html, routes = {}, extra = {}) {
  const fixture = await rig.serve({ '/': html, ...routes })
  return Object.assign(await agent.acquire(fixture.url, extra), { fixture })
}

test('a flow driven by refs replays twice on a restarted app, and fails once the app is broken', async () => {
  const first = await serveAnnounced(rig, folder, shopRoutes())
  const tab = await agent.acquire('/?from=test', { viewport: { width: 800, height: 600 } })
  const [[user], [password], [submit]] = await Promise.all(
    ['"User"', 'textbox "Password"', 'button "Sign in"'].map((line) => refs(tab, line)),
  )
  await tab.act({ action: 'navigate', value: `${first.url}/?from=test#top` })
  const signedIn = await tab.act(
    [
      { action: 'fill', target: user, value: 'ada' },
      { action: 'fill', target: password, value: PASSWORD },
      { action: 'click', target: submit },
    ],
    {
      expect: [
        { kind: 'net', url: '/api/session', request: { password: PASSWORD } },
        { kind: 'element', target: submit, absent: true },
      ],
    },
  )
  expect(signedIn).toMatchObject({ verdict: 'pass' })
  await tab.act([fill('Item', 'Tea ${unique}'), click('Add')], { expect: [posted(1), sees('Tea ${unique}')] })
  const [, , remove] = await refs(tab, 'button "Remove"')
  await tab.act({ action: 'click', target: remove })
  await tab.assert([{ kind: 'text', contains: 'Tea', absent: true }, sees('Pears')])

  expect(await save(tab, 'add and remove')).toMatchObject({
    saved: true,
    steps: 10,
    checks: 6,
    vars: ['PASSWORD'],
  })
  const text = savedText(folder, 'add and remove')
  for (const local of ['"ref"', PASSWORD, String(first.port)]) expect(text).not.toContain(local)
  expect(JSON.parse(text)).toMatchObject({
    version: 1,
    name: 'add and remove',
    url: '/?from=test',
    viewport: { width: 800 },
  })
  expect(JSON.parse(text).steps[8].target).toEqual({
    role: 'button',
    name: 'Remove',
    within: { role: 'listitem', hasText: 'Tea ${unique}' },
  })
  expect(text).toContain('\n    { "action": "navigate", "value": "/?from=test#top" },\n')

  await tab.release()
  await first.stop()
  const second = await serveAnnounced(rig, folder, shopRoutes())
  for (let round = 0; round < 2; round++) {
    expect(await run('add and remove')).toEqual({ verdict: 'pass', passed: 1, failed: 0, unknown: 0 })
  }
  const items = [...first.requests, ...second.requests]
    .filter(({ url }) => url === '/api/items')
    .map(({ body }) => body)
  expect(new Set(items).size).toBe(3)

  second.routes['POST /api/items'] = (_request, response) => response.writeHead(500).end()
  const { verdict, failures } = await run('add and remove')
  expect(verdict).toBe('fail')
  expect(failures).toMatchObject([{ flow: 'add and remove', step: 7, action: 'assert' }])
  const line = Number(/^\.reticle\/flows\/add and remove\.json:(\d+)$/.exec(failures[0].at)[1])
  expect(
    text
      .split('\n')
      .slice(line - 1, line + 3)
      .join(''),
  ).toMatch(/^ +{ +"action": "assert".*api\/items/)
  await second.stop()
})

describe('a saved check counts the events that it counted live', () => {
  test('from its act, from a cursor, and from the start', async () => {
    const tab = await open(shopRoutes()['*'], shopRoutes())
    await tab.act(signIn())
    const { cursor } = await tab.act([fill('Item', 'one'), click('Add')])
    await tab.act(click('Add'), { expect: [posted(1)] })
    await tab.act(click('Add'))
    expect((await tab.assert(posted(2), { since: cursor })).verdict).toBe('pass')
    expect((await tab.assert(posted(3), { since: 0 })).verdict).toBe('pass')
    await tab.act(click('Does nothing'), { expect: [posted(0)] })
    await save(tab, 'windows')
    expect(saved('windows').steps.flatMap((step) => step.from ?? [])).toEqual([5, 5, 0, 10])
    expect(await run('windows')).toMatchObject({ verdict: 'pass' })
  })

  test('the first act answers for the page load, and a later one does not', async () => {
    const page = '<button>Go</button>'
    const clean = await open(page)
    await clean.act(click('Go'), { expect: [noErrors] })
    await save(clean, 'first')
    clean.fixture.routes['/'] = `${page}<script>throw new Error('at load')</script>`
    expect((await run('first')).failures[0].failures[0].observed).toContain('at load')

    const broken = await agent.acquire(clean.fixture.url)
    expect((await broken.act(click('Typo'), { timeoutMs: 100 })).error.code).toBe('TARGET_NOT_FOUND')
    expect((await broken.act(click('Go'), { expect: [noErrors] })).verdict).toBe('pass')
    await save(broken, 'second')
    expect(await run('second')).toMatchObject({ verdict: 'pass' })
  })
})

test('checks that did not pass are listed and left out, and what remains is never a pass', async () => {
  const tab = await open('<button>Go</button>')
  expect((await save(tab, 'empty')).error.message).toContain('no step')
  await tab.act({ ...click('Go'), expect: [sees('Done')] }, { timeoutMs: 200, expect: [sees('Later')] })
  await tab.assert(sees('Never'), { timeoutMs: 200 })
  const reply = await save(tab, 'unchecked')
  expect(reply.leftOut).toEqual([
    { check: sees('Done'), why: 'fail' },
    { check: sees('Later'), why: 'not judged' },
    { check: sees('Never'), why: 'fail' },
  ])
  expect(reply.warnings[0]).toContain('no checks')
  expect(saved('unchecked').steps).toEqual([click('Go')])
  expect(await run('unchecked')).toMatchObject({ verdict: 'unknown', passed: 0, unknown: 1 })
})

test('refs in frames and as containers last; one whose name another element took is left out', async () => {
  const button = (word) =>
    `<button onclick="parent.document.querySelector('p').append('${word}')">Pick</button>`
  const tab = await open(
    `<p></p>${button('outer')}<iframe src="/inner"></iframe>
     <nav aria-label="Pages"><a href="/a">A</a><a href="/b">B</a></nav>
     <div><button onclick="this.remove()"></button><button></button></div>`,
    { '/inner': button('inner') },
  )
  const [, inner] = await refs(tab, 'button "Pick"')
  const [pages] = await refs(tab, 'navigation')
  const [nameless] = await refs(tab, '- button [')
  const links = { kind: 'element', target: { role: 'link', within: pages }, count: 2 }
  expect(
    (await tab.act({ action: 'click', target: inner }, { expect: [sees('inner'), links] })).verdict,
  ).toBe('pass')
  const gone = { kind: 'element', target: nameless, absent: true }
  expect((await tab.act({ action: 'click', target: nameless }, { expect: [gone] })).verdict).toBe('pass')
  expect((await save(tab, 'frames')).leftOut).toEqual([{ check: gone, why: 'its ref has no lasting target' }])
  expect(await run('frames')).toMatchObject({ verdict: 'pass' })
})

test('each password becomes a variable of its own, and a word that equals one stays a word', async () => {
  const emulate = { httpCredentials: { username: 'gate', password: 'open-sesame' } }
  const tab = await open('<label>password <input type="password"></label>', {}, { emulate })
  await tab.act([fill('password', 'password'), fill('password', '12'), fill('password', 'password')])
  expect((await save(tab, 'passwords')).vars).toEqual(['HTTP_PASSWORD', 'PASSWORD', 'PASSWORD_2'])
  expect(saved('passwords').steps).toEqual(
    ['${var.PASSWORD}', '${var.PASSWORD_2}', '${var.PASSWORD}'].map((value) => fill('password', value)),
  )
  expect(savedText(folder, 'passwords')).not.toContain('open-sesame')
})

test('a slow check keeps its wait, and an upload its place in the project', async () => {
  const app = await serveAnnounced(rig, folder, {
    '/': '<input type="file" onchange="this.after(this.files[0].name)"><script src="/reticle.js"></script>',
  })
  const tab = await agent.acquire()
  const upload = { action: 'upload', target: { css: 'input' }, value: join(folder, 'fixtures', 'list.txt') }
  await tab.act(upload, { expect: [sees('list.txt')], timeoutMs: 20_000 })
  await save(tab, 'upload')
  expect(saved('upload')).toMatchObject({
    timeoutMs: 20_000,
    steps: [{ value: 'fixtures/list.txt' }, { from: 0 }],
  })
  expect(await run('upload')).toMatchObject({ verdict: 'pass' })
  await app.stop()
})

test('placeholders expand live: once, for each lease, and a secret one is masked', async () => {
  const page = '<label>Note <input oninput="out.textContent = this.value"></label><p id="out"></p>'
  const [one, two] = await Promise.all([open(page), open(page)])
  const typed = async (tab, value) => {
    await tab.act(fill('Note', value))
    return tab.evaluate('out.textContent')
  }
  const unique = await typed(one, '${unique}')
  expect(unique).toMatch(/^[a-z]{8}$/)
  expect(await typed(one, '${unique} ${var.CITY} ${other} $&')).toBe(`${unique} \${unique} \${other} $&`)
  expect(await typed(two, '${unique}')).not.toBe(unique)

  const { error } = await one.act([fill('Note', 'changed'), fill('Note', '${var.MISSING}')])
  expect(error).toMatchObject({
    code: 'INVALID_ARGUMENT',
    hint: expect.stringContaining('RETICLE_VAR_MISSING'),
  })
  expect((await one.assert(sees('${unique}'))).verdict).toBe('pass')

  expect((await two.act(fill('Note', '${var.API_TOKEN}'), { expect: [sees('plain words')] })).verdict).toBe(
    'pass',
  )
  const shown = [
    await two.look(),
    await two.assert(sees('${var.API_TOKEN}!'), { timeoutMs: 100 }),
    await save(two, 'vars'),
  ]
  expect(JSON.stringify(shown)).not.toContain('plain words here')
  expect(savedText(folder, 'vars')).toContain('${var.API_TOKEN}')
})

test('a name cannot leave its folder', async () => {
  const tab = await open('<button onclick="localStorage.a = 1">Go</button>')
  await tab.act(click('Go'))
  for (const name of ['../escape', '..', 'a/b', 'a\\b', '.hidden', 'C:x', 'x'.repeat(300)]) {
    expect((await save(tab, name)).error.code).toBe('INVALID_ARGUMENT')
    expect((await run(name)).error.code).toBe('FLOW_NOT_FOUND')
    const profile = await agent.call('reticle_lease', {
      action: 'save',
      sessionId: tab.sessionId,
      profile: name,
    })
    expect(profile.json.error.code).toBe('INVALID_ARGUMENT')
    expect((await agent.tryAcquire(tab.fixture.url, { profile: name })).error.code).toBe('INVALID_ARGUMENT')
  }
  expect(existsSync(join(folder, '.reticle', 'escape.json'))).toBe(false)
})
