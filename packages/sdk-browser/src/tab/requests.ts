import type { Aim, AimInput, Engine, Miss, TabControls } from '@reticle/core'
import { pageBridge } from '../page/bridge.js'
import { showTouched, tabStatus } from './status.js'

/** Loads the page engine on first need. */
export async function loadEngine(): Promise<Engine> {
  await import('../engine/install.js')
  const { engine } = pageBridge()
  if (!engine) throw new Error('The page engine did not install itself.')
  return engine
}

function showAimed(engine: Engine, { rehearse }: AimInput, aim: Aim | Miss): void {
  const element = aim.status === 'ready' && !rehearse && engine.element({ node: aim.node })
  if (element instanceof Element) showTouched(element)
}

/** The daemon may not have heard yet. */
function requireAccess(): void {
  const { paused, writing } = tabStatus.get()
  if (paused || writing) throw Object.assign(new Error('Paused'), { name: 'Paused' })
}

async function asAgent(method: string, input: object, work: () => unknown): Promise<unknown> {
  const bridge = Object.assign(pageBridge(), { requireAccess })
  requireAccess()
  const done = bridge.onAgent?.(method, input)
  try {
    return await work()
  } finally {
    done?.()
  }
}

/** What the daemon can ask of a person's tab, by method. Each takes one JSON value and returns one. */
const HANDLERS: Record<string, (input: never) => unknown> = {
  async engine({ method, input }: { method: keyof Engine; input: never }) {
    const engine = await loadEngine()
    const result = await asAgent(method, input, () => engine[method](input))
    if (method === 'aim') showAimed(engine, input, result as Aim | Miss)
    return result
  },
  async control({ method, input }: { method: keyof TabControls; input: never }) {
    const { tabControls } = await import('../input/controls.js')
    return asAgent(method, input, () => tabControls[method](input))
  },
}

export async function answerRequest(method: string, input: unknown): Promise<unknown> {
  const handler = Object.hasOwn(HANDLERS, method) ? HANDLERS[method] : undefined
  if (!handler) throw new Error(`This SDK has no method "${method}".`)
  return handler(input as never)
}
