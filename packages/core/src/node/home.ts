import { chmodSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

const STICKY = 0o1000

export interface Home {
  folder: string
  pidfile: string
  log: string
  /** One marker for each running dev server, so that a new daemon knows whom to wait for. */
  apps: string
  /** What has run of each checkout's change. It can be deleted at any time. */
  coverage: string
  flags: string
  profiles: string
  history: string
}

export function findHome(env: NodeJS.ProcessEnv = process.env): Home {
  // MCP client configs are not read by a shell, so a tilde arrives unexpanded.
  const given = env.RETICLE_HOME?.trim().replace(/^~(?=$|[\\/])/, () => homedir())
  const folder = given ? resolve(given) : join(homedir(), '.reticle')
  return {
    folder,
    pidfile: join(folder, 'daemon.json'),
    log: join(folder, 'daemon.log'),
    apps: join(folder, 'apps'),
    coverage: join(folder, 'coverage'),
    flags: join(folder, 'flags'),
    profiles: join(folder, 'profiles'),
    history: join(folder, 'history'),
  }
}

/** Narrows what was there before with wider rights. A folder that is someone else's, or everyone's like /tmp, is left alone. */
export function keepHomePrivate(home: Home): void {
  for (const path of [home.folder, home.log, home.apps, home.flags, home.profiles, home.history]) {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats || stats.uid !== process.getuid?.() || stats.mode & STICKY) continue
    try {
      if (stats.mode & 0o077) chmodSync(path, stats.mode & 0o700)
    } catch {
      // Some file systems, such as a Windows drive under WSL, keep no modes.
    }
  }
}
