import { setTimeout as delay } from 'node:timers/promises'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { click, fill, flowCall, project, runFlows, savedText, sees } from './shop.js'

const rig = await sharedRig()
const folder = project(rig)
const agent = await rig.agent({ cwd: folder })
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const save = (tab, name) => flowCall(agent, 'save', { sessionId: tab.sessionId, name })

/** A list that the server keeps, and adds to after `saveMs` unless the request was given up. */
function notes(saveMs = 0) {
  const kept = []
  return rig.serve({
    '/': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<label>Note <input id="note"></label>
        <label>API key <input></label><button>Add</button><p id="list">${kept}</p><script>
        document.querySelector('button').onclick = () => {
          list.append(', ', note.value)
          fetch('/api/notes', { method: 'POST', body: note.value })
        }</script>`),
    '/api/notes': async (_request, response, body) => {
      await delay(saveMs)
      if (!response.destroyed) kept.push(body)
      response.end()
    },
  })
}

test('a replay waits for a slow save before it leaves the page, whatever was checked between', async () => {
  const { url } = await notes(3000)
  const note = 'Tea ${unique}'
  const flow = (add, ...between) => ({ url, steps: [fill('Note', note), add, ...between] })
  const reload = { action: 'reload', expect: [sees(note)] }
  const flows = [
    flow(click('Add'), reload),
    flow({ ...click('Add'), expect: [sees(note)] }, reload),
    flow(
      click('Add'),
      { action: 'assert', expect: [sees(note)] },
      { action: 'reload' },
      { ...reload, action: 'assert' },
    ),
    flow(click('Add'), { ...reload, action: 'navigate', value: url }),
  ]
  expect(await runFlows(agent, { flows })).toMatchObject({ verdict: 'pass', passed: 4 })
})

test('saving suggests ${unique} for text that the app keeps, and each way to run shows why', async () => {
  const { url } = await notes()
  const add = async (name, note) => {
    const tab = await agent.acquire(url)
    await tab.act([fill('Note', note), click('Add')], { expect: [sees(note)] })
    return (await save(tab, name)).warnings
  }
  expect(await add('fresh', 'Milk ${unique}')).toBeUndefined()
  expect(await add('reused', 'Plums')).toEqual([expect.stringMatching(/"Plums".*\$\{unique\}/)])

  const warning = 'Already true before acting: text "Plums".'
  expect(await runFlows(agent, { names: ['fresh', 'reused'] })).toMatchObject({
    verdict: 'pass',
    warnings: [`reused: ${warning}`],
  })
  const { code, stdout } = await rig.cli(['verify', 'reused'], { cwd: folder })
  expect([code, stdout]).toEqual([0, expect.stringContaining(warning)])
})

test('a secret is saved as a variable and masked, wherever it was written out', async () => {
  const tab = await agent.acquire((await notes()).url)
  const [typed, inBody, inUrl, checked] = ['sk-live-111', 'sk-body-2222', 'tok-33333333', 'hunter-44']
  const absent = { kind: 'net', request: { apiKey: inBody }, absent: true }
  const replies = [
    await tab.act([{ action: 'navigate', value: `/?access_token=${inUrl}` }, fill('API key', typed)], {
      expect: [absent],
    }),
    await tab.assert({ kind: 'element', target: { label: 'Password' }, value: checked }, { timeoutMs: 100 }),
    await tab.assert(sees(typed), { timeoutMs: 100 }),
    await tab.look(),
    await save(tab, 'secrets'),
  ]
  expect(replies.at(-1).vars).toEqual(['ACCESS_TOKEN', 'API_KEY', 'API_KEY_2'])
  const written = JSON.stringify(replies) + savedText(folder, 'secrets')
  for (const secret of [typed, inBody, inUrl, checked]) expect(written).not.toContain(secret)
})

test("a password that is one of Reticle's own words changes none of them, and a cut leaves no part of one", async () => {
  const long = 'Zq81-correct-horse-battery-staple'
  const { url } = await rig.serve({ '/': '<label>One <input type="password"></label>' })
  const tab = await agent.acquire(url)
  const log = { action: 'evaluate', value: `console.error('x'.repeat(145) + '${long}')` }
  const steps = [fill('One', 'pass'), fill('One', 'lease'), fill('One', long), log]
  const result = await tab.act(steps, { expect: [sees('One')] })
  expect(result).toMatchObject({ verdict: 'pass', effects: { errors: [expect.stringContaining('x***…')] } })
  expect(JSON.stringify(result)).not.toContain('Zq81')
  expect((await agent.sessions()).sessions.map(({ sessionId }) => sessionId)).toContain(tab.sessionId)
})

test('saving a profile names what IndexedDB holds and a profile cannot', async () => {
  const tab = await agent.acquire((await notes()).url)
  const store = async (value) => {
    await tab.evaluate(`(async () => {
      const value = ${value}
      await new Promise((resolve) => Object.assign(indexedDB.open('app'), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore('auth'),
        onsuccess: ({ target }) => (target.result.transaction('auth', 'readwrite').objectStore('auth').put(value, 1).onsuccess = () => resolve()),
      }))
    })()`)
    const input = { action: 'save', sessionId: tab.sessionId, profile: 'ada' }
    return (await agent.call('reticle_lease', input)).json.warnings?.join()
  }
  const key = `await crypto.subtle.generateKey({ name: 'AES-GCM', length: 128 }, false, ['encrypt'])`
  expect(
    await store(`{ at: new Date(), bytes: new Uint8Array(2), seen: new Map([[1, [2]]]) }`),
  ).toBeUndefined()
  expect(await store(key)).toContain('Not kept: a CryptoKey in the IndexedDB store "app/auth"')
  expect(await store(`{ keys: new Map([['a', [${key}]]]) }`)).toContain('a CryptoKey')
  expect(await store(`{ avatar: new Blob(['x']) }`)).toContain('a Blob')
})
