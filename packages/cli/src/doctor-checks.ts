import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { toReticleError, VERSION, type Health, type SessionList } from '@reticle/core'
import {
  findHome,
  identifyApp,
  isAtOrBelow,
  pluginsOff,
  readPreferredPort,
  readProjectConfig,
  readSettings,
  versionProblem,
} from '@reticle/core/node'
import { findBrowser, launchBrowser } from '@reticle/daemon'
import { buildName, isOlder, type DaemonClient } from '@reticle/daemon/client'
import * as z from 'zod'
import { unwrapReply } from './daemon-calls.js'
import { CLIENTS, FROM_NEAREST_FOLDER, ROOT_VARIABLE, rootFor, type Client } from './init/clients.js'
import { readTextFile, UnsafeEdit } from './init/edit.js'
import { planPlugin, TOOLCHAIN_TITLES } from './init/plan.js'
import { devLine, findInstalled, installedPlugin, installLine, reticleLine, type Project } from './project.js'

export type Finding =
  { state: 'ok' | 'skip'; fact: string } | { state: 'warn' | 'fail'; fact: string; fix: string }

export const ok = (fact: string): Finding => ({ state: 'ok', fact })
export const skip = (fact: string): Finding => ({ state: 'skip', fact })
export const warn = (fact: string, fix: string): Finding => ({ state: 'warn', fact, fix })
export const fail = (fact: string, fix: string): Finding => ({ state: 'fail', fact, fix })

/** Reticle's errors already carry their fix. */
export async function examine(check: () => Finding | Promise<Finding>): Promise<Finding> {
  try {
    return await check()
  } catch (error) {
    const { message, hint } = toReticleError(error)
    return fail(message, hint)
  }
}

/** 21 and early 22 lack `require()` of ES modules, which CommonJS configs need. */
export function checkNode(): Finding {
  const version = process.versions.node
  const [major = 0, minor = 0] = version.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19))
    return fail(`Node ${version} is too old.`, 'Install Node 20.19 or later.')
  if (major === 21 || (major === 22 && minor < 12)) {
    return warn(
      `Node ${version} cannot load the plugin from a CommonJS config.`,
      'Install Node 22.12 or later.',
    )
  }
  return ok(version)
}

export function checkSettings({ folder }: Project): Finding {
  readSettings()
  readProjectConfig(folder)
  readPreferredPort(folder)
  return ok('the RETICLE_* variables and .reticle.json are valid')
}

export async function checkBrowser(): Promise<Finding> {
  const { browserPath, browserEndpoints } = readSettings()
  if (browserEndpoints) return skip('leases come from RETICLE_BROWSER_ENDPOINTS')
  const browser = await launchBrowser({ browserPath })
  const version = browser.version()
  await browser.close()
  return ok(`${version} at ${findBrowser({ browserPath })}`)
}

export function checkVersions(project: Project, daemon: Health | undefined): Finding {
  const plugin = project.toolchain && installedPlugin(project, project.toolchain)
  const pluginVersion = plugin && findInstalled(project.folder, plugin.packageName)?.version
  const others = [
    pluginVersion && pluginVersion !== VERSION ? `${plugin.packageName} is ${pluginVersion}` : [],
    daemon && buildName(daemon) !== buildName() ? `the daemon is ${buildName(daemon)}` : [],
  ].flat()
  if (others.length === 0) return ok(buildName())
  const fix =
    daemon && isOlder(daemon)
      ? 'The daemon is replaced once it holds no leases. Wait, or end them with "reticle stop".'
      : 'Install one version of Reticle in every project, then run "reticle stop".'
  return warn(`This command is ${buildName()}, but ${others.join(' and ')}.`, fix)
}

/** `isAnnounced` settles it, since a config can take the plugin from anywhere. */
export function checkPlugin(project: Project, isAnnounced: boolean): Finding {
  const task = planPlugin(project)
  if (task.kind === 'unsupported' && !isAnnounced) throw task.problem
  if (task.kind === 'done') return ok(`in ${relative(project.folder, task.path)}`)
  if (isAnnounced) return ok('the running app has announced itself')
  const { toolchain } = project
  if (!toolchain) {
    const fix =
      "Run this in your app's folder. An app with no plugin connects by a script tag or reticle.connect()."
    return warn(`${project.folder} has no config of ${TOOLCHAIN_TITLES}.`, fix)
  }
  if (!installedPlugin(project, toolchain)) {
    return fail(`${toolchain.packageName} is not installed.`, installLine(project, toolchain))
  }
  return fail(
    `The ${toolchain.title} config does not call the plugin.`,
    `Run "${reticleLine(project, 'init')}".`,
  )
}

const entrySchema = z.object({ command: z.literal('node'), args: z.array(z.string()) })

/** Undefined for a client with no entry of ours. */
function checkClient(client: Client, project: Project): Finding | undefined {
  const root = rootFor(client, project.folder)
  const path = join(root, client.file)
  try {
    const entry = client.format.read(readTextFile(path).text ?? '', client.key)
    if (entry === undefined) return undefined
    const args = entrySchema.safeParse(entry).data?.args
    const script = args?.find((arg) => !FROM_NEAREST_FOLDER.includes(arg))?.replace(ROOT_VARIABLE, () => root)
    if (!script || /^-|\$/.test(script) || existsSync(resolve(root, script))) return ok(client.title)
    const fix = `Install the dependencies, or remove that entry and run "${reticleLine(project, 'init')}".`
    return fail(`${path} runs ${script}, which is not there.`, fix)
  } catch (error) {
    if (error instanceof UnsafeEdit) return fail(`${path}: ${error.message}.`, 'Correct the file.')
    throw error
  }
}

export function checkClients(project: Project): Finding {
  const findings = CLIENTS.flatMap((client) => checkClient(client, project) ?? [])
  if (findings.length === 0) {
    return warn(
      'No MCP client is set up in this project.',
      `Run "${reticleLine(project, 'init')}", unless yours has Reticle in its own settings.`,
    )
  }
  return findings.find(({ state }) => state !== 'ok') ?? ok(findings.map(({ fact }) => fact).join(', '))
}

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
