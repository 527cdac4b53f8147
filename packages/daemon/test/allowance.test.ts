import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Allowance } from '../src/browser/allowance.js'

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'setTimeout'] }))
afterEach(() => void vi.useRealTimers())

/** A thread that has sent a backlog, of which the daemon has read 4 s by now. */
async function flooding() {
  const allowance = new Allowance()
  const asked = new Map<string, (result?: unknown) => void>()
  const thread = { ask: (method: string) => new Promise((answer) => asked.set(method, answer)) }
  const seen = { passed: 0, leftOut: 0, stopped: 0 }
  allowance.on('leftOut', (_lane, count) => (seen.leftOut += count)).on('stopped', () => seen.stopped++)
  for (let second = 0; second <= 4; second++) {
    for (let line = 0; line < 5000; line++) seen.passed += Number(allowance.spend(thread, 1, 'logs'))
    await vi.advanceTimersByTimeAsync(1000)
  }
  const answer = (method: string) => (asked.get(method)!(), vi.advanceTimersByTimeAsync(0))
  return { seen, asked, answer }
}

test('each message is passed or counted, and the time that a backlog takes to read pays for none of it', async () => {
  const { seen } = await flooding()
  expect(seen).toMatchObject({ passed: 3100, leftOut: 25_000 - 3100 })
})

test.each([
  ['had ended before its backlog was read is left alone', ['Runtime.evaluate', 'Performance.getMetrics'], 0],
  ['still runs is stopped', ['Performance.getMetrics'], 1],
])('a script that %s', async (_name, answers, stopped) => {
  const { seen, asked, answer } = await flooding()
  for (const method of answers) await answer(method)
  expect([seen.stopped, Number(asked.has('Runtime.terminateExecution'))]).toEqual([stopped, stopped])
})
