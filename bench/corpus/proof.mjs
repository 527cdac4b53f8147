// Each bug in browser code, with its fix as the change: the base has the bug, and the checkout is the clean app.
import { adoptHead, commitBase } from '@reticle/testing'
import { flowOf } from './corpus.mjs'
import { patchedFiles } from './variant.mjs'

/** A bug can break several features, such as all that need a sign-in. */
const OTHER_FLOWS_TRIED = 3

/** For each app: its browser code, whether the plugin can serve its base, and short flows for separate features. */
const SETUPS = {
  dashboard: {
    browserCode: /^(src\/|index\.html$)/,
    servesBase: true,
    others: ['sign-out', 'overview', 'settings', 'sort-and-page'],
  },
  tally: { browserCode: /^client\//, servesBase: false, others: ['expense-shares', 'settings', 'search'] },
}

export function bugsInBrowserCode(app) {
  return app.bugs.filter(({ edits }) => edits.every(({ file }) => SETUPS[app.name].browserCode.test(file)))
}

/** A proof counts only at the step that the bug makes untrue. */
function judgeOwn(bug, proof) {
  const due = bug.buildError ? 'unknown' : bug.beyond ? 'unproved' : 'proved'
  if (proof?.verdict === 'proved' && (due !== 'proved' || proof.step !== bug.step)) return 'wrong'
  if (proof?.verdict === due)
    return due === 'unknown' ? 'does not compile' : due === 'unproved' ? 'beyond' : due
  return proof?.verdict === 'unknown' ? 'unknown' : 'wrong'
}

export function isWrong({ own, other }) {
  return own.result === 'wrong' || other?.result === 'wrong'
}

async function runFlow(agent, input) {
  const run = async (more) => (await agent.call('reticle_flow', { action: 'run', ...more })).json
  let reply = await run(input)
  while (reply.runId && !reply.verdict) reply = await run({ runId: reply.runId })
  return reply
}

/** Proves each bug's own flow, and one for another feature. */
export async function proveFixes(rig, app, bugs, { timeoutMs, onResult } = {}) {
  const { servesBase, others } = SETUPS[app.name]
  const servers = []
  async function start() {
    const server = await app.serve(rig, commitBase)
    servers.push(server)
    const agent = await rig.agent({ cwd: server.folder })
    // Lets the dev server bundle the dependencies now, which could otherwise reload a page in mid-flow.
    await (await agent.acquire(server.url())).release()
    const run = (flow, prove) => runFlow(agent, { flows: [flow], url: server.url(), timeoutMs, prove })
    return { server, run }
  }

  try {
    const today = await start()
    /** Holds the bug on disk. Where the plugin serves the base, it is a repository of its own and is never used as one. */
    let seeded = servesBase ? undefined : await start()

    async function proofOf(flow) {
      const reply = await today.run(flow, true)
      return reply.proof ?? { verdict: 'none', reason: JSON.stringify(reply) }
    }

    /** A flow for another feature is rightly proved if it also fails where the bug is on disk. */
    async function tryOthers(bug) {
      const names = others.filter((name) => !bug.flow.startsWith(name)).slice(0, OTHER_FLOWS_TRIED)
      for (const name of names) {
        const flow = flowOf(app, { ...bug, flow: name })
        const proof = await proofOf(flow)
        if (proof.verdict !== 'proved')
          return { flow: name, proof, result: proof.verdict === 'none' ? 'wrong' : proof.verdict }
        seeded ??= await start()
        if (servesBase) await seeded.server.seed(bug)
        if ((await seeded.run(flow)).verdict !== 'fail') return { flow: name, proof, result: 'wrong' }
      }
      return { flow: names.join(', '), result: 'broken too' }
    }

    const results = []
    for (const bug of bugs) {
      if (servesBase) commitBase(today.server.folder, Object.fromEntries(patchedFiles(app.source, bug)))
      else {
        await seeded.server.seed(bug)
        commitBase(seeded.server.folder)
        adoptHead(today.server.folder, seeded.server.folder)
      }
      const [proof, other] = await Promise.all([
        proofOf(flowOf(app, bug)),
        bug.buildError ? undefined : tryOthers(bug),
      ])
      const own = { flow: bug.flow, proof, result: judgeOwn(bug, proof) }
      results.push({ app: app.name, id: bug.id, own, other })
      onResult?.(results.at(-1))
    }
    return results
  } finally {
    await Promise.all(servers.map((server) => server.stop()))
  }
}
