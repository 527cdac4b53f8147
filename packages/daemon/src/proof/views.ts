import { randomUUID } from 'node:crypto'
import { lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BASE_HEADER, LIMITS, serverKey, type AskPlugin, type ViewFile } from '@reticle/core'
import type { BrowserContext } from 'playwright-core'
import type { Change } from '../git/change.js'
import type { Repository } from '../git/repository.js'
import { changesPackages, isAside, isManifest } from './file-kinds.js'
import { findServerCode } from './server-code.js'

const LFS_POINTER = 'version https://git-lfs'

/** The base cannot be served truly. The message completes a sentence. */
export class NotServed extends Error {
  override readonly name = 'NotServed'
}

/** The changed files as the base has them, and as they are today. */
export interface Views {
  base: ViewFile[]
  today: ViewFile[]
}

async function requirePageCode({ root }: Repository, { files }: Change): Promise<void> {
  const packages = files.find(changesPackages)
  if (packages) throw new NotServed(`the dependencies changed (${packages.path})`)
  const paths = files.map(({ path }) => path).filter((path) => !isManifest(path))
  const shared = await findServerCode(root, paths)
  if (!shared) return
  const { path, server } = shared
  throw new NotServed(`the server's code changed (${path}${path === server ? '' : `, which ${server} uses`})`)
}

/** Throws `NotServed` for a change that no plugin could serve to one lease. */
export async function readViews(repository: Repository, change: Change): Promise<Views> {
  await requirePageCode(repository, change)
  const paths = [...new Set(change.files.flatMap(({ path, from }) => (from ? [path, from] : path)))]
  const atBase = await repository.filesAt(change.base.commit, paths)
  const views: Views = { base: [], today: [] }
  let bytes = 0
  for (const [index, name] of paths.entries()) {
    const [path, before] = [join(repository.root, name), atBase[index]]
    const stats = lstatSync(path, { throwIfNoEntry: false })
    const aside = isAside(name) || isManifest(name)
    if ((stats && !stats.isFile()) || before?.toString('utf8', 0, LFS_POINTER.length) === LFS_POINTER) {
      if (aside) continue
      throw new NotServed(`${name} is a link, a submodule or kept in Git LFS`)
    }
    bytes += Math.max(before?.length ?? 0, stats?.size ?? 0)
    if (bytes > LIMITS.baseBytes)
      throw new NotServed(`the changed files hold more than ${LIMITS.baseBytes / 2 ** 20} MB`)
    views.base.push({ path, content: before?.toString('base64'), isAside: aside })
    if (stats) views.today.push({ path, content: readFileSync(path, 'base64'), isAside: aside })
  }
  return views
}

/**
 * Has the plugin serve `files` to each context that `work` marks, on its requests to `servers`. Throws `NotServed`
 * if the plugin could not, whatever came of the work.
 */
export async function withView<Result>(
  { ask, servers }: { ask: AskPlugin; servers: URL[] },
  files: ViewFile[],
  work: (mark: (context: BrowserContext) => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const key = randomUUID()
  const keys = servers.map(serverKey)
  // Not a header for the whole context, which other origins would get too.
  const mark = (context: BrowserContext): Promise<unknown> =>
    context.route(
      (url) => keys.includes(serverKey(url)),
      (route) => route.fallback({ headers: { ...route.request().headers(), [BASE_HEADER]: key } }),
    )
  const refusal = await ask({ ask: 'open', key, files })
  const [outcome] = refusal === undefined ? await Promise.allSettled([work(mark)]) : []
  // Also after a refusal, since an answer that came too late leaves the view open.
  const closing = ask({ ask: 'close', key })
  if (outcome?.status === 'rejected') throw outcome.reason
  const problem = refusal ?? (await closing)
  if (!outcome || problem !== undefined) throw new NotServed(problem)
  return outcome.value
}
