import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** All that a daemon runs or serves, from this package's folder. */
const SOURCES = ['../core/src', '../sdk-browser/src', '../fleet-ui/src', 'src']

/** Undefined outside a git checkout, and where the sources differ from the commit. */
function commitTime(): number | undefined {
  const git = (...args: string[]): string | undefined => spawnSync('git', args, { encoding: 'utf8' }).stdout
  const isChanged = git('status', '--porcelain', '--', ...SOURCES)
  return (!isChanged && Number(git('log', '-1', '--format=%ct')) * 1000) || undefined
}

/** Two installs of one commit get the same identity, whenever each was built. */
export function buildIdentity(): { id: string; time: number } {
  const hash = createHash('sha256')
  for (const folder of SOURCES) {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
      if (statSync(join(folder, name)).isFile()) hash.update(readFileSync(join(folder, name)))
    }
  }
  return { id: hash.digest('hex').slice(0, 8), time: commitTime() ?? Date.now() }
}
