// What has run is kept in the home folder. Losing any of it costs only time, so no fault here reaches a caller.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@reticle/core'
import { discardFile, readIfValid, writeFileAtomic } from '@reticle/core/node'
import type * as z from 'zod'
import type { Log } from '../log.js'

const KEPT_MS = 30 * 24 * 60 * 60_000

export function digest(value: unknown): string {
  return createHash('sha1').update(JSON.stringify(value)).digest('hex').slice(0, 20)
}

export class CacheFiles {
  readonly #folder: string
  readonly #log: Log

  constructor(folder: string, log: Log) {
    this.#folder = folder
    this.#log = log
    this.#quietly(() => {
      for (const name of existsSync(folder) ? readdirSync(folder) : []) {
        const file = join(folder, name)
        if (Date.now() - statSync(file).mtimeMs > KEPT_MS) discardFile(file)
      }
    })
  }

  read<Schema extends z.ZodType>(key: string[], schema: Schema): z.output<Schema> | undefined {
    return readIfValid(this.#fileOf(key), schema)
  }

  write(key: string[], value: object): void {
    this.#quietly(() => writeFileAtomic(this.#fileOf(key), JSON.stringify(value)))
  }

  remove(key: string[]): void {
    discardFile(this.#fileOf(key))
  }

  #fileOf(key: string[]): string {
    return join(this.#folder, `${digest(key)}.json`)
  }

  #quietly(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.#log('cache not kept', { why: messageOf(error) })
    }
  }
}
