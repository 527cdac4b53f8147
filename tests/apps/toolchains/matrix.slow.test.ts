// One row alone: npx vitest run --mode full tests/apps/toolchains/matrix -t 'Nuxt 3'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { identifyApp } from '@reticle/core/node'
import { Agent, createRig, type Tab } from '@reticle/testing'
import type { Page } from 'playwright-core'
import { afterAll, expect, test } from 'vitest'
import { announcedOn, COMPILING, expectHotUpdate, sessionOf, watchHotSocket } from '../fleet.js'
import { Installer, type InstalledApp } from './installed-app.js'
import { ROWS, type Row } from './rows.js'

const rig = await createRig()
afterAll(() => rig.close())
const installer = new Installer(rig)

const counter = { role: 'button', name: 'Count is' }
const isAngular = (row: Row) => 'angular.json' in row.files

/** Does what `init` prints for Angular, and gives `connect()` the port of this test's daemon. */
async function followRecipe(app: InstalledApp, printed: string) {
  await app.reticle('call', 'reticle_sessions')
  const { port } = await rig.daemon()
  const [, config = '', lines = ''] =
    /write ({.*}) in \.reticle\.json\.\n((?: {4}.*\n|\n)+)/.exec(printed) ?? []
  app.write('.reticle.json', config)
  app.write('src/main.ts', lines.replace('connect({', `$& port: ${port},`) + app.read('src/main.ts'))
}

/** Gives an agent that is started as the client would start it, from the entry that `init` wrote. */
async function setUp(row: Row, app: InstalledApp): Promise<Agent> {
  const init = () => app.reticle('init', '--yes', '--client', 'claude')
  if (isAngular(row)) await followRecipe(app, (await init()).output)
  const { code, output } = await init()
  expect(code, output).toBe(0)
  expect(output).not.toMatch('by hand')
  const { command, args } = JSON.parse(app.read('.mcp.json')).mcpServers.reticle
  return Agent.connect(app.spawn(command, ...args))
}

async function expectVerdicts(row: Row, tab: Tab) {
  const checks = [
    { kind: 'element', target: counter, text: 'Count is 1' },
    { kind: 'signal', name: 'counted', count: 1 },
    { kind: 'console', level: 'error', absent: true },
  ]
  const passed = await tab.act({ action: 'click', target: counter }, { expect: checks, timeoutMs: 30_000 })
  expect(passed, JSON.stringify(passed)).toMatchObject({ verdict: 'pass' })

  const failed = row.byError
    ? await tab.act({ action: 'click', target: { role: 'button', name: 'Break' } }, { expect: [checks[2]] })
    : await tab.assert({ kind: 'element', target: counter, text: 'Count is 2' }, { timeoutMs: 500 })
  const written = row.byError ? /throw new Error/ : /<button.*(Count is|id="counter")/
  const line = row.files[row.page].split('\n').findIndex((text) => written.test(text)) + 1
  expect(failed, JSON.stringify(failed)).toMatchObject({
    verdict: 'fail',
    failures: [{ source: `${row.page}:${line}` }],
  })
}

async function expectEditToArrive(row: Row, app: InstalledApp, page: Page) {
  const edit = (text: string) => app.write(row.page, app.read(row.page).replace('Reading list', text))
  if (!row.reloads) return expectHotUpdate(page, 'Reading list', edit)
  edit('Freshly edited')
  await page.getByRole('heading', { name: 'Freshly edited' }).waitFor()
}

function expectCleanBuild(row: Row, { folder }: InstalledApp) {
  const built = readdirSync(join(folder, row.output), { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))
    .join('\n')
  const traces = ['Count is', '__reticle', 'RETICLE_', 'reticle.bridge', '[reticle]', 'data-reticle']
  expect(traces.filter((trace) => built.includes(trace))).toEqual(['Count is'])
}

test.for(ROWS)('$name', { timeout: 600_000 }, async (row, { onTestFinished, onTestFailed }) => {
  const app = await installer.install(row)
  onTestFinished(() => app.remove())
  onTestFailed(() => console.log(`The dev server said:\n${app.server?.output()}`))
  const agent = await setUp(row, app)
  onTestFinished(() => agent.close())
  const { projectId } = identifyApp(app.folder)

  const url = await app.start()
  const expectAnnounced = async () =>
    expect(await announcedOn(agent, Number(new URL(url).port))).toMatchObject({ projectId, url })
  // With no plugin, only a tab can announce the app.
  if (!isAngular(row)) await expectAnnounced()

  const page = await rig.personTab()
  onTestFinished(() => page.context().close())
  const said: string[] = []
  page
    .on('console', (message) => said.push(message.text()))
    .on('pageerror', (error) => said.push(String(error)))
  onTestFailed(() => console.log(`The person's tab said:\n${said.join('\n')}`))
  const hotSocket = watchHotSocket(page)
  await page.goto(url, COMPILING)
  await page.getByRole('button', { name: 'Count is 0', disabled: false }).waitFor(COMPILING)
  expect(await sessionOf(agent, page)).toMatchObject({ projectId, leased: false })
  await expectAnnounced()

  const doctor = await app.reticle('doctor')
  expect(doctor.output).not.toMatch(/^(warn|skip|fail)/m)
  expect(doctor.code, doctor.output).toBe(0)

  const tab = await agent.acquire('/')
  expect(tab.acquired, JSON.stringify(tab.acquired)).toMatchObject({ projectId, sdk: true, url })
  await expectVerdicts(row, tab)
  await tab.release()

  await hotSocket()
  await expectEditToArrive(row, app, page)

  if ('pages/other.jsx' in row.files) {
    await page.goto(`${url}other`, COMPILING)
    expect(await sessionOf(agent, page)).toMatchObject({ projectId, leased: false })
  }
  expect(app.server?.output()).not.toMatch(/\[reticle]|MaxListenersExceededWarning/)

  await page.context().close()
  await app.build()
  expectCleanBuild(row, app)
})
