import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { gitIn, until, type Rig } from '@reticle/testing'
import { WebSocket } from 'ws'
import { AppCopy } from '../apps/app-copy.js'
import { fixture, VITE_DEV } from '../apps/apps.js'

export const bareVite = { ...fixture('bare-vite'), dev: VITE_DEV }
const PLAIN_CONFIG = `import reticle from '@reticle/vite'\nexport default { plugins: [reticle()] }\n`

/** Vite's watcher drops a change that comes within 50 ms of the last that it noticed. */
const THROTTLE_MS = 200

export const page = (body: string, entry = '/main.js') =>
  `<!doctype html><link rel="icon" href="data:,"><body>${body}<script type="module" src="${entry}"></script>`
export const click = (name: string) => ({ action: 'click', target: { role: 'button', name } })
export const shows = (contains: string) => ({ kind: 'text', contains })

/** A copy of an app in a repository of its own, with a running dev server and an agent that works in it. */
export async function checkout(rig: Rig, app, files: Record<string, string>, { commit = true } = {}) {
  const config = app === bareVite ? { 'vite.config.js': PLAIN_CONFIG } : {}
  const copy = new AppCopy(rig, app, {
    '.gitignore': 'node_modules\n.next\n*.local\n',
    ...config,
    ...files,
  })
  const git = (...args: string[]) => gitIn(copy.folder, args)
  const commitAll = () => git('add', '-A') + git('commit', '-m', 'Work')
  git('init', '-b', 'main')
  if (commit) commitAll()
  const url = `http://localhost:${await copy.start()}`
  // With no page connected, Vite keeps an edit's reload for the next page, which would be a lease's.
  const listener =
    app.dev === VITE_DEV
      ? new WebSocket(url.replace('http', 'ws'), 'vite-hmr').on('error', () => {})
      : undefined
  // An app under a base path never answers there.
  if (listener && app === bareVite) await once(listener, 'open')
  const agent = await rig.agent({ cwd: copy.folder })
  await until(async () => JSON.stringify(await agent.sessions()).includes(url), 'the app to be announced')
  const call = async (tool: string, input: object) => (await agent.call(tool, input)).json
  return {
    copy,
    url,
    agent,
    git,
    commitAll,
    act: (steps: object[], checks: object[], extra = {}) =>
      call('reticle_act', { url: '/', steps, expect: checks, ...extra }),
    async runFlows(extra = {}) {
      let reply = await call('reticle_flow', { action: 'run', ...extra })
      while (reply.runId) reply = await call('reticle_flow', { action: 'run', runId: reply.runId })
      return reply
    },
    /** Returns once Vite has noticed. */
    async edit(file: string, find: string, replace: string) {
      const served = async () => (await fetch(`${url}/${encodeURI(file)}`)).text()
      const [before, text] = [await served(), copy.read(file)]
      if (!text.includes(find)) throw new Error(`${file} does not hold ${find}`)
      // The last change may have been anyone's, such as git's as it put the file back.
      await delay(THROTTLE_MS)
      copy.write(file, text.replace(find, replace))
      await until(async () => (await served()) !== before, `the edit of ${file}`)
    },
    async close() {
      for (const tab of [...agent.tabs]) await tab.release()
      listener?.terminate()
      await agent.close()
      await copy.remove()
    },
  }
}

/** `file:line` of the line that holds `first`, or the range up to the one that holds `last`. */
export function linesOf(file: string, text: string) {
  const at = (words: string) => {
    const found = text.split('\n').flatMap((line, index) => (line.includes(words) ? [index + 1] : []))
    if (found.length !== 1) throw new Error(`${found.length} lines hold ${words}`)
    return found[0]
  }
  return (first: string, last?: string) => `${file}:${at(first)}${last ? `-${at(last)}` : ''}`
}
