import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { HISTORY_VERSION, LIMITS, messageOf, type ClientSettings, type VerdictRecord } from '@reticle/core'
import type { Log } from '../log.js'
import { pastLimits, standingOf, type Standing } from './standing.js'
import {
  discard,
  fileOf,
  folderOf,
  readVerdictFiles,
  writeWhole,
  type StoredVerdict,
  type UnreadFile,
} from './verdict-files.js'

/** The limits are applied this long after a verdict, so that a suite pays for it once. */
const TIDY_MS = 5000
const UNREAD_NAMED = 5
const OFF = 'No verdicts are kept, because the daemon was started with RETICLE_HISTORY=off.'

export type NewVerdict = Omit<VerdictRecord, 'version' | 'id'>
/** What is learned of a verdict only after it was given. */
export type Amendment = Partial<Pick<VerdictRecord, 'change' | 'proof' | 'warnings'>>
/** A JPEG, `withheld` for a screen that showed a secret, or undefined where none could be taken. */
export type Picture = Buffer | 'withheld' | undefined

/** Every checkout's verdicts. Nothing here throws, and no reply waits for it. */
export class History {
  readonly isOn: boolean
  readonly keepsPictures: boolean
  readonly #root: string
  readonly #log: Log
  readonly #stored = new Map<string, StoredVerdict>()
  /** Those that the disk refused. They are shown like any other, and written with the next that it takes. */
  readonly #unwritten = new Set<StoredVerdict>()
  readonly #adding = new Set<Promise<void>>()
  #unread: UnreadFile[] = []
  #writeProblem?: string
  #disk?: Promise<void>
  #loaded?: Promise<void>
  #isTidyDue = false
  /** The fleet page asks twice a second. */
  #standing?: Standing[]

  constructor(root: string, log: Log, mode: ClientSettings['history'] = 'on') {
    this.isOn = mode !== 'off'
    this.keepsPictures = mode === 'on'
    this.#root = root
    this.#log = log
    if (this.isOn) this.#tidySoon()
  }

