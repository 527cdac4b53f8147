// Which code a verdict was given on, and what has been edited since.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { parseUrl, type VerdictRecord } from '@reticle/core'
import { isAtOrBelow } from '@reticle/core/node'
import { isInert, pathIn } from '../change/app-code.js'
import { GitProblem } from '../git/command.js'
import { fileOnDisk } from '../git/files.js'
import { repositoryAt, type Differences, type Status } from '../git/repository.js'
import type { Session } from '../session/session.js'
import { findAppFile } from '../source/app-files.js'
import type { Place } from './place.js'

const ID_CHARS = 12
const MOST_UNCOMMITTED = 1000
/** Stands for a file that was edited while the steps ran, and equals no file's id. */
const IN_FLUX = 'edited'
const GONE = ''
/** Code that a server or a bundle may hold. An app may write other files, such as its data, as it runs. */
const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|mdx|s?[ac]ss|less|py|rb|php|go|rs|java|kt|cs|exs?|sql|graphql)$/

/** What is known of a verdict's code while its tab is still open. */
export interface CodeUsed {
  /** The documents and scripts that its tabs asked for. */
  urls: string[]
  /** Its name from the app's folder, and when it was read, which may be long before the flow gets a slot. */
  flowFile?: { name: string; readAt: number }
  /** When its steps began. */
  since: number
}

/** Files by their names from the app's folder. */
export interface Edits {
  /** Those that it is known to have loaded. */
  loaded: string[]
  /** Those that a server or a bundle may have run for it. */
  others: string[]
}

export function urlsLoadedBy(tab: Session, appUrl: URL | undefined): string[] {
  return tab.codeUrls().filter((url) => parseUrl(url)?.origin === appUrl?.origin)
}

async function unlessGitFails<Value>(asking: Promise<Value>): Promise<Value | undefined> {
  try {
    return await asking
  } catch (error) {
    if (error instanceof GitProblem) return undefined
    throw error
  }
}

const idOf = (file: string): string => fileOnDisk(file)?.id.slice(0, ID_CHARS) ?? GONE
const mayRun = ({ checkout, folder }: Place, path: string): boolean =>
  CODE.test(path) && !isInert(path) && isAtOrBelow(join(checkout, path), folder)

function filesOf(place: Place, { urls, flowFile, since }: CodeUsed, status?: Status): VerdictRecord['files'] {
  const { checkout, folder } = place
  const flowPath = flowFile && join(folder, flowFile.name)
  const entryOf = (file: string): [string, string] => {
    const readAt = flowFile && file === flowPath ? flowFile.readAt : since
    const isInFlux = (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) > readAt
    return [pathIn(checkout, file), isInFlux ? IN_FLUX : idOf(file)]
  }
  try {
    const loaded = urls.flatMap((url) => findAppFile(url, folder)?.path ?? [])
    if (flowPath) loaded.push(flowPath)
    const uncommitted = [...(status?.dirty.keys() ?? [])].filter((path) => mayRun(place, path))
    return {
      loaded: Object.fromEntries(loaded.filter((file) => isAtOrBelow(file, checkout)).map(entryOf)),
      uncommitted: Object.fromEntries(
        uncommitted.slice(0, MOST_UNCOMMITTED).map((path) => entryOf(join(checkout, path))),
      ),
    }
  } catch {
    // The app's folder has been deleted or cannot be read, and its verdict is still worth keeping.
    return undefined
  }
}

/** It reads no file before git has answered, by when the verdict's reply has left. */
export async function codeOf(
  place: Place,
  used?: CodeUsed,
): Promise<Pick<VerdictRecord, 'commit' | 'branch' | 'isDirty' | 'files'>> {
  const status = await unlessGitFails(repositoryAt(place.checkout).status())
  const isDirty = Boolean(status?.dirty.size) || undefined
  return {
    commit: status?.head,
    branch: status?.branch,
    isDirty,
    files: used && filesOf(place, used, status),
  }
}

/** Takes verdicts of one app. A file that is new since a verdict is no code that it ran. */
export async function editsSince(place: Place, records: VerdictRecord[]): Promise<Map<string, Edits>> {
  const { checkout, folder } = place
  const repository = repositoryAt(checkout)
  const status = await unlessGitFails(repository.status())
  const ids = new Map<string, string>()
  const differs = (path: string, id: string | undefined): boolean => {
    if (id === undefined) return false
    if (!ids.has(path)) ids.set(path, idOf(join(checkout, path)))
    return ids.get(path) !== id.slice(0, ID_CHARS)
  }
  const named = (paths: string[]): string[] =>
    paths.map((path) => pathIn(folder, join(checkout, path))).sort()
  const pageCode = new Set(records.flatMap(({ files }) => Object.keys(files?.loaded ?? {})))
  const edits = new Map<string, Edits>()
  for (const { id, commit, files } of records) {
    if (!files) continue
    const { loaded, uncommitted } = files
    const committed: Differences | undefined =
      status && commit ? await unlessGitFails(repository.differences(commit, status.head)) : undefined
    const idThen = (path: string): string | undefined =>
      uncommitted[path] ??
      (committed?.has(path) ? committed.get(path)?.before : status?.dirty.get(path)?.inHead)
    // What other verdicts loaded and this one did not is another page's code. A person's tab reports no scripts.
    const hasScripts = Object.keys(loaded).some((path) => CODE.test(path))
    const others = [
      ...new Set([
        ...Object.keys(uncommitted),
        ...(committed?.keys() ?? []),
        ...(status?.dirty.keys() ?? []),
      ]),
    ].filter((path) => mayRun(place, path) && !(hasScripts && pageCode.has(path)))
    edits.set(id, {
      loaded: named(Object.keys(loaded).filter((path) => differs(path, loaded[path]))),
      others: named(others.filter((path) => differs(path, idThen(path)))),
    })
  }
  return edits
}
