// Ways in which today's files reach a compiled module past the plugin. Each makes a view untrue.
import { posix } from 'node:path'
import type { ResolvedConfig, ViteDevServer } from 'vite'
import { viewOf } from './copy-names.js'
import { isStyleRequest, pageCompiler, type Module } from './module-graph.js'
import { VIEW_CONFIG } from './tailwind.js'
import { isCode, isOnDisk, STYLE_FILE, textOnDisk, type ViewFiles } from './view-files.js'
import { COPIES_FOLDER } from './view-styles.js'

type Show = (file: string) => string

const BY_PATTERN = /import\.meta\.glob|\bimport\(\s*(\/\*.*?\*\/\s*)?`[^`]*\$\{/
const EXPORTED_NAME = /\bexport\s+(?:async\s+)?(?:function|const|let|class)\s+([\w$]+)/g
const ONE_WORD_CLASS =
  /^(block|inline|flex|grid|table|contents|hidden|static|fixed|absolute|relative|sticky|(in)?visible|collapse|isolate|container|grow|shrink|truncate|italic|(under|over)line|(upper|lower)case|capitalize|antialiased|border|rounded|shadow|ring|outline|blur|invert|grayscale|sepia|filter|transform|transition|resize|prose)$/

/** Whether the file has the same words that could be utility classes, in the view and on disk. */
function hasSameClasses(files: ViewFiles, file: string): boolean {
  const classesIn = (text: string): string => {
    const words = text.match(/[\w!:./%#[\]-]+/g) ?? []
    const classes = words.filter(
      (word) => /[a-z\]][-:][\w[!-]/.test(word) || ONE_WORD_CLASS.test(word.replace(/^\W+|\W+$/g, '')),
    )
    return [...new Set(classes)].sort().join(' ')
  }
  return classesIn(files.text(file)) === classesIn(textOnDisk(file))
}

function lostExport(files: ViewFiles, file: string): string | undefined {
  const namesIn = (text: string): string[] => [...text.matchAll(EXPORTED_NAME)].map(([, name = '']) => name)
  const today = namesIn(textOnDisk(file))
  return namesIn(files.text(file)).find((name) => !today.includes(name))
}

export function problemInPlugins({ plugins }: ResolvedConfig, files: ViewFiles): string | undefined {
  const has = (prefix: string): boolean => plugins.some(({ name }) => name.startsWith(prefix))
  if (has('nuxt:')) return 'Nuxt also runs the app on its server'
  const lost =
    has('unplugin-auto-import') && files.essential.map((file) => lostExport(files, file)).find(Boolean)
  if (lost) return `auto-imports come from today's files, which no longer export ${lost}`
  return has('unocss:') ? 'UnoCSS makes one stylesheet for every tab' : undefined
}

function problemInStyles(module: Module, files: ViewFiles, show: Show): string | undefined {
  const read = [...module.importedModules].flatMap(({ file }) => file ?? [])
  const searchesToday = read.some(isCode) && !read.some((file) => file.includes(COPIES_FOLDER))
  // Vite lists all that the config's patterns match, also what the view's config leaves out.
  const searchesView = read.some((file) => file.endsWith(`/${VIEW_CONFIG}`))
  for (const file of files.differing) {
    if (searchesView && !STYLE_FILE.test(file)) continue
    if (!read.includes(file) && !(searchesToday && files.isDeleted(file) && isCode(file))) continue
    if (!isCode(file) && !file.endsWith('.html')) return `${show(file)} is read from disk into a stylesheet`
    if (!hasSameClasses(files, file))
      return `the stylesheet's classes are generated from today's ${show(file)}`
  }
  return undefined
}

/** Vue reads the types of props from disk, and makes the component's run-time props of them. */
function problemInVueTypes(text: string, files: ViewFiles, show: Show): string | undefined {
  const imported = [...text.matchAll(/\bimport\b([\w\s{},$]*)\bfrom\b/g)].flatMap(
    ([, names = '']) => names.match(/[\w$]+/g) ?? [],
  )
  const types = /\bdefine(Props|Emits|Model)\s*</.test(text)
    ? [...text.matchAll(/(?:\bdefine(?:Props|Emits|Model)\s*<|\bextends\b|\btype \w+\s*=)([^{(\n]*)/g)]
    : []
  if (!types.some(([, names = '']) => names.match(/[\w$]+/g)?.some((name) => imported.includes(name))))
    return undefined
  const exportsTypes = (file: string): boolean =>
    /\bexport\s+(interface|type)\b/.test(files.text(file) + textOnDisk(file))
  const changed = files.differing.find((file) => isCode(file) && exportsTypes(file))
  return changed && `Vue may take a component's props from the types in today's ${show(changed)}`
}

/** A plugin's own module, such as one of all translations, is made from the disk and is the same for every tab. */
export function problemInMadeModules(vite: ViteDevServer, files: ViewFiles, show: Show): string | undefined {
  const { fileToModulesMap } = pageCompiler(vite).moduleGraph
  for (const file of files.differing) {
    const name = posix.basename(file)
    const maker = [...(fileToModulesMap.get(file) ?? [])]
      .flatMap(({ importers }) => [...importers])
      .find(({ url, file: own, transformResult }) => {
        const isMade = !viewOf(url) && !isOnDisk(own ?? '') && !url.includes('html-proxy')
        return (
          isMade &&
          transformResult &&
          ![name, encodeURI(name)].some((each) => transformResult.code.includes(each))
        )
      })
    if (maker) return `${show(file)} is read from disk into ${maker.url.replace('\0', '')}`
  }
  return undefined
}

/** What shows once a module is compiled. `file` is its real file. */
export function problemIn(
  { module, file, code }: { module: Module; file: string; code: string },
  files: ViewFiles,
  show: Show,
): string | undefined {
  if (isStyleRequest(module.url)) return problemInStyles(module, files, show)
  const inlined = [...module.importedModules].find((each) => {
    const name = posix.basename(each.file ?? '')
    const isImported = code.includes(name) || code.includes(encodeURI(name))
    return each.file !== file && files.differing.includes(each.file ?? '') && !isImported
  })
  if (inlined?.file) return `${show(inlined.file)} is read from disk into ${show(file)}`
  const text = isCode(file) ? files.text(file) : ''
  const deleted = files.differing.find((each) => files.isDeleted(each) && !STYLE_FILE.test(each))
  if (deleted && BY_PATTERN.test(text))
    return `${show(file)} imports files by a pattern, which cannot find the deleted ${show(deleted)}`
  return file.endsWith('.vue') ? problemInVueTypes(text, files, show) : undefined
}