  /** The record is written as soon as it is there, and its picture when that follows. Returns what amends it. */
  add(describe: () => Promise<NewVerdict>, picture?: Promise<Picture>): (more: Amendment) => void {
    if (!this.isOn) return () => {}
    const storing = describe().then((verdict) => this.#store(verdict))
    const onceStored = (work: (stored: StoredVerdict) => Promise<void>): void => {
      const adding = storing
        .then(work)
        .catch((error: unknown) => this.#log('fault', { stack: error instanceof Error && error.stack }))
        .finally(() => this.#adding.delete(adding))
      this.#adding.add(adding)
    }
    onceStored((stored) => this.#saveWithPicture(stored, picture))
    return (more) =>
      onceStored((stored) => {
        Object.assign(stored.record, more)
        return this.#save(stored)
      })
  }

  /** Resolves once all that has been added so far is on disk, or has been refused by it. */
  async settled(): Promise<void> {
    await Promise.all(this.#adding)
    if (this.#unwritten.size) await this.#onDisk(() => this.#writeWaiting())
  }

  /** Newest first. */
  async list(): Promise<VerdictRecord[]> {
    await this.#load()
    const oldest = Date.now() - LIMITS.historyMs
    return this.#newestFirst().flatMap(({ record }) => (record.at >= oldest ? record : []))
  }

  /** The verdict that stands for each flow and agent, newest first. */
  async standing(): Promise<Standing[]> {
    await this.#load()
    this.#standing ??= standingOf(this.#newestFirst().map(({ record }) => record))
    return this.#standing.filter(({ record }) => record.at >= Date.now() - LIMITS.historyMs)
  }

  hasPicture(id: string): boolean {
    return this.#stored.get(id)?.hasPicture ?? false
  }

  /** Undefined if it has none, or its file has been deleted. */
  async picture(id: string): Promise<Buffer | undefined> {
    const stored = this.#stored.get(id)
    if (!stored?.hasPicture) return undefined
    return readFile(fileOf(this.#root, stored.record, 'jpg')).catch(() => undefined)
  }

  /** What is wrong with the whole history, or with that of some checkouts. */
  problems(checkouts?: string[]): string[] {
    if (!this.isOn) return [OFF]
    const folders = checkouts?.map((checkout) => folderOf(this.#root, checkout))
    const unread = this.#unread
      .filter(
        ({ file }) =>
          folders?.some((own) => [own, this.#root].includes(file) || own === dirname(file)) ?? true,
      )
      .filter(({ file }) => existsSync(file))
    const waiting = this.#unwritten.size
    const atRisk = waiting ? ` Verdicts that will be lost if the daemon stops first: ${waiting}.` : ''
    return [
      ...(this.#writeProblem ? [this.#writeProblem + atRisk] : []),
      ...unread.slice(0, UNREAD_NAMED).map(({ file, reason }) => `${file} was left out, because ${reason}`),
      ...(unread.length > UNREAD_NAMED ? [`${unread.length - UNREAD_NAMED} more files were left out.`] : []),
    ]
  }

  #store(verdict: NewVerdict): StoredVerdict {
    const id = `verdict-${randomBytes(6).toString('hex')}`
    const record: VerdictRecord = { version: HISTORY_VERSION, id, ...verdict }
    const stored = { record, bytes: Buffer.byteLength(JSON.stringify(record)), hasPicture: false }
    this.#stored.set(id, stored)
    this.#standing = undefined
    this.#tidySoon()
    return stored
  }

  async #saveWithPicture(stored: StoredVerdict, picture?: Promise<Picture>): Promise<void> {
    const { record } = stored
    await this.#save(stored)
    const image = await picture
    if (image === 'withheld') {
      record.isPictureWithheld = true
      await this.#save(stored)
    } else if (image) {
      await this.#onDisk(async () => {
        if (!this.#stored.has(record.id) || this.#unwritten.has(stored)) return
        stored.hasPicture = await this.#write(fileOf(this.#root, record, 'jpg'), image)
        if (stored.hasPicture) stored.bytes += image.length
      })
    }
  }

  #save(stored: StoredVerdict): Promise<void> {
    return this.#onDisk(() => {
      if (this.#stored.has(stored.record.id)) this.#unwritten.add(stored)
      return this.#writeWaiting()
    })
  }

  /** Newest first, so that one checkout's broken folder keeps no other's verdict from the disk. */
  async #writeWaiting(): Promise<void> {
    for (const stored of [...this.#unwritten].reverse()) {
      const { record } = stored
      if (!(await this.#write(fileOf(this.#root, record, 'json'), `${JSON.stringify(record)}\n`))) return
      this.#unwritten.delete(stored)
    }
    this.#writeProblem = undefined
  }

  async #write(file: string, data: string | Buffer): Promise<boolean> {
    try {
      await writeWhole(file, data)
      return true
    } catch (error) {
      if (!this.#writeProblem) this.#log('history not written', { why: messageOf(error) })
      this.#writeProblem = `The history cannot be written to ${this.#root}: ${messageOf(error)}.`
      return false
    }
  }

  /** One piece of work at a time, so that clearing up never meets a file that is being written. */
  #onDisk(work: () => Promise<void>): Promise<void> {
    return (this.#disk = Promise.allSettled([this.#disk]).then(work))
  }

  #load(): Promise<void> {
    return (this.#loaded ??= this.#onDisk(async () => {
      const found = this.isOn ? await readVerdictFiles(this.#root) : []
      this.#unread = found.filter((item) => 'reason' in item)
      for (const unread of this.#unread.slice(0, UNREAD_NAMED)) this.#log('history not read', { ...unread })
      for (const item of found)
        if ('record' in item && !this.#stored.has(item.record.id)) this.#stored.set(item.record.id, item)
      this.#standing = undefined
      await this.#dropPastLimits()
    }))
  }

  #tidySoon(): void {
    if (this.#isTidyDue) return
    this.#isTidyDue = true
    setTimeout(() => {
      this.#isTidyDue = false
      void this.#load().then(() => this.#onDisk(() => this.#dropPastLimits()))
    }, TIDY_MS).unref()
  }

  async #dropPastLimits(): Promise<void> {
    for (const stored of pastLimits(this.#newestFirst(), Date.now())) {
      this.#stored.delete(stored.record.id)
      this.#standing = undefined
      this.#unwritten.delete(stored)
      await discard(fileOf(this.#root, stored.record, 'json'), fileOf(this.#root, stored.record, 'jpg'))
    }
  }

  #newestFirst(): StoredVerdict[] {
    return [...this.#stored.values()].reverse().sort((a, b) => b.record.at - a.record.at)
  }
}
