// Only code for pages can be served to one lease. A changed file that no page loads may be the server's.
import { posix } from 'node:path'
import { lookup } from 'mrmime'
import type { ViteDevServer } from 'vite'
import { compilePending, pageFiles, serverFiles } from './module-graph.js'
import { COMPONENT_FILE, isCode, STYLE_FILE, textOnDisk, type ViewFiles } from './view-files.js'

const COMMENT = /\/\*.*?\*\/|^\s*\/\/[^\n]*/gms
/** A line at the margin that starts or ends a type, or an import of names. */
const TYPE_LINE = /^(\s|$|[}\])>|&]|import [\w{]|export (type|\{\s*\})|(export )?(type|interface|declare) )/

function holdsOnlyTypes(text: string): boolean {
  return text
    .replace(COMMENT, '')
    .split('\n')
    .every((line) => TYPE_LINE.test(line))
}

function stemOf(file: string): string {
  return file.replace(/(\/index)?\.\w+$/, '')
}

/** A deleted file is in no module graph, so it is known by its importer's old text, or by its successor. */
function wasImported(files: ViewFiles, file: string): boolean {
  const name = posix.basename(stemOf(file)).replace(/[^\w-]/g, '.')
  const mention = new RegExp(`/${name}(/index)?(\\.\\w+)?['"?)]`)
  return files.essential.some((other) =>
    files.isAdded(other) ? stemOf(other) === stemOf(file) : other !== file && mention.test(files.text(other)),
  )
}

function isForPages({ config }: ViteDevServer, files: ViewFiles, file: string): boolean {
  if (config.publicDir && file.startsWith(`${config.publicDir}/`)) return true
  if (/\.[cm]?ts$/.test(file) && [files.text(file), textOnDisk(file)].every(holdsOnlyTypes)) return true
  if (files.isDeleted(file) && (isCode(file) || file.endsWith('.json'))) return wasImported(files, file)
  if (!file.startsWith(`${config.root}/`)) return false
  if (file.endsWith('.html')) return config.appType !== 'custom' && !/\/(templates|views)\//.test(file)
  return STYLE_FILE.test(file) || /^(image|font|audio)\//.test(lookup(file) ?? '')
}

export function findServerFile(vite: ViteDevServer, files: ViewFiles): string | undefined {
  return serverFiles(vite).find((file) => files.covers(file))
}

/** Where another server makes the pages, it may also serve styles, pictures and HTML straight from the disk. */
export function findServedElsewhere(
  vite: ViteDevServer,
  files: ViewFiles,
  served: Set<string>,
): string | undefined {
  const loaded = new Set(pageFiles(vite))
  return files.essential.find((file) => !isCode(file) && !loaded.has(file) && !served.has(file))
}

/** A file of the view that no page is known to load. */
export async function findStray(vite: ViteDevServer, files: ViewFiles): Promise<string | undefined> {
  const compiled = new Set<string>()
  let strays = files.essential.filter((file) => !isForPages(vite, files, file))
  do {
    const loaded = new Set(pageFiles(vite))
    strays = strays.filter((file) => !loaded.has(file) || files.isDeleted(file))
  } while (strays.length > 0 && (await compilePending(vite, compiled)))
  // A component that nothing imports yet.
  const isComponent = (file: string): boolean =>
    COMPONENT_FILE.test(file) && file.startsWith(`${vite.config.root}/`) && !files.isDeleted(file)
  return strays.find((file) => !isComponent(file))
}
