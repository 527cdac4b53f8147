import { sharedRig } from '@reticle/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { answer, app, GO, text } from './fixtures.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const DONE = [text('Done')]
const NEXT = { action: 'click', target: { role: 'button', name: 'Next' } }
const MEND = `out.innerHTML = 'Done <button>Next</button>'`

/** Nothing in the page leads up to this change, so only a call that is still waiting sees it. */
const UNANNOUNCED = `<script src="/reticle.js"></script><script>reticle.connect(); let began
  reticle.store('clock', () => Date.now() - (began ??= Date.now()) > 4000)</script>`
const IS_LATER = { kind: 'state', store: 'clock', equals: true }

async function act(html: string, steps: object[], extra: object) {
  const tab = await rig.page(html, {
    '/api/slow': answer(200, {}, 2000),
    '/worker.js': `setTimeout(() => postMessage(0), 2000)`,
    '/frame': `<script>onmessage = () => setTimeout(() => parent.postMessage(0, '*'), 2000)</script>`,
    '/feed': (_request, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n\n')
      setTimeout(() => response.write('data: now\n\n'), 2000)
    },
  })
  return tab.act(steps, extra).finally(() => tab.release())
}

describe.concurrent('on a page at rest', () => {
  const page = app('setTimeout(() => {}, 60000)', UNANNOUNCED)

  test('a check fails without waiting out the default timeout', async () => {
    expect((await act(page, [GO], { expect: [IS_LATER] })).verdict).toBe('fail')
  })

  test('a timeout that is given is waited in full', async () => {
    expect((await act(page, [GO], { expect: [IS_LATER], timeoutMs: 20_000 })).verdict).toBe('pass')
  })
})

// Alone, since the default timeout grows with the number of leases.
test('a missing target on a page at rest is answered without waiting it out', async () => {
  const tab = await rig.page(app(`await sleep(9900); ${MEND}`))
  const codes = []
  // Waited in full, the second of these would find it.
  for (const steps of [[GO, NEXT], [NEXT]]) codes.push((await tab.act(steps)).error?.code)
  await tab.release()
  expect(codes).toEqual(['TARGET_NOT_FOUND', 'TARGET_NOT_FOUND'])
})

describe.concurrent('what may still mend a failure is waited for', () => {
  const MENDED: Record<string, [code: string, html?: string]> = {
    'a long timer': [`await sleep(2000); ${MEND}`],
    'a live worker': [`new Worker('/worker.js').onmessage = () => { ${MEND} }`],
    'an open feed': [`new EventSource('/feed').onmessage = () => { ${MEND} }`],
    'a request': [`await fetch('/api/slow'); ${MEND}`],
    'an interval from the page load': [
      'window.at = Date.now()',
      `<script>setInterval(() => { if (Date.now() - window.at > 1200) ${MEND} }, 1000)</script>`,
    ],
    'a timeout signal': [`AbortSignal.timeout(2000).onabort = () => { ${MEND} }`],
    'a timer in a hidden frame': [
      `onmessage = () => { ${MEND} }; frames[0].postMessage(0, '*')`,
      '<iframe hidden src="/frame"></iframe>',
    ],
    'an animation': [`${MEND}; out.animate({ visibility: ['hidden', 'hidden'] }, 2000)`],
    'code given to a timer as text': [`window.mend = () => { ${MEND} }; setTimeout('mend()', 2000)`],
  }
  test.each(Object.entries(MENDED).slice(0, process.env.FULL ? undefined : 3))(
    '%s',
    async (_name, [code, html]) => {
      const [checked, clicked] = await Promise.all([
        act(app(code, html), [GO], { expect: DONE }),
        act(app(code, html), [GO, NEXT], {}),
      ])
      expect([checked.verdict, clicked.error]).toEqual(['pass', undefined])
    },
  )
})
