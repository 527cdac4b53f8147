import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { appFiles, serveApp } from '../scope/tiny-app.js'
import { click } from '../driving/steps.js'
import { attachedTab, listedTab } from './open-tab.js'

const rig = await sharedRig()
afterAll(() => rig.close())

test('what a script cannot do as a person would is refused, and nothing is pretended', async () => {
  const tab = await attachedTab(
    rig,
    `<div draggable=true onmouseover="touched = true">Card</div><input type=file aria-label=File><a href="/next" target=_blank>Away</a>
    <script>touched = false; onclick = onkeydown = () => (touched = true)</script>`,
  )
  const target = { text: 'Card' }
  const steps = [
    { action: 'hover', target },
    { action: 'drag', target, to: { text: 'Away' } },
    { action: 'upload', target: { label: 'File' }, value: join(rig.folder({ 'a.txt': 'a' }), 'a.txt') },
    { action: 'click', target: { text: 'Away' } },
    { action: 'press', value: 'Tab' },
    { action: 'viewport', viewport: { width: 400, height: 400 } },
    { action: 'mock', mock: { url: '/x', status: 500 } },
    { action: 'navigate', value: (await rig.serve({})).url },
    { action: 'back' },
  ]
  for (const step of steps) expect([step, (await tab.act(step)).error?.code]).toEqual([step, 'NEEDS_LEASE'])
  expect((await tab.look({ view: 'screenshot' })).json.error.code).toBe('NEEDS_LEASE')
  expect(await tab.page.evaluate('touched')).toBe(false)
})

test('the person sees the step, and can pause the agent', async () => {
  const tab = await attachedTab(rig, '<button onclick="this.append(\'!\')">Save</button>')
  const waiting = tab.act(click('Missing'), { timeoutMs: 40_000 })
  await tab.page.getByText('click "Missing"').waitFor()
  await tab.page.getByRole('button', { name: /Pause/ }).click()
  expect((await waiting).error.code).toBe('TAB_PAUSED')
  expect((await tab.act(click('Save'))).error.code).toBe('TAB_PAUSED')

  await tab.page.getByRole('button', { name: /Resume/ }).click()
  await expect.poll(async () => (await tab.act(click('Save'))).ok).toBe(true)
  const outline = (await tab.look()).text
  expect(outline).toContain('"Save!"')
  expect(outline).not.toContain('Reticle')
})

test('a tab in the background gives unknown, with the reason, and a verdict once it is back', async () => {
  const { page, fixture } = await attachedTab(rig, '')
  // Playwright tells each of its own pages that it is in front, so this one is opened behind its back.
  const devtools = await page.context().browser().newBrowserCDPSession()
  const { targetId } = await devtools.send('Target.createTarget', { url: `${fixture.url}/next` })
  const { windowId } = await devtools.send('Browser.getWindowForTarget', { targetId })
  const tab = await listedTab(await rig.sharedAgent(), `${fixture.url}/next`)
  const setWindow = async (windowState, visibility) => {
    await devtools.send('Browser.setWindowBounds', { windowId, bounds: { windowState } })
    await expect.poll(() => tab.evaluate('document.visibilityState')).toBe(visibility)
  }

  await setWindow('minimized', 'hidden')
  for (const contains of ['Next', 'Not drawn yet']) {
    expect(await tab.assert({ kind: 'text', contains })).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: expect.stringContaining('background') }],
    })
  }
  await setWindow('normal', 'visible')
  expect(await tab.assert({ kind: 'text', contains: 'Next' })).toMatchObject({ verdict: 'pass' })
})

test.each([
  ['a frame', '<iframe srcdoc="Error"></iframe><button>Go</button>', { kind: 'text', contains: 'Error' }],
  ['a worker', `<button onclick="new Worker('/worker.js')">Go</button>`, { kind: 'net', url: '/next' }],
  [
    'a form post',
    '<form method=post action=/next><button>Go</button></form>',
    { kind: 'net', method: 'POST' },
  ],
])('what happens in %s cannot be seen, so its absence is never a pass', async (_name, html, check) => {
  const tab = await attachedTab(rig, html, { '/worker.js': "fetch('/next')" })
  expect(await tab.act(click('Go'), { expect: [{ ...check, absent: true }] })).toMatchObject({
    verdict: 'unknown',
    failures: [{ observed: expect.stringContaining('use a lease') }],
  })
})

test('the observers leave streams, aborts, errors and logged objects as they were', async () => {
  let stream
  const routes = {
    '/stream': (_request, response) =>
      (stream = response).writeHead(200, { 'content-type': 'application/json' }).write('['),
    '/never': () => {},
    '/reset': (request) => request.socket.destroy(),
    '/echo': (_request, response, body) => response.end(body),
  }
  const behaviour = async () => {
    const outcome = (promise) => promise.then(String, (error) => `${error.name}: ${error.message}`)
    const reader = (await fetch('/stream')).body.getReader()
    const first = new TextDecoder().decode((await reader.read()).value)
    await reader.cancel()
    const abort = new AbortController()
    const aborted = outcome(fetch('/never', { signal: abort.signal }))
    abort.abort(new RangeError('mine'))
    const unhandled = new Promise((resolve) =>
      addEventListener('unhandledrejection', ({ reason }) => resolve(reason.name)),
    )
    void fetch('/reset')
    let reads = 0
    console.log({
      get a() {
        return reads++
      },
      toString: () => String(reads++),
    })
    const request = new Request('/echo', { method: 'POST', body: 'sent' })
    const response = await fetch(request)
    const read = [
      response.bodyUsed,
      request.bodyUsed,
      await outcome(response.json()),
      await outcome(response.text()),
    ]
    return [
      first,
      await aborted,
      await unhandled,
      reads,
      read,
      await outcome(fetch('http://')),
      fetch.name,
      fetch.length,
    ]
  }
  const bare = await rig.personTab()
  await bare.goto((await rig.serve({ '/': '', ...routes })).url)
  const expected = await bare.evaluate(behaviour)

  const tab = await attachedTab(rig, '', routes)
  expect(await tab.page.evaluate(behaviour)).toEqual(expected)
  await until(() => stream.closed, 'the cancelled stream to reach the server')
})

test('the console wrapper is ignore-listed, in the script-tag build and as Vite serves it', async () => {
  const served = await (
    await fetch(`${(await serveApp(rig, rig.folder(appFiles('shop')))).url}/@reticle/sdk`)
  ).text()
  const built = readFileSync(
    join(import.meta.dirname, '../../packages/sdk-browser/dist/reticle.global.js'),
    'utf8',
  )
  for (const script of [served, built]) {
    const map = JSON.parse(atob([...script.matchAll(/sourceMappingURL=data:.*?base64,(.*)/g)].at(-1)[1]))
    expect(map.ignoreList).toEqual([...map.sources.keys()])
  }
})
