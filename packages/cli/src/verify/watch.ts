import { once } from 'node:events'
import { relative } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { messageOf } from '@reticle/core'
import { findWorktree } from '@reticle/core/node'
import { watch } from 'chokidar'

/** Editors and formatters save in bursts, and the dev server has to notice too. */
const QUIET_MS = 250
/** A flow may itself write to the checkout, as an app with a database in a file does. */
const MOST_RUNS_IN_A_ROW = 3
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|html|s?css|less|py|rb|go|php)$|\.reticle.flows/
/** What tools write. Env files and saved flows are the hidden ones that count. */
const GENERATED =
  /(^|\/)(node_modules|(?<!(^|\/)(src|app)\/.*)(dist|build|coverage|target)|__pycache__|\.(?!env|reticle)[^/]+|\.reticle\/(?!flows)[^/]+)(\/|$)|\.(log|tmp|swp|tsbuildinfo)$|~$/

/** Runs `work` now and after each save in the checkout, until the process is ended. */
export async function onEachSave(
  folder: string,
  outputs: string[],
  work: () => Promise<unknown>,
): Promise<never> {
  const root = findWorktree(folder)?.root ?? folder
  const ignored = (path: string): boolean =>
    outputs.includes(path) || GENERATED.test(relative(root, path).replaceAll('\\', '/'))
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false })
  let savedAt = 0
  let codeSavedAt = 0
  watcher.on('all', (_event, path) => {
    savedAt = performance.now()
    if (SOURCE.test(path)) codeSavedAt = savedAt
  })
  watcher.on('error', (error) => process.stderr.write(`Some saves may go unnoticed: ${messageOf(error)}\n`))
  await new Promise<void>((resolve) => watcher.once('ready', resolve))
  for (let inARow = 1; ; inARow++) {
    const startedAt = performance.now()
    await work()
    if (savedAt < startedAt || (inARow >= MOST_RUNS_IN_A_ROW && codeSavedAt < startedAt)) {
      process.stderr.write('Waiting for an edit. Ctrl+C stops.\n')
      await Promise.allSettled([once(watcher, 'all')])
      inARow = 0
    }
    while (performance.now() - savedAt < QUIET_MS) await delay(QUIET_MS)
  }
}
