import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from '../setup/workspace.mjs'

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

export function workspacePackages() {
  return readdirSync(join(root, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(root, 'packages', name))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
}

const publishedPackages = () => workspacePackages().filter(({ manifest }) => !manifest.private)

export function buildPackages() {
  const filters = publishedPackages().map(({ manifest }) => `--filter=${manifest.name}`)
  run('pnpm', ['exec', 'turbo', 'run', 'build', 'types', ...filters, '--output-logs=errors-only'])
}

/** Packs what is built. Gives the `overrides` with which an app asks no registry for any of it. */
export function packPackages(out) {
  const entries = publishedPackages().map(({ folder, manifest: { name, version } }) => {
    run('pnpm', ['pack', '--pack-destination', out], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] })
    return [name, `file:${join(out, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)}`]
  })
  return Object.fromEntries(entries)
}
