import type { Findings, ReadingEngine, StateProbe, StorageProbe, ValueReading } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { plainJson } from '../../page/plain-json.js'
import { compile, run, showThrown, toJson } from '../dom/code.js'
import { InvalidInput, NeedsLease } from '../dom/refusals.js'
import { delay } from '../dom/waits.js'

const KEYS_LISTED = 200

function childOf(value: unknown, key: string): unknown {
  if (value instanceof Map && key !== 'size') return value.has(key) ? value.get(key) : value.get(Number(key))
  return value === null || value === undefined ? undefined : (value as Record<string, unknown>)[key]
}

function keysOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return (value instanceof Map ? [...value.keys()].map(String) : Object.keys(value)).slice(0, KEYS_LISTED)
}

/** JSON would turn NaN into null, which a check may well expect. */
function keepNonFinite(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? `[${value}]` : value
}

export function probeState({ store, path = '' }: StateProbe): Findings['state'] {
  const stores = [...pageBridge().stores.keys()]
  const getState = store === undefined ? undefined : pageBridge().stores.get(store)
  if (!getState) return { stores }
  try {
    let value = getState()
    for (const key of path.split(/[.[\]]/).filter(Boolean)) {
      const child = childOf(value, key)
      if (child === undefined) return { stores, keys: keysOf(value) }
      value = child
    }
    return { stores, json: JSON.stringify(plainJson(value), keepNonFinite) }
  } catch (error) {
    return { stores, error: String(error) }
  }
}

function compileCheck(code: string): ReturnType<typeof compile> {
  try {
    return compile(code)
  } catch (error) {
    if ((error as Error).name === 'SyntaxError')
      throw new InvalidInput(`The "value" of a js check is not JavaScript: ${String(error)}`)
    throw new NeedsLease("This page's content security policy forbids running a js check.")
  }
}

/** Compiles before its first `await`: only then does the driver's call lift the page's ban on eval. */
export const readValue: ReadingEngine['readValue'] = ({ code, waitMs }) => {
  const reading = run(compileCheck(code)).then(
    (value): ValueReading => ({
      isTruthy: Boolean(value),
      json: JSON.stringify(toJson(value), keepNonFinite),
    }),
    (error: unknown): ValueReading => ({ thrown: showThrown(error) }),
  )
  return Promise.race([reading, delay(waitMs).then((): ValueReading => ({ timedOut: true }))])
}

export function probeStorage({ area, key }: StorageProbe): Findings['storage'] {
  try {
    const storage = area === 'local' ? localStorage : sessionStorage
    const length = Math.min(storage.length, KEYS_LISTED)
    const keys = Array.from({ length }, (_, index) => storage.key(index) ?? '')
      .filter((name) => !name.startsWith('__reticle'))
      .sort()
    const entries = (key === undefined ? keys : [key]).flatMap((name): [string, string][] => {
      const value = storage.getItem(name)
      return value === null ? [] : [[name, value]]
    })
    return { keys, entries }
  } catch (error) {
    return { keys: [], entries: [], error: String(error) }
  }
}
