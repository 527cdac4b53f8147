import { SecretMasker, type Step } from '@reticle/core'
import { expect, test } from 'vitest'
import { clip, describeStep } from '../src/fleet/step-lines.js'
import { FleetKeys } from '../src/server/fleet-keys.js'

test('a code is good once, for five minutes, and is no key', () => {
  let now = 0
  const passes = new FleetKeys(() => now)
  const [first, second] = [passes.issueCode(), passes.issueCode()]
  expect(passes.isKey(first)).toBe(false)
  expect(passes.spendCode(passes.issueKey())).toBe(false)
  now = 299_999
  expect([passes.spendCode(first), passes.spendCode(first)]).toEqual([true, false])
  now = 300_000
  expect(passes.spendCode(second)).toBe(false)
})

test('only the newest keys are kept', () => {
  const passes = new FleetKeys()
  const keys = Array.from({ length: 100 }, () => passes.issueKey())
  expect(keys.filter((key) => passes.isKey(key))).toEqual(keys.slice(-64))
})

test.each<[Step, boolean, string]>([
  [{ action: 'fill', target: { label: 'City' }, value: 'Oslo' }, true, 'fill label "City" ← "Oslo"'],
  [{ action: 'fill', target: { label: 'City' }, value: 'Oslo' }, false, 'fill label "City"'],
  [
    { action: 'fill', target: { label: 'Password again' }, value: 'other' },
    true,
    'fill label "Password again" ← ***',
  ],
  [{ action: 'fill', target: { ref: 'e4' }, value: 'learned-secret' }, true, 'fill ref "e4" ← "***"'],
  [{ action: 'type', value: 'abc' }, true, 'type ← ***'],
  [{ action: 'navigate', value: '/reset?token=abcdef' }, true, 'navigate /reset?token=***'],
  [{ action: 'evaluate', value: 'signIn("hunter2")' }, true, 'evaluate'],
])('%j, performed: %s, reads %s', (step, wasPerformed, line) => {
  const secrets = new SecretMasker()
  secrets.learn('learned-secret')
  expect(secrets.text(describeStep(step, wasPerformed))).toBe(line)
})

test('clipping never splits a character', () => {
  expect([clip('😀😀😀', 3), clip('😀😀😀', 4), clip('😀😀😀', 6)]).toEqual(['😀…', '😀😀…', '😀😀😀'])
})
