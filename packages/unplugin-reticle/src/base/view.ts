import { posix } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { messageOf, type ViewFile } from '@reticle/core'
import { lookup } from 'mrmime'
import type { ViteDevServer } from 'vite'
import { copyName, realName, splitQuery, viewOf, withVueName } from './copy-names.js'
import { isAppFile, isStyleRequest, pageCompiler } from './module-graph.js'
import { findServedElsewhere, findServerFile, findStray } from './page-code.js'
import { isCode, isOnDisk, ViewFiles } from './view-files.js'
import { ViewImports } from './view-imports.js'
import { problemIn, problemInMadeModules, problemInPlugins } from './view-limits.js'
import { ViewStyles } from './view-styles.js'

export interface Answer {
  status?: number
  type?: string
  body: string | Buffer
}

const NOT_FOUND: Answer = { status: 404, body: '' }
/** A part of a file, which its own plugin loads from what it kept of the whole. */
const PART = /[?&](vue|svelte|astro|html-proxy)\b/
/** Their module holds only the file's URL. */
const BY_URL = /[?&](url|worker|sharedworker)(&|$)/
const INLINE_MODULE = /<script\b(?![^>]*\bsrc=)[^>]*\btype=["']?module/i

const script = (body: string): Answer => ({ type: 'text/javascript', body })

/** One lease's version of the app. */
export class View {
  readonly name: string
  readonly files: ViewFiles
  readonly imports: ViewImports
  /** The first reason why what was served cannot be trusted. */
  problem?: string
  #isUsed = false
  #hasServedPage = false
  readonly #served = new Set<string>()
  readonly #vite: ViteDevServer
  readonly #styles: ViewStyles
  readonly #mayServe: (file: string) => boolean

  constructor(vite: ViteDevServer, name: string, files: ViewFile[], mayServe: (file: string) => boolean) {
    this.name = name
    this.files = new ViewFiles(files.filter(({ path, isAside }) => !isAside || mayServe(path)))
    this.imports = new ViewImports(vite, this.files, name)
    this.#vite = vite
    this.#styles = new ViewStyles(vite, this.files)
    this.#mayServe = mayServe
  }

  readonly show = (file: string): string => posix.relative(this.#vite.config.root, file)

  /** What can be told before any page is served. */
  async problemAtStart(): Promise<string | undefined> {
    const problem = problemInPlugins(this.#vite.config, this.files) ?? this.#runsOnServer()
    if (problem) return problem
    const stray = await findStray(this.#vite, this.files)
    if (stray) return `${this.show(stray)} changed and no page is known to load it, so the server may`
    const { publicDir } = this.#vite.config
    const isPublic = (file: string): boolean => publicDir !== '' && file.startsWith(`${publicDir}/`)
    const denied = this.files.paths.find((file) => !isPublic(file) && !this.#mayServe(file))
    return denied && `the dev server may not serve ${this.show(denied)}`
  }

  /** Undefined where today's answer is the view's too. `url` is decoded, and has no base path. */
  async answer(url: string, accepts: string): Promise<Answer | undefined> {
    const { root, publicDir } = this.#vite.config
    const [path, given] = splitQuery(url)
    this.#isUsed ||= path === '/@vite/client'
    const parts = given.slice(1).split('&')
    const isImported = parts.includes('import')
    if (publicDir && !isImported && this.files.covers(publicDir + path)) return this.#asIs(publicDir + path)

    const kept = parts.filter((part) => !/^(import|t=\d+|)$/.test(part))
    if (accepts.includes('text/css') && isStyleRequest(url) && !kept.includes('direct'))
      kept.unshift('direct')
    const query = kept.length ? `?${kept.join('&')}` : ''
    const spelled = /^\/@(fs|id)\//.test(path) ? path.replace(/^\/@\w+\/(?=\w:|\/)|^\/@\w+/, '') : root + path
    const known = viewOf(path)
      ? undefined
      : await pageCompiler(this.#vite).moduleGraph.getModuleByUrl(path + query)
    const file = realName(known?.file ?? posix.normalize(spelled))
    const isOwn = this.files.covers(file) || viewOf(path) !== undefined
    if (!isAppFile(file) || file.endsWith('.html') || !(isOwn || isOnDisk(file))) return undefined
    if (!this.#mayServe(file))
      return isOwn ? this.#refuse(`the dev server may not serve ${this.show(file)}`) : undefined

    if (!isCode(file) && !isStyleRequest(file) && !isImported) return isOwn ? this.#asIs(file) : undefined
    if (this.files.isAdded(file))
      return this.#refuse(`the page asked for ${this.show(file)}, which was added since`)
    if (kept.includes('raw'))
      return isOwn ? script(`export default ${JSON.stringify(this.files.text(file))}`) : undefined
    if (kept.includes('url') || (!query && this.#vite.config.assetsInclude(file)))
      return isOwn
        ? script(`export default ${JSON.stringify(this.#vite.config.base + path.slice(1))}`)
        : undefined
    if (BY_URL.test(query) && isOnDisk(file)) return undefined
    try {
      return await this.#compile(file, path, query, isOwn)
    } catch (error) {
      const [cause = ''] = stripVTControlCharacters(messageOf(error)).trim().split('\n')
      const plain = cause.replaceAll(`__reticle_${this.name}__`, '').replaceAll(`${root}/`, '')
      return this.#refuse(
        `${this.show(file)} does not compile there: ${plain.replace(/[.?:]$/, '').slice(0, 200)}`,
      )
    }
  }

  /** For a request that Vite has led to one of its HTML files. */
  async page(path: string, originalUrl?: string): Promise<Answer | undefined> {
    const file = this.#vite.config.root + path
    this.#hasServedPage = true
    if (!this.files.covers(file) || !this.#mayServe(file)) return undefined
    if (!this.files.exists(file)) return NOT_FOUND
    const html = this.files.text(file)
    // Vite keeps a page's inline scripts by its path, where other tabs would find them.
    const name = INLINE_MODULE.test(html) ? copyName(path, this.name) : path
    return { type: 'text/html', body: await this.#vite.transformIndexHtml(name, html, originalUrl) }
  }

  /** The text of one of this view's copies. */
  async load(id: string): Promise<string | undefined> {
    const [path, query] = splitQuery(id)
    const file = realName(path)
    if (PART.test(query) || !this.files.exists(file) || !this.#mayServe(file)) return undefined
    this.#served.add(file)
    return this.#styles.text(file)
  }

  close(): string | undefined {
    this.#styles.close()
    const unused = this.#isUsed ? undefined : 'the page did not get its scripts straight from the dev server'
    const made = problemInMadeModules(this.#vite, this.files, this.show)
    return this.problem ?? this.#runsOnServer() ?? unused ?? made ?? this.#servedElsewhere()
  }

  /** For a worker's request that has no key, and may be the lease's own. `path` is decoded, and has no base path. */
  noteUnmarked(path: string): void {
    const { root, publicDir } = this.#vite.config
    const spellings = [root + path, publicDir + path, path.replace(/^\/@fs(\/(?=\w:))?/, '')]
    const file = spellings.find((each) => this.files.differing.includes(each))
    if (file) this.problem ??= `${this.show(file)} runs in a worker that cannot be told from another tab's`
  }

  #servedElsewhere(): string | undefined {
    const file = !this.#hasServedPage && findServedElsewhere(this.#vite, this.files, this.#served)
    return file ? `${this.show(file)} changed, and the server that makes the pages may read it` : undefined
  }

  #runsOnServer(): string | undefined {
    const file = findServerFile(this.#vite, this.files)
    return file && `${this.show(file)} changed, and the server runs it`
  }

  #refuse(problem: string): Answer {
    this.problem ??= problem
    return { status: 500, body: '' }
  }

  #asIs(file: string): Answer {
    this.#served.add(file)
    const body = this.files.bytes(file)
    return body ? { type: lookup(file), body } : NOT_FOUND
  }

  /** Also for a file that has not changed, since Vite would show every tab an error that it met itself. */
  async #compile(file: string, path: string, query: string, isOwn: boolean): Promise<Answer | undefined> {
    const compiler = pageCompiler(this.#vite)
    const needsCopy = isOwn || (!PART.test(query) && (await this.#styles.differ(file)))
    const url = (needsCopy ? copyName(file, this.name) : path) + query
    const result = await compiler.transformRequest(url)
    const module = await compiler.moduleGraph.getModuleByUrl(url)
    if (!result || !module) throw new Error('Vite gave no module for it')
    // An import such as "./format" may have meant a file of another type, which has since been renamed.
    const importsAdded = [...module.importedModules].some((each) => this.files.isAdded(each.file ?? ''))
    if (!needsCopy && importsAdded && !isStyleRequest(url)) return this.#compile(file, path, query, true)
    this.problem ??= problemIn({ module, file, code: result.code }, this.files, this.show)
    if (!needsCopy) return undefined
    if (/[?&]direct\b/.test(query)) return { type: 'text/css', body: result.code }
    return script(file.endsWith('.vue') ? withVueName(result.code) : result.code)
  }
}
