// The ways in which a user gets Reticle into an app.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root, run } from '../setup/workspace.mjs'
import { packPackages } from './packages.mjs'

/** What goes into the app's package.json first, and the command that installs. */
export const ROUTES = {
  npm(name, out) {
    const overrides = packPackages(out)
    return { spec: overrides[name], manifest: { overrides }, install: ['npm', 'install', '--no-audit'] }
  },
  pnpm(name, out) {
    const overrides = packPackages(out)
    const install = ['pnpm', 'install', '--no-frozen-lockfile', '--config.hoist=false']
    return { spec: overrides[name], manifest: { pnpm: { overrides } }, install }
  },
  root(name, out) {
    run('git', ['clone', '--quiet', root, out])
    run('npm', ['pack', '--loglevel=error'], { cwd: out })
    const tarball = readdirSync(out).find((file) => file.endsWith('.tgz'))
    return { install: ['pnpm', 'add', '-D', `${name}@file:${join(out, tarball)}`] }
  },
  git: (name) => ({
    install: ['npm', 'install', '-D', '--no-audit', `${name}@git+${pathToFileURL(join(root, '.'))}`],
  }),
}
