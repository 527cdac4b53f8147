import { relative } from 'node:path'
import { VERSION, type Health } from '@reticle/core'
import { readPreferredPort, readProjectConfig, readSettings } from '@reticle/core/node'
import { findBrowser, launchBrowser } from '@reticle/daemon'
import { buildName, isOlder } from '@reticle/daemon/client'
import { planPlugin, TOOLCHAIN_TITLES } from '../init/plan.js'
import type { Project } from '../project/detect.js'
import { findInstalled, installedPlugin } from '../project/installed.js'
import { installLine, reticleLine } from '../project/shell-lines.js'
import { fail, ok, skip, warn, type Finding } from './finding.js'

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
