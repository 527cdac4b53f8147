import type { Page } from 'playwright-core'
import type { BlankTab } from '../../browser/blank-tab.js'
import { Deadline } from '../../deadline.js'
import { connectAhead } from './evaluate.js'
import { holdEngineReady, LeasedFrame } from './leased-frame.js'

const REHEARSAL_MS = 10_000
const STAGE = `<h1>Title</h1>
  <form style="font-family: system-ui, sans-serif"><label>Field <input type="email" required></label><button>Button</button></form>
  <table><tr><th>Head<tr><td>Cell</table>`

/** V8 compiles a function when it first runs, and the process keeps the code for the next document. Fonts likewise. */
async function rehearse(page: Page): Promise<void> {
  const frame = LeasedFrame.of(page.mainFrame())
  const deadline = new Deadline(REHEARSAL_MS)
  const now = { waitMs: 0, patient: true }
  const reading = { waitMs: 0, waitFor: 'timers' } as const
  await page.evaluate(`void (document.body.innerHTML = ${JSON.stringify(STAGE)})`)
  await frame.call('read', { ...reading, probes: [], text: 'remember' }, deadline)
  await frame.call(
    'aim',
    { ...now, target: { label: 'Field' }, intent: { kind: 'fill', value: 'a' } },
    deadline,
  )
  const button = { role: 'button', name: 'Button' }
  await frame.call('aim', { ...now, target: button, intent: { kind: 'click' }, guard: true }, deadline)
  await page.evaluate(`document.execCommand('insertText', false, 'a'), document.body.append('More')`)
  const probes = [
    { kind: 'element', target: { role: 'cell', name: 'Cell' }, state: 'visible', thorough: false } as const,
    { kind: 'text', contains: 'More', thorough: false } as const,
  ]
  await frame.call('read', { ...reading, probes, text: 'compare' }, deadline)
  // A caret that blinks would keep the idle tab drawing.
  await page.evaluate('document.body.replaceChildren()')
}

/**
 * Does ahead of time what a new process is slow at. No app code runs, no server is asked, and no trusted input is sent,
 * so the tab is left as it was found: on about:blank, with no history and the pointer nowhere.
 */
export async function warmUp({ context, page }: BlankTab, isTaken: () => boolean): Promise<void> {
  // An acquire that is already waiting for the tab would lose more than it gains.
  if (isTaken()) return
  connectAhead(page)
  await holdEngineReady(context)
  await page.goto('about:blank')
  if (!isTaken()) await rehearse(page)
}
