// Ways in which today's files reach a compiled module past the plugin. Each makes a view untrue.
import { posix } from 'node:path'
import type { ResolvedConfig } from 'vite'
import { isStyleRequest, type Module } from './module-graph.js'
import { isCode, STYLE_FILE, textOnDisk, type ViewFiles } from './view-files.js'
import { COPIES_FOLDER } from './view-styles.js'

type Show = (file: string) => string

const BY_PATTERN = /import\.meta\.glob|\bimport\(\s*(\/\*.*?\*\/\s*)?`[^`]*\$\{/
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

export function problemInPlugins({ plugins }: ResolvedConfig): string | undefined {
  const has = (prefix: string): boolean => plugins.some(({ name }) => name.startsWith(prefix))
  if (has('nuxt:')) return 'Nuxt also runs the app on its server'
  return has('unocss:') ? 'UnoCSS makes one stylesheet for every tab' : undefined
}

function problemInStyles(module: Module, files: ViewFiles, show: Show): string | undefined {
  const read = [...module.importedModules].flatMap(({ file }) => file ?? [])
  const searchesToday = read.some(isCode) && !read.some((file) => file.includes(COPIES_FOLDER))
  for (const file of files.differing) {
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
