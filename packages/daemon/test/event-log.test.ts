import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EventLog } from '../src/session/event-log.js'

const error = (text: string) => ({ type: 'console', level: 'error', text }) as const
const call = {
  type: 'request',
  method: 'POST',
  url: 'http://app/',
  resource: 'api',
  state: 'pending',
} as const

test('after any cursor, each event is either counted once or admitted to be dropped', () => {
  const bursts = fc.array(fc.record({ length: fc.nat(400), variety: fc.constantFrom(1, 3, 1000) }), {
    maxLength: 6,
  })
  fc.assert(
    fc.property(bursts, (plan) => {
      const log = new EventLog()
      let total = 0
      const marks = plan.map(({ length, variety }) => {
        const mark = { cursor: log.cursor, before: total }
        for (let n = 0; n < length; n++) log.add(error(`${total++ % variety}`))
        return mark
      })
      for (const { cursor, before } of marks) {
        const kept = log.since(cursor, 'console')
        const counted = kept.reduce((sum, { times }) => sum + times, 0)
        expect(kept.length).toBeLessThanOrEqual(500)
        expect(counted === total - before).toBe(log.droppedSince(cursor, ['errors']) === 0)
      }
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('bodies share a budget, and the oldest become unread rather than empty', () => {
  const log = new EventLog()
  const entries = Array.from({ length: 20 }, () => log.add(call))
  for (const entry of entries) log.update(entry, { responseBody: 'x'.repeat(1024 * 1024) })
  expect(entries.map(({ responseBody }) => responseBody !== undefined)).toEqual([
    ...Array(12).fill(false),
    ...Array(8).fill(true),
  ])
})

test('no field of an event lets a page fill the memory', () => {
  const log = new EventLog()
  const huge = 'x'.repeat(1024 * 1024)
  for (let sent = 0; sent < 30; sent++) {
    log.update(log.add({ ...call, method: huge, headers: { huge } }), { failure: huge, url: huge })
    log.add({ type: 'download', name: huge })
  }
  const kept = [...log.since(0, 'request'), ...log.since(0, 'download')]
  expect(kept).toHaveLength(60)
  expect(JSON.stringify(kept).length).toBeLessThan(10 * huge.length)
})
