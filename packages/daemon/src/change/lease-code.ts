// Tells which build of which source files each script of a lease is. Nothing is taken from the dev server on trust:
// an ETag or the page's own copy must show that the page has that very text.
import { createHash } from 'node:crypto'
import { parseUrl, withoutQuery, type Verdict } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Coverage, PageScript, Span } from '../browser/coverage.js'
import { fileOnDisk } from '../git/files.js'
import { findNamedFile, isLibrary } from '../source/app-files.js'
import { download, mayDownload, type Download } from '../source/download.js'
import { isTurbopackUpdate, withMap } from '../source/scripts.js'
import { modulesIn, movedInto, type Module } from './modules.js'

const AT_ONCE = 8
/** Styles and assets that are served as scripts, and the stubs that stand for a worker or a file's text. */
const NO_APP_CODE =
  /[?&](type=style|(shared)?worker|raw|url)(&|$)|\.(s?[ac]ss|less|styl|json|svg|png|jpe?g)(\?|$)|\/@reticle\/sdk$/

export function mayBeAppCode(url: string): boolean {
  return /^(https?|webpack[\w-]*):/.test(url) && !isLibrary(url) && !NO_APP_CODE.test(url)
}

/** A module as one page runs it. */
export interface LoadedModule extends Module {
  script: PageScript
}

/** By the app's folder and a key that stands for exactly one text. */
const builds = new LRUCache<string, Module[]>({
  maxSize: 24 * 1024 * 1024,
  sizeCalculation: (modules) =>
    modules.reduce((sum, { text = '', points }) => sum + text.length + 40 * points.length, 200),
})

export function isCurrent({ file, text }: Module): boolean {
  return text !== undefined && text === fileOnDisk(file)?.text
}

export class LeaseCode {
  readonly coverage: Coverage
  /** The files that have been a part of the change at any of the lease's verdicts. */
  readonly edited = new Set<string>()
  /** What ran in an act whose checks did not pass. Other checks of that act still may. */
  readonly #inDoubt = new Map<PageScript, Span[]>()
  readonly openedAt = Date.now()
  /** What had run at the last check of an act that went on after it. */
  #checked?: Map<PageScript, Span[]>
  readonly #isForeign: (url: URL) => boolean
  readonly #page: { url: URL }
  readonly #folder: string
  /** Undefined for a script whose text nobody has any more. */
  readonly #modules = new Map<PageScript, Module[] | undefined>()
  readonly #files = new Map<string, string | undefined>()

  /** `isForeign` knows the URLs of other apps, whose files may have the same names. */
  constructor(coverage: Coverage, url: URL, folder: string, isForeign: (url: URL) => boolean) {
    this.#isForeign = isForeign
    this.coverage = coverage
    this.#page = { url }
    this.#folder = folder
  }

