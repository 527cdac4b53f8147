import { EventEmitter } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS, messageOf, ReticleError } from '@reticle/core'
import { discardFile, writeFileAtomic } from '@reticle/core/node'
import { LRUCache } from 'lru-cache'
import type { Log } from '../log.js'
import { readFlagFiles, type FlagProblem } from './flag-files.js'
import { FLAG_VERSION, type StoredFlag } from './stored-flag.js'

const REMEMBERED_REMOVALS = 1000
/** Each may hold a picture of a few megabytes. */
const UNDOABLE_WITHDRAWALS = 10

export type NewFlag = Omit<StoredFlag, 'version' | 'number' | 'status' | 'hasScreenshot'>

/** Every flag on this machine. A change is on disk before it is in memory, and each is one synchronous step. */
export class FlagStore extends EventEmitter<{ change: [flagFolder: string] }> {
  readonly #root: string
  readonly #flags = new Map<string, { flagFolder: string; flag: StoredFlag }>()
  readonly #problems: FlagProblem[]
  /** So that a copy of a withdrawn flag, still on its way from another tab, does not bring it back. */
  readonly #removed = new LRUCache<string, true>({ max: REMEMBERED_REMOVALS })
  readonly #withdrawn = new LRUCache<string, { flag: StoredFlag; screenshot?: Buffer }>({
    max: UNDOABLE_WITHDRAWALS,
  })

  constructor(root: string, log: Log) {
    super()
    this.#root = root
    const { flags, problems } = readFlagFiles(root)
    for (const entry of flags) this.#flags.set(entry.flag.id, entry)
    for (const { message } of problems) log('unreadable flag', { message })
    this.#problems = problems
  }

  /** Oldest first; those of one flag folder, or all. */
  list(flagFolder?: string): StoredFlag[] {
    return [...this.#flags.values()]
      .filter((entry) => flagFolder === undefined || entry.flagFolder === flagFolder)
      .map(({ flag }) => flag)
      .sort((a, b) => a.createdAt - b.createdAt || a.number - b.number)
  }

  /** The flags that no agent has taken yet. */
  waiting(): StoredFlag[] {
    return this.list().filter(({ status }) => status === 'open')
  }

  find(id: string, flagFolder?: string): StoredFlag | undefined {
    const entry = this.#flags.get(id)
    return flagFolder === undefined || entry?.flagFolder === flagFolder ? entry?.flag : undefined
  }

  /** Whether this flag folder has been given the flag before. */
  knows(id: string, flagFolder: string): boolean {
    return this.find(id, flagFolder) !== undefined || this.#removed.has(`${flagFolder}/${id}`)
  }

  problems(): FlagProblem[] {
    return this.#problems.filter(({ file }) => existsSync(file))
  }

  fileOf(id: string, extension: 'json' | 'jpg'): string {
    return join(this.#root, this.#entry(id).flagFolder, `${id}.${extension}`)
  }

  screenshotOf(id: string): Buffer | undefined {
    try {
      return readFileSync(this.fileOf(id, 'jpg'))
    } catch {
      // It has none, or someone has deleted the picture.
      return undefined
    }
  }

  add(flagFolder: string, given: NewFlag, screenshot?: Buffer): void {
    if (!this.knows(given.id, flagFolder)) this.#insert(flagFolder, given, screenshot)
  }

  /** Removes the flag from the disk, and keeps it in memory for `restore`. */
  withdraw(id: string): void {
    const { flagFolder, flag } = this.#entry(id)
    const screenshot = this.screenshotOf(id)
    this.remove(id)
    this.#withdrawn.set(`${flagFolder}/${id}`, { flag, screenshot })
  }

  restore(id: string, flagFolder: string): void {
    if (this.find(id, flagFolder)) return
    const { flag, screenshot } = this.#withdrawn.get(`${flagFolder}/${id}`) ?? {}
    if (!flag) throw new ReticleError('FLAG_NOT_FOUND', 'That flag is gone for good.', 'File it again.')
    const { number, status, ...rest } = flag
    const isFree = this.list(flagFolder).every((other) => other.number !== number)
    // Its agent may have been told meanwhile that it is gone.
    const restored = { ...rest, status: status === 'taken' ? 'open' : status, ...(isFree && { number }) }
    this.#insert(flagFolder, restored, screenshot)
    this.#withdrawn.delete(`${flagFolder}/${id}`)
  }

  #insert(flagFolder: string, given: NewFlag, screenshot?: Buffer): void {
    if (this.#flags.has(given.id)) {
      throw new ReticleError(
        'INVALID_ARGUMENT',
        `The id ${given.id} is in use.`,
        'Withdraw the flag and file it again.',
      )
    }
    const others = this.list(flagFolder)
    const spare = this.#roomFor(others)
    const picture = join(this.#root, flagFolder, `${given.id}.jpg`)
    if (screenshot) writeFileAtomic(picture, screenshot)
    const number = Math.max(0, ...others.map((flag) => flag.number)) + 1
    try {
      this.#write(flagFolder, {
        version: FLAG_VERSION,
        number,
        status: 'open',
        ...given,
        hasScreenshot: Boolean(screenshot),
      })
    } catch (error) {
      if (!this.#flags.has(given.id)) discardFile(picture)
      throw error
    }
    if (spare) this.remove(spare.id)
  }

  update(
    id: string,
    change: Partial<Pick<StoredFlag, 'status' | 'note' | 'resolution' | 'reopened' | 'edited'>>,
  ): StoredFlag {
    const { flagFolder, flag } = this.#entry(id)
    return this.#write(flagFolder, { ...flag, ...change })
  }

  remove(id: string): void {
    const { flagFolder } = this.#entry(id)
    try {
      for (const extension of ['json', 'jpg'] as const) rmSync(this.fileOf(id, extension), { force: true })
    } catch (cause) {
      throw new ReticleError('STORAGE_FAILED', `Cannot remove ${id}: ${messageOf(cause)}`, undefined, {
        cause,
      })
    }
    this.#flags.delete(id)
    this.#removed.set(`${flagFolder}/${id}`, true)
    this.emit('change', flagFolder)
  }

  /** The resolved flag that must give way to a new one on this flag folder, if one must. */
  #roomFor(inFolder: StoredFlag[]): StoredFlag | undefined {
    const isFolderFull = inFolder.length >= LIMITS.flags
    if (!isFolderFull && this.#flags.size < LIMITS.flagsInAll) return undefined
    const spare = (isFolderFull ? inFolder : this.list()).find(({ status }) => status === 'resolved')
    if (spare) return spare
    const message = isFolderFull
      ? `This app has ${LIMITS.flags} unresolved flags, which is the limit (flags).`
      : `This machine has ${LIMITS.flagsInAll} unresolved flags, which is the limit (flagsInAll).`
    throw new ReticleError('LIMIT_EXCEEDED', message, 'Have an agent resolve some, or withdraw some.')
  }

  #entry(id: string): { flagFolder: string; flag: StoredFlag } {
    const entry = this.#flags.get(id)
    if (!entry) throw noSuchFlag(id)
    return entry
  }

  #write(flagFolder: string, flag: StoredFlag): StoredFlag {
    writeFileAtomic(join(this.#root, flagFolder, `${flag.id}.json`), `${JSON.stringify(flag, null, 2)}\n`)
    this.#flags.set(flag.id, { flagFolder, flag })
    this.emit('change', flagFolder)
    return flag
  }
}

export function noSuchFlag(id: string): ReticleError {
  return new ReticleError('FLAG_NOT_FOUND', `There is no flag ${JSON.stringify(id.slice(0, 80))}.`)
}
