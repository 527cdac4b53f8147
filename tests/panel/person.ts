import { createRig, freePort, until, type Agent, type Json, type Rig, type Routes } from '@reticle/testing'
import type { BrowserContextOptions, Locator, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll } from 'vitest'

export const pill = (page: Page) => page.getByRole('button', { name: 'Reticle' })
export const panel = (page: Page) => page.locator('reticle-panel')
export const noteField = (page: Page) => page.getByRole('textbox', { name: 'What is wrong?' })
export const button = (page: Page, name: string) => panel(page).getByRole('button', { name, exact: true })
export const listed = (page: Page) => panel(page).getByRole('listitem')

export async function openCard(page: Page) {
  if ((await pill(page).getAttribute('aria-expanded')) !== 'true') await pill(page).click()
}

export async function startFlag(page: Page) {
  await openCard(page)
  await button(page, 'Flag a bug').click()
}

/** With the mouse itself, since Playwright will not click what is disabled. */
export async function pick(page: Page, element: Locator) {
  await element.scrollIntoViewIfNeeded()
  const box = (await element.boundingBox())!
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
  await noteField(page).waitFor()
}

/** Sends the open note and waits until the panel lists it with this status. */
export async function send(page: Page, status = 'Waiting for an agent') {
  const note = await noteField(page).inputValue()
  await button(page, 'Send').click()
  await openCard(page)
  await listed(page)
    .filter({ hasText: note.slice(0, 12) })
    .getByText(status)
    .waitFor()
}

export async function flag(page: Page, element: Locator | undefined, note: string, status?: string) {
  await startFlag(page)
  await (element ? pick(page, element) : button(page, 'Whole page').click())
  await noteField(page).fill(note)
  await send(page, status)
}

export async function review(agent: Agent, extra: object = {}): Promise<Json> {
  return (await agent.call('reticle_session', { action: 'review', ...extra })).json
}

export async function attachedTabs(agent: Agent, projectId: string): Promise<Json[]> {
  const { sessions } = await agent.sessions()
  return sessions.filter((session: Json) => !session.leased && session.projectId === projectId)
}

/** One daemon for a test file, on a port that pages can be told and that outlasts a restart. */
export function useDesk() {
  const pages: Page[] = []
  let count = 0
  const desk = {
    rig: undefined as unknown as Rig,
    agent: undefined as unknown as Agent,
    port: 0,

    async tab(options: BrowserContextOptions = {}) {
      const page = await desk.rig.personTab(options)
      pages.push(page)
      return page
    },

    /** Serves a page with the script-tag SDK as a project of its own, and opens it as a person would. */
    async open(
      body: string,
      {
        routes = {},
        path = '/',
        ...options
      }: BrowserContextOptions & { routes?: Routes; path?: string } = {},
    ) {
      const project = `app-${++count}`
      const head = `<!doctype html><script src="/reticle.js" data-port="${desk.port}" data-project-id="${project}"></script>`
      const fixture = await desk.rig.serve({ '*': `${head}<body>${body}`, ...routes })
      const page = await desk.tab(options)
      await page.goto(fixture.url + path)
      await pill(page).waitFor()
      const flags = async (extra: object = {}): Promise<Json[]> =>
        (await review(desk.agent, { project, ...extra })).flags
      /** The tab, as an agent that works on its project has it. */
      const driven = async () => {
        const cwd = desk.rig.folder({ '.reticle.json': JSON.stringify({ projectId: project }) })
        const agent = await desk.rig.agent({ cwd })
        const [{ sessionId }] = await until(async () => {
          const tabs = await attachedTabs(agent, project)
          return tabs.length > 0 && tabs
        }, 'the tab')
        return agent.tab(sessionId)
      }
      return { page, project, fixture, flags, driven }
    },

    async killDaemon() {
      const { pid } = await desk.rig.daemon()
      process.kill(pid, 'SIGKILL')
      await until(async () => !(await desk.rig.findDaemon()), 'the daemon to go')
    },

    startDaemon: () => until(async () => !(await desk.agent.call('reticle_sessions')).isError, 'a daemon'),
  }
  beforeAll(async () => {
    desk.port = await freePort()
    desk.rig = await createRig({ RETICLE_PORT: String(desk.port) })
    desk.agent = await desk.rig.agent()
    await desk.startDaemon()
  })
  afterEach(async () => {
    await Promise.all([desk.rig.releaseAll(), ...pages.splice(0).map((page) => page.context().close())])
  })
  afterAll(() => desk.rig.close())
  return desk
}
