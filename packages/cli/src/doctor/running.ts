import type { SessionList } from '@reticle/core'
import { findHome, identifyApp, isAtOrBelow, pluginsOff, versionProblem } from '@reticle/core/node'
import type { DaemonClient } from '@reticle/daemon/client'
import * as z from 'zod'
import { unwrapReply } from '../daemon-calls.js'
import type { Project } from '../project/detect.js'
import { devLine } from '../project/shell-lines.js'
import { fail, ok, skip, warn, type Finding } from './finding.js'

type App = SessionList['apps'][number]

const LEASE_WAIT_MS = 30_000
const acquiredSchema = z.object({
  sessionId: z.string().optional(),
  sdk: z.boolean().optional(),
})

/** This checkout's apps at or below the project's folder. */
export function ownApps({ apps }: SessionList, { folder }: Project): App[] {
  const { projectId, checkout } = identifyApp(folder)
  return apps.filter((app) =>
    app.folder ? app.checkout === checkout && isAtOrBelow(app.folder, folder) : app.projectId === projectId,
  )
}

export function checkApp(list: SessionList, project: Project): Finding {
  const own = ownApps(list, project)
  if (own.length) return ok(own.map(({ projectId, url }) => `${projectId} at ${url}`).join(', '))
  const { toolchain, folder } = project
  if (toolchain && versionProblem(toolchain, folder)) return skip(`needs a supported ${toolchain.title}`)
  const off = pluginsOff(findHome()).find((each) => isAtOrBelow(each.folder, folder))
  if (off) return fail(`The dev server runs with Reticle off. ${off.error.message}`, off.error.hint)
  const { projectId } = identifyApp(project.folder)
  const elsewhere = list.apps.find((app) => app.projectId === projectId)?.checkout
  const fact = `No dev server has announced ${project.folder}${elsewhere ? `; the one that runs is from ${elsewhere}` : ''}.`
  const dev = devLine(project)
  return fail(fact, `Start it${dev ? ` with "${dev}"` : ''}, or restart it if the plugin is new.`)
}

/** Goes the way an agent would: a lease proves the daemon's own browser and the SDK in the page. */
export async function checkTab(client: DaemonClient, list: SessionList, app: App): Promise<Finding> {
  const input = { action: 'acquire', project: app.folder, label: 'reticle doctor', waitMs: LEASE_WAIT_MS }
  if (list.pool.leased >= list.pool.max) {
    return warn(
      `All ${list.pool.max} slots are leased, so no tab was opened.`,
      'See who holds them with "reticle status".',
    )
  }
  const { sessionId, sdk } = unwrapReply(await client.call('reticle_lease', input), acquiredSchema)
  if (!sessionId)
    return warn(`${app.url} was still queued or loading.`, 'Try again once the page has compiled.')
  await client.call('reticle_lease', { action: 'release', sessionId })
  if (!sdk) {
    const fix = 'Look for an error in the browser console. With autoConnect: false, call reticle.connect().'
    return fail(`${app.url} loads, but its SDK did not connect.`, fix)
  }
  const people = list.sessions.filter(
    ({ leased, projectId, checkout }) => !leased && projectId === app.projectId && checkout === app.checkout,
  )
  return ok(
    `a leased tab connects; ${people.length || 'none'} of your own ${people.length > 1 ? 'are' : 'is'} open`,
  )
}
