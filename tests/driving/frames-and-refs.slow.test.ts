import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { button, click, fill, LOG, read, refOf, SOON } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const form = (name: string) => `<!doctype html><input id=i aria-label="${name} field">
  <button onclick="top.postMessage('${name}:' + i.value + ':' + event.isTrusted, '*')">${name} button</button>
  <button onclick="top.postMessage('${name} twin', '*')">Twin</button>`

/** Messages from frames in different processes arrive in any order. */
const HEARD = 'log.toSorted()'

async function framedPage() {
  const elsewhere = await rig.serve({
    '/': `${form('Cross')}<iframe src=/deep></iframe>`,
    '/deep': form('Deep'),
  })
  const crossSite = elsewhere.url.replace('127.0.0.1', 'localhost')
  return rig.page(
    `${LOG}<script>onmessage = (event) => log.push(event.data)</script>
    <div id=host><span>Slotted button</span></div><x-closed style="display:block;height:20px"></x-closed>
    <script>
      host.attachShadow({ mode: 'open' }).innerHTML = '<input aria-label="Shadow field"><button><slot></slot></button>'
      host.shadowRoot.lastChild.onclick = () => log.push('Shadow:' + host.shadowRoot.firstChild.value)
      customElements.define('x-closed', class extends HTMLElement { constructor() { super(); this.attachShadow({ mode: 'closed' }).innerHTML = 'Secret' } })
    </script>
    <iframe title=Same src=/same style="border:9px solid;padding:7px;scale:.8"></iframe>
    <iframe src=/hidden hidden></iframe>
    <div style="height:2000px"></div>
    <iframe id=cross src="${crossSite}" width=600 height=300></iframe>`,
    { '/same': form('Same'), '/hidden': form('Hidden') },
  )
}

test('every ref of an outline can be acted on, in shadow roots and in frames of any origin', async () => {
  const tab = await framedPage()
  const { text } = await tab.look()
  expect(text).toMatch(/generic .*cannot be read: closed shadow root/)
  expect(text).not.toMatch(/Hidden|Secret/)
  const steps = ['Shadow', 'Same', 'Cross', 'Deep'].flatMap((name) => [
    { action: 'fill', target: { ref: refOf(text, `${name} field`) }, value: 'x' },
    click({ ref: refOf(text, `${name === 'Shadow' ? 'Slotted' : name} button`) }),
  ])
  expect(await tab.act(steps)).toMatchObject({ ok: true })
  await expect
    .poll(() => tab.evaluate(HEARD))
    .toEqual(['Cross:x:true', 'Deep:x:true', 'Same:x:true', 'Shadow:x'])

  const hovers = [...text!.matchAll(/\[ref=(\w+)\]/g)].map(([, ref]) => ({
    action: 'hover',
    target: { ref },
  }))
  expect(await tab.act(hovers)).toMatchObject({ ok: true, done: hovers.length })
})

test('a target is searched for in all visible frames, and within can name one', async () => {
  const tab = await framedPage()
  const twins = await tab.act(click('Twin'), SOON)
  expect(twins.error.message).toMatch(/^3 elements match.*nth 2: button "Twin" in an iframe/)
  expect((await tab.act(click('Hidden button'), SOON)).error.code).toBe('TARGET_NOT_FOUND')
  const reply = await tab.act([
    fill('Deep field', 'y'),
    click('Deep button'),
    click({ ...button('Twin'), within: { css: 'iframe[title=Same]' } }),
    click({ ...button('Twin'), nth: 1 }),
  ])
  expect(reply).toMatchObject({ ok: true })
  await expect.poll(() => tab.evaluate(HEARD)).toEqual(['Cross twin', 'Deep:y:true', 'Same twin'])

  await tab.evaluate(
    `document.body.insertAdjacentHTML('beforeend', '<div style="position:fixed;inset:0">Paywall</div>')`,
  )
  expect((await tab.act(fill('Cross field', 'z'), SOON)).error.message).toContain(
    'is covered by div "Paywall"',
  )
})

test('a frame that is sandboxed without scripts can be read and used', async () => {
  const tab = await rig.page(
    `<h1>Mail</h1><iframe sandbox srcdoc="<details><summary>Open</summary>Dear Ada</details>"></iframe>`,
  )
  const reply = await tab.act(click({ text: 'Open' }), {
    expect: [
      { kind: 'text', contains: 'Dear Ada' },
      { kind: 'console', level: 'error', absent: true },
    ],
  })
  expect(reply.error ?? reply.failures ?? reply.verdict).toBe('pass')
  expect((await tab.look()).text).toContain('Dear Ada')
})

