import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchEvidence } from '@reticle/daemon/client'
import { createRig, until } from '@reticle/testing'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { bareVite, checkout, click, page, shows as sees } from '../change/checkout.js'
import { namesUnder, openFleet, openReport, shows, verdictRow } from './pages.js'

const MAIN = `const say = (text) => document.body.append(text)
document.querySelector('#save').onclick = () => {
  say('Saved')
}
document.querySelector('#remove').onclick = () => {
  say('Removed')
}
`
const flow = (url: string, text: string) =>
  JSON.stringify({ version: 1, url, steps: [{ action: 'assert', expect: [sees(text)] }] })
const FILES = {
  'index.html': page('<button id="save">Save</button><button id="remove">Remove</button>'),
  'main.js': MAIN,
  'about.html': page('', '/about.js'),
  'about.js': `document.body.append('About us')\n`,
  'server.js': `import 'node:http'\n`,
  'data.json': '[]',
  '.reticle/flows/about.json': flow('/about.html', 'About us'),
  '.reticle/flows/home.json': flow('/', 'Save'),
}

const rig = await createRig()
const app = await checkout(rig, bareVite, FILES)
const { folder } = app.copy
afterAll(() => rig.close())

const evidence = async () => (await fetchEvidence(await rig.daemon(), { folder })).apps[0]
const marks = async () =>
  Object.fromEntries(
    (await evidence()).verdicts.flatMap(({ name, marks }) =>
      marks
        .filter(({ text }) => text.startsWith('code'))
        .map(({ text, detail }) => [name, `${text}:${detail.split(':')[1]}`]),
    ),
  )
const write = (name: string, text: string) => writeFileSync(join(folder, name), text)

test('a verdict is marked while code that it ran differs, whether or not that is committed', async () => {
  await app.act([click('Save')], [sees('Saved')], { label: 'saver' })
  await app.runFlows({ names: ['about'] })
  expect(await marks()).toEqual({})
  write('data.json', '[1]')
  write('new.js', '1')
  expect(await marks()).toEqual({})

  write('main.js', `${MAIN}say('Edited')\n`)
  expect(await marks()).toEqual({ saver: 'code changed: main.js.' })
  write('main.js', MAIN)
  write('.reticle/flows/about.json', flow('/about.html', 'About'))
  expect(await marks()).toEqual({ about: 'code changed: .reticle/flows/about.json.' })

  await app.runFlows({ names: ['about'] })
  app.commitAll()
  expect(await marks()).toEqual({})
  write('server.js', `import 'node:https'\n`)
  const unsure = 'code may have changed: server.js.'
  expect(await marks()).toEqual({ saver: unsure, about: unsure })
  app.commitAll()
  expect(await marks()).toEqual({ saver: unsure, about: unsure })
})

test('an edit that comes at once after a verdict marks it too', async () => {
  await app.act([click('Save')], [sees('Saved')], { label: 'saver' })
  write('main.js', `${MAIN}say('Edited')\n`)
  expect((await marks()).saver).toBe('code changed: main.js.')
  write('main.js', MAIN)
})

test('a flow that is passed in under the name of a saved one does not stand for it', async () => {
  const { steps } = JSON.parse(flow('/', 'Remove'))
  await app.runFlows({ flows: [{ name: 'home', url: '/', steps }] })
  expect((await evidence()).neverRun).toEqual(['home'])
})

