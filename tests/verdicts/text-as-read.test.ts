import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { click, fill } from '../driving/steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const NOW = { timeoutMs: 0 }
/** As the page has it, and as a person would type it. */
const TEXTS = [
  ['Pay&shy;ment failed', 'Payment failed'],
  ['Sent to &#x2068;Ada&#x2069;&lrm; today', 'Sent to Ada today'],
  ['Invoice&#x200b;Number&#x2060;7', 'InvoiceNumber7'],
  ['Cafe&#x301; closed', 'Café closed'],
  ['Crème sold', 'Cre\u0300me sold'],
  ['1&#x202f;200&nbsp;€ due', '1 200 € due'],
  ['Couldn’t &#xfb01;nd e&#x2011;mail…', "Couldn't find e-mail..."],
] as const

test('checks and targets match text as a person reads it', async () => {
  const tab = await rig.page(
    '<meta charset=utf-8>' +
      TEXTS.map(
        ([html]) => `<p><button>${html}</button><input aria-label="${html}" placeholder="${html}">`,
      ).join(''),
  )
  const checks = TEXTS.flatMap(([, text], nth) => [
    { kind: 'text', contains: text },
    { kind: 'element', target: { role: 'button', nth }, text, exact: true },
    ...[{ text }, { role: 'button', name: text }, { label: text }, { placeholder: text }].map((target) => ({
      kind: 'element',
      target: { ...target, exact: true },
    })),
    { kind: 'element', target: { css: 'p', hasText: text } },
  ])
  expect(await tab.assert(checks, NOW)).toEqual({ verdict: 'pass' })
  const absences = TEXTS.map(([, contains]) => ({ kind: 'text', contains, absent: true }))
  expect((await tab.assert(absences, NOW)).failures).toHaveLength(TEXTS.length)
  const { text } = await tab.look()
  for (const [, read] of TEXTS.slice(0, 4)) expect(text).toContain(`button "${read}"`)
})

test('a power is not read as a digit', async () => {
  const tab = await rig.page('<p>10&sup2; items</p>')
  expect((await tab.assert([{ kind: 'text', contains: '102 items' }], NOW)).verdict).toBe('fail')
})

test('a match inside a word or a number warns, and shows an exact check that tells them apart', async () => {
  const tab =
    await rig.page(`<p id=total>Total: $800</p><p>Unsaved</p><p>Fee: 12.50</p><p id=split>Left: 4</p>
    <p>Balance: -$35</p><a href=#>Page 10</a><script>split.append('80')</script>`)
  const partial = [
    [{ kind: 'text', contains: 'Total: $80' }, 'Total: $800'],
    [{ kind: 'element', target: { css: '#total' }, text: 'Total: $80' }, 'Total: $800'],
    [{ kind: 'element', target: { text: 'total: $80' } }, 'Total: $800'],
    [{ kind: 'element', target: { role: 'link', name: 'Page 1' } }, 'Page 10'],
    [{ kind: 'text', contains: 'saved' }, 'Unsaved'],
    [{ kind: 'text', contains: 'Fee: 12' }, 'Fee: 12.50'],
    [{ kind: 'text', contains: 'Left: 4' }, 'Left: 480'],
    [{ kind: 'text', contains: '$35' }, 'Balance: -$35'],
  ] as const
  for (const [check, matched] of partial) {
    const { verdict, warnings = [] } = await tab.assert([check], NOW)
    expect({ verdict, warnings }).toEqual({
      verdict: 'pass',
      warnings: [expect.stringContaining(`"${matched}"`)],
    })
    const exact = JSON.parse(/"exact": (\{.*\})\.$/.exec(warnings[0]!)![1]!)
    expect((await tab.assert([exact], NOW)).verdict).toBe('fail')
  }
})

test('whole words do not warn, and exact takes a whole line or a whole element', async () => {
  const tab = await rig.page(`<p>Total: $800</p><p>Total: <b>$80</b></p><p>Sum: $9.</p>
    <button>Save</button><button>Cancel</button><input aria-label=Code>`)
  const checks = [
    ...['Total: $80', 'Sum: $9', 'Save'].map((contains) => ({ kind: 'text', contains })),
    ...['Total: $80', '$80', 'Save'].map((contains) => ({ kind: 'text', contains, exact: true })),
    { kind: 'text', contains: 'Sum', exact: true, absent: true },
    { kind: 'element', target: { label: 'Code' }, text: 'ab', exact: true },
    { kind: 'element', target: { label: 'Code' }, text: 'a', exact: true, absent: true },
  ]
  await tab.act([fill('Code', 'ab'), click('Save')])
  const { verdict, failures, warnings = [] } = await tab.assert(checks)
  expect(failures ?? verdict).toBe('pass')
  expect(warnings.join()).not.toContain('exact')
})
