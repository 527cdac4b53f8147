import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { AppCopy } from './app-copy.js'
import { plainHtml } from './apps.js'
import { sessionOf } from './fleet.js'

const rig = await sharedRig()
const copy = new AppCopy(rig, plainHtml)
afterAll(async () => {
  await copy.remove()
  await rig.close()
})

const agent = await rig.agent({ cwd: copy.folder })
await agent.sessions()
const daemon = await rig.daemon()
copy.write('index.html', copy.read('index.html').replace('data-project-id', `data-port="${daemon.port}" $&`))
const { steps, expect: checks } = plainHtml.flow

test('with no plugin, a lease by URL verifies a flow under the id in the script tag', async () => {
  const tab = await agent.acquire(`http://localhost:${await copy.start()}/`)
  expect(tab.acquired).toMatchObject({ projectId: 'plain-html' })
  expect(await tab.act(steps, { expect: checks })).toMatchObject({ verdict: 'pass' })
  await tab.release()
  await copy.stop()
})

test("on another port a person's tab is listed under the same id, and then a lease by path works", async () => {
  const url = `http://localhost:${await copy.start()}/`
  const page = await rig.personTab()
  await page.goto(url)
  expect(await sessionOf(agent, page)).toMatchObject({ projectId: 'plain-html', leased: false })

  const tab = await agent.acquire('/')
  expect(tab.acquired).toMatchObject({ projectId: 'plain-html', sdk: true, url })
  expect(await tab.act(steps, { expect: checks })).toMatchObject({ verdict: 'pass' })
})
