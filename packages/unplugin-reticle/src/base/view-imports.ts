import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { isAbsolute, posix } from 'node:path'
import type { ViteDevServer } from 'vite'
import { copyName, realName, splitQuery, viewOf } from './copy-names.js'
import { isAppFile, pageCompiler } from './module-graph.js'
import { isCode, isOnDisk, textOnDisk, type ViewFiles } from './view-files.js'

const IMPORT = /\b(?:import|export)\b(?!\s+type\b)(?:[\w\s{},*$]*?\bfrom|\s*\()?\s*['"]([^'"\n]+)['"]/g

/** Finds what a copy's imports mean among a view's files. */
export class ViewImports {
  readonly #vite: ViteDevServer
  readonly #files: ViewFiles
  readonly #name: string
  readonly #searched = new Set<string>()

  constructor(vite: ViteDevServer, files: ViewFiles, name: string) {
    this.#vite = vite
    this.#files = files
    this.#name = name
  }

  /**
   * A file on disk keeps its real id, so that the page has one instance of it whoever imports it. Undefined leaves
   * the import to Vite. Throws where the view has no such file.
   */
  async resolve(source: string, importer: string | undefined): Promise<string | undefined> {
    const [path, query] = splitQuery(source)
    const from = realName(splitQuery(importer ?? '')[0].replace(/^\0/, ''))
    if (viewOf(path)) {
      const file = this.#placesOf(realName(path), from).find((each) => this.#files.exists(each))
      if (!file || query.includes('html-proxy')) return undefined
      // React's refresh has a module import itself.
      return viewOf(importer) && !query ? this.#idOf(file) : copyName(file, this.#name) + query
    }
    const file = await this.#find(path, from)
    if (file === undefined) return undefined
    await this.#requireBundled(file)
    return query && isOnDisk(file) ? undefined : this.#idOf(file) + query
  }

  #idOf(file: string): string {
    return isOnDisk(file) ? file : copyName(file, this.#name)
  }

  #placesOf(path: string, importer: string): string[] {
    if (path.startsWith('.')) {
      const beside = posix.join(posix.dirname(importer), path)
      // An inline script's importer is its page's URL.
      return importer.endsWith('.html') ? [beside, this.#vite.config.root + beside] : [beside]
    }
    if (path.startsWith('/@fs/')) return [path.replace(/^\/@fs(\/(?=\w:))?/, '')]
    return isAbsolute(path) ? [this.#vite.config.root + path, path] : []
  }

  #spellings(path: string): string[] {
    const { extensions } = this.#vite.config.resolve
    const stem = path.replace(/\/$/, '')
    return [
      stem,
      ...(/\.[cm]?jsx?$/.test(stem) ? [stem.replace(/js(x?)$/, 'ts$1'), stem.replace(/js$/, 'tsx')] : []),
      ...extensions.map((extension) => stem + extension),
      ...extensions.map((extension) => `${stem}/index${extension}`),
    ]
  }

  /** As a scan, which bundles nothing. */
  async #onDisk(source: string, importer: string): Promise<string | undefined> {
    const found = await pageCompiler(this.#vite).pluginContainer.resolveId(source, importer, { scan: true })
    return found ? splitQuery(found.id)[0] : undefined
  }

  async #find(source: string, importer: string): Promise<string | undefined> {
    const files = this.#files
    const first = (paths: string[]): string | undefined =>
      paths.flatMap((path) => this.#spellings(path)).find((path) => files.exists(path))
    const direct = first(this.#placesOf(source, importer))
    if (direct && files.isDeleted(direct)) return direct
    const today = await this.#onDisk(source, importer)
    if (today && files.isAdded(today)) {
      const twin = direct ?? first([today.replace(/(\/index)?\.\w+$/, '')])
      if (twin) return twin
      throw new Error(`it imports ${posix.basename(today)}, which was added since`)
    }
    if (!today || !isOnDisk(today))
      return today?.includes('\0')
        ? undefined
        : files.deletedBehindAlias(source, (path) => this.#spellings(path))
    if (isAppFile(today)) return today
    this.#requireKnown(source, today)
    return undefined
  }

  /** Vite bundles a package when it first meets it, and then reloads every tab. */
  #requireKnown(source: string, file: string): void {
    const { cacheDir, optimizeDeps } = this.#vite.config
    const isExcluded = optimizeDeps.exclude?.some((name) => `${source}/`.startsWith(`${name}/`))
    if (!/^[\w@]/.test(source) || !/\.[cm]?[jt]s$/.test(file) || isExcluded || optimizeDeps.noDiscovery)
      return
    const list = `${cacheDir}/deps/_metadata.json`
    const bundled = isOnDisk(list)
      ? (JSON.parse(readFileSync(list, 'utf8')) as { optimized: object })
      : undefined
    if (!Object.hasOwn(bundled?.optimized ?? {}, source))
      throw new Error(`it imports "${source}", which this dev server has not bundled`)
  }

  /** Vite compiles an imported file at once, so one that only the base imports is searched for packages first. */
  async #requireBundled(file: string): Promise<void> {
    const modules = [...(pageCompiler(this.#vite).moduleGraph.fileToModulesMap.get(file) ?? [])]
    if (!isCode(file) || this.#searched.has(file) || modules.some((each) => each.transformResult)) return
    this.#searched.add(file)
    for (const [, source = ''] of textOnDisk(file).matchAll(IMPORT)) {
      const found = isBuiltin(source) ? undefined : await this.#onDisk(source, file)
      if (!found || !isOnDisk(found)) continue
      if (isAppFile(found)) await this.#requireBundled(found)
      else this.#requireKnown(source, found)
    }
  }
}
