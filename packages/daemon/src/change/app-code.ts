// Which of a checkout's files belong to an app, and whether pages run them, judged by who imports them.
import { basename, dirname, join, posix, relative, sep } from 'node:path'
import { findUp, isAtOrBelow, readIfValid, realPath } from '@reticle/core/node'
import * as z from 'zod'
import { fileOnDisk } from '../git/files.js'
import type { Repository } from '../git/repository.js'
import { CODE_FILE, COMPONENT_FILE, structureOf, type FileStructure } from './file-structure.js'

const names = z.record(z.string(), z.unknown()).optional()
const manifestSchema = z.object({ name: z.string().optional(), dependencies: names, devDependencies: names })

/** Beside Next, these run the app's modules on the server too, and wire them up without an import. */
const RENDERS_ON_SERVER =
  /^(nuxt|astro|vike|@sveltejs\/kit|@remix-run\/dev|@react-router\/dev|@solidjs\/start|@tanstack\/\w+-start|@builder\.io\/qwik-city)$/
const SERVER_IMPORT = /^(node:|(fs|path|http|crypto|server-only|next\/(headers|server)|react-dom\/server)$)/
const SERVER_PATH = /[.+-]server\.\w+$|(^|\/)pages\/api\//
const SERVER_EXPORT = /\b(getServerSideProps|getStaticProps|getStaticPaths|getInitialProps)\b/
const TEST = /\.(test|spec|stories|cy)\.\w+$|(^|\/)__(tests|mocks|snapshots)__\//
const NOTES =
  /(^|\/)(README|CHANGELOG|CONTRIBUTING|LICEN[CS]E|AGENTS|CLAUDE|GEMINI)(\.(md|txt))?$|(^|\/)\.(changeset|github|vscode|claude|cursor|codex|gemini|agents)\/|\.d\.[cm]?ts$/
const OWN_FILES = /(^|\/)\.reticle\/(flows\/[^/]+\.json|screenshots\/.*|[^/]+\.html|\.gitignore)$/

/** Saved flows and the like, which are no part of any change. */
export function isReticleFile(path: string): boolean {
  return OWN_FILES.test(path)
}

/** Neither a page nor a server runs it. */
export function isInert(path: string): boolean {
  return isReticleFile(path) || TEST.test(path) || NOTES.test(path)
}

export function pathIn(checkout: string, file: string): string {
  return relative(checkout, file).replaceAll(sep, '/')
}

const stemOf = (path: string): string => path.replace(CODE_FILE, '').replace(/\/index$/, '')

function manifestOf(folder: string): { name?: string; needs: string[] } {
  const { name, dependencies, devDependencies } =
    readIfValid(join(folder, 'package.json'), manifestSchema) ?? {}
  return { name, needs: Object.keys({ ...dependencies, ...devDependencies }) }
}

/** A view of the app as its files are now. Paths are relative to the checkout. */
export class AppCode {
  readonly #repository: Repository
  readonly #folder: string
  readonly #loaded: ReadonlySet<string>
  readonly #needs: string[]
  #packages?: Map<string, string>
  #files?: Promise<Map<string, string>>
  readonly #users = new Map<string, { importers: string[]; isReferenced: boolean }>()

  /** `loaded` holds the files that some page is known to have loaded. */
  constructor(repository: Repository, folder: string, loaded: ReadonlySet<string>) {
    this.#repository = repository
    this.#folder = folder
    this.#loaded = loaded
    this.#needs = manifestOf(folder).needs
  }

  /** Then a page's counts miss whatever only the server's rendering has called. */
  get isRenderedOnServer(): boolean {
    return this.#needs.some((name) => name === 'next' || RENDERS_ON_SERVER.test(name))
  }

