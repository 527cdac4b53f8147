import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { unescape } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import { withoutQuery } from '@reticle/core'
import { findUp, isAtOrBelow } from '@reticle/core/node'

/** One of the app's own source files. */
export interface AppFile {
  /** Relative to the app's folder, with forward slashes. */
  name: string
  /** Where it is on this machine, if it is. */
  path?: string
}

const MAX_SOURCE_BYTES = 2 * 1024 * 1024
const LIBRARY =
  /node_modules|(^|\/)(\.next|\.yarn|\.svelte-kit|\.nuxt|@vite|@id|@react-refresh)(\/|$)|_next_dist_/
const SOURCE_FILE = /\.([cm]?[jt]sx?|vue|svelte|astro|html?|mdx?|coffee)$/

export function formatSource(file: AppFile, line: number | undefined): string {
  return line === undefined ? file.name : `${file.name}:${line}`
}

/** Known to be a library's or a bundler's from its name alone. */
export function isLibrary(source: string): boolean {
  return LIBRARY.test(source.replaceAll('\\', '/'))
}

/** Takes off what a bundler or a server puts around a path. A leading slash is left only on a path on disk. */
function barePath(source: string): string {
  if (source.startsWith('file:')) return fileURLToPath(source)
  const [, scheme, rest = ''] = /^([a-z][\w-]+):\/\/[^/]*\/([^?#]*)/.exec(source) ?? []
  // Next 14 on Turbopack gives React `[project]/app/page.jsx`, or that in angle brackets.
  if (!scheme) return withoutQuery(source).replace(/^<?\[project]\/(.*?)>?$/, '$1')
  if (!scheme.startsWith('http')) return rest.replace(/^(.*?\/)??(?=\.\.?\/)|^\[project]\//, '')
  const path = unescape(rest).replace(/(^|\/)$/, '$1index.html')
  return /(?:^|\/)@fs(?:\/(?=\w:)|(?=\/))(.+)/.exec(path)?.[1] ?? path
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}

/** Where a served path may lie: under a base path, or in a subfolder that is the bundler's root. */
function* placesOf(path: string, folder: string): Generator<string> {
  yield join(folder, path)
  const subfolders = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$|dist$|build$)/.test(entry.name))
    .map((entry) => join(folder, entry.name))
  const segments = path.split('/')
  for (let start = 0; start < segments.length; start++) {
    for (const root of [folder, ...subfolders]) yield join(root, ...segments.slice(start))
  }
}

export function readSource(path: string): string | undefined {
  return statSync(path).size <= MAX_SOURCE_BYTES ? readFileSync(path, 'utf8') : undefined
}

function onDisk(path: string, folder: string | undefined, text: string | undefined): string | undefined {
  if (isAbsolute(path)) return isFile(path) ? path : undefined
  if (!folder) return undefined
  let first: string | undefined
  for (const place of placesOf(path, folder)) {
    if (!isFile(place)) continue
    if (text === undefined || readSource(place) === text) return place
    first ??= place
  }
  return first
}

/** The app's file that a map or a framework names; undefined for a library's, and for code that no file holds. `text` tells namesakes apart. */
export function findAppFile(source: string, folder: string | undefined, text?: string): AppFile | undefined {
  const bare = barePath(source)
  if (isLibrary(bare) || !SOURCE_FILE.test(bare)) return undefined
  const path = onDisk(bare, folder, text)
  if (!path) return folder ? undefined : { name: bare.replace(/^\.\//, '') }
  const base = folder ?? findUp(dirname(path), ['package.json']) ?? dirname(path)
  const name = relative(base, path).replaceAll(sep, '/')
  // A linked package's source is the user's own, but its build output is not.
  return !isAtOrBelow(path, base) && /\/dist\//.test(name) ? undefined : { name, path }
}

/** The same, but only where the name says which file it is: `/main.js` may be a bundle, and not `src/main.js`. */
export function findNamedFile(source: string, folder: string): string | undefined {
  const file = findAppFile(source, folder)
  const bare = barePath(source)
    .replace(/^(\.\.?\/)+/, '')
    .replaceAll(sep, '/')
  const path = file?.path?.replaceAll(sep, '/')
  const isNamed = `/${bare}`.endsWith(`/${file?.name}`) || (bare.includes('/') && path?.endsWith(bare))
  return isNamed ? file?.path : undefined
}
