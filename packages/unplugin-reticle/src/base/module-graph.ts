// The parts of Vite's module graph that are the same from Vite 5 on.
import type { ViteDevServer } from 'vite'
import { viewOf } from './copy-names.js'
import { isCode, STYLE_FILE } from './view-files.js'

export interface Module {
  id: string | null
  url: string
  file: string | null
  importers: Set<Module>
  importedModules: Set<Module>
  transformResult: { code: string } | null
  /** Only in Vite 5, whose one graph serves both sides. */
  clientImportedModules?: Set<Module>
  ssrTransformResult?: object | null
}

interface Graph {
  idToModuleMap: Map<string, Module>
  fileToModulesMap: Map<string, Set<Module>>
  getModuleByUrl(url: string): Promise<Module | undefined>
  invalidateModule(module: Module): void
}

export interface Compiler {
  moduleGraph: Graph
  pluginContainer: {
    resolveId(source: string, importer: string, options: object): Promise<{ id: string } | null>
  }
  transformRequest(url: string): Promise<{ code: string } | null>
}

/** Vite 5 has no environments, and its server does their work. */
export function pageCompiler(vite: ViteDevServer): Compiler {
  return ((vite as Partial<ViteDevServer>).environments?.client ?? vite) as unknown as Compiler
}

export function isStyleRequest(url: string): boolean {
  return STYLE_FILE.test(url) || STYLE_FILE.test(url.split('?')[0] ?? '')
}

export function isAppFile(file: string): boolean {
  return !/\/node_modules\/|\0/.test(file)
}

function appFiles(modules: Module[]): string[] {
  return [...new Set(modules.flatMap(({ file }) => (file && isAppFile(file) && !viewOf(file) ? file : [])))]
}

/** A stylesheet also depends on each file that was only searched for class names, the server's included. */
export function pageFiles(vite: ViteDevServer): string[] {
  const modules = [...pageCompiler(vite).moduleGraph.fileToModulesMap.values()].flatMap((set) => [...set])
  return appFiles(
    modules.filter(
      ({ url, transformResult, importers }) =>
        transformResult || isStyleRequest(url) || [...importers].some((each) => !isStyleRequest(each.url)),
    ),
  )
}

/** Compiles the modules that are imported lazily, and that no tab has asked for. False when none is left. */
export async function compilePending(vite: ViteDevServer, done: Set<string>): Promise<boolean> {
  const compiler = pageCompiler(vite)
  const loaded = new Set(pageFiles(vite))
  const urls = [...compiler.moduleGraph.idToModuleMap.values()]
    .filter(({ url, file }) => file && isCode(file) && loaded.has(file) && !done.has(url))
    .map(({ url }) => url)
  for (const url of urls) done.add(url)
  await Promise.allSettled(urls.map((url) => compiler.transformRequest(url)))
  return urls.length > 0
}

export function serverFiles(vite: ViteDevServer): string[] {
  const { environments } = vite as Partial<ViteDevServer>
  const modules = environments
    ? Object.values(environments)
        .filter(({ name }) => name !== 'client')
        .flatMap(({ moduleGraph }) => [...(moduleGraph as unknown as Graph).idToModuleMap.values()])
    : [...pageCompiler(vite).moduleGraph.idToModuleMap.values()].filter((each) => each.ssrTransformResult)
  return [...vite.config.configFileDependencies, ...appFiles(modules)]
}

/** An edit that reached a copy would find no hot boundary above it, and reload every tab. Drops one view's, or all. */
export function dropCopies(vite: ViteDevServer, view?: string): void {
  const { moduleGraph } = pageCompiler(vite)
  const copies = [...moduleGraph.idToModuleMap].flatMap(([id, module]) =>
    viewOf(id) && (view ?? viewOf(id)) === viewOf(id) ? module : [],
  )
  for (const copy of copies) {
    for (const imported of copy.importedModules) imported.importers.delete(copy)
    ;(copy.clientImportedModules ?? copy.importedModules).clear()
  }
  for (const copy of copies) moduleGraph.invalidateModule(copy)
}
