import type { PageIdentity, VerdictRecord } from '@reticle/core'
import { findWorktree, identifyApp } from '@reticle/core/node'
import { GitProblem } from '../git/command.js'
import { repositoryAt } from '../git/repository.js'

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

/** A page that does not say where its code is counts as that of the caller's folder. */
export function placeOfPage(page: PageIdentity | undefined, callersFolder: string): Place {
  const { projectId, checkout, folder } = page ?? {}
  if (checkout !== undefined && folder !== undefined) return { projectId, checkout, folder }
  return { ...placeAt(callersFolder), ...(projectId && { projectId }) }
}

/** Empty where git cannot say. */
export async function commitOf({
  checkout,
}: Place): Promise<Pick<VerdictRecord, 'commit' | 'branch' | 'isDirty'>> {
  try {
    const { head, branch, dirty } = await repositoryAt(checkout).status()
    return { commit: head, branch, isDirty: dirty.size > 0 || undefined }
  } catch (error) {
    if (error instanceof GitProblem) return {}
    throw error
  }
}