  /** A script that could not be read may be any of the app's code, and another app's is not recorded. */
  get isWhole(): boolean {
    const hasStrayed = [...this.coverage.etags.keys()].some((url) => this.#isForeign(new URL(url)))
    return !hasStrayed && !this.coverage.isPartial && ![...this.#modules.values()].includes(undefined)
  }

  noteSteps(): void {
    this.#inDoubt.clear()
    this.#checked = undefined
  }

  async noteLastCheck(): Promise<void> {
    await this.coverage.take()
    this.#checked = new Map([...this.coverage.scripts.values()].map((script) => [script, script.ran]))
  }

  /** The same modules, without what ran after the last check. Only for the verdict of that act. */
  upToLastCheck(modules: LoadedModule[]): LoadedModule[] {
    const checked = this.#checked
    this.#checked = undefined
    if (!checked) return modules
    return modules.map(({ script, ...module }) => ({
      ...module,
      script: { ...script, ran: checked.get(script) ?? [] },
    }))
  }

  /** Call it once `load` has taken in what ran up to the verdict. */
  noteVerdict(verdict: Verdict): void {
    for (const script of this.coverage.scripts.values()) {
      const ran = [...script.ran, ...(this.#inDoubt.get(script) ?? [])]
      script.ran = verdict === 'pass' ? ran : script.topLevel
      this.#inDoubt.set(script, verdict === 'pass' ? [] : ran)
    }
  }

  /** Every file that the lease is known to have loaded, also those that were not read. */
  files(): string[] {
    const named = [...this.coverage.scripts.values()]
      .filter((script) => this.#isReadable(script))
      .flatMap((script) => this.#fileOf(script) ?? [])
    return [
      ...named,
      ...[...this.#modules.values()].flatMap((modules = []) => modules.map(({ file }) => file)),
    ]
  }

  /** The modules that the lease has loaded so far, of the files that are wanted. Oldest first. */
  async load(isWanted: (file: string) => boolean): Promise<LoadedModule[]> {
    await this.coverage.take()
    const scripts = [...this.coverage.scripts.values()].filter((script) => {
      const file = this.#fileOf(script)
      return this.#isReadable(script) && (file === undefined || isWanted(file))
    })
    const unread = scripts.filter((script) => !this.#modules.has(script))
    const unconfirmed: PageScript[] = []
    await inBatches(unread, async (script) => {
      const modules = this.#known(script) ?? (await this.#asServed(script))
      if (modules) this.#modules.set(script, modules)
      else unconfirmed.push(script)
    })
    const texts = await this.coverage.liveTexts(unconfirmed)
    await inBatches(unconfirmed, async (script) => {
      const text = texts.get(script)
      this.#modules.set(script, text === undefined ? undefined : await this.#asRun(script, text))
    })
    return scripts.flatMap((script) =>
      (this.#modules.get(script) ?? []).flatMap((module) =>
        isWanted(module.file) ? { ...module, script } : [],
      ),
    )
  }

  /** The files of which the documents that are shown now have only an older version. */
  async staleAmong(modules: LoadedModule[]): Promise<string[]> {
    const isOld = (module: Module): boolean => Boolean(module.isOutdated ?? module.text) && !isCurrent(module)
    const staleIn = (some: LoadedModule[]): string[] => {
      const current = new Set(some.filter(isCurrent).map(({ file }) => file))
      // A hot update is cut from a bundle, and lacks the bundle's other modules.
      const old = some.filter(
        (module) => isOld(module) && (module.text || !isTurbopackUpdate(module.script.url)),
      )
      return [...new Set(old.map(({ file }) => file))].filter((file) => !current.has(file))
    }
    const suspects = staleIn(modules)
    const theirs = modules.filter(({ file }) => suspects.includes(file))
    const live = await this.coverage.liveTexts(theirs.map(({ script }) => script))
    return staleIn(theirs.filter(({ script }) => live.has(script)))
  }

  /** Where the URL itself names a source file, as on Vite and in webpack's evaluated modules. */
  #fileOf({ url }: PageScript): string | undefined {
    if (!this.#files.has(url)) this.#files.set(url, findNamedFile(url, this.#folder))
    return this.#files.get(url)
  }

  /** An inline script has its document's URL, and asking for that again could repeat what it did. */
  #isReadable({ url }: PageScript): boolean {
    if (url.startsWith('webpack')) return true
    const address = parseUrl(url)
    const isFile = this.coverage.etags.has(url) || isTurbopackUpdate(url)
    return (
      isFile && address !== undefined && !this.#isForeign(address) && mayDownload(address, this.#page.url)
    )
  }

  /** Undefined unless the lease can only have had one text under this script's URL. */
  #keyOf({ url }: PageScript): string | undefined {
    const { etags, scripts } = this.coverage
    const isEvaluated = url.startsWith('webpack')
    const tags = isEvaluated ? [...etags.values()].flatMap((own) => [...own]) : [...(etags.get(url) ?? [])]
    const isOnly = isEvaluated
      ? [...scripts.values()].filter((other) => other.url === url).length === 1
      : tags.length === 1
    if (!isOnly || !tags.length || tags.includes('')) return undefined
    return createHash('sha1')
      .update([this.#folder, withoutQuery(url), ...tags.sort()].join('\0'))
      .digest('hex')
  }

  #known(script: PageScript): Module[] | undefined {
    return builds.get(this.#keyOf(script) ?? '')
  }

  #keep(script: PageScript, modules: Module[]): Module[] {
    const key = this.#keyOf(script)
    if (key && modules.every(({ text }) => text !== undefined)) builds.set(key, modules)
    return modules
  }

  async #modulesIn(url: string, code: Download): Promise<Module[]> {
    const script = await withMap(code, url, this.#page).catch(() => undefined)
    return modulesIn(url, code.text, script?.map, this.#folder)
  }

  async #served(url: string): Promise<{ code: Download; modules: Module[] } | undefined> {
    const address = new URL(url)
    const code = await download(address, this.#page.url)
    const modules = code && (await this.#modulesIn(url, code))
    // A map that is a file of its own may be of a later build.
    const isSameBuild =
      code && (hasOwnMap(code.text) || (await download(address, this.#page.url))?.text === code.text)
    return modules && isSameBuild ? { code, modules } : undefined
  }

  async #asServed(script: PageScript): Promise<Module[] | undefined> {
    const served =
      script.url.startsWith('http') && this.#keyOf(script) ? await this.#served(script.url) : undefined
    const isSame = served && this.coverage.etags.get(script.url)?.has(served.code.etag ?? '')
    return isSame ? this.#keep(script, served.modules) : undefined
  }

  async #asRun(script: PageScript, text: string): Promise<Module[] | undefined> {
    const { url } = script
    const isMapped = /^\/\/# sourceMappingURL=(?!data:)/m.test(text) || isTurbopackUpdate(url)
    if (isMapped && url.startsWith('http')) {
      const served = await this.#served(url)
      return (
        served &&
        (served.code.text === text ? served.modules : movedInto(text, served.code.text, served.modules))
      )
    }
    const modules = await this.#modulesIn(url, { text })
    if (modules.every((module) => module.text !== undefined)) return this.#keep(script, modules)
    const isServed = await this.#isStillServed(url, text)
    return modules.map((module) => ({ ...module, isOutdated: !isServed }))
  }

  /** With no map to name its source's text, only the dev server can tell that a script is out of date. */
  async #isStillServed(url: string, text: string): Promise<boolean> {
    const isEvaluated = !url.startsWith('http')
    const bundles = isEvaluated
      ? [...this.coverage.etags.keys()].filter((own) => !/hot-update/.test(own))
      : [url]
    const sought = isEvaluated ? JSON.stringify(text).slice(1, -1) : text
    for (const bundle of bundles)
      if ((await download(new URL(bundle), this.#page.url))?.text.includes(sought)) return true
    return false
  }
}

function hasOwnMap(text: string): boolean {
  return text.includes('//# sourceMappingURL=data:')
}

async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await Promise.all(items.slice(first, first + AT_ONCE).map(work))
    // Reading a large app must not hold up other agents' calls.
    await new Promise(setImmediate)
  }
}
