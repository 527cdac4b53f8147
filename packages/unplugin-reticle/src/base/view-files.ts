import { readFileSync, statSync } from 'node:fs'
import { sep } from 'node:path'
import type { ViewFile } from '@reticle/core'

export const STYLE_FILE = /\.(css|scss|sass|less|styl|pcss|postcss)$/
export const COMPONENT_FILE = /\.(vue|svelte)$/
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/

export function isCode(file: string): boolean {
  return SCRIPT_FILE.test(file) || COMPONENT_FILE.test(file)
}

/** As Vite spells paths on every system. */
export function slashed(path: string): string {
  return path.replaceAll(sep, '/')
}

export function isOnDisk(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

export function textOnDisk(path: string): string {
  return isOnDisk(path) ? readFileSync(path, 'utf8') : ''
}

/** The disk as a view has it. */
export class ViewFiles {
  readonly #contents: Map<string, Buffer | undefined>
  /** The view's files that are not as they are on disk. */
  readonly differing: string[]
  /** Those among them that count even if no page loads them. */
  readonly essential: string[]

  constructor(files: ViewFile[]) {
    this.#contents = new Map(
      files.map(({ path, content }) => [
        slashed(path),
        content === undefined ? undefined : Buffer.from(content, 'base64'),
      ]),
    )
    this.differing = this.paths.filter((path) => {
      const content = this.#contents.get(path)
      return !content || !isOnDisk(path) || !content.equals(readFileSync(path))
    })
    const asides = new Set(files.flatMap(({ path, isAside }) => (isAside ? slashed(path) : [])))
    this.essential = this.differing.filter((path) => !asides.has(path))
  }

  get paths(): string[] {
    return [...this.#contents.keys()]
  }

  /** Whether the view has its own word on this path. */
  covers(path: string): boolean {
    return this.#contents.has(path)
  }

  exists(path: string): boolean {
    return this.covers(path) ? this.bytes(path) !== undefined : isOnDisk(path)
  }

  /** On disk, and not in the view. */
  isAdded(path: string): boolean {
    return this.covers(path) && !this.exists(path)
  }

  /** In the view, and not on disk. */
  isDeleted(path: string): boolean {
    return this.bytes(path) !== undefined && !isOnDisk(path)
  }

  bytes(path: string): Buffer | undefined {
    return this.#contents.get(path)
  }

  text(path: string): string {
    return this.covers(path) ? (this.bytes(path)?.toString() ?? '') : textOnDisk(path)
  }

  /**
   * A deleted file that an import through an alias may mean. No resolver finds it, since it is not on disk, so
   * it is known by the rest of the import, as `lib/format` in `@/lib/format`.
   */
  deletedBehindAlias(source: string, spellings: (path: string) => string[]): string | undefined {
    const endings = spellings(`/${source.replace(/^[^/]*\//, '')}`)
    const found = this.paths.filter(
      (path) => this.isDeleted(path) && endings.some((end) => path.endsWith(end)),
    )
    return found.length === 1 ? found[0] : undefined
  }
}
