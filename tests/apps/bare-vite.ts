import type { Rig, RunOptions } from '@reticle/testing'
import { onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { AppCopy } from './app-copy.js'
import { fixture, VITE_DEV } from './apps.js'
import { watchHotSocket } from './fleet.js'

interface Setup {
  options?: object
  config?: object
  /** A package whose default export is a further plugin. */
  plugin?: string
  files?: Record<string, string>
  dev?: string[]
}

export const started = { kind: 'text', contains: 'Started as bare-vite-fixture-' }
export const quiet = { kind: 'console', level: 'error', absent: true }

export function firstMessage(url: string, origin = 'http://localhost') {
  const socket = new WebSocket(url, { origin, rejectUnauthorized: false })
  return new Promise<string>((resolve) => {
    socket.on('message', (data) => resolve(String(data))).on('error', (error) => resolve(error.message))
  }).finally(() => socket.terminate())
}

/** Ways to start the smallest Vite app and open it. Each is undone when its test ends. */
export async function bareVite(rig: Rig) {
  // Scope is for other tests: this one agent names the folder of each app that it opens.
  const agent = await rig.sharedAgent()

  function viteApp({ options = {}, config = {}, plugin, files, dev = VITE_DEV }: Setup = {}) {
    const source = `
    import reticle from '@reticle/vite'
    ${plugin ? `import other from '${plugin}'` : 'const other = () => []'}
    export default { ...${JSON.stringify(config)}, plugins: [other(), reticle(${JSON.stringify(options)})] }`
    const copy = new AppCopy(rig, { ...fixture('bare-vite'), dev }, { 'vite.config.js': source, ...files })
    onTestFinished(() => copy.remove())
    return copy
  }

  async function running(setup?: Setup, options?: RunOptions) {
    const copy = viteApp(setup)
    const port = await copy.start(options)
    return { copy, port, url: `http://localhost:${port}/` }
  }

  async function open(url: string) {
    const page = await rig.personTab({ ignoreHTTPSErrors: true })
    onTestFinished(() => page.context().close())
    const sockets: string[] = []
    page.on('websocket', (socket) => socket.url().includes('__reticle') && sockets.push(socket.url()))
    const hotSocket = watchHotSocket(page)
    await page.goto(url)
    return { page, sockets, hotSocket }
  }

  async function lease({ folder }: AppCopy) {
    const tab = await agent.acquire('/', { project: folder })
    onTestFinished(async () => void (await tab.release()))
    return tab
  }

  async function expectWorking(url: string, heading: string) {
    const { page } = await open(url)
    await page.getByRole('heading', { name: heading }).waitFor()
    return page
  }

  return { agent, viteApp, running, open, lease, expectWorking }
}
