// Tailwind makes classes of the words in files that it reads from disk, so a view tells it to read its own instead.
import { createRequire } from 'node:module'
import { posix } from 'node:path'
import type { ViteDevServer } from 'vite'
import { isAppFile, pageCompiler } from './module-graph.js'
import { STYLE_FILE, type ViewFiles } from './view-files.js'

const IMPORTS_4 = /@import\s+['"]tailwindcss(\/utilities\.css|\/index\.css)?['"]/
const UTILITIES_3 = /@tailwind\s+utilities|@import\s+['"]tailwindcss\/utilities['"]/
const CONFIG = /\/tailwind[^/]*\.config\.[cm]?[jt]s$/

/** The name of the config that a view gives Tailwind 3. */
export const VIEW_CONFIG = 'view.config.cjs'

/** Puts a file where the view keeps its copies, and gives its path from the stylesheet. */
type Keep = (key: string, name: string, content: string | Buffer) => string

/** Tailwind 3's, known from the stylesheets that depend on it. */
function configInUse(vite: ViteDevServer): string | undefined {
  const files = [...pageCompiler(vite).moduleGraph.fileToModulesMap.keys()]
  const configs = files.filter((file) => CONFIG.test(file) && isAppFile(file))
  return configs.length === 1 ? configs[0] : undefined
}

export function generatesClasses(vite: ViteDevServer, styles: string): boolean {
  return IMPORTS_4.test(styles) || (UTILITIES_3.test(styles) && configInUse(vite) !== undefined)
}

const asPattern = (path: string): string => path.replace(/[[\]{}()*?]/g, '?')

function viewConfig(config: string, files: ViewFiles, paths: string[]): string {
  const loader = createRequire(config).resolve('tailwindcss/loadConfig')
  const instead = paths.flatMap((path) => [
    `!${asPattern(path)}`,
    { raw: files.bytes(path)?.includes(0) ? '' : files.text(path), extension: posix.extname(path).slice(1) },
  ])
  return `const config = require(${JSON.stringify(loader)})(${JSON.stringify(config)})
const { files = [], relative, ...content } = Array.isArray(config.content) ? { files: config.content } : config.content
const place = (file) => (relative && typeof file === 'string' ? file.replace(/^(!?)(?![!/])/, (not) => not + ${JSON.stringify(`${posix.dirname(config)}/`)}) : file)
module.exports = { ...config, content: { ...content, files: [...files.map(place), ...${JSON.stringify(instead)}] } }
`
}

/** The stylesheet `styles`, which lies in `folder`, with its classes generated from the view's files. */
export function withClassSources(
  { vite, files, keep }: { vite: ViteDevServer; files: ViewFiles; keep: Keep },
  styles: string,
  folder: string,
): string {
  const paths = files.paths.filter((path) => !STYLE_FILE.test(path))
  const config = IMPORTS_4.test(styles) ? undefined : configInUse(vite)
  if (config) {
    const own = keep(config, VIEW_CONFIG, viewConfig(config, files, paths))
    return `${styles.replace(/@config\s+['"][^'"]*['"];?/, '')}\n@config "${own}";`
  }
  const lines = paths.flatMap((path) => {
    const bytes = files.bytes(path)
    const instead = bytes ? [`@source "${keep(path, `source${posix.extname(path)}`, bytes)}";`] : []
    return [`@source not "./${asPattern(posix.relative(folder, path))}";`, ...instead]
  })
  return [styles, ...lines].join('\n')
}
