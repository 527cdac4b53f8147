import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { identifyApp } from '@reticle/core/node'
import type { Agent, Rig } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { AppCopy } from './app-copy.js'
import type { AppUnderTest } from './apps.js'
import { announcedApps, announcedOn, COMPILING, expectHotUpdate, sessionOf, watchHotSocket } from './fleet.js'

/** What must hold for every app that is installed in the workspace. */
export function describeExample(rig: Rig, app: AppUnderTest) {
  describe(app.name, { timeout: 180_000 }, () => testExample(rig, app))
}

function testExample(rig: Rig, app: AppUnderTest) {
  let copy: AppCopy
  let agent: Agent
  let port: number
  let projectId: string
  const pageUrl = () => `http://localhost:${port}${app.flow.path}`

  beforeAll(async () => {
    copy = new AppCopy(rig, app)
    projectId = identifyApp(copy.folder).projectId
    ;[port, agent] = await Promise.all([copy.start(), rig.agent({ cwd: copy.folder })])
  })
  afterAll(async () => {
    await agent?.close()
    await copy.remove()
  })

  test('a lease by path verifies a flow', async () => {
    expect(await announcedOn(agent, port)).toMatchObject({
      projectId,
      url: `http://localhost:${port}${app.base ?? '/'}`,
    })
    expect((await fetch(pageUrl(), { headers: { accept: 'text/html' } })).status).toBe(200)

    const tab = await agent.acquire(app.flow.path)
    expect(tab.acquired).toMatchObject({ projectId, sdk: true, url: pageUrl() })
    const result = await tab.act(app.flow.steps, { expect: app.flow.expect, timeoutMs: 30_000 })
    expect(result, JSON.stringify(result)).toMatchObject({ verdict: 'pass' })
    await tab.release()
    expect(copy.log()).not.toMatch(/\[reticle]|optimized dependencies changed/)
  })

  test("a person's tab is listed, through the app's own origin, and hot update works", async () => {
    const page = await rig.personTab()
    const sockets: string[] = []
    page.on('websocket', (socket) => sockets.push(socket.url()))
    const hotSocket = watchHotSocket(page)
    await page.goto(pageUrl(), COMPILING)
    expect(await sessionOf(agent, page)).toMatchObject({ projectId, leased: false })
    await expect
      .poll(() => sockets.find((url) => url.includes('__reticle')) ?? '')
      .toMatch(`ws://localhost:${port}/__reticle`)

    await hotSocket()
    await page.waitForLoadState('networkidle', COMPILING)
    const { file, text } = app.hot
    copy.write('.reticle/flows/saved.json', '{}')
    await expectHotUpdate(page, text, (newText) => copy.write(file, copy.read(file).replace(text, newText)))
    await page.context().close()
    expect(copy.log()).not.toMatch('MaxListenersExceededWarning')
  })

  test('the projectId is the same after a restart on another port', async () => {
    await copy.stop()
    await expect.poll(() => announcedApps(agent)).toEqual([])
    port = await copy.start()
    expect(await announcedOn(agent, port)).toMatchObject({ projectId })
    await fetch(pageUrl())

    const tab = await agent.acquire(app.flow.path)
    expect(tab.acquired).toMatchObject({ projectId, sdk: true, url: pageUrl() })
    await tab.release()
  })

  test('a production build that calls connect() unguarded holds nothing of Reticle', async () => {
    await copy.stop()
    const { command, output, entry, sdk } = app.build
    const before = existsSync(join(copy.folder, entry)) ? copy.read(entry) : ''
    const call = `import { reticle as unguarded } from '${sdk}'\nunguarded.connect()\nglobalThis.callWasBuilt = true\n`
    copy.write(entry, `${before}\n${call}`)
    const build = copy.run(command)
    expect(await build.exited, build.output()).toBe(0)

    const built = readdirSync(join(copy.folder, output), { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile())
      .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))
      .join('\n')
    const traces = [
      'callWasBuilt',
      '__reticle',
      'RETICLE_',
      'reticle.bridge',
      '[reticle]',
      projectId,
      copy.folder,
    ]
    expect(traces.filter((trace) => built.includes(trace))).toEqual(['callWasBuilt'])
  })
}
