import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, type ChangeSummary, type PageIdentity, type Verdict } from '@reticle/core'
import { readProjectConfig } from '@reticle/core/node'
import { LRUCache } from 'lru-cache'
import { readChange, type ChangedFile } from '../git/change.js'
import { GitProblem } from '../git/command.js'
import { fileOnDisk } from '../git/files.js'
import { repositoryAt, type Repository } from '../git/repository.js'
import type { Log } from '../log.js'
import type { Apps } from '../scope/apps.js'
import { AppCode, isReticleFile, pathIn } from './app-code.js'
import { CacheFiles, digest } from './cache-files.js'
import { structureOf } from './file-structure.js'
import {
  Edits,
  FlowRecords,
  snapshotOf,
  type FlowKey,
  type FlowRecord,
  type Selection,
  type Snapshot,
} from './flow-records.js'
import { isCurrent, type LeaseCode, type LoadedModule } from './lease-code.js'
import { RunLines } from './run-lines.js'
import { summarize } from './summary.js'
import { RunFile } from './what-ran.js'

const STALE_SHOWN = 3

/** The app's part of the change. `reason` says why git could not tell, where that is worth saying. */
export interface AppChange {
  files: ChangedFile[]
  reason?: string
}

function groupByFile(modules: LoadedModule[]): Map<string, LoadedModule[]> {
  const groups = new Map<string, LoadedModule[]>()
  for (const module of modules) groups.set(module.file, [...(groups.get(module.file) ?? []), module])
  return groups
}

