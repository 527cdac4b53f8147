import type { DrivingEngine, Evaluation } from '@reticle/core'
import { compile, run, showThrown, toJson } from '../dom/code.js'
import { delay } from '../dom/waits.js'
import { elementOf } from '../targets/refs.js'

/** Compiles before its first `await`: only then does the driver's call lift the page's ban on eval. */
export const evaluate: DrivingEngine['evaluate'] = ({ code, node, waitMs }) => {
  const element = node === undefined ? undefined : elementOf(node)
  const attempt = async (): Promise<Evaluation> => {
    try {
      const value = await run(compile(code), element)
      return value === undefined ? {} : { value: toJson(value) }
    } catch (error) {
      return { thrown: showThrown(error) }
    }
  }
  return Promise.race([attempt(), delay(waitMs).then((): Evaluation => ({ timedOut: true }))])
}
