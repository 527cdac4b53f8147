import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ReticleError } from '@reticle/core'
import {
  detectToolchain,
  devScriptOf,
  findPackage,
  findUp,
  manifestOf,
  packageManagerOf,
  realPath,
  type PackageManager,
  type Toolchain,
} from '@reticle/core/node'

export interface ProjectOption {
  project?: string
}

/** The folder that `--project` names, else the working folder. */
export function projectFolder({ project }: ProjectOption): string {
  const folder = realPath(project ?? process.cwd())
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `--project: there is no folder ${folder}.`,
    "Give your app's folder.",
  )
}

export interface Project {
  folder: string
  packageManager: PackageManager
  toolchain?: Toolchain
  /** The toolchain's config file, if there is one yet. */
  configFile?: string
  dependencies: string[]
  devScript?: string
}

/** The app at or above `start`. */
export function detectProject(start: string): Project {
  const folder = findUp(realPath(start), ['package.json', '.git']) ?? realPath(start)
  const manifest = manifestOf(folder)
  const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
  const devScript = devScriptOf(manifest)
  return {
    folder,
    packageManager: packageManagerOf(folder),
    ...detectToolchain(folder),
    dependencies,
    devScript,
  }
}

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

// What a user is told to type, for the project's own package manager.

/** None of these asks a registry for a command that is missing. */
const RUNNERS: Record<PackageManager, string> = {
  npm: 'npx --no',
  pnpm: 'pnpm exec',
  yarn: 'yarn run',
  bun: 'bun run',
}

/** Reticle is on no registry, and a bare name there is someone else's package, so this never gives one. */
export function installLine({ packageManager }: Project, { packageName }: Toolchain): string {
  if (packageManager === 'npm') return `npm install -D ${packageName}@git+<the URL of the Reticle repository>`
  return `${packageManager} add -D ${packageName}@file:<the tarball that "npm pack" writes in a Reticle checkout>`
}

export function devLine({ packageManager, devScript }: Project): string | undefined {
  return devScript && `${packageManager} run ${devScript}`
}

/** The command is installed in the app, and so is not on the PATH. */
export function reticleLine({ packageManager }: Project, command: string): string {
  return `${RUNNERS[packageManager]} reticle ${command}`
}