test('both places show the changed lines that nothing has run, the proof, and passes on older code', async () => {
  await app.edit('main.js', `'Saved'`, `'Stored'`)
  await app.edit('main.js', `'Removed'`, `'Deleted'`)
  const change = { ran: 1, of: 2, neverRan: ['main.js:6'] }
  await app.act([click('Save')], [sees('Stored')], { label: 'saver', prove: true })
  await app.runFlows({ names: ['about'], prove: true })
  const records = (await evidence()).verdicts.map(({ record }) => record)
  expect(records.map(({ name, change, proof }) => [name, change, proof?.verdict])).toEqual([
    ['about', change, 'unproved'],
    ['home', undefined, undefined],
    ['saver', change, 'proved'],
  ])

  const fleet = await openFleet(rig)
  const verdicts = fleet.getByRole('region', { name: 'Verdicts' })
  await shows(verdicts).toContain('2 passed · 1 passed on older code · 1 never run')
  await shows(verdicts).toContain('1 of 2 changed lines ran under a pass.Never ranmain.js:6')
  await shows(verdictRow(fleet, 'home')).toContain('code changed')
  await shows(verdictRow(fleet, 'saver')).toMatch(/agent proved/)
  await rig.cli(['report'], { cwd: folder })
  const report = await openReport(rig, join(folder, '.reticle/reports/report.html'))
  expect(await report.locator('h1').innerText()).toBe('2 passed, 1 passed on older code, 1 never run')
  expect(await namesUnder(report, 'Passed on older code')).toEqual(['home'])
  await shows(report.getByRole('region', { name: 'The change' })).toMatch(/1 of 2 .*Never ran\s+main\.js:6/s)

  await app.act([click('Remove')], [sees('Deleted')], { label: 'remover' })
  await shows(verdicts).toContain('2 of 2 changed lines ran')
  await shows(verdicts).not.toContain('Never ran')
})

test("a pass on another server does not stand for the checkout's own", async () => {
  const other = await rig.serve({ '/': '<p>Sold out</p>' })
  const own = await checkout(rig, bareVite, { ...FILES, '.reticle/flows/home.json': flow('/', 'Sold out') })
  onTestFinished(own.close)
  await own.runFlows({ names: ['home'] })
  await own.runFlows({ names: ['home'], url: other.url })
  const { apps } = await fetchEvidence(await rig.daemon(), { folder: own.copy.folder })
  expect(apps[0].verdicts.map(({ record }) => [record.name, record.outcome])).toEqual([
    ['home', 'fail'],
    [`home on ${other.url}`, 'pass'],
  ])
})

test("a verdict is marked for another user's code, a closed popup's, and a flow edited in the queue", async () => {
  const small = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
  onTestFinished(() => small.close())
  const stepsOn = (...steps: object[]) => JSON.stringify({ version: 1, url: '/', steps })
  const own = await checkout(small, bareVite, {
    ...FILES,
    'main.js': `${MAIN}document.querySelector('#remove').onclick = () => open('/popup.html')\nonmessage = () => say('Paid')\n`,
    'popup.html': page('', '/popup.js'),
    'popup.js': `import './about.js'\nopener.postMessage('paid')\nclose()\n`,
    '.reticle/flows/popup.json': stepsOn({ ...click('Remove'), expect: [sees('Paid')] }),
    '.reticle/flows/user.json': stepsOn({
      action: 'navigate',
      value: '/about.html',
      as: 'guest',
      expect: [sees('About us')],
    }),
  })
  onTestFinished(own.close)
  const holder = await (await small.agent({ cwd: own.copy.folder })).acquire(own.url)
  const queued = own.runFlows()
  await until(async () => JSON.stringify(await own.agent.sessions()).match(/"queued":[1-9]/), 'the queue')
  own.copy.write('.reticle/flows/home.json', flow('/', 'Sold out'))
  await holder.release()
  expect((await queued).verdict).toBe('pass')
  own.copy.write('about.js', 'throw new Error()\n')
  const { apps } = await fetchEvidence(await small.daemon(), { folder: own.copy.folder })
  const marked = apps[0].verdicts.filter(({ marks }) => marks.some(({ text }) => text === 'code changed'))
  expect(marked.map(({ name }) => name)).toEqual(['about', 'home', 'popup', 'user'])
})

test('the verdicts of a checkout that has been deleted still open', async () => {
  await app.close()
  const { apps } = await fetchEvidence(await rig.daemon(), {})
  const [deleted] = apps.filter(({ verdicts }) => verdicts[0].record.folder === folder)
  expect(deleted.verdicts.map(({ name }) => name)).toEqual(['about', 'home', 'remover', 'saver'])
})