test('a step waits for a frame that is still to come', async () => {
  const tab = await rig.page(`${LOG}<script>onmessage = (event) => log.push(event.data)</script><body>`, {
    '/late': form('Late'),
  })
  const addFrame = read(`setTimeout(() => (document.body.innerHTML = '<iframe src=/late></iframe>'), 200)`)
  expect(await tab.act([addFrame, click('Late button')], { timeoutMs: 20_000 })).toMatchObject({ ok: true })
  await expect.poll(() => tab.evaluate('log')).toEqual(['Late::true'])
})

test('a ref from before a reload, a re-render or another session is stale, and nothing is clicked', async () => {
  const html = `<button onclick="fetch('/clicked')">Save</button>`
  const tab = await rig.page(html)
  const other = await tab.agent.acquire(tab.fixture.url)
  const freshRef = async () => ({ ref: refOf((await tab.look()).text, 'Save') })
  const stale = { code: 'STALE_REF' }

  const first = await freshRef()
  expect(await freshRef()).toEqual(first)
  await other.look()
  expect((await other.act(click(first))).error).toMatchObject(stale)

  await tab.act({ action: 'reload' })
  const second = await freshRef()
  expect((await tab.act(click(first))).error).toMatchObject(stale)

  await tab.evaluate('document.body.innerHTML = document.body.innerHTML')
  expect((await tab.act(click(second))).error).toMatchObject(stale)
  expect((await tab.act(click({ ref: 'e999999' }))).error).toMatchObject(stale)
  expect(tab.fixture.requests.map(({ url }) => url)).not.toContain('/clicked')
})

test('a ref does not follow an element that is reused for something else', async () => {
  const tab =
    await rig.page(`${LOG}<table><tr><td id=who>Ada<td><button onclick="log.push(who.textContent)">Delete</button></table>
    <button id=next onclick="log.push('next')">Keep</button>
    <button onclick="this.textContent = 'Count ' + log.push('count')">Count 0</button>`)
  const { text } = await tab.look()
  const ref = (line: string) => ({ ref: refOf(text, line) })
  await tab.evaluate(`who.textContent = 'Ben'; next.textContent = 'Erase'`)
  expect((await tab.act(click(ref('button "Delete"')))).error.message).toContain(
    'is now in another row, "Ben"',
  )
  expect((await tab.act(click(ref('Keep')))).error.message).toContain('has become button "Erase"')
  expect(refOf((await tab.look()).text, 'Erase')).not.toBe(ref('Keep').ref)
  expect((await tab.act([click(ref('Count')), click(ref('Count')), read('log')])).value).toEqual([
    'count',
    'count',
  ])
})

test('among many frames of one origin, each answers for itself, also while others load anew or go', async () => {
  const frames = [0, 1, 2, 3, 4].map((number) => `<iframe name=${number} src=/note></iframe>`).join('')
  const tab = await rig.page(`${frames}<iframe sandbox=allow-scripts name=5 src=/note></iframe>`, {
    '/note': `<p></p><button></button><script>
      const [note, button] = document.querySelectorAll('p, button')
      note.textContent = 'Note ' + name
      button.textContent = 'Save ' + name
      button.onclick = () => {
        if (name == 2) for (const at of [0, 1]) parent[at].setTimeout(parent[at].leave, 100)
        setTimeout(() => (note.textContent = 'Failed ' + name), 400)
      }
      leave = () => (name == 0 ? location.reload() : frameElement.remove())
    </script>`,
  })
  const shown = [0, 1, 2, 3, 4, 5].map((number) => ({ kind: 'text', contains: `Note ${number}` }))
  expect(await tab.assert(shown, { timeoutMs: 30_000 })).toMatchObject({ verdict: 'pass' })
  for (const number of [4, 2]) {
    const noFailure = [{ kind: 'text', contains: `Failed ${number}`, absent: true }]
    expect(await tab.act([click(button(`Save ${number}`))], { expect: noFailure })).toMatchObject({
      verdict: 'fail',
    })
  }
  expect(await tab.assert([shown[0], shown[3], shown[5], { ...shown[1], absent: true }])).toMatchObject({
    verdict: 'pass',
  })
})
