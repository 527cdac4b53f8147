import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Rig, stopDaemonIn } from './rig.js'

/** Makes the folder for the shared homes of one test run, and returns what ends their daemons. */
export function openSharedHomes(): () => Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'reticle-test-homes-')))
  process.env.VITEST_SHARED_HOMES = folder
  return async () => {
    await Promise.all(readdirSync(folder).map((name) => stopDaemonIn(join(folder, name))))
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

class SharedRig extends Rig {
  override async close(): Promise<void> {
    // An agent that the test has killed cannot release, and `leaveHome` deals with what it held.
    await Promise.allSettled([this.releaseAll()])
    await super.close()
  }

  /** The next file gets the daemon only if it holds no lease and no flag. */
  protected override async leaveHome(): Promise<void> {
    const daemon = await this.findDaemon()
    const hasFlags = daemon && readdirSync(this.home).includes('flags')
    if (daemon?.health.leases === 0 && !hasFlags) return
    await super.leaveHome()
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }
}

/**
 * A rig whose daemon and browser go on to serve the worker's next test file, which saves their start.
 * A file that harms the daemon, gives it a port or a browser, or counts what it has done needs `createRig`.
 */
export async function sharedRig(env: { RETICLE_MAX_CONTEXTS?: string } = {}): Promise<Rig> {
  const { VITEST_SHARED_HOMES: homes, VITEST_POOL_ID: worker } = process.env
  if (!homes || !worker) throw new Error('sharedRig() works only under the vitest.config.ts of this checkout')
  // A picture of each of thousands of verdicts would add much to the suite.
  return new SharedRig({ RETICLE_HISTORY: 'text', ...env }, join(homes, worker))
}
