import { join, relative } from 'node:path'
import type { Change } from '../git/change.js'
import { GitProblem } from '../git/command.js'
import { fileOnDisk } from '../git/files.js'
import { repositoryAt } from '../git/repository.js'
import type { AnnouncedApp, Apps } from '../scope/apps.js'
import { isAside, isReticlesOwn } from './file-kinds.js'

export type CheckedOutApp = AnnouncedApp & { checkout: string; folder: string }

export function isCheckedOut(app: AnnouncedApp): app is CheckedOutApp {
  return !app.byPage && app.checkout !== undefined && app.folder !== undefined
}

/** Whether a checkout's files are those of a change's base, but for notes, tests and flows that neither side changed. */
export async function isAtBase(checkout: string, { base, files }: Change): Promise<boolean> {
  const changed = files.map(({ path }) => path)
  const repository = repositoryAt(checkout)
  try {
    const { head, dirty } = await repository.status()
    const edited = [...dirty].filter(([path, { inHead }]) => fileOnDisk(join(checkout, path))?.id !== inHead)
    return [...(await repository.differences(base.commit, head)), ...edited].every(
      ([path]) => isReticlesOwn(path) || (isAside(path) && !changed.includes(path)),
    )
  } catch (error) {
    // Another repository does not have the commit.
    if (error instanceof GitProblem) return false
    throw error
  }
}

/** The same app, running from a worktree or a clone that is at the change's base. */
export async function findBaseCheckout(
  apps: Apps,
  own: CheckedOutApp,
  change: Change,
): Promise<CheckedOutApp | undefined> {
  const placeOf = ({ checkout, folder }: CheckedOutApp): string => relative(checkout, folder)
  for (const app of apps.list().filter(isCheckedOut)) {
    const isCopy = app.checkout !== own.checkout && placeOf(app) === placeOf(own)
    if (isCopy && (await isAtBase(app.checkout, change))) return app
  }
  return undefined
}
