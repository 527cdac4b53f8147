import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import type { ResolvedConfig, ViteDevServer } from 'vite'
import { isAppFile } from './module-graph.js'
import { generatesClasses, withClassSources } from './tailwind.js'
import { COMPONENT_FILE, isOnDisk, slashed, STYLE_FILE, type ViewFiles } from './view-files.js'

const STYLE_IMPORT =
  /((?:@(?:import|use|forward|reference)\s*(?:\([\w\s,]+\)\s*)?(?:url\(\s*)?|composes\s*:[^;{}]*?\bfrom\s*)['"]?)([^'"\s);]+)/g
const RELATIVE_PLACE =
  /(url\(\s*['"]?|@(?:source|plugin|config)\s+(?:not\s+)?['"](?=\.)|source\(\s*['"])((?![a-z]+:)[\w.][^'")]*)/gi
const EXTENSIONS = ['.css', '.scss', '.sass', '.less']
export const COPIES_FOLDER = 'reticle-base-'

function spellings(path: string): string[] {
  const partial = (each: string): string => each.replace(/[^/]*$/, '_$&')
  const named = [path, ...EXTENSIONS.flatMap((extension) => [path + extension, `${path}/index${extension}`])]
  return named.flatMap((each) => [each, partial(each)])
}

function relativeTo(folder: string, path: string): string {
  return `./${posix.relative(folder, path)}`
}

/**
 * Compilers of styles read what a stylesheet imports from disk, past any plugin, as Tailwind does with the files
 * that it searches for classes. So the view's versions of those are put in Vite's cache folder while it is open.
 */
export class ViewStyles {
  readonly #vite: ViteDevServer
  readonly #files: ViewFiles
  readonly #resolve: ReturnType<ResolvedConfig['createResolver']>
  readonly #imports = new Map<string, Promise<Map<string, string>>>()
  readonly #copies = new Map<string, string>()
  #folder?: string
  #isClosed = false
  /** One at a time, so that no text names a copy that is yet to be written. */
  #turn: Promise<unknown> = Promise.resolve()

  constructor(vite: ViteDevServer, files: ViewFiles) {
    this.#vite = vite
    this.#files = files
    this.#resolve = vite.config.createResolver({
      extensions: EXTENSIONS,
      mainFields: ['style', 'sass'],
      conditions: ['style', 'sass'],
      tryPrefix: '_',
      preferRelative: true,
    })
  }

  /** Whether the file's styles are the view's own, or take in any that are. */
  async differ(file: string, seen = new Set<string>()): Promise<boolean> {
    if (seen.has(file) || !(STYLE_FILE.test(file) || COMPONENT_FILE.test(file))) return false
    seen.add(file)
    if (this.#files.covers(file) || this.#searchesClasses(file)) return true
    for (const imported of (await this.#importsOf(file)).values())
      if (await this.differ(imported, seen)) return true
    return false
  }

  /** The file's text in the view, with its imports of styles led to the view's too. */
  text(file: string): Promise<string> {
    const text = this.#turn.then(() => this.#textIn(posix.dirname(file), file))
    this.#turn = text.catch(() => {})
    return text
  }

  close(): void {
    this.#isClosed = true
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true })
  }

  #searchesClasses(file: string): boolean {
    return STYLE_FILE.test(file) && generatesClasses(this.#vite, this.#files.text(file))
  }

  #importsOf(file: string): Promise<Map<string, string>> {
    const read = async (): Promise<Map<string, string>> => {
      const imports = new Map<string, string>()
      for (const [, , source = ''] of this.#files.text(file).matchAll(STYLE_IMPORT)) {
        const found = /^[a-z]+:|^\/\//i.test(source) ? undefined : await this.#find(source, file)
        if (found && isAppFile(found)) imports.set(source, found)
      }
      return imports
    }
    const imports = this.#imports.get(file) ?? read()
    this.#imports.set(file, imports)
    return imports
  }

  async #find(source: string, importer: string): Promise<string | undefined> {
    const first = (path: string): string | undefined =>
      spellings(path).find((each) => STYLE_FILE.test(each) && this.#files.exists(each))
    const beside = first(posix.join(posix.dirname(importer), source))
    if (beside) return beside
    const today = await this.#resolve(source, importer).catch(() => undefined)
    if (today && isOnDisk(today))
      return this.#files.isAdded(today) ? first(today.replace(/\.\w+$/, '')) : today
    return this.#files.deletedBehindAlias(source, spellings)
  }

  async #textIn(folder: string, file: string): Promise<string> {
    let text = this.#files.text(file)
    if (!STYLE_FILE.test(file) && !COMPONENT_FILE.test(file)) return text
    const home = posix.dirname(file)
    const places = new Map<string, string>()
    for (const [source, imported] of await this.#importsOf(file)) {
      if (await this.differ(imported)) places.set(source, await this.#copyOfStyle(imported))
      else if (folder !== home) places.set(source, imported)
    }
    text = text.replace(STYLE_IMPORT, (whole, start: string, source: string) => {
      const place = places.get(source)
      return place ? start + relativeTo(folder, place) : whole
    })
    if (folder !== home) {
      text = text.replace(RELATIVE_PLACE, (whole, start: string, path: string, at: number) =>
        /@import\s*$/.test(text.slice(Math.max(0, at - 12), at))
          ? whole
          : start + relativeTo(folder, posix.join(home, path)),
      )
    }
    if (!this.#searchesClasses(file)) return text
    const keep = (key: string, name: string, content: string | Buffer): string =>
      relativeTo(folder, this.#write(this.#placeFor(key, name), content))
    return withClassSources({ vite: this.#vite, files: this.#files, keep }, text, folder)
  }

  /** It keeps its name, from which Sass takes a module's namespace. */
  async #copyOfStyle(file: string): Promise<string> {
    const known = this.#copies.get(file)
    if (known) return known
    const copy = this.#placeFor(file, posix.basename(file))
    return this.#write(copy, await this.#textIn(posix.dirname(copy), file))
  }

  #placeFor(file: string, name: string): string {
    if (this.#isClosed) throw new Error('the replay has ended')
    mkdirSync(this.#vite.config.cacheDir, { recursive: true })
    this.#folder ??= slashed(mkdtempSync(`${this.#vite.config.cacheDir}/${COPIES_FOLDER}`))
    const place = this.#copies.get(file) ?? `${this.#folder}/${this.#copies.size}/${name}`
    this.#copies.set(file, place)
    return place
  }

  #write(path: string, content: string | Buffer): string {
    if (this.#isClosed) throw new Error('the replay has ended')
    mkdirSync(posix.dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }
}
