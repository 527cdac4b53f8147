// Each bug as an edit to a clean app whose flows have all passed: which flows does `changed` take?
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitBase, until } from '@reticle/testing'
import { patchedFiles } from './variant.mjs'

const BROWSER_CODE = /^(src\/|client\/|index\.html$)/
const SCRIPT = /\.[jt]sx?$/
const RUN_MS = 15_000

function saveFlows(app, folder) {
  mkdirSync(join(folder, '.reticle/flows'), { recursive: true })
  for (const flow of app.flows)
    writeFileSync(join(folder, `.reticle/flows/${flow.name}.json`), JSON.stringify(flow))
  commitBase(folder)
}

/** With `runsSkipped`, each flow that was skipped is then run against the bug, and must pass. */
export async function selectForBugs(rig, app, bugs, { runsSkipped, onResult } = {}) {
  const server = await app.serve(rig, (folder) => saveFlows(app, folder))
  const agent = await rig.agent({ cwd: server.folder })
  const call = async (input) => (await agent.call('reticle_flow', input)).json
  const isAnnounced = async () => JSON.stringify(await agent.sessions()).includes(server.url())

  /** An edit to the server's code restarts it, and with no app announced all flows would be due for that alone. */
  function due() {
    const list = async () => {
      const reply = await call({ action: 'list', changed: true })
      return !/No dev server/.test(reply.untraced) && reply
    }
    return until(list, 'the dev server to be back')
  }

  try {
    await until(isAnnounced, 'the app to be announced')
    // Lets the dev server bundle and compile now, which could otherwise reload or starve a page in mid-flow.
    for (const url of new Set(['/', ...app.flows.map((flow) => flow.url)]))
      await (await agent.acquire(url)).release()
    let first = await call({ action: 'run', timeoutMs: RUN_MS })
    while (first.runId) first = await call({ action: 'run', runId: first.runId })
    if (first.verdict !== 'pass') throw new Error(`The clean app does not pass: ${JSON.stringify(first)}`)
    const unrecorded = (await due()).flows.map(({ name }) => name)

    const results = []
    for (const bug of bugs) {
      const files = patchedFiles(app.source, bug)
      for (const [file, text] of files) writeFileSync(join(server.folder, file), text)
      const { flows, untraced } = await due()
      for (const file of files.keys())
        writeFileSync(join(server.folder, file), readFileSync(join(app.source, file)))
      const taken = flows.map(({ name }) => name)
      const isInBrowser = bug.edits.every(({ file }) => BROWSER_CODE.test(file))
      const isScript = bug.edits.every(({ file }) => SCRIPT.test(file))
      const wronglySkipped = taken.includes(bug.flow) ? [] : [bug.flow]
      results.push({ bug, taken, untraced, isInBrowser, isScript, wronglySkipped })
    }
    for (const result of results) {
      const skipped = runsSkipped ? app.flows.filter(({ name }) => !result.taken.includes(name)) : []
      if (skipped.length) await server.seed(result.bug)
      const driven = await Promise.all(skipped.map((flow) => app.drive(agent, server.url(), flow, RUN_MS)))
      result.wronglySkipped.push(
        ...skipped.filter((_, index) => driven[index].outcome !== 'pass').map(({ name }) => name),
      )
      onResult?.(result)
    }
    return { results, unrecorded }
  } finally {
    await agent.close()
    await server.stop()
  }
}