/** A plugin that fills in a constant and makes no map leaves a text that has the edit, and yet is not the file's. */
function isRewritten(module: LoadedModule, baseText: string | undefined, openedAt: number): boolean {
  if (module.text === undefined || baseText === undefined || isCurrent(module)) return false
  const [built, now] = [module.text, fileOnDisk(module.file)?.text ?? ''].map((text) => text.split('\n'))
  const atBase = new Set(baseText.split('\n'))
  const hasEdit =
    built?.length === now?.length && now?.every((line, index) => line === built?.[index] || atBase.has(line))
  return (
    Boolean(hasEdit) && (statSync(module.file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) < openedAt
  )
}

function staleWarning(names: string[]): string[] {
  const more = names.length > STALE_SHOWN ? ` and ${names.length - STALE_SHOWN} more` : ''
  const listed = names.slice(0, STALE_SHOWN).join(', ') + more
  return names.length
    ? [`The page still runs an older version of ${listed}. Reload it; if that stays, restart the dev server.`]
    : []
}

/** One app in one checkout: its change, and what has run of it. */
export class AppChanges {
  readonly checkout: string
  readonly folder: string
  readonly #repository: Repository
  readonly #runLines: RunLines
  readonly #records: FlowRecords
  #pageCode?: { key: string; answers: Map<string, boolean> }

  constructor(checkout: string, folder: string, runLines: RunLines, records: FlowRecords) {
    this.checkout = checkout
    this.folder = folder
    this.#repository = repositoryAt(checkout)
    this.#runLines = runLines
    this.#records = records
  }

  get hasGit(): boolean {
    return existsSync(join(this.checkout, '.git'))
  }

  /** Never rejects. */
  async read(base?: string): Promise<AppChange> {
    try {
      const { files } = await readChange(this.#repository, base ?? readProjectConfig(this.folder).base)
      const code = files.length ? this.#code() : undefined
      return { files: files.filter(({ path }) => !isReticleFile(path) && code?.has(path)) }
    } catch (error) {
      const hasNoBase = error instanceof GitProblem && ['no-git', 'no-commits'].includes(error.kind)
      return { files: [], reason: hasNoBase ? undefined : messageOf(error) }
    }
  }

  /** Undefined when there is no change. */
  async summary({ files, reason }: AppChange): Promise<ChangeSummary | undefined> {
    if (!files.length) return reason === undefined ? undefined : { reason }
    const runLines = this.#runLines
    const key = digest([
      runLines.loaded.size,
      files.map(({ path }) => fileOnDisk(join(this.checkout, path))?.id),
    ])
    const { answers } = (this.#pageCode =
      this.#pageCode?.key === key ? this.#pageCode : { key, answers: new Map<string, boolean>() })
    let code: AppCode | undefined
    const isPageCode = async (path: string): Promise<boolean> => {
      const answer = answers.get(path) ?? (await (code ??= this.#code()).isPageCode(path))
      answers.set(path, answer)
      return answer
    }
    return summarize(files, { checkout: this.checkout, folder: this.folder, runLines, isPageCode })
  }

  /** Takes in a verdict on a lease, and returns what to warn of. After a pass, what the lease has run of the change counts as run. */
  async trace(code: LeaseCode, { files }: AppChange, verdict: Verdict): Promise<string[]> {
    const changed = new Set(files.map(({ path }) => join(this.checkout, path)))
    // An edit that has been undone is no change, and a page may still run it.
    for (const file of changed) code.edited.add(file)
    if (!code.edited.size) return []
    const baseTexts = new Map(files.map(({ path, baseText }) => [join(this.checkout, path), baseText]))
    const modules = (await code.load((file) => code.edited.has(file))).map((module) =>
      isRewritten(module, baseTexts.get(module.file), code.openedAt)
        ? { ...module, text: undefined, points: [] }
        : module,
    )
    const loaded = code.files().map((file) => pathIn(this.checkout, file))
    this.#runLines.noteLoaded(loaded)
    const warnings = staleWarning((await code.staleAmong(modules)).map((file) => pathIn(this.folder, file)))
    code.noteVerdict(verdict)
    const checked = code.upToLastCheck(modules)
    if (verdict !== 'pass') return warnings
    for (const [file, own] of groupByFile(checked)) {
      const now = changed.has(file) ? fileOnDisk(file) : undefined
      const structure = now && structureOf(pathIn(this.checkout, file), now)
      const usable = own.filter((module) => isCurrent(module) || (!module.text && !module.isOutdated))
      if (now && structure && usable.length)
        this.#runLines.add(pathIn(this.checkout, file), now.id, new RunFile(structure, usable).unrunByLine())
    }
    return warnings
  }

  /** Undefined where git cannot give one. */
  snapshot(): Promise<Snapshot | undefined> {
    return this.#repository
      .status()
      .then((status) => snapshotOf(this.#repository, this.folder, status))
      .catch(() => undefined)
  }

  /** Whether the flow's record is of exactly this snapshot, so that another pass would add nothing. */
  isRecorded(flow: FlowKey, snapshot: Snapshot): boolean {
    const record = this.#records.read(this.folder, flow)
    const isSame = ([path, { id }]: [string, { id: string }]): boolean =>
      fileOnDisk(join(this.checkout, path))?.id === id
    return (
      record !== undefined &&
      digest(record.snapshot) === digest(snapshot) &&
      Object.entries(record.files).every(isSame)
    )
  }

  /** Records a pass, unless some of what ran is unknown or was edited meanwhile. The flow then stays due. */
  async record(flow: FlowKey, code: LeaseCode, snapshot: Snapshot, since: number): Promise<void> {
    const [modules, after] = await Promise.all([code.load(() => true), this.snapshot()])
    const files: FlowRecord['files'] = {}
    for (const [file, own] of groupByFile(modules)) {
      const [path, now] = [pathIn(this.checkout, file), fileOnDisk(file)]
      if (!now || own.some((module) => module.isOutdated || (module.text && !isCurrent(module)))) return
      const structure = own.every(isCurrent) ? structureOf(path, now) : undefined
      files[path] = {
        id: now.id,
        units: structure && new RunFile(structure, own).unitsRun().map(({ hash }) => hash),
      }
      await new Promise(setImmediate)
    }
    this.#runLines.noteLoaded(Object.keys(files))
    if (!code.isWhole || !modules.length || digest(after ?? null) !== digest(snapshot)) return
    const sorted = Object.fromEntries(Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1)))
    this.#records.keep(
      this.folder,
      flow.name,
      { version: 1, flow: flow.digest, snapshot, files: sorted },
      since,
    )
  }

  /** The flows whose last pass an edit may have outdated. In any doubt, that is all of them. */
  async select(flows: FlowKey[]): Promise<Selection> {
    const records = new Map(flows.map((flow) => [flow.name, this.#records.read(this.folder, flow)]))
    try {
      const status = await this.#repository.status()
      const now = snapshotOf(this.#repository, this.folder, status)
      const recorded = [...records.values()].flatMap((record) => Object.keys(record?.files ?? {}))
      const loaded = new Set([...this.#runLines.loaded, ...recorded])
      const code = new AppCode(this.#repository, this.folder, loaded)
      return await new Edits(this.#repository, status, now, code, loaded).select(records)
    } catch (error) {
      return { due: new Set(records.keys()), untraced: messageOf(error) }
    }
  }

  #code(): AppCode {
    return new AppCode(this.#repository, this.folder, this.#runLines.loaded)
  }
}

export class Changes {
  readonly records: FlowRecords
  readonly #apps: Apps
  readonly #runLines: LRUCache<string, RunLines>
  readonly #byFolder = new LRUCache<string, AppChanges>({ max: 100 })

  constructor(apps: Apps, cacheFolder: string, log: Log) {
    const cache = new CacheFiles(cacheFolder, log)
    this.#apps = apps
    this.records = new FlowRecords(cache)
    this.#runLines = new LRUCache({ max: 100, memoMethod: (checkout) => new RunLines(cache, checkout) })
  }

  /** Only for an app that a dev server has announced: a page could name any folder, and git would run there. */
  of(app: Pick<PageIdentity, 'folder'> | undefined): AppChanges | undefined {
    const { checkout, folder } =
      this.#apps.list().find((own) => !own.byPage && own.folder === app?.folder) ?? {}
    return checkout === undefined || folder === undefined ? undefined : this.at(checkout, folder)
  }

  /** For paths that the daemon itself has kept. */
  at(checkout: string, folder: string): AppChanges {
    const known = this.#byFolder.get(folder)
    if (known?.checkout === checkout) return known
    const changes = new AppChanges(checkout, folder, this.#runLines.memo(checkout), this.records)
    this.#byFolder.set(folder, changes)
    return changes
  }
}
