// What each flow ran when it last passed, and so which flows an edit may have outdated.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import * as z from 'zod'
import { MAX_CHANGED_FILES } from '../git/change.js'
import { GitProblem } from '../git/command.js'
import { fileOnDisk } from '../git/files.js'
import type { Repository, Status } from '../git/repository.js'
import { isReticleFile, pathIn, type AppCode } from './app-code.js'
import type { CacheFiles } from './cache-files.js'
import { COMPONENT_FILE, structureOf } from './file-structure.js'

/** All of a checkout's contents: a commit, and the ids of the files that differ from it. Null for one that is gone. */
const snapshotSchema = z.object({ head: z.string(), ids: z.record(z.string(), z.string().nullable()) })
export type Snapshot = z.infer<typeof snapshotSchema>

const recordSchema = z.object({
  version: z.literal(1),
  /** Stands for the flow's text and its variables. */
  flow: z.string(),
  snapshot: snapshotSchema,
  /** Each file that its pages loaded, with the hashes of the units that ran. With none, all of the file counts. */
  files: z.record(z.string(), z.object({ id: z.string(), units: z.array(z.string()).optional() })),
})
export type FlowRecord = z.infer<typeof recordSchema>

export interface FlowKey {
  name: string
  digest: string
}

export interface Selection {
  /** The names of the flows to run. */
  due: Set<string>
  /** Why an edit could not be traced, if one could not. */
  untraced?: string
}

/** Git ignores most env files, and a dev server reads them. */
export function snapshotOf({ root }: Repository, folder: string, status: Status): Snapshot {
  if (status.dirty.size > MAX_CHANGED_FILES)
    throw new GitProblem('too-large', `Over ${MAX_CHANGED_FILES} files are not committed.`)
  const settings = [root, folder].flatMap((holder) =>
    readdirSync(holder).flatMap((name) => (name.startsWith('.env') ? pathIn(root, join(holder, name)) : [])),
  )
  const paths = [...status.dirty.keys(), ...settings].filter((path) => !isReticleFile(path)).sort()
  const idOf = (path: string): string | null => {
    const file = fileOnDisk(join(root, path))
    // A submodule's folder looks the same after an edit inside it.
    return file?.isFolder && status.dirty.has(path) ? `unknown ${Math.random()}` : (file?.id ?? null)
  }
  return { head: status.head, ids: Object.fromEntries(paths.map((path) => [path, idOf(path)])) }
}

export class FlowRecords {
  readonly #cache: CacheFiles
  /** Outranks a record that could not be removed, and a round of the same run that passes later. */
  readonly #failedAt = new LRUCache<string, number>({ max: 10_000 })

  constructor(cache: CacheFiles) {
    this.#cache = cache
  }

  read(folder: string, { name, digest }: FlowKey): FlowRecord | undefined {
    const key = ['flow', folder, name]
    const record = this.#failedAt.has(key.join()) ? undefined : this.#cache.read(key, recordSchema)
    return record?.flow === digest ? record : undefined
  }

  /** `since` is when the run began, by `performance.now`. */
  keep(folder: string, name: string, record: FlowRecord, since: number): void {
    const key = ['flow', folder, name]
    if ((this.#failedAt.get(key.join()) ?? -1) >= since) return
    this.#failedAt.delete(key.join())
    if (JSON.stringify(this.#cache.read(key, recordSchema)) !== JSON.stringify(record))
      this.#cache.write(key, record)
  }

  forget(folder: string, name: string): void {
    const key = ['flow', folder, name]
    this.#failedAt.set(key.join(), performance.now())
    this.#cache.remove(key)
  }
}

/** A template, or types or JSX in a file whose name does not promise them. */
function mayNotCompile(path: string, root: string): boolean {
  const file = fileOnDisk(join(root, path))
  const { hasJsx = false, hasTypes = false } = (file && structureOf(path, file)) ?? {}
  return COMPONENT_FILE.test(path) || (hasJsx && !path.endsWith('x')) || (hasTypes && !/tsx?$/.test(path))
}

/** Compares records with one checkout as it is now. */
export class Edits {
  readonly #repository: Repository
  readonly #status: Status
  readonly #now: Snapshot
  readonly #code: AppCode
  readonly #loaded: ReadonlySet<string>

  constructor(
    repository: Repository,
    status: Status,
    now: Snapshot,
    code: AppCode,
    loaded: ReadonlySet<string>,
  ) {
    this.#repository = repository
    this.#status = status
    this.#now = now
    this.#code = code
    this.#loaded = loaded
  }

  async select(records: Map<string, FlowRecord | undefined>): Promise<Selection> {
    const selection: Selection = { due: new Set() }
    const edited = new Set<string>()
    for (const [name, record] of records) {
      const edits = record ? await this.#since(record) : []
      const untraced = await this.#untraced(edits)
      selection.untraced ??= untraced
      if (!record || untraced || edits.some(({ path }) => this.#ranEdited(record, path)))
        selection.due.add(name)
      for (const { path } of edits) if (mayNotCompile(path, this.#repository.root)) edited.add(path)
    }
    // Only the app's compiler can tell if it takes such a file, and if not, every page that loads it breaks.
    for (const path of edited) {
      const loaders = [...records].filter(([, record]) => record?.files[path]).map(([name]) => name)
      if (loaders[0] !== undefined && !loaders.some((name) => selection.due.has(name)))
        selection.due.add(loaders[0])
    }
    return selection
  }

  async #since({ snapshot, files }: FlowRecord): Promise<{ path: string; isNewOrGone: boolean }[]> {
    const { root } = this.#repository
    const committed = await this.#repository.differences(snapshot.head, this.#now.head)
    const known = [snapshot.ids, this.#now.ids, files].flatMap(Object.keys)
    return [...new Set([...known, ...committed.keys()])].flatMap((path) => {
      if (isReticleFile(path)) return []
      const inCommit = committed.has(path)
        ? committed.get(path)?.before
        : this.#status.dirty.get(path)?.inHead
      const before = files[path]?.id ?? (path in snapshot.ids ? snapshot.ids[path] : inCommit) ?? null
      const now = path in this.#now.ids ? this.#now.ids[path] : (fileOnDisk(join(root, path))?.id ?? null)
      return before === now ? [] : { path, isNewOrGone: !before || !now }
    })
  }

  async #untraced(edits: { path: string; isNewOrGone: boolean }[]): Promise<string | undefined> {
    for (const { path, isNewOrGone } of edits) {
      if (await this.#code.isUnused(path)) continue
      if (isNewOrGone) return `${path} is new or gone.`
      if (!this.#loaded.has(path)) return `${path} was edited, and is no code that a page has run.`
      const runner = await this.#code.otherRunnerOf(path)
      const through = runner === path ? '' : `, through ${runner}`
      const file = fileOnDisk(join(this.#repository.root, path))
      if (!file || !structureOf(path, file)) return `${path} was edited, and cannot be read as code.`
      if (runner) return `${path} was edited, and may also run outside a page${through}.`
    }
    return undefined
  }

  #ranEdited({ files }: FlowRecord, path: string): boolean {
    const ran = files[path]
    const file = fileOnDisk(join(this.#repository.root, path))
    if (!ran) return false
    if (!ran.units || !file || this.#code.isRenderedOnServer) return true
    const units = new Set(structureOf(path, file)?.units.map(({ hash }) => hash))
    return ran.units.some((hash) => !units.has(hash))
  }
}
