import { commitBase, until, type Json, type Rig } from '@reticle/testing'
import { expect } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { fixture, VITE_DEV } from '../apps/apps.js'

export type Files = Record<string, string | null>

export const text = (contains: string) => ({ kind: 'text', contains })
export const click = (name: string) => ({ action: 'click', target: { role: 'button', name } })

/** A step that fails at once unless the expression is `today`, and whose error says what it was. */
export const reads = (expression: string, today: string) => ({
  action: 'evaluate',
  value: `(() => {
    const one = (css) => document.querySelector(css), style = (css) => getComputedStyle(one(css))
    const found = String(${expression})
    if (found !== ${JSON.stringify(today)}) throw new Error('Found ' + found + '.')
  })()`,
})

export const page = (entry: string, more = '') =>
  `<!doctype html><title>App</title>${more}<div id="app"></div><script type="module" src="${entry}"></script>`

export function viteConfig(imports: string, plugins: string, more = '') {
  return `import reticle from '@reticle/vite'\n${imports}\nexport default { plugins: [${plugins}, reticle()], ${more} }`
}

/** A running app in a repository of its own, with an agent in it. */
export async function proofApp(rig: Rig, files: Record<string, string>, app: object = {}) {
  const copy = new AppCopy(rig, { ...fixture('bare-vite'), dev: VITE_DEV, ...app }, files)
  commitBase(copy.folder)
  const url = `http://localhost:${await copy.start()}`
  const agent = await rig.agent({ cwd: copy.folder })
  const isAnnounced = async () =>
    (await agent.sessions()).apps.some(({ folder }: Json) => folder === copy.folder)
  await until(isAnnounced, 'the app to announce itself')
  // Lets the dev server bundle the dependencies, which could otherwise reload a page in mid-flow.
  await (await agent.acquire('/', { outline: true })).release()

  async function run(input: object): Promise<Json> {
    let reply = (await agent.call('reticle_flow', { action: 'run', prove: true, ...input })).json
    while (reply.runId) reply = (await agent.call('reticle_flow', { action: 'run', runId: reply.runId })).json
    return reply
  }

  /** The proof of a flow that passes, where the base has `before` in place of today's files. */
  async function proofOf(
    before: Files,
    checks: object[],
    steps: object[] = [],
    more: object = {},
  ): Promise<Json> {
    commitBase(copy.folder, before)
    const reply = await run({
      flows: [{ url: '/', steps: [...steps, { action: 'assert', expect: checks }], ...more }],
    })
    if (reply.verdict !== 'pass') throw new Error(`The flow did not pass: ${JSON.stringify(reply)}`)
    return reply.proof
  }

  /** Today's file with one part of it as it was before. */
  function was(file: string, now: string, before: string): Files {
    if (!copy.read(file).includes(now)) throw new Error(`${file} does not hold ${now}`)
    return { [file]: copy.read(file).replace(now, before) }
  }

  const act = async (input: object): Promise<Json> =>
    (await agent.call('reticle_act', { url: '/', prove: true, ...input })).json

  return { copy, url, agent, run, act, proofOf, was }
}

export const proved = (reason: RegExp) => ({ verdict: 'proved', reason: expect.stringMatching(reason) })
export const unknown = (reason: RegExp) => ({ verdict: 'unknown', reason: expect.stringMatching(reason) })
export const unproved = { verdict: 'unproved', reason: expect.stringContaining('also passes') }
export const found = (words: string) => ({
  verdict: 'proved',
  reason: expect.stringContaining(`Found ${words}`),
})
