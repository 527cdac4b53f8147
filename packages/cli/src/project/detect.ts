import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  detectToolchain,
  devScriptOf,
  findUp,
  manifestOf,
  realPath,
  type Toolchain,
} from '@reticle/core/node'

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun'

export interface Project {
  folder: string
  packageManager: PackageManager
  toolchain?: Toolchain
  /** The toolchain's config file, if there is one yet. */
  configFile?: string
  dependencies: string[]
  devScript?: string
}

const LOCKFILES: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
}

function packageManagerOf(folder: string): PackageManager {
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifestOf(folder).packageManager ?? '')?.[1]
  if (declared) return declared as PackageManager
  const locked = Object.entries(LOCKFILES).find(([name]) => existsSync(join(folder, name)))
  if (locked) return locked[1]
  const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder
  return isTop ? 'npm' : packageManagerOf(dirname(folder))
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
