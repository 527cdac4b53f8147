import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { createRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { BRIEFLY, NO_ERRORS, PATIENTLY, text } from '../verdicts/fixtures.js'
import { serveWithSockets } from './sockets.js'

let rig, agent, folder
beforeAll(async () => {
  rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
  folder = rig.folder({ 'package.json': '{"name":"chat"}' })
  agent = await rig.agent({ cwd: folder })
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const CHAT = `<!doctype html><p id="who"></p><input aria-label="Name" onchange="localStorage.name = value; location.reload()">
  <input aria-label="Message" id="message"><button id="send">Send</button><ul id="log"></ul>
  <script>
    const socket = new WebSocket('ws://' + location.host + '/chat')
    socket.onopen = () => (who.textContent = 'Online as ' + (localStorage.name ?? 'a guest'))
    socket.onmessage = ({ data }) => {
      const { from, text, late } = JSON.parse(data)
      log.insertAdjacentHTML('beforeend', '<li>' + from + ': ' + text)
      if (late) setTimeout(() => null.total, 3000)
    }
    send.onclick = () => socket.send(JSON.stringify({ from: localStorage.name ?? 'guest', text: message.value }))
  </script>`

async function serveChat() {
  const room = { deliver: (data, _sender, all) => all.forEach((client) => client.send(data)) }
  const { url } = await serveWithSockets(rig, { '/': CHAT }, (...given) => room.deliver(...given))
  return Object.assign(room, { url })
}

const signIn = (name, as) => [
  { action: 'fill', target: { label: 'Name' }, value: name, as },
  { action: 'press', value: 'Enter', as, expect: [text(`Online as ${name}`)] },
]
const say = (words, as) => [
  { action: 'fill', target: { label: 'Message' }, value: words, as },
  { action: 'click', target: { role: 'button', name: 'Send' }, as },
]
const bobSees = (...checks) => ({ action: 'assert', as: 'bob', expect: checks })

test('a saved flow verifies an exchange between two users at a cap of 1, and fails when it breaks', async () => {
  const room = await serveChat()
  const tab = await agent.acquire(room.url)
  expect(await tab.act([...signIn('Ann'), ...signIn('Bob', 'bob')], PATIENTLY)).toMatchObject({
    verdict: 'pass',
    effects: { users: [{ as: 'bob', sessionId: `${tab.sessionId}-bob` }] },
  })
  await tab.act(say('Hello ${unique}'))
  const arrived = {
    kind: 'socket',
    url: '/chat',
    received: { from: 'Ann', text: 'Hello ${unique}' },
    count: 1,
  }
  expect((await tab.act(bobSees(arrived, text('Ann: Hello ${unique}'), NO_ERRORS), PATIENTLY)).verdict).toBe(
    'pass',
  )
  const answered = await tab.act(say('Hi', 'bob'), { expect: [text('Bob: Hi')], save: 'chat', ...PATIENTLY })
  expect(answered.verdict).toBe('pass')
  expect((await agent.sessions()).pool).toMatchObject({ leased: 1, max: 1 })
  await tab.release()
  expect((await agent.sessions()).sessions).toEqual([])

  const { steps } = JSON.parse(readFileSync(resolve(folder, answered.saved.file), 'utf8'))
  expect(steps[6]).toMatchObject({ action: 'assert', as: 'bob', from: 4 })
  const run = async (given = { names: ['chat'] }) =>
    (await agent.call('reticle_flow', { action: 'run', ...given })).json
  expect(await run()).toMatchObject({ verdict: 'pass', passed: 1 })

  const everyone = room.deliver
  room.deliver = (data, sender, all) => (everyone(data, sender, all), everyone(data, sender, all))
  expect(await run()).toMatchObject({ verdict: 'fail', failures: [{ step: 6 }] })
  room.deliver = (data, sender) => sender.send(data)
  expect(await run({ flows: [{ url: room.url, steps }] })).toMatchObject({
    verdict: 'fail',
    failures: [{ step: 6 }],
  })
})

test('a user starts from the profile of their name, and shares nothing with the first', async () => {
  const { url } = await serveChat()
  const first = await agent.acquire(url)
  await first.act([...signIn('Ann'), ...signIn('Cleo', 'cleo')], PATIENTLY)
  await agent.call('reticle_lease', { action: 'save', sessionId: `${first.sessionId}-cleo`, profile: 'cleo' })
  await first.release()

  const tab = await agent.acquire(url)
  const cleo = { action: 'assert', as: 'cleo', expect: [text('Online as Cleo')] }
  const reply = await tab.act([...signIn('Ann'), cleo, bobSees(text('Online as a guest'))], PATIENTLY)
  expect(reply).toMatchObject({ verdict: 'pass', effects: { users: [{ profile: 'cleo' }, { as: 'bob' }] } })
  expect(await tab.act(bobSees(text('Online as Ann')), BRIEFLY)).toMatchObject({ verdict: 'fail', step: 0 })

  const third = await tab.act([...say('Lost'), { action: 'reload', as: 'dan' }])
  expect(third.error).toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('dan') })
  await agent.tab(`${tab.sessionId}-bob`).release()
  expect(await tab.act({ action: 'reload', as: 'dan' })).toMatchObject({ ok: true })
  expect((await tab.assert([text('Online as Ann'), text('Lost', { absent: true })])).verdict).toBe('pass')
})

test("an act shows another user's outline, whose refs are saved as lasting targets", async () => {
  const tab = await agent.acquire((await serveChat()).url)
  const act = (steps, more) => agent.call('reticle_act', { sessionId: tab.sessionId, steps, ...more })
  const { text: outline } = await act(signIn('Bob', 'bob'), { outline: true, ...PATIENTLY })
  expect(outline).toContain('Online as Bob')
  const [, ref] = /button "Send" \[ref=(\w+)\]/.exec(outline)
  const { json } = await act([{ action: 'click', target: { ref }, as: 'bob', expect: [text('Bob:')] }], {
    save: 'refs',
    ...PATIENTLY,
  })
  const { steps } = JSON.parse(readFileSync(resolve(folder, json.saved.file), 'utf8'))
  expect(steps.at(-1)).toMatchObject({ as: 'bob', target: { role: 'button', name: 'Send' } })
})

test("a late error in another user's tab fails a one-call act", async () => {
  const room = await serveChat()
  room.deliver = (_data, sender, all) =>
    all.forEach((client) => client !== sender && client.send('{"from":"Ann","text":"Hi","late":true}'))
  const steps = [
    { action: 'assert', expect: [text('Online')] },
    bobSees(text('Online')),
    ...say('Hi'),
    bobSees(text('Ann: Hi'), NO_ERRORS),
  ]
  const { json } = await agent.call('reticle_act', { url: room.url, steps, ...PATIENTLY })
  expect(json).toMatchObject({ verdict: 'fail', step: 4, failures: [{ check: NO_ERRORS }] })
  await agent.tab(json.sessionId).release()
})
