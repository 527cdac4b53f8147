// What a user is told to type, for the project's own package manager.
import type { Toolchain } from '@reticle/core/node'
import type { PackageManager, Project } from './detect.js'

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
