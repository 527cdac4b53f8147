import { expect, onTestFinished, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { APPS } from '../apps/apps.js'
import { button, listed, noteField, panel, pick, pill, review, send, startFlag, useDesk } from './person.js'

const desk = useDesk()

test('on Vite: a person flags an element, and an agent finds its line, replays the steps and resolves it', async () => {
  const app = new AppCopy(
    desk.rig,
    APPS.find(({ name }) => name === 'React on Vite')!,
  )
  onTestFinished(() => app.remove())
  const port = await app.start()
  const agent = await desk.rig.agent({ cwd: app.folder, env: { RETICLE_VAR_PASSWORD: 'harbor-demo' } })
  const page = await desk.tab()
  await page.goto(`http://localhost:${port}/orders`)
  await pill(page).waitFor()
  await page.getByLabel('Email').fill('ada@harbor.test')
  await page.getByLabel('Password').fill('harbor-demo')
  await page.getByRole('button', { name: 'Sign in' }).click()
  await page.getByRole('button', { name: 'Next' }).click()
  const count = page.getByText('Showing 11–20 of 48', { exact: true })
  await count.waitFor()

  await startFlag(page)
  await count.hover()
  await panel(page).getByText('Pager').waitFor()
  await pick(page, count)
  await noteField(page).fill('This should say which page it is')
  await send(page)

  expect((await agent.sessions()).flagsWaiting).toBe(1)
  const { flags, remaining, hint } = await review(agent)
  const line =
    app
      .read('src/components/Pager.tsx')
      .split('\n')
      .findIndex((text) => text.includes('Showing')) + 1
  expect(flags).toMatchObject([
    {
      note: 'This should say which page it is',
      url: page.url(),
      viewport: page.viewportSize(),
      element: { component: 'Pager' },
      source: `src/components/Pager.tsx:${line}`,
      usedAt: expect.stringMatching(/^src\/pages\/Orders\.tsx:\d+$/),
      screenshot: expect.stringMatching(/\.jpg$/),
    },
  ])
  expect(remaining).toBe(0)
  expect(hint).toContain('RETICLE_VAR_PASSWORD')
  await listed(page).getByText('With an agent').waitFor()

  const [{ id, steps, element }] = flags
  const lease = await agent.acquire()
  const checks = [{ kind: 'element', target: element.target, text: 'Showing 11–20' }]
  expect(await lease.act(steps, { expect: checks, timeoutMs: 30_000 })).toMatchObject({
    ok: true,
    verdict: 'pass',
  })

  await agent.call('reticle_session', { action: 'resolve', id, note: 'It now names the page.' })
  await listed(page).getByText('Resolved').waitFor()
  await listed(page).getByText('It now names the page.').waitFor()
  await button(page, 'Reopen').click()
  await listed(page).getByText('Waiting for an agent').waitFor()
  expect((await review(agent)).flags).toMatchObject([
    { id, reopened: true, earlierResolution: 'It now names the page.' },
  ])

  // The dev server carries the socket, and must pass the daemon's last word on.
  await lease.release()
  await desk.rig.cli(['stop'])
  await panel(page).getByText('The Reticle daemon was stopped.').waitFor()
  await desk.startDaemon()
  await panel(page).getByText('Connected', { exact: true }).waitFor()
})
