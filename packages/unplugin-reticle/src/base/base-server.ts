import { createHash } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { posix } from 'node:path'
import { BASE_HEADER, messageOf, type BaseQuestion, type ViewFile } from '@reticle/core'
import { findPackage, realPath } from '@reticle/core/node'
import type { Connect, ViteDevServer } from 'vite'
import { importFrom } from '../app-module.js'
import { splitQuery, viewOf } from './copy-names.js'
import { dropCopies, pageCompiler } from './module-graph.js'
import { slashed } from './view-files.js'
import { COPIES_FOLDER } from './view-styles.js'
import { View, type Answer } from './view.js'

/** What the browser may fetch past the daemon, and so without the key. */
const UNROUTED = /^(shared|service)worker$|worklet$/

interface ViteExports {
  isFileServingAllowed(url: string, server: ViteDevServer): boolean
}

/** Serves the base's code to the leases whose requests hold a key that the daemon has sent, and to no other tab. */
export class BaseServer {
  readonly #vite: ViteDevServer
  readonly #views = new Map<string, View>()
  readonly #requests = new WeakMap<IncomingMessage, View>()
  #hasCopies = false

  constructor(vite: ViteDevServer) {
    this.#vite = vite
    vite.watcher.on('all', (_event, path) => this.#noteEdit(slashed(path)))
    vite.middlewares.use((request, response, next) => this.#serveFile(request, response, next))
  }

  /** Goes after Vite's own middleware, which picks the HTML file for a path. */
  servePages(): void {
    this.#vite.middlewares.use((request, response, next) => {
      const view = this.#requests.get(request)
      const [path] = splitQuery(request.url ?? '')
      if (!view || !path.endsWith('.html') || !this.#servesHtml) return next()
      void this.#send(view, () => view.page(decodeURI(path), request.originalUrl), response, next)
    })
  }

  /** Gives why the view cannot be served truly, or was not. Never rejects. */
  async answer(question: BaseQuestion): Promise<string | undefined> {
    try {
      return question.ask === 'open'
        ? await this.#open(question.key, question.files)
        : this.#close(question.key)
    } catch (error) {
      return `the dev server could not answer: ${messageOf(error)}`
    }
  }

  closeAll(): void {
    for (const key of this.#views.keys()) void this.answer({ ask: 'close', key })
  }

  resolveId(source: string, importer: string | undefined): Promise<string | undefined> | undefined {
    return this.#viewNamed(viewOf(source) ?? viewOf(importer))?.imports.resolve(source, importer)
  }

  load(id: string): Promise<string | undefined> | undefined {
    return this.#viewNamed(viewOf(id))?.load(id)
  }

  get #servesHtml(): boolean {
    return this.#vite.config.appType !== 'custom'
  }

  #viewNamed(name: string | undefined): View | undefined {
    return name === undefined ? undefined : [...this.#views.values()].find((view) => view.name === name)
  }

  /** Compilers cache by name, so a name always means the same contents. No two open views share one. */
  #nameFor(files: ViewFile[]): string {
    const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8)
    let count = 0
    while (this.#viewNamed(`${hash}${count}`)) count++
    return `${hash}${count}`
  }

  async #open(key: string, files: ViewFile[]): Promise<string | undefined> {
    const vite = this.#vite
    const installed = findPackage(vite.config.root, 'vite')
    if (!installed) return 'the app does not depend on Vite itself'
    // By its path, since Vite 5 gives `require` a deprecated build.
    const api = (await importFrom(realPath(installed), './dist/node/index.js')) as ViteExports
    const mayServe = (file: string): boolean =>
      api.isFileServingAllowed(posix.join('/@fs', slashed(file)), vite)
    const view = new View(vite, this.#nameFor(files), files, mayServe)
    this.#views.set(key, view)
    this.#hasCopies = true
    const problem = await view.problemAtStart()
    if (problem) this.#close(key)
    return problem
  }

  #close(key: string): string | undefined {
    const view = this.#views.get(key)
    if (!view) return 'the dev server restarted during the replay'
    this.#views.delete(key)
    dropCopies(this.#vite, view.name)
    return view.close()
  }

  /** Runs before Vite looks for the edit's importers, which it does only after an await. */
  #noteEdit(file: string): void {
    if (!this.#hasCopies) return
    const isCompiled = pageCompiler(this.#vite).moduleGraph.fileToModulesMap.has(file)
    for (const view of this.#views.values())
      if (isCompiled || view.files.covers(file))
        view.problem ??= `${view.show(file)} was edited during the replay`
    if (isCompiled || [...this.#views.values()].every(({ problem }) => problem)) dropCopies(this.#vite)
  }

  #serveFile(request: IncomingMessage, response: ServerResponse, next: Connect.NextFunction): void {
    const { url = '', headers } = request
    const key = headers[BASE_HEADER]
    // The app's own server has no use for it, and a proxy would pass it on.
    delete headers[BASE_HEADER]
    const view = this.#views.get(String(key))
    const isViewsOwn =
      viewOf(decoded(splitQuery(url)[0])) !== undefined || decoded(url).includes(COPIES_FOLDER)
    const { base } = this.#vite.config
    // In middleware mode the app's server may have taken the base path off.
    const path = url.startsWith(base) ? url.slice(base.length - 1) : url
    if (!view && UNROUTED.test(String(headers['sec-fetch-dest'])))
      for (const open of this.#views.values()) open.noteUnmarked(decoded(splitQuery(path)[0]))
    if (!view) return isViewsOwn ? void response.writeHead(404).end() : next()
    this.#requests.set(request, view)
    void this.#send(view, async () => view.answer(decoded(path), headers.accept ?? ''), response, next)
  }

  /** Never rejects. */
  async #send(
    view: View,
    find: () => Promise<Answer | undefined>,
    response: ServerResponse,
    next: Connect.NextFunction,
  ): Promise<void> {
    try {
      const answer = await find()
      if (!answer) return next()
      const { status = 200, type = 'application/octet-stream', body } = answer
      const own = { 'content-type': type, 'cache-control': 'no-store' }
      response.writeHead(status, { ...this.#vite.config.server.headers, ...own }).end(body)
    } catch (error) {
      view.problem ??= `the dev server could not answer: ${messageOf(error)}`
      response.destroy()
    }
  }
}

/** A malformed path is the app's to answer. */
function decoded(url: string): string {
  try {
    return decodeURI(url)
  } catch {
    return url
  }
}
