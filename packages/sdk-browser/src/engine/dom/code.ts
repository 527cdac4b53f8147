// Compiling an agent's JavaScript, and copying what it gives.
import { plainJson } from '../../page/plain-json.js'
import { describeElement } from './describe.js'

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
export function compile(code: string): Code {
  const expression = `return (async () => (${code.replace(/;\s*$/, '')}\n))()`
  // A bare `await` does not compile in the unused function, which sends such code on to the last form.
  const statements = /\breturn\b/.test(code)
    ? []
    : [`() => {${code}\n}; return eval(${JSON.stringify(code)})`]
  return compileFirst([expression, ...statements, `return (async () => {${code}\n})()`])
}

export function toJson(value: unknown): unknown {
  const isList = Array.isArray(value) || value instanceof NodeList || value instanceof HTMLCollection
  const name = (item: unknown): unknown => (item instanceof Element ? describeElement(item) : item)
  return plainJson(isList ? Array.from(value as ArrayLike<unknown>, name) : name(value))
}

/** A function that the code gives is called too. */
export async function run(code: Code, element?: Element): Promise<unknown> {
  const result = await code(element)
  return typeof result === 'function' ? (result as Code)(element) : result
}

export function showThrown(error: unknown): string {
  return error instanceof Error ? String(error) : JSON.stringify(plainJson(error))
}
