import type { DrivingEngine, Evaluation } from '@reticle/core'
import { plainJson } from '../../page/plain-json.js'
import { describeElement } from '../dom/describe.js'
import { delay } from '../dom/waits.js'
import { elementOf } from '../targets/refs.js'

type Code = (element?: Element) => unknown

function compileFirst(bodies: string[]): Code {
  let failure: unknown
  for (const body of bodies) {
    try {
      return new Function('element', body) as Code
    } catch (error) {
      failure = error
    }
  }
  throw failure
}

/** An expression or a function; else statements, whose result is their last value or what they return. */
function compile(code: string): Code {
  const expression = `return (async () => (${code.replace(/;\s*$/, '')}\n))()`
  // A bare `await` does not compile in the unused function, which sends such code on to the last form.
  const statements = /\breturn\b/.test(code)
    ? []
    : [`() => {${code}\n}; return eval(${JSON.stringify(code)})`]
  return compileFirst([expression, ...statements, `return (async () => {${code}\n})()`])
}

function toJson(value: unknown): unknown {
  const isList = Array.isArray(value) || value instanceof NodeList || value instanceof HTMLCollection
  const name = (item: unknown): unknown => (item instanceof Element ? describeElement(item) : item)
  return plainJson(isList ? Array.from(value as ArrayLike<unknown>, name) : name(value))
}

/** Compiles before its first `await`: only then does the driver's call lift the page's ban on eval. */
export const evaluate: DrivingEngine['evaluate'] = ({ code, node, waitMs }) => {
  const element = node === undefined ? undefined : elementOf(node)
  const run = async (): Promise<Evaluation> => {
    try {
      const result = await compile(code)(element)
      const value: unknown = typeof result === 'function' ? await (result as Code)(element) : result
      return value === undefined ? {} : { value: toJson(value) }
    } catch (error) {
      return { thrown: error instanceof Error ? String(error) : JSON.stringify(plainJson(error)) }
    }
  }
  return Promise.race([run(), delay(waitMs).then((): Evaluation => ({ timedOut: true }))])
}
