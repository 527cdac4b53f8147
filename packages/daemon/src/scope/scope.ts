import { statSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { ReticleError, toReticleError, type PageIdentity } from '@reticle/core'
import {
  detectToolchain,
  findUp,
  findWorktree,
  identifyApp,
  isAtOrBelow,
  PROJECT_MARKERS,
  readProjectConfig,
  realPath,
  versionProblem,
  type Worktree,
} from '@reticle/core/node'
import type { AnnouncedApp, Apps } from './apps.js'

/** Which apps a caller may drive. It is judged afresh at each use, because apps come and go. */
export class Scope {
  readonly apps: Apps
  /** The caller's folders, or the one that `project` named. */
  readonly folders: string[]
  /** Set when `project` named an id, which covers every checkout of it. */
  readonly projectId?: string
  readonly #worktrees: Map<string, Worktree | undefined>

  constructor(apps: Apps, folders: string[], projectId?: string) {
    this.apps = apps
    this.folders = folders
    this.projectId = projectId
    this.#worktrees = new Map(folders.map((folder) => [folder, findWorktree(folder)]))
  }

  get checkouts(): string[] {
    return this.folders.map((folder) => this.#worktrees.get(folder)?.root ?? folder)
  }

  /** A page with no identity is nobody's, and so anyone's. */
  includes(page: PageIdentity | undefined): boolean {
    if (!page) return true
    if (this.projectId !== undefined) return page.projectId === this.projectId
    const { folder: appFolder } = page
    return appFolder === undefined ? this.#isOwnId(page.projectId) : this.#hasFolder(appFolder)
  }

  /** What is wrong with the caller's `.reticle.json`, as `doctor` says it. */
  configProblem(): ReticleError | undefined {
    try {
      if (this.projectId === undefined) this.folders.forEach(readProjectConfig)
      return undefined
    } catch (error) {
      return toReticleError(error)
    }
  }

  /** Why the plugin is off for an app of the caller's, or would be if its dev server were started. */
  pluginProblem(): ReticleError | undefined {
    if (this.projectId !== undefined) return undefined
    const off = this.apps.turnedOff().find(({ folder }) => this.#hasFolder(folder))
    const unsupported = (start: string): ReticleError | undefined => {
      const folder = findUp(start, PROJECT_MARKERS) ?? start
      const { toolchain } = detectToolchain(folder)
      return toolchain && versionProblem(toolchain, folder)
    }
    return off?.error ?? this.configProblem() ?? this.folders.map(unsupported).find(Boolean)
  }

  runningApps(): AnnouncedApp[] {
    return this.apps.list().filter((app) => this.includes(app))
  }

  /** Whether a page outside the scope is an app of the caller's, served from elsewhere. */
  isOtherCopy(page: PageIdentity): boolean {
    if (this.projectId !== undefined) return false
    if (this.#isOwnId(page.projectId) || this.runningApps().some((app) => app.projectId === page.projectId))
      return true
    const { folder: appFolder } = page
    const theirs = appFolder === undefined ? undefined : findWorktree(appFolder)
    return this.folders.some((folder) => {
      const ours = this.#worktrees.get(folder)
      if (!ours || !theirs || !appFolder || ours.main !== theirs.main || ours.root === theirs.root)
        return false
      return isAtOrBelow(join(ours.root, relative(theirs.root, appFolder)), folder)
    })
  }

  #hasFolder(appFolder: string): boolean {
    return this.folders.some((folder) => this.#reaches(folder, appFolder))
  }

  #isOwnId(projectId: string): boolean {
    return this.folders.some((folder) => identifyApp(folder).projectId === projectId)
  }

  /** The checkout's apps at or below the folder, else the nearest one above. */
  #reaches(folder: string, appFolder: string): boolean {
    const inCheckout = (other: string): boolean =>
      findWorktree(other)?.root === this.#worktrees.get(folder)?.root
    if (isAtOrBelow(appFolder, folder)) return inCheckout(appFolder)
    if (!isAtOrBelow(folder, appFolder) || !inCheckout(appFolder)) return false
    const isNearer = (other: string): boolean =>
      isAtOrBelow(other, folder) ||
      (other !== appFolder && isAtOrBelow(folder, other) && isAtOrBelow(other, appFolder))
    return !this.apps
      .list()
      .some((app) => app.folder !== undefined && isNearer(app.folder) && inCheckout(app.folder))
  }
}

/** The caller's scope, or the one that `project` (a projectId or a folder) puts in its place. */
export function scopeOf({ folders }: { folders: string[] }, project: string | undefined, apps: Apps): Scope {
  if (project === undefined) return new Scope(apps, folders)
  if (apps.list().some((app) => app.projectId === project)) return new Scope(apps, folders, project)
  const isFolder = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false
  const named = folders
    .map((folder) => realPath(project.startsWith('file:') ? project : resolve(folder, project)))
    .find(isFolder)
  if (named) return new Scope(apps, [named])
  if (!/[\\/]/.test(project)) return new Scope(apps, folders, project)
  const message = `project: there is no folder ${JSON.stringify(project)}.`
  throw new ReticleError('INVALID_ARGUMENT', message, 'Give a folder, or a projectId from reticle_sessions.')
}