  /** In the app's folder, in a package of the checkout that it depends on, or loaded by a page. */
  has(path: string): boolean {
    const file = join(this.#repository.root, path)
    if (isAtOrBelow(file, this.#folder) || this.#loaded.has(path)) return true
    return this.#packageOf(path) !== undefined
  }

  /** A test or a note that no code of the app names, as it would a changelog that it shows. */
  async isUnused(path: string): Promise<boolean> {
    if (!isInert(path) || this.#loaded.has(path)) return false
    const name = `/${basename(path).replace(/(\.d)?\.[cm]?[jt]sx?$/, '')}`
    const named = new RegExp(`${name.replace(/[^\w/]/g, '\\$&')}(\\.\\w+)?['"\`?]`)
    return ![...(await (this.#files ??= this.#readFiles())).values()].some((text) => named.test(text))
  }

  /** Whether a page would run it, though none may have loaded it yet. */
  async isPageCode(path: string): Promise<boolean> {
    const reached = new Set([path])
    for (const file of reached) {
      if (this.#loaded.has(file)) return true
      const structure = this.#structureOf(file)
      if (!structure || this.#isForServer(file, structure)) continue
      const { importers, isReferenced } = await this.#usersOf(file)
      const isEntry = !importers.length && !isReferenced && this.#isView(file, structure)
      if (isEntry || structure.directives.includes('use client')) return true
      for (const importer of importers) reached.add(importer)
    }
    return false
  }

  /** The file through which a server or a worker may run this one, where no page's counts would show it. */
  async otherRunnerOf(path: string): Promise<string | undefined> {
    const isWiredUp = this.#needs.some((name) => RENDERS_ON_SERVER.test(name))
    if (isWiredUp && !COMPONENT_FILE.test(path)) return path
    const reached = new Set([path])
    for (const file of reached) {
      const structure = this.#structureOf(file)
      const { importers, isReferenced } = await this.#usersOf(file)
      if (!structure || isReferenced || this.#isForServer(file, structure)) return file
      if (!(await this.isPageCode(file))) return file
      // A server component only names such a file, and the page that it renders then loads it.
      if (!structure.directives.includes('use client'))
        for (const importer of importers) reached.add(importer)
    }
    return undefined
  }

  #structureOf(path: string): FileStructure | undefined {
    const file = fileOnDisk(join(this.#repository.root, path))
    return file && structureOf(path, file)
  }

  #isForServer(path: string, { imports, directives }: FileStructure): boolean {
    if (SERVER_PATH.test(path) || directives.includes('use server')) return true
    const text = fileOnDisk(join(this.#repository.root, path))?.text ?? ''
    return imports.some((name) => SERVER_IMPORT.test(name)) || SERVER_EXPORT.test(text)
  }

  /** Under Next's App Router, JSX with no directive is a server component. */
  #isView(path: string, { hasJsx }: FileStructure): boolean {
    return (
      COMPONENT_FILE.test(path) || (hasJsx && (!this.#needs.includes('next') || /(^|\/)pages\//.test(path)))
    )
  }

  /** The name of the app's dependency in this checkout that holds the file. */
  #packageOf(path: string): string | undefined {
    const { root } = this.#repository
    this.#packages ??= new Map(
      this.#needs.flatMap((name): [string, string][] => {
        const holder = findUp(this.#folder, [`node_modules/${name}`])
        const folder = holder && realPath(join(holder, 'node_modules', name))
        const isLinked = folder && isAtOrBelow(folder, root) && !pathIn(root, folder).includes('node_modules')
        return isLinked ? [[name, folder]] : []
      }),
    )
    return [...this.#packages].find(([, folder]) => isAtOrBelow(join(root, path), folder))?.[0]
  }

  /** Only the bundler knows the aliases, so any that could lead to the file is taken to. */
  #leadsTo(specifier: string, from: string, path: string): boolean {
    const [named, stem] = [stemOf(specifier), stemOf(path)]
    if (specifier.startsWith('.'))
      return stemOf(posix.join(posix.dirname(from), specifier)).replace(/\/$/, '') === stem
    const own = this.#packageOf(path)
    if (own && `${specifier}/`.startsWith(`${own}/`)) return true
    if (this.#needs.some((name) => `${specifier}/`.startsWith(`${name}/`))) return false
    const tails = [named, named.replace(/^[^/]*\//, ''), named.replace(/^[@~#$]/, '')]
    return tails.some((tail) => `/${stem}`.endsWith(`/${tail}`))
  }

  async #readFiles(): Promise<Map<string, string>> {
    const texts = new Map<string, string>()
    const paths = (await this.#repository.files()).filter((path) => CODE_FILE.test(path) && !isInert(path))
    for (const [index, path] of paths.entries()) {
      texts.set(path, fileOnDisk(join(this.#repository.root, path))?.text ?? '')
      // A large checkout must not hold up other agents' calls.
      if (index % 200 === 199) await new Promise(setImmediate)
    }
    return texts
  }

  async #usersOf(path: string): Promise<{ importers: string[]; isReferenced: boolean }> {
    const known = this.#users.get(path)
    if (known) return known
    // Each search reads through the whole checkout, and other agents' calls must not wait for many.
    await new Promise(setImmediate)
    const users = { importers: [] as string[], isReferenced: false }
    const words = [basename(stemOf(path)), this.#packageOf(path) ?? []].flat()
    const isIndex = basename(path).startsWith('index.')
    for (const [from, text] of await (this.#files ??= this.#readFiles())) {
      const mayName = words.some((word) => text.includes(word)) || (isIndex && from.startsWith(dirname(path)))
      const structure = mayName && from !== path ? this.#structureOf(from) : undefined
      const leadsHere = (specifier: string): boolean => this.#leadsTo(specifier, from, path)
      if (structure?.imports.some(leadsHere)) users.importers.push(from)
      users.isReferenced ||= structure?.references.some(leadsHere) ?? false
    }
    this.#users.set(path, users)
    return users
  }
}
