import fc from 'fast-check'
import { expect, test } from 'vitest'
import { KEPT_OF_A_STRING, readMessages } from '../src/browser/pipe-messages.js'

function read(messages: unknown[], chunkBytes: number, longest: number) {
  const results = []
  const push = readMessages(
    () => longest,
    ({ json, isShortened }) => results.push({ value: JSON.parse(json.toString()), isShortened }),
  )
  const all = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\0`).join(''))
  for (let at = 0; at < all.length; at += chunkBytes) push(all.subarray(at, at + chunkBytes))
  return results
}

test('however the pipe is cut, a long string keeps its start and all else stays whole', () => {
  const unit = fc.string({
    unit: fc.constantFrom('"', '\\', '\0', 'u', '0', '\n'),
    minLength: 1,
    maxLength: 6,
  })
  const property = fc.property(
    unit,
    fc.jsonValue(),
    fc.integer({ min: 50, max: 70_000 }),
    (unit, json, size) => {
      const small = { json: JSON.parse(JSON.stringify(json)) }
      const long = { before: unit, text: unit.repeat(KEPT_OF_A_STRING + 1), ...small, sessionId: 'S' }
      const [first, second, third] = read([small, long, small], size, KEPT_OF_A_STRING)
      expect([first, third]).toEqual(Array(2).fill({ value: small, isShortened: false }))
      expect(second).toEqual({ value: { ...long, text: expect.stringMatching(/…$/) }, isShortened: true })
      expect(long.text.startsWith(second.value.text.slice(0, -1))).toBe(true)
      expect(read([long], size, Infinity)).toEqual([{ value: long, isShortened: false }])
    },
  )
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a message of many long strings is bounded too', () => {
  const [{ value }] = read([{ args: Array(200).fill('x'.repeat(60_000)), sessionId: 'S' }], 65_536, 0)
  expect(JSON.stringify(value).length).toBeLessThan(1_200_000)
  expect(value.sessionId).toBe('S')
})
