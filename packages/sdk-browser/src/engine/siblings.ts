import type { EngineInput, EngineOutput } from '@reticle/core'
import { ENGINE_GLOBAL } from '@reticle/core/page'

/** A frame's engine, which knows the frame's key once the daemon has asked it something. */
type Engine = ((method: string, input: string) => Promise<string>) & { key?: string }

function engineAt(index: number): Engine | undefined {
  try {
    return Reflect.get(window.parent[index] as Window, ENGINE_GLOBAL) as Engine | undefined
  } catch {
    // A frame of another origin.
    return undefined
  }
}

/** Puts calls to this frame and its siblings, by key. A frame that cannot be reached from here is left out. */
export async function askSiblings(calls: EngineInput<'askSiblings'>): Promise<EngineOutput<'askSiblings'>> {
  const answers: Promise<[string, string]>[] = []
  for (let index = 0; index < window.parent.length; index++) {
    const engine = engineAt(index)
    const key = engine?.key ?? ''
    const call = calls[key]
    if (engine && call) answers.push(engine(...call).then((answer) => [key, answer]))
  }
  return Promise.all(answers)
}
