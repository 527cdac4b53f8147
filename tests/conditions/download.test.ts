import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { app, BRIEFLY, GO, PATIENTLY } from '../verdicts/fixtures.js'

let rig
beforeAll(async () => {
  rig = await sharedRig()
})
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const download = (fields) => ({ kind: 'download', ...fields })
const saving = (name, content) =>
  `Object.assign(document.createElement('a'), { download: '${name}', href: URL.createObjectURL(new Blob([${content}])) }).click()`

test('a download is checked by its name and its text, and not by what is close', async () => {
  const tab = await rig.page(app(saving('orders-2030.csv', `'id,total\\r\\n1048,176.00'`)))
  const checks = [
    download({ name: 'orders-*.csv', contains: 'total\n1048', count: 1 }),
    download({ contains: 'password', absent: true }),
  ]
  expect(await tab.act(GO, { expect: checks, ...PATIENTLY })).toMatchObject({ verdict: 'pass' })

  const close = [download({ name: 'orders' }), download({ contains: '1049' }), download({ absent: true })]
  const failed = await tab.assert(close, BRIEFLY)
  expect(failed.verdict).toBe('fail')
  expect(failed.failures.map(({ check }) => check)).toEqual(close)
  expect(failed.failures[1].observed).toContain('1048,176.00')
})

test.each([
  ['a link', saving('a.txt', `'a'`)],
  ['a navigation', `location.href = '/export'`],
  ['a new window', `window.open('/export')`],
])('an absence does not pass ahead of a download by %s', async (_how, code) => {
  const tab = await rig.page(app(code), {
    '/export': (_request, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=a.txt' }).end('a'),
  })
  const reply = await tab.act(GO, { expect: [download({ absent: true })], ...PATIENTLY })
  expect(reply).toMatchObject({ verdict: 'fail', failures: [{ observed: expect.stringContaining('a.txt') }] })
})

test('text in a packed or unfinished file is unknown, and a broken download fails', async () => {
  let cut
  const tab = await rig.page(app(saving('a.xlsx', 'new Uint8Array([80, 75, 3, 4, 0, 255])')), {
    '/slow': (_request, response) => {
      response
        .writeHead(200, { 'content-disposition': 'attachment; filename=b.csv', 'content-length': 9999 })
        .write('a,'.repeat(1000))
      cut = () => response.destroy()
    },
  })
  await tab.act(GO, { expect: [download({ name: 'a.xlsx' })], ...PATIENTLY })
  for (const absent of [true, false])
    expect((await tab.assert(download({ contains: 'total', absent }), BRIEFLY)).verdict).toBe('unknown')

  const begun = await tab.act(
    { action: 'navigate', value: '/slow' },
    { expect: [download({ name: 'b.csv' })], ...BRIEFLY },
  )
  expect(begun.verdict).toBe('unknown')
  tab.fixture.routes['/slow'] = (_request, response) => response.destroy()
  cut()
  expect((await tab.assert(download({ name: 'b.csv' }))).failures[0].observed).toContain('failed')
})
