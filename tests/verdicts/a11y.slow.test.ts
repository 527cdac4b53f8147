import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { attachedTab, leasedTab } from '../attached/open-tab.js'
import { BRIEFLY } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const a11y = (more = {}) => ({ kind: 'a11y', ...more })
const within = (css, more = {}) => a11y({ within: { css }, ...more })
const HEAD = '<html lang=en><title>Shop</title>'
const GOOD =
  '<section id=good><h1>Tea</h1><h4>Green</h4><p style="color:#767676">Just enough</p><label>Name <input></label></section>'
const BAD = `<section id=bad><p style="color:#111;background:#000">Near black</p><p style="color:#777">Nearly enough</p>
  <p style="color:#000;background:#000">All black</p><button></button><button></button></section>`

test.each([
  ['a lease', leasedTab],
  ["a person's tab", attachedTab],
])('violations are grouped by rule in %s, and the page is left as it was', async (_, open) => {
  const tab = await open(rig, HEAD + GOOD + BAD)
  const { verdict, failures } = await tab.assert(
    [a11y(), within('#good'), { kind: 'js', value: '!("axe" in window)' }],
    BRIEFLY,
  )
  expect({ verdict, failures: failures.length }).toEqual({ verdict: 'fail', failures: 1 })
  const { observed } = failures[0]
  expect(observed.match(/\[[\w-]+, \w+\]/g)).toEqual(['[button-name, critical]', '[color-contrast, serious]'])
  expect(observed).toContain('p "Near black": #111111 on #000000 is 1.11:1, and needs 4.5:1')
  expect(observed).toContain('p "Nearly enough"')
  expect(observed).toContain('p "All black"')
  expect(await tab.assert([within('#good'), { kind: 'js', value: '!("axe" in window)' }])).toEqual({
    verdict: 'pass',
  })
})

test('named rules count at any impact, and only they do', async () => {
  const tab = await leasedTab(rig, HEAD + GOOD + BAD)
  expect(await tab.assert([a11y({ rules: ['label', 'image-alt'] })])).toEqual({ verdict: 'pass' })
  const { failures } = await tab.assert(
    [a11y({ rules: ['heading-order'] }), a11y({ rules: ['wcag2aa'] })],
    BRIEFLY,
  )
  expect(failures.map(({ observed }) => observed.split(']')[0])).toEqual([
    '[heading-order, moderate',
    '[color-contrast, serious',
  ])
  const { error } = await tab.assert([a11y({ rules: ['colour-contrast'] })])
  expect(error).toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: expect.stringContaining('color-contrast'),
  })
})

test('what axe-core cannot decide is a warning, or unknown where its rule is named', async () => {
  const tab = await leasedTab(
    rig,
    `${HEAD}<h1 style="background:linear-gradient(#fff, #eee)">On a gradient</h1>`,
    { '/blank': `<!doctype html>${HEAD}` },
  )
  expect(await tab.assert([a11y()])).toEqual({
    verdict: 'pass',
    warnings: [expect.stringContaining('color-contrast on 1 element')],
  })
  const reply = await tab.assert([a11y({ rules: ['color-contrast'] }), within('#gone')], BRIEFLY)
  expect([reply.verdict, reply.failures.length]).toEqual(['unknown', 2])
  expect(
    await tab.act([{ action: 'navigate', value: '/blank' }], { ...BRIEFLY, expect: [a11y()] }),
  ).toMatchObject({ verdict: 'unknown' })
})

test('it reaches frames, under a strict policy and beside a page that has its own Map', async () => {
  const policy = `<meta http-equiv=Content-Security-Policy content="script-src 'unsafe-inline'"><script>function Map() {}</script>`
  const tab = await rig.page(
    `<!doctype html>${HEAD}${policy}<h1>Tea</h1><iframe title=Form srcdoc="<input>"></iframe>`,
  )
  const { failures } = await tab.assert([a11y()], BRIEFLY)
  expect(failures[0].observed.match(/\[[\w-]+, \w+\]/g)).toEqual(['[label, critical]'])
})
