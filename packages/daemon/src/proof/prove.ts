import { serverKey, toReticleError, type Proof, type ViewFile } from '@reticle/core'
import { readProjectConfig } from '@reticle/core/node'
import type { Call } from '../calls/call.js'
import { readChange } from '../git/change.js'
import { GitProblem } from '../git/command.js'
import { repositoryAt } from '../git/repository.js'
import type { Apps } from '../scope/apps.js'
import { findBaseCheckout, isCheckedOut, type CheckedOutApp } from './base-checkout.js'
import { conclude, unknownProof } from './conclude.js'
import { isReticlesOwn } from './file-kinds.js'
import { proveInCheckout, type Subject } from './prove-in-checkout.js'
import { OUT_OF_TIME, replay, type Ending, type Passed } from './replay.js'
import { NotServed, readViews, withView } from './views.js'

/** Kept back from the replays, so that a call which runs out of time still gives its verdict. */
const REPLY_MS = 500

/** Today's files go the same way as the base's, so that a failure is never one of how they are served. */
async function proveInView({ passed, app, change }: Subject, call: Call): Promise<Proof> {
  if (!app.askPlugin) throw new NotServed("only Reticle's plugin for Vite can serve it beside today's code")
  const views = await readViews(repositoryAt(app.checkout), change)
  const plugin = { ask: app.askPlugin, servers: [new URL(app.url), passed.startUrl] }
  const replayOn = (files: ViewFile[]): Promise<Ending> =>
    withView(plugin, files, (prepare) => replay({ ...passed, request: { ...passed.request, prepare } }, call))
  return conclude({
    place: change.base.name,
    // Both views run on today's server.
    hasServerChanged: false,
    onBase: () => replayOn(views.base),
    onToday: () => replayOn(views.today),
  })
}

/** The page may come from a backend, and only its scripts from the dev server. */
function devServerOf({ app, startUrl }: Passed, apps: Apps): CheckedOutApp | undefined {
  return [...apps.at(startUrl), ...apps.list()]
    .filter(isCheckedOut)
    .find(({ folder, projectId }) => folder === app?.folder && projectId === app.projectId)
}

async function proveChange(passed: Passed, base: string | undefined, call: Call): Promise<Proof> {
  const { apps } = call.services
  const app = devServerOf(passed, apps)
  if (!app)
    return unknownProof("No dev server with Reticle's plugin serves this page, so its base is not known.")
  const whole = await readChange(repositoryAt(app.checkout), base ?? readProjectConfig(app.folder).base)
  const change = { ...whole, files: whole.files.filter(({ path }) => !isReticlesOwn(path)) }
  const { name, commit } = change.base
  if (change.files.length === 0)
    return {
      verdict: 'unproved',
      reason: `Nothing differs from ${name}. For a commit, name an earlier "base".`,
    }
  try {
    // First, since it has the same server's data, and writes to nobody else's.
    return await proveInView({ passed, app, change }, call)
  } catch (error) {
    if (!(error instanceof NotServed)) throw error
    const reason = `The base (${name}) cannot be served: ${error.message}.`
    if (serverKey(passed.startUrl) !== serverKey(new URL(app.url))) return unknownProof(reason)
    const other = await findBaseCheckout(apps, app, change)
    if (other) return proveInCheckout({ passed, app, change }, other, call)
    return unknownProof(`${reason} A running checkout at ${commit.slice(0, 7)} would be used.`)
  }
}

/** Replays a pass on the base's code. Never rejects. `base` is the caller's name for it. */
export async function prove(passed: Passed, base: string | undefined, call: Call): Promise<Proof> {
  const deadline = call.deadline.within(call.deadline.remaining() - REPLY_MS)
  try {
    const proving = proveChange(passed, base, { ...call, deadline })
    return await call.deadline.race(proving, () => unknownProof(`There is no proof: ${OUT_OF_TIME}.`))
  } catch (error) {
    return unknownProof(error instanceof GitProblem ? error.message : toReticleError(error).message)
  }
}
