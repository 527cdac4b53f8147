import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { NO_ERRORS, PATIENTLY, text } from './fixtures.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

/** A check with little time is unknown on a page that has yet to settle. */
async function settledPage(html: string) {
  const tab = await rig.page(html)
  expect((await tab.assert(NO_ERRORS, PATIENTLY)).verdict).toBe('pass')
  return tab
}

const FILL = 'position:absolute;inset:0;'
const box = (inner, style = '') => `<div style="position:relative;height:24px;${style}">${inner}</div>`

describe('text that is laid out but cannot be read', () => {
  const UNREADABLE = {
    'White on the page': [box('White on the page', 'color:#fff'), 'colour of its background'],
    'Same in oklch': [box('Same in oklch', 'color:oklch(1 0 0);background:#fff'), 'colour of its background'],
    'Under a sibling': [box(`Under a sibling<i id="lid" style="${FILL}background:red"></i>`), 'covered by'],
    'No pointer': [
      box(`<b style="pointer-events:none">No pointer</b><i style="${FILL}background:red"></i>`),
      'covered by',
    ],
    'Toast behind': [
      box('<p style="position:fixed;margin:0">Toast behind</p>' + `<i style="${FILL}background:red"></i>`),
      'covered by',
    ],
  }
  const READABLE = {
    'On a picture': box(
      `<i style="${FILL}background:linear-gradient(red,blue);pointer-events:none"></i><b style="position:relative">On a picture</b>`,
      'color:#fff',
    ),
    'On a pseudo': box('<b class="pill">On a pseudo</b>', 'color:#fff'),
    'With a shadow': box('With a shadow', 'color:#fff;text-shadow:0 0 2px #000'),
    Inverted: box('Inverted', 'color:#fff;mix-blend-mode:difference'),
    'Under glass': box(`Under glass<i style="${FILL}background:rgb(0 0 0/.3)"></i>`),
    'Under a faint layer': box(`Under a faint layer<i style="${FILL}background:red;opacity:.3"></i>`),
    'Partly covered': box(`Partly covered<i style="${FILL}width:20px;background:red"></i>`),
    'Under a stretched link': box('Under a stretched link <a class="stretched" href="/">Go</a>'),
    'Under a bar': box('<i style="position:fixed;width:300px;height:24px;background:red"></i>Under a bar'),
    'Under a dialog': box(`Under a dialog<div role="dialog" style="${FILL}background:red"></div>`),
  }
  const PAGE = `<style>
    .pill { position:relative; z-index:0 } .pill::before { content:''; ${FILL} z-index:-1; background:blue }
    .stretched { background:yellow } .stretched::after { content:''; ${FILL} }
  </style>${Object.values(UNREADABLE)
    .map(([html]) => html)
    .join('')}${Object.values(READABLE).join('')}`

  test('is not present, whichever check asks, and the failure says why', async () => {
    const tab = await settledPage(PAGE)
    for (const [words, [, why]] of Object.entries(UNREADABLE)) {
      const checks = [
        text(words),
        { kind: 'element', target: { css: 'body' }, text: words },
        { kind: 'element', target: { text: words } },
      ]
      const { verdict, failures } = await tab.assert(checks, { timeoutMs: 100 })
      expect(verdict, words).toBe('fail')
      expect(
        failures.map(({ observed }) => observed),
        words,
      ).toEqual(checks.map(() => expect.stringContaining(why)))
    }
  })

  test('is not absent either', async () => {
    const tab = await settledPage(PAGE)
    const checks = Object.keys(UNREADABLE).map((words) => text(words, { absent: true }))
    expect((await tab.assert(checks, { timeoutMs: 100 })).failures).toHaveLength(checks.length)
  })

  test('is told from text that only looks so in the styles', async () => {
    const tab = await settledPage(PAGE)
    expect(await tab.assert(Object.keys(READABLE).map((words) => text(words)))).toEqual({ verdict: 'pass' })
  })

  test('includes a whole page under a splash screen that never lifts', async () => {
    const tab = await settledPage(
      '<h1>Orders</h1><div style="position:fixed;inset:0;background:#fff">Loading</div>',
    )
    const { failures } = await tab.assert([text('Orders'), text('Loading')], { timeoutMs: 100 })
    expect(failures).toMatchObject([
      { check: text('Orders'), observed: expect.stringContaining('covered by') },
    ])
  })
})

describe('an absence that only holds after a wait', () => {
  const page = (before, onClick) =>
    rig.page(`<p id="note">${before}</p><button onclick="${onClick}">Go</button>`)
  const later = (words) => `setTimeout(() => (note.textContent = '${words}'), 4000)`
  const go = (...checks) => ({ action: 'click', target: { role: 'button' }, expect: checks })

  test('is unknown when the step itself raised what then went away, and passes when asked again', async () => {
    // The note's time starts when the verdict first reads the store, however late that is.
    const tab = await rig.page(`<p id="note"></p><button onclick="note.textContent = 'Declined'">Go</button>
      <script src="/reticle.js"></script><script>
        let timer
        reticle.store('raised', () => Boolean(note.textContent ? (timer ??= ${later('')}) : timer))
      </script>`)
    const absent = text('Declined', { absent: true })
    const raised = { kind: 'state', store: 'raised', equals: true }
    expect(await tab.act(go(absent, raised), PATIENTLY)).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: expect.stringContaining('it appeared after acting') }],
    })
    expect((await tab.assert(absent)).verdict).toBe('pass')
  })

  test('passes when it was there before, or when another check waited as long', async () => {
    const [removed, replaced] = await Promise.all([
      page('Draft', later('')),
      page('', `note.textContent = 'Working'; ${later('Done')}`),
    ])
    const results = await Promise.all([
      removed.act(go(text('Draft', { absent: true })), PATIENTLY),
      replaced.act(go(text('Working', { absent: true }), text('Done')), PATIENTLY),
    ])
    expect(results).toMatchObject([{ verdict: 'pass' }, { verdict: 'pass' }])
  })
})
