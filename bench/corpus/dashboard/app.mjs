import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { DASHBOARD, driveFlow, explainDrive, readFlows, startDashboard, until } from '@reticle/testing'
import { WebSocket } from 'ws'
import { Variant, copyDashboard } from '../variant.mjs'
import { BUGS } from './bugs/index.mjs'

/** The API is a part of Vite's config, which only a new server is sure to have read again. */
const isApi = (file) => /^(server|shared)\//.test(file)

async function startVite(rig, folder) {
  const { url, server } = await startDashboard(rig, { folder })
  // With no page connected, Vite keeps an edit's reload or error for the next page, which would be a flow's.
  const listener = new WebSocket(url.replace('http', 'ws'), 'vite-hmr')
  await once(listener, 'open')
  return {
    url,
    output: server.output,
    stop() {
      listener.terminate()
      return server.stop()
    },
  }
}

async function serve(rig, prepare) {
  const folder = copyDashboard(rig)
  prepare?.(folder)
  const variant = new Variant(DASHBOARD, folder)
  let vite = await startVite(rig, folder)

  async function isServed({ file, mark }, { buildError }) {
    if (isApi(file)) return vite.output().includes(mark)
    const response = await fetch(`${vite.url}/${file}`)
    const text = await response.text()
    return response.ok ? text.includes(mark) : buildError !== undefined && text.includes(buildError)
  }

  return {
    folder,
    url: () => vite.url,
    stop: () => vite.stop(),
    async seed(bug) {
      const restarts = variant.filesChangedBy(bug).some(isApi)
      if (restarts) await vite.stop()
      const marks = variant.seed(bug)
      if (restarts) vite = await startVite(rig, folder)
      for (const marked of marks) {
        await until(() => isServed(marked, bug), `Vite to serve ${marked.file} as "${bug.id}" has it`)
      }
    },
  }
}

/** As an agent does on a lease of its own, with `reticle_act` and `reticle_assert`. */
async function drive(agent, url, flow, timeoutMs) {
  const tab = await agent.acquire(url + flow.url, { viewport: flow.viewport, label: flow.name })
  try {
    const driven = await driveFlow(tab, flow, { timeoutMs })
    return { outcome: driven.outcome, step: driven.step, said: explainDrive(driven), reply: driven.reply }
  } finally {
    await tab.release()
  }
}

/** @type {import("../corpus.mjs").App} */
export const dashboard = {
  name: 'dashboard',
  source: DASHBOARD,
  flows: [...readFlows(), ...readFlows(fileURLToPath(new URL('flows', import.meta.url)))],
  bugs: BUGS,
  lanes: 2,
  serve,
  drive,
}
