// A regular expression can backtrack for years, so it runs in neither the page nor the daemon's own thread.
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { compilePattern, LIMITS, messageOf, ReticleError } from '@reticle/core'

/** The time limit is kept inside the thread, where it counts neither the thread's start nor a busy daemon. */
const THREAD = `
  const { parentPort } = require('node:worker_threads')
  const { Script, createContext } = require('node:vm')
  const script = new Script('job.texts.map((forms) => forms.findIndex((text) => job.pattern.test(text)))')
  const context = createContext()
  parentPort.on('message', (job) => {
    context.job = job
    try {
      parentPort.postMessage(script.runInContext(context, { timeout: ${LIMITS.patternMs} }))
    } catch {
      parentPort.postMessage(null)
    }
    context.job = undefined
  })`
const IDLE_MS = 10_000

export const TOO_SLOW = `the regular expression ran for over ${LIMITS.patternMs / 1000} s; simplify it, and avoid nested repeats such as (a+)+`

/** A thread that is busy is never shared, so one agent's pattern holds up no other's. */
let spare: { thread: Worker; expiry: NodeJS.Timeout } | undefined

function takeThread(): Worker {
  const { thread = new Worker(THREAD, { eval: true, execArgv: [] }), expiry } = spare ?? {}
  clearTimeout(expiry)
  spare = undefined
  return thread
}

function keepThread(thread: Worker): void {
  if (spare) return void thread.terminate()
  thread.unref()
  spare = { thread, expiry: setTimeout(() => void takeThread().terminate(), IDLE_MS).unref() }
}

/** With `exact`, it must match a whole text. */
export function patternOf(matches: string, exact = false): RegExp {
  try {
    const pattern = compilePattern(matches)
    return exact ? new RegExp(`^(?:${pattern.source})$`, pattern.flags) : pattern
  } catch (error) {
    throw new ReticleError('INVALID_ARGUMENT', `"matches" cannot be used: ${messageOf(error)}`)
  }
}

/** For each list of texts, the first that matches. Null if the pattern ran out of time. */
export async function firstMatches(
  pattern: RegExp,
  texts: string[][],
): Promise<(string | undefined)[] | null> {
  if (!texts.length) return []
  const thread = takeThread()
  thread.postMessage({ pattern, texts })
  const [found] = (await once(thread, 'message')) as [number[] | null]
  keepThread(thread)
  return found && found.map((index, at) => texts[at]?.[index])
}
