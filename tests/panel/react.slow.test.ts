import { afterAll, beforeEach, expect, test } from 'vitest'
import type { AppCopy } from '../apps/app-copy.js'
import { flag, noteField, pick, pill, review, send, startFlag, useDesk } from './person.js'
import { complaintsOf, reactFixture } from './react-fixture.js'

const desk = useDesk()
let app: AppCopy
let url: string

beforeEach(async () => {
  app ??= reactFixture(desk.rig)
  url ??= `http://localhost:${await app.start()}`
})
afterAll(() => app.remove())

test('a field in a Radix dialog is flagged: the dialog stays open, no handler fires, and the note is typed', async () => {
  const page = await desk.tab()
  await page.goto(url)
  await pill(page).waitFor()
  await page.getByText('Rename').click()
  const field = page.getByLabel('New name')
  await startFlag(page)
  await pick(page, field)
  await page.keyboard.press('Escape')
  await startFlag(page)
  await pick(page, field)
  await noteField(page).click()
  await page.keyboard.type('It should hold the old name')
  await send(page)
  expect(await page.getByRole('dialog').isVisible()).toBe(true)
  expect(await page.evaluate('heard')).toEqual([])
  expect((await review(desk.agent, { project: app.folder })).flags).toMatchObject([
    { note: 'It should hold the old name', source: expect.stringMatching(/^dialog\.jsx:\d+$/) },
  ])
})

test('a server-rendered document hydrates with the panel in it, and without a warning', async () => {
  const page = await desk.tab()
  const complaints = complaintsOf(page)
  await page.goto(`${url}/rendered`)
  await pill(page).waitFor()
  await page.evaluate('hydrate()')
  await page.getByText('Hydrated').waitFor()
  await flag(page, page.getByRole('heading'), 'After hydration')
  expect(complaints).toEqual([])
})
