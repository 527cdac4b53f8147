import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { ReticleError } from '../errors.js'
import { DEFAULT_PORT } from '../page/names.js'
import { parseUrl } from '../url-rules.js'
import type { ClientSettings } from '../wire/control.js'
import { readProjectConfig } from './config.js'

export const DEFAULT_LEASE_TTL_MS = 300_000
const VAR_PREFIX = 'RETICLE_VAR_'

export function defaultMaxContexts(): number {
  return Math.max(1, Math.min(8, availableParallelism() - 1))
}

function badValue(name: string, value: string, wanted: string): ReticleError {
  const message = `${name} is ${JSON.stringify(value)}, but must be ${wanted}.`
  return new ReticleError(
    'INVALID_CONFIG',
    message,
    `Correct or unset ${name}, then start this program again.`,
  )
}

function wholeNumber(env: NodeJS.ProcessEnv, name: string, min: number, max: number): number | undefined {
  const value = env[name]?.trim()
  if (!value) return undefined
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value)
  throw badValue(name, value, `a whole number from ${min} to ${max}`)
}

function endpoints(env: NodeJS.ProcessEnv): string[] | undefined {
  const listed = (env.RETICLE_BROWSER_ENDPOINTS ?? '').split(',').flatMap((entry) => entry.trim() || [])
  const bad = listed.find((entry) => !/^wss?:$/.test(parseUrl(entry)?.protocol ?? ''))
  if (bad) throw badValue('RETICLE_BROWSER_ENDPOINTS', bad, 'ws:// or wss:// URLs separated by commas')
  return listed.length ? [...new Set(listed)] : undefined
}

function historyMode(env: NodeJS.ProcessEnv): ClientSettings['history'] {
  const value = env.RETICLE_HISTORY?.trim()
  if (!value) return undefined
  if (value === 'on' || value === 'text' || value === 'off') return value
  throw badValue('RETICLE_HISTORY', value, 'on, text or off')
}

/** Only what the environment sets; an unset value is left out, so that it overrides nobody else's. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): ClientSettings {
  const browserPath = env.RETICLE_BROWSER_PATH?.trim()
  return {
    maxContexts: wholeNumber(env, 'RETICLE_MAX_CONTEXTS', 1, 1000),
    leaseTtlMs: wholeNumber(env, 'RETICLE_LEASE_TTL_MS', 1, 2 ** 31 - 1),
    browserPath: browserPath ? resolve(browserPath) : undefined,
    browserEndpoints: endpoints(env),
    history: historyMode(env),
  }
}

/** Where a new daemon would listen. 0 lets the system choose. */
export function readPreferredPort(folder: string, env: NodeJS.ProcessEnv = process.env): number {
  return wholeNumber(env, 'RETICLE_PORT', 0, 65535) ?? readProjectConfig(folder).port ?? DEFAULT_PORT
}

export function readVars(env: NodeJS.ProcessEnv = process.env): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      name.startsWith(VAR_PREFIX) && value !== undefined ? [[name.slice(VAR_PREFIX.length), value]] : [],
    ),
  )
}
