import * as z from 'zod'
import type { CacheFiles } from './cache-files.js'

const MAX_FILES = 2000

const storedSchema = z.object({
  version: z.literal(1),
  loaded: z.array(z.string()),
  files: z.array(z.tuple([z.string(), z.string(), z.array(z.tuple([z.int(), z.array(z.int())]))])),
})

/** For each line that can be traced, the places in it that have yet to run. */
export type UnrunByLine = Map<number, number[]>

/** What the passing verdicts of one checkout have run of its changed files. Paths are relative to the checkout. */
export class RunLines {
  /** Every file that a page is known to have loaded, in any version. */
  readonly loaded: Set<string>
  readonly #files: Map<string, { id: string; lines: UnrunByLine }>
  readonly #cache: CacheFiles
  readonly #key: string[]
  #saving?: NodeJS.Immediate

  constructor(cache: CacheFiles, checkout: string) {
    this.#cache = cache
    this.#key = ['lines', checkout]
    const stored = cache.read(this.#key, storedSchema)
    this.loaded = new Set(stored?.loaded)
    this.#files = new Map(stored?.files.map(([path, id, lines]) => [path, { id, lines: new Map(lines) }]))
  }

  /** Undefined until a pass has loaded the file with these contents. */
  of(path: string, id: string): UnrunByLine | undefined {
    const entry = this.#files.get(path)
    return entry?.id === id ? entry.lines : undefined
  }

  add(path: string, id: string, unrun: UnrunByLine): void {
    const earlier = this.of(path, id)
    const lines = new Map(earlier)
    for (const [line, places] of unrun)
      lines.set(line, lines.get(line)?.filter((place) => places.includes(place)) ?? places)
    if (earlier && JSON.stringify([...earlier]) === JSON.stringify([...lines])) return
    this.#files.delete(path)
    this.#files.set(path, { id, lines })
    for (const oldest of this.#files.keys()) if (this.#files.size > MAX_FILES) this.#files.delete(oldest)
    this.#saveSoon()
  }

  noteLoaded(paths: string[]): void {
    const { size } = this.loaded
    for (const path of paths) this.loaded.add(path)
    if (this.loaded.size > size) this.#saveSoon()
  }

  /** After the reply has left. */
  #saveSoon(): void {
    if (this.#saving) return
    this.#saving = setImmediate(() => {
      this.#saving = undefined
      const files = [...this.#files].map(([path, { id, lines }]) => [path, id, [...lines]])
      this.#cache.write(this.#key, { version: 1, loaded: [...this.loaded], files })
    })
  }
}
