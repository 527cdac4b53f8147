import { setMaxListeners } from 'node:events'
import { readFileSync } from 'node:fs'
import { EVENT_LIMITS, LIMITS } from '@reticle/core'
import { DaemonClient } from '@reticle/daemon/client'
import { until, type Json } from '@reticle/testing'
import { expect, onTestFinished, test } from 'vitest'
import { draft, RawTab } from '../../panel/raw-tab.js'
import type { SharedDaemon } from '../shared-daemon.js'
import { dialControl } from './malformed-input.js'
import { leaseOn } from './pages.js'

const RELOAD = { action: 'reload' }
const CHECK = { kind: 'route', path: '/' }
const oneOver = <Item>(limit: number, item: Item) => Array<Item>(limit + 1).fill(item)
const refusal = (limit: number) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(` ${limit}`) })

export function limits(daemon: SharedDaemon) {
  test('the table in docs/security.md holds every limit, with its value', () => {
    const page = readFileSync(new URL('../../../docs/security.md', import.meta.url), 'utf8')
    const rows = [...page.matchAll(/^\| `([\w.]+)` +\| +([\d,]+) +\|/gm)]
    const { lanes, ...sizes } = EVENT_LIMITS
    const ofEvents = Object.entries({ ...lanes, ...sizes }).map(([name, value]) => [`events.${name}`, value])
    expect(
      Object.fromEntries(rows.map(([, name, value]) => [name, Number(value!.replaceAll(',', ''))])),
    ).toEqual({
      ...LIMITS,
      ...Object.fromEntries(ofEvents),
    })
  })

  const run = (input: object) => ({ action: 'run', ...input })
  const nested = JSON.parse('['.repeat(LIMITS.nesting) + ']'.repeat(LIMITS.nesting))
  test.each([
    ['steps', 'reticle_act', { sessionId: 'x', steps: oneOver(LIMITS.steps, RELOAD) }],
    ['checks', 'reticle_assert', { sessionId: 'x', checks: oneOver(LIMITS.checks, CHECK) }],
    // Entries that are not valid, so the refusal shows that they were counted first.
    ['checks', 'reticle_assert', { sessionId: 'x', checks: Array(1e6).fill({}) }],
    ['checks', 'reticle_assert', { sessionId: 'x', checks: JSON.stringify(Array(30_000).fill({})) }],
    ['callValues', 'reticle_flow', run({ flows: Array(200).fill({ steps: Array(1000).fill({}) }) })],
    ['nesting', 'reticle_assert', { sessionId: 'x', checks: [{ kind: 'signal', name: 'a', data: nested }] }],
    ['flowSteps', 'reticle_flow', run({ flows: [{ steps: oneOver(LIMITS.flowSteps, RELOAD) }] })],
    [
      'flowsPerRun',
      'reticle_flow',
      run({ flows: oneOver(1, { steps: [RELOAD] }), repeat: LIMITS.flowsPerRun }),
    ],
    ['controlMessageBytes', 'reticle_look', { sessionId: 'é'.repeat(LIMITS.controlMessageBytes / 2) }],
  ])('a call over %s is refused', async (name, tool, input) => {
    expect((await daemon.call(tool, input)).error).toMatchObject(refusal(LIMITS[name]))
  })

  test('the daemon itself counts a message in bytes', async () => {
    const { socket, closed } = await dialControl(daemon)
    socket.send('é'.repeat(LIMITS.controlMessageBytes / 2 + 1))
    expect((await closed).reason).toContain('controlMessageBytes')
  })

  test.each([
    // One more is allowed, for the step that opens the page.
    ['flagSteps', 'steps', oneOver(LIMITS.flagSteps + 1, { action: 'click', target: { text: 'Go' } })],
    ['flagErrors', 'errors', oneOver(LIMITS.flagErrors, { text: 'Oops' })],
    ['flagTextChars', 'url', `http://localhost/${'x'.repeat(LIMITS.flagTextChars)}`],
    ['screenshotChars', 'screenshot', 'A'.repeat(LIMITS.screenshotChars + 4)],
  ])('a flag over %s is refused', async (name, field, value) => {
    const tab = await RawTab.open(daemon.port, { projectId: 'limits' })
    const { error } = await tab.ask({ type: 'flag', flag: draft({ [field]: value }) })
    expect(error.code).toBe('LIMIT_EXCEEDED')
    expect(error.message).toMatch(new RegExp(`flag.${field}.*${LIMITS[name] + Number(name === 'flagSteps')}`))
    await tab.close()
  })

  test('a wait over flowTimeoutMs is refused, for a run and for a flow', async () => {
    const errorOf = async (input: object) => (await daemon.call('reticle_flow', run(input))).error
    const timeoutMs = LIMITS.flowTimeoutMs + 1
    for (const input of [{ timeoutMs }, { flows: [{ timeoutMs, steps: [RELOAD] }] }]) {
      expect(await errorOf(input)).toMatchObject({
        code: 'INVALID_ARGUMENT',
        message: expect.stringContaining(`timeoutMs must be at most ${LIMITS.flowTimeoutMs}`),
      })
    }
    expect((await errorOf({ timeoutMs: LIMITS.flowTimeoutMs, names: ['none'] })).code).toBe('FLOW_NOT_FOUND')
  })

  test('a lease whose steps pass flowChars works on, but is no longer saved', async () => {
    const { act, sessionId } = await leaseOn(daemon, '<h1>Long</h1>')
    const half = LIMITS.flowChars / 2
    const step = { action: 'evaluate', value: `'${'x'.repeat(half)}'.length` }
    const save = () => daemon.call('reticle_flow', { action: 'save', sessionId, name: 'long' })
    await act(step)
    expect(await save()).toMatchObject({ saved: true, steps: 1 })
    expect((await act(step)).value).toBe(half)
    expect((await save()).error).toMatchObject(refusal(LIMITS.flowChars))
  })

  test.runIf(process.env.FULL)('popups past the limit are closed', async () => {
    const { sessionId } = await leaseOn(daemon, '<script>const popups = []</script>')
    const evaluate = async (value: string) =>
      (await daemon.call('reticle_act', { sessionId, action: 'evaluate', value, timeoutMs: 30_000 })).value
    for (let count = 0; count < LIMITS.popups + 2; count++) await evaluate('popups.push(open())')
    await expect.poll(() => evaluate('popups.filter((popup) => !popup.closed).length')).toBe(LIMITS.popups)
    const { sessions } = await daemon.call('reticle_sessions', {})
    expect(JSON.stringify(sessions).match(new RegExp(`${sessionId}-popup`, 'g'))).toHaveLength(LIMITS.popups)
  })

  test.runIf(process.env.FULL)(
    'a tab that outruns waitingEvents before it connects loses the oldest, and no check passes on that',
    async () => {
      const { url } = await daemon.rig.serve({
        '/': `<script src="/reticle.js" data-port="${daemon.port}"></script><script>
        console.error('Pushed out')
        for (let n = 1; n <= ${LIMITS.waitingEvents}; n++) reticle.signal('tick', { n })
      </script>`,
      })
      const page = await daemon.rig.personTab()
      onTestFinished(() => page.context().close())
      await page.goto(url)
      const { sessionId } = await until(async () =>
        (await daemon.call('reticle_sessions', {})).sessions.find(
          (session: Json) => session.url === `${url}/`,
        ),
      )
      const judge = (check: object, timeoutMs: number) =>
        daemon.call('reticle_assert', { sessionId, checks: [check], since: 0, timeoutMs })
      const latest = { kind: 'signal', name: 'tick', data: { n: LIMITS.waitingEvents } }
      expect((await judge(latest, 30_000)).verdict).toBe('pass')
      expect(await judge({ kind: 'console', level: 'error', absent: true }, 0)).toMatchObject({
        verdict: 'unknown',
        failures: [{ observed: expect.stringContaining('dropped') }],
      })
    },
  )

  test('mocks, runs and the queue are refused at their limits, and the lease in the slot works on', async () => {
    const { act, url } = await leaseOn(daemon, '<h1>Busy</h1>')
    const mocks = oneOver(LIMITS.mocks, 0).map((_, index) => ({ action: 'mock', mock: { url: `/${index}` } }))
    expect((await act(...mocks)).error).toMatchObject(refusal(LIMITS.mocks))

    const other = new DaemonClient({ kind: 'mcp', folders: () => [daemon.project], daemon })
    const tickets: string[] = []
    onTestFinished(async () => {
      // A ticket outlasts its connection, and gives up its place only when a call on it is cancelled.
      const cancellation = new AbortController()
      const { signal } = cancellation
      setMaxListeners(0, signal)
      const calls = tickets.map((ticket) =>
        other.call('reticle_lease', { action: 'acquire', url, ticket }, { signal }),
      )
      await other.call('reticle_sessions', {})
      cancellation.abort()
      await Promise.all(calls)
      other.close()
      await expect.poll(async () => (await daemon.call('reticle_sessions', {})).pool.queued).toBe(0)
    })
    const errorsOf = async (limit: number, tool: string, input: object) => {
      const replies = await Promise.all(oneOver(limit, input).map((one) => other.call(tool, one)))
      tickets.push(...replies.flatMap(({ json }) => json.ticket ?? []))
      return replies.flatMap(({ json }) => json.error ?? [])
    }
    const flows = [{ url, steps: [RELOAD] }]
    expect(await errorsOf(LIMITS.runs, 'reticle_flow', run({ flows, waitMs: 1 }))).toMatchObject([
      { code: 'LIMIT_EXCEEDED', message: expect.stringContaining(`${LIMITS.runs} flow runs`) },
    ])
    const [first] = await errorsOf(LIMITS.queue, 'reticle_lease', { action: 'acquire', url, waitMs: 1 })
    expect(first).toMatchObject(refusal(LIMITS.queue))
    expect((await daemon.call('reticle_sessions', {})).pool.queued).toBe(LIMITS.queue)
    expect((await act({ action: 'evaluate', value: '1 + 1' })).value).toBe(2)

    // Once their agent is gone, its tickets keep nobody out of the queue. Its runs end with it.
    other.close()
    const next = new DaemonClient({ kind: 'mcp', folders: () => [daemon.project], daemon })
    const acquire = { action: 'acquire', url, waitMs: 1 }
    await expect
      .poll(async () => (await daemon.call('reticle_sessions', {})).pool.queued)
      .toBe(tickets.length)
    const more = Array.from({ length: LIMITS.queue - tickets.length + 3 }, () =>
      next.call('reticle_lease', acquire),
    )
    const replies = (await Promise.all(more)).map(({ json }) => json)
    next.close()
    tickets.push(...replies.flatMap(({ ticket }) => ticket ?? []))
    expect(replies.filter(({ error }) => error)).toEqual([])
    expect((await daemon.call('reticle_sessions', {})).pool.queued).toBe(LIMITS.queue)
  })
}
