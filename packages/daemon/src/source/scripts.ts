import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseUrl, type LoadedScript, type ScriptPosition } from '@reticle/core'
import { isLibrary } from './app-files.js'
import { download, type Download } from './download.js'
import { SourceMap } from './source-map.js'

/** What locating needs to know of a tab. */
export interface PageView {
  url: URL
  /** The app's folder, if it is on this machine. */
  folder?: string
  /** The document first; empty when the page does not answer. */
  scripts(): Promise<LoadedScript[]>
  /** A served file, which is asked for once in a lookup; empty if there is none. */
  textOf(url: URL): Promise<string>
}

/** The code behind a stack frame's URL, as the dev server has it now. */
export interface Script {
  map?: SourceMap
  /** Set when there is no map. */
  text?: string
  modifiedAt?: number
}

const MAP_COMMENT = '//# sourceMappingURL='
const MAX_BUNDLES = 30
const DOWNLOADS_AT_ONCE = 8
const NEXT_OUTPUT_FOLDERS = ['.next/dev', '.next']
const parsed = new WeakMap<Download, SourceMap>()

function parseOnce(holder: Download, json: () => string, url: string): SourceMap {
  const map = parsed.get(holder) ?? new SourceMap(json(), url)
  parsed.set(holder, map)
  return map
}

function decodeDataUrl(url: string): string {
  const comma = url.indexOf(',')
  const data = url.slice(comma + 1)
  return url.slice(0, comma).endsWith(';base64')
    ? Buffer.from(data, 'base64').toString()
    : decodeURIComponent(data)
}

async function linkedMap(
  url: URL | undefined,
  base: string,
  page: Pick<PageView, 'url'>,
): Promise<Script | undefined> {
  const file = url && (await download(url, page.url))
  return file && { map: parseOnce(file, () => file.text, base), modifiedAt: file.modifiedAt }
}

/** Throws on a malformed map. */
export async function withMap(
  code: Download,
  url: string,
  page: Pick<PageView, 'url'>,
): Promise<Script | undefined> {
  const { text, modifiedAt } = code
  const start = text.lastIndexOf(MAP_COMMENT)
  // Only comments and eval's closing brace may follow; otherwise it lies inside a string or another module.
  const link =
    start < 0 ? undefined : /^(\S+)(\s+\/\/.*)*\s*}?\s*$/.exec(text.slice(start + MAP_COMMENT.length))?.[1]
  if (!link) return { text, modifiedAt }
  if (link.startsWith('data:')) return { map: parseOnce(code, () => decodeDataUrl(link), url), modifiedAt }
  const mapUrl = parseUrl(link, url)
  return linkedMap(mapUrl, mapUrl?.href ?? url, page)
}

/** Next hands out the maps of code that has no URL to load it from. */
function fromNext(filename: string, page: PageView): Promise<Script | undefined> {
  const url = new URL(`/__nextjs_source-map?filename=${encodeURIComponent(filename)}`, page.url)
  return linkedMap(url, '', page)
}

/** Turbopack evaluates a hot-updated module under its chunk's URL with `?id=`, counting lines from the module. */
export function isTurbopackUpdate(url: string): boolean {
  return /\/_next\/static\/[^?]+\?id=/.test(url)
}

async function turbopackUpdate(url: string, page: PageView): Promise<Script | undefined> {
  if (!page.folder) return undefined
  const chunk = decodeURI(url.slice(url.indexOf('/_next/') + '/_next/'.length))
  for (const output of NEXT_OUTPUT_FOLDERS) {
    const script = await fromNext(`${pathToFileURL(join(page.folder, output)).href}/${chunk}`, page)
    if (script) return script
  }
  return undefined
}

/** webpack's eval devtools put each module in a string, on one line, that ends with the module's URL. */
function evaluatedModule(bundle: string, holding: string): string | undefined {
  const mark = bundle.lastIndexOf(JSON.stringify(holding).slice(1, -1))
  if (mark < 0) return undefined
  const end = bundle.indexOf('\n', mark)
  const line = bundle.slice(bundle.lastIndexOf('\n', mark) + 1, end < 0 ? undefined : end)
  return String(JSON.parse(line.slice(line.indexOf('"'), line.lastIndexOf('"') + 1)))
}

async function webpackModule(url: string, page: PageView): Promise<Script | undefined> {
  const bundles = (await page.scripts()).flatMap((script) => parseUrl(script.url) ?? [])
  if (bundles.some(({ pathname }) => pathname.includes('/_next/'))) return fromNext(url, page)
  const newestFirst = bundles.filter(({ pathname }) => /\.m?js$/.test(pathname)).reverse()
  for (const bundle of newestFirst.slice(0, MAX_BUNDLES)) {
    const text = evaluatedModule(await page.textOf(bundle), `//# sourceURL=${url}\n`)
    if (text) return withMap({ text }, '', page)
  }
  return undefined
}

async function served(url: URL, page: PageView): Promise<Script | undefined> {
  // Asking again for a route, or for a document with its query, could repeat what that did.
  if (!/(\.\w+|\/)$/.test(url.pathname)) return undefined
  const isDocument = /(\.html?|\/)$/.test(url.pathname) && !url.searchParams.has('html-proxy')
  const code = await download(isDocument ? new URL(url.pathname, url) : url, page.url)
  if (!code) return undefined
  return isDocument ? code : withMap(code, url.href, page)
}

/** Throws on a malformed map. */
export async function loadScript(url: string, page: PageView): Promise<Script | undefined> {
  const onServer = /^(?:about|rsc):\/\/React\/[^/]+\/(.+?)(?:\?\d+)?$/.exec(url)?.[1]
  if (onServer) return fromNext(onServer, page)
  if (url.startsWith('webpack')) return webpackModule(url, page)
  if (isTurbopackUpdate(url)) return turbopackUpdate(url, page)
  const address = parseUrl(url)
  return address && served(address, page)
}

function positionIn(text: string, url: string, code: string): ScriptPosition | undefined {
  const index = text.indexOf(code)
  if (index >= 0) {
    const lines = text.slice(0, index).split('\n')
    return { url, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
  }
  const module = text.includes('//# sourceURL=') ? evaluatedModule(text, code) : undefined
  const moduleUrl = module && [...module.matchAll(/^\/\/# sourceURL=(.+)/gm)].at(-1)?.[1]
  return moduleUrl ? positionIn(module, moduleUrl, code) : undefined
}

/** Where a piece of code lies in the app's scripts. Those named like `component` are read first. */
export async function findCode(
  code: string,
  component: string | undefined,
  page: PageView,
): Promise<ScriptPosition | undefined> {
  const plain = (name: string): string => name.replace(/[-_]/g, '').toLowerCase()
  const isNamesake = (url: URL): number => Number(plain(url.pathname).includes(plain(component ?? '')))
  const urls = (await page.scripts())
    .flatMap(({ url }) => parseUrl(url) ?? [])
    .filter(({ pathname }) => /\.[cm]?[jt]sx?$/.test(pathname) && !isLibrary(pathname))
    .reverse()
    .sort((a, b) => isNamesake(b) - isNamesake(a))
  for (let first = 0; first < urls.length; first += DOWNLOADS_AT_ONCE) {
    const batch = urls.slice(first, first + DOWNLOADS_AT_ONCE)
    const found = await Promise.all(
      batch.map(async (url) => positionIn(await page.textOf(url), url.href, code)),
    )
    const position = found.find(Boolean)
    if (position) return position
  }
  return undefined
}
