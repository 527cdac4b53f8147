import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isReticleError, LIMITS, parseToolInput, TOOLS } from '../src/index.js'

const act = (step) => parseToolInput('reticle_act', { sessionId: 's', steps: [step] }).steps[0]
const check = (given) => parseToolInput('reticle_assert', { sessionId: 's', checks: [given] }).checks[0]
const target = { css: 'a' }

function refusal(tool, input) {
  try {
    parseToolInput(tool, input)
  } catch (error) {
    return error
  }
  throw new Error('The input was accepted')
}

describe('what real clients send', () => {
  test('blanks count as left out, also those of other actions', () => {
    const step = {
      action: 'click',
      target: { css: 'a', role: '', within: null },
      value: '',
      modifiers: [],
      to: null,
    }
    expect(act(step)).toEqual({ action: 'click', target })
  })

  test('blanks are values where they can mean something', () => {
    expect(act({ action: 'fill', target, value: '' }).value).toBe('')
    expect(act({ action: 'select', target, value: '' }).value).toBe('')
    expect(check({ kind: 'element', target, value: '' }).value).toBe('')
    for (const equals of [null, '', []])
      expect(check({ kind: 'state', store: 'cart', equals }).equals).toEqual(equals)
  })

  test('JSON sent as text is decoded, but never in value or equals', () => {
    const steps = JSON.stringify([{ action: 'fill', target: JSON.stringify(target), value: '{"a":1}' }])
    expect(parseToolInput('reticle_act', { sessionId: 's', steps, timeoutMs: '250' })).toEqual({
      sessionId: 's',
      steps: [{ action: 'fill', target, value: '{"a":1}' }],
      timeoutMs: 250,
    })
    expect(check({ kind: 'state', store: 'cart', equals: '[1]' }).equals).toBe('[1]')
    expect(check({ kind: 'net', request: '{"a":null}' }).request).toEqual({ a: null })
  })

  test("one step's fields stand in for steps, and expect stays the call's", () => {
    const checks = [{ kind: 'text', contains: 'Hi' }]
    expect(
      parseToolInput('reticle_act', { sessionId: 's', action: 'click', target, expect: checks }),
    ).toEqual({
      sessionId: 's',
      steps: [{ action: 'click', target }],
      expect: checks,
    })
  })
})

describe('a refusal names the field and the cause', () => {
  test.each([
    [{ steps: [] }, 'steps is missing'],
    [{ steps: [{ action: 'tap', target }] }, 'steps[0].action must be one of click,'],
    [{ steps: [{ action: 'click', selector: 'a' }] }, 'steps[0]: unknown field "selector"'],
    [{ steps: [{ action: 'click', target: { css: 'a', text: 'b' } }] }, 'it has text and css'],
    [{ steps: [{ action: 'click', target: { name: 'Save' } }] }, '"name" needs "role"'],
    [
      { steps: [{ action: 'click', target: { css: 'a', within: { css: 'b', within: target } } }] },
      'unknown field "within"',
    ],
    [{ steps: [{ action: 'reload' }], timeoutMs: 'soon' }, 'timeoutMs must be of type'],
    [{ steps: [{ action: 'reload' }], action: 'back' }, 'both "steps" and "action"'],
  ])('%j', (input, message) => {
    expect(refusal('reticle_act', { sessionId: 's', ...input })).toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: expect.stringContaining(message),
    })
  })

  test('too many steps, and too deep a value', () => {
    const steps = Array(LIMITS.steps + 1).fill({ action: 'reload' })
    expect(refusal('reticle_act', { sessionId: 's', steps }).code).toBe('LIMIT_EXCEEDED')
    const request = '['.repeat(100) + ']'.repeat(100)
    expect(refusal('reticle_assert', { sessionId: 's', checks: [{ kind: 'net', request }] }).code).toBe(
      'LIMIT_EXCEEDED',
    )
  })
})

const keysOf = (...examples) =>
  fc.constantFrom(...examples.flatMap(Object.keys), 'action', 'kind', 'target', '__proto__', 'constructor')
const anyKey = keysOf(...Object.values(TOOLS).map(({ example }) => example))
// Drawn once for all tools, since making them takes far longer than parsing them.
const VALUES = fc.sample(
  fc.oneof(fc.jsonValue(), fc.json(), fc.array(fc.dictionary(anyKey, fc.jsonValue()))),
  {
    seed: 3,
    numRuns: 300,
  },
)

test.each(Object.keys(TOOLS))(
  '%s accepts its own example, and answers any damage to it with a coded error',
  (tool) => {
    const { example } = TOOLS[tool]
    expect(parseToolInput(tool, example)).toMatchObject(example)
    const damaged = fc.dictionary(keysOf(example), fc.constantFrom(...VALUES))
    const property = fc.property(damaged, (damage) => {
      try {
        return typeof parseToolInput(tool, { ...example, ...damage }) === 'object'
      } catch (error) {
        return isReticleError(error)
      }
    })
    fc.assert(property, { seed: 3, numRuns: 200 })
  },
)
