import { join, resolve } from 'node:path'
import { findPackage, manifestOf, type Toolchain } from '@reticle/core/node'
import type { Project } from './detect.js'

const COMMAND_PACKAGES = ['@reticle/vite', '@reticle/next', '@reticle/cli', 'unplugin-reticle']

/** A package of ours, where Node finds it from the app. */
export interface Installed {
  folder: string
  version?: string
  command?: string
}

export function findInstalled(from: string, name: string): Installed | undefined {
  const folder = findPackage(from, name)
  if (!folder) return undefined
  const { version, bin, private: isRepository } = manifestOf(folder)
  // The repository's root, which an install from git gives, carries no version of its own.
  return {
    folder,
    version: isRepository ? undefined : version,
    command: bin.reticle && join(folder, bin.reticle),
  }
}

/** A Vite or Next app may have the general package instead of its own. */
export function installedPlugin(project: Project, toolchain: Toolchain): Toolchain | undefined {
  const general = { ...toolchain, packageName: 'unplugin-reticle' }
  const candidates = project.dependencies.includes(general.packageName) ? [toolchain, general] : [toolchain]
  return candidates.find(({ packageName }) => findInstalled(project.folder, packageName))
}

/** The app's own copy of the command; failing that, the one that is running. */
export function installedCommand({ folder, toolchain }: Project): string {
  const names = [toolchain?.packageName ?? [], COMMAND_PACKAGES].flat()
  const installed = names.map((name) => findInstalled(folder, name)?.command).find(Boolean)
  return installed ?? resolve(process.argv[1] ?? '')
}
