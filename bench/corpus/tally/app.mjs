import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { explainDrive, freePort, readFlows, until } from '@reticle/testing'
import { Variant, copyApp } from '../variant.mjs'
import { BUGS } from './bugs/index.mjs'

const TALLY = fileURLToPath(new URL('../../../examples/tally', import.meta.url))
/** Inside the workspace, since Turbopack reads nothing outside it, and a copy links to its packages. */
const SCRATCH = fileURLToPath(new URL('../../.tmp', import.meta.url))
const ROUTES = ['/', '/expenses/1', '/chat', '/ask', '/api/ask', '/packing', '/import', '/settings']
const COMPILE_MS = 180_000

const runsOnServer = (file) => !file.endsWith('.worker.ts')
const runsInBrowser = (file) => file.startsWith('client/')

/** Whether the scripts that Next hands to browsers have the mark. */
function isInScripts(folder, mark) {
  const chunks = join(folder, '.next', 'dev', 'static', 'chunks')
  return readdirSync(chunks, { recursive: true })
    .filter((name) => name.endsWith('.js') && !name.includes('node_modules'))
    .some((name) => readFileSync(join(chunks, name), 'utf8').includes(mark))
}

/** Next looks for the workspace no further up than a repository's root, and a copy may be made one. */
function nameRoot(folder) {
  const file = join(folder, 'next.config.mjs')
  const root = `turbopack: { root: ${JSON.stringify(join(TALLY, '..', '..'))} },`
  writeFileSync(file, readFileSync(file, 'utf8').replace('withReticle({', `$& ${root}`))
}

async function serve(rig, prepare) {
  mkdirSync(SCRATCH, { recursive: true })
  const folder = copyApp(TALLY, realpathSync(mkdtempSync(join(SCRATCH, 'tally-'))))
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  process.once('exit', remove)
  nameRoot(folder)
  prepare?.(folder)
  const variant = new Variant(TALLY, folder)
  const port = await freePort()
  const url = `http://localhost:${port}`
  const next = join(folder, 'node_modules', 'next', 'dist', 'bin', 'next')
  const server = rig.spawn(
    process.execPath,
    [next, 'dev', '--hostname', 'localhost', '--port', String(port)],
    {
      cwd: folder,
    },
  )

  /** Next compiles and runs a route only when it is asked for, which must not eat into a step's time. */
  async function requestRoutes() {
    const pages = []
    for (const route of ROUTES) {
      const response = await fetch(url + route)
      pages.push({ status: response.status, text: await response.text() })
    }
    return pages
  }

  async function isServed(marks, { buildError }) {
    const pages = await requestRoutes()
    if (buildError) return pages.some(({ status, text }) => status >= 500 && text.includes(buildError))
    return marks.every(
      ({ file, mark }) =>
        (!runsOnServer(file) || server.output().includes(mark)) &&
        (!runsInBrowser(file) || isInScripts(folder, mark)),
    )
  }

  await server.waitFor(/Ready in/)
  if ((await requestRoutes()).some(({ status }) => status >= 500)) {
    throw new Error(`The unchanged app does not run:\n${server.output().slice(-2000)}`)
  }
  return {
    folder,
    url: () => url,
    async stop() {
      await server.stop()
      remove()
      process.off('exit', remove)
    },
    async seed(bug) {
      const marks = variant.seed(bug)
      const what = () => `Next to serve "${bug.id}". It last printed:\n${server.output().slice(-2000)}`
      await until(() => isServed(marks, bug), what, COMPILE_MS)
    },
  }
}

/** As `reticle verify` does, with one `reticle_flow` run. */
async function drive(agent, url, flow, timeoutMs) {
  const run = async (input) => (await agent.call('reticle_flow', { action: 'run', ...input })).json
  let reply = await run({ flows: [flow], url, timeoutMs })
  while (reply.runId) reply = await run({ runId: reply.runId })
  const ending = reply.failures?.[0] ?? reply
  return {
    outcome: ending.error?.code ?? ending.verdict,
    step: ending.step,
    said: explainDrive({ reply: ending }),
    reply,
  }
}

/** @type {import("../corpus.mjs").App} */
export const tally = {
  name: 'tally',
  source: TALLY,
  flows: readFlows(join(TALLY, '.reticle', 'flows')),
  bugs: BUGS,
  lanes: 1,
  serve,
  drive,
}
