import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { FAULTY, MEANT, page } from './layout-pages.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const pages = [...Object.values(FAULTY).map(([html]) => html), ...Object.values(MEANT)]
const routes = Object.fromEntries(pages.map((html, index) => [`/${index}`, page(html)]))
const tab = await rig.page('<p>Start</p>', routes, { viewport: { width: 375, height: 667 } })

async function judge(html: string, options = {}) {
  await tab.act([{ action: 'navigate', value: `/${pages.indexOf(html)}` }])
  const { verdict, failures, error } = await tab.assert([{ kind: 'layout' }], options)
  return { verdict, observed: failures?.[0].observed.replace(/\. Likely cause.*/, '') ?? error }
}

test.each(Object.entries(FAULTY))('it finds %s', async (_, [html, said]) => {
  expect(await judge(html, { timeoutMs: 0 })).toEqual({
    verdict: 'fail',
    observed: expect.stringMatching(said),
  })
})

test.each(Object.entries(MEANT))('it passes %s', async (_, html) => {
  expect(await judge(html)).toEqual({ verdict: 'pass' })
})

test('it finds one fault among 2,000 rows that each end in an ellipsis', async () => {
  const row =
    '<p style="overflow:hidden;white-space:nowrap;text-overflow:ellipsis">Quarterly revenue by region and by <b>product line</b> for the whole year</p>'
  const long = await rig.page(
    page(`${row.repeat(2000)}<p style="width:40px;overflow:hidden">Unbreakable</p>`),
    {},
    { viewport: { width: 375, height: 667 } },
  )
  const { failures } = await long.assert([{ kind: 'layout' }, { kind: 'text', matches: '^Unbr' }], {
    timeoutMs: 0,
  })
  expect(failures.map(({ observed }) => observed)).toEqual([
    expect.stringMatching(/^At 375 px: p "Unbreakable" is cut off [^;]*$/),
  ])
})
