import type { PageIdentity, VerdictRecord } from '@reticle/core'
import { findWorktree, identifyApp } from '@reticle/core/node'
import type { Apps } from '../scope/apps.js'

/** The app and checkout that a verdict is kept under. */
export type Place = Pick<VerdictRecord, 'projectId' | 'checkout' | 'folder'>

export function placeAt(folder: string): Place {
  try {
    return identifyApp(folder)
  } catch {
    // A broken .reticle.json hides only the app's id, and the caller is told of it elsewhere.
    return { folder, checkout: findWorktree(folder)?.root ?? folder }
  }
}

/** A page could name any folder, and git would run there. So one that no dev server has announced counts as the caller's. */
export function placeOfPage(apps: Apps, page: PageIdentity | undefined, callersFolder: string): Place {
  const { projectId } = page ?? {}
  const { checkout, folder } = apps.list().find((app) => !app.byPage && app.folder === page?.folder) ?? {}
  if (checkout !== undefined && folder !== undefined) return { projectId, checkout, folder }
  return { ...placeAt(callersFolder), ...(projectId && { projectId }) }
}
