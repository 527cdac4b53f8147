// A server in a process of its own is unknown to the bundler, and may share files with the pages.
import { existsSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'
import { realPath } from '@reticle/core/node'
import { git } from '../git/command.js'
import { fileOnDisk } from '../git/files.js'
import { isAside } from './file-kinds.js'

const SCRIPTS = ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx'].map((extension) => `*.${extension}`)
const SERVER_PACKAGES =
  '(node:)?http[s2]?|express|fastify|koa|hono|h3|polka|elysia|ws|socket\\.io|@nestjs/core'
const STARTS_A_SERVER = `(from|require\\() *['"](${SERVER_PACKAGES})['"]|(Bun|Deno)\\.serve\\(`
const HANDLES_REQUESTS = [
  'configureServer|setupMiddlewares|getServerSideProps|defineEventHandler|createServerFn',
  `['"](use server|server-only|next/server|next/headers)['"]`,
  'export (async function|function|const) (GET|POST|PUT|PATCH|DELETE|loader|action)[ (:]',
].join('|')
const HANDLER_PATH = /(^|\/)(server|pages\/api)\/|[.+]server\.\w+$/
const IMPORT =
  /(?:\b(?:import|export)\b(?!\s+type\b)(?:[\w\s{},*$]*?\bfrom|\s*\()?|\brequire\()\s*['"]([^'"\n]+)['"]/g
const TEST_FOLDER = /(^|\/)(tests?|e2e|cypress|node_modules)\//

/** `src/format` for `src/format.js` and `src/format/index.ts` alike. */
function stemOf(path: string): string {
  return path.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '')
}

async function listed(root: string, args: string[]): Promise<string[]> {
  const paths = (await git(root, [...args, '--', ...SCRIPTS, '*.json'])).toString().split('\0')
  return paths.filter((path) => path && !TEST_FOLDER.test(path) && !isAside(path))
}

/** Where a package that `importer` names lies in the checkout; outside it, the path starts with "..". */
function packageFolder(root: string, importer: string, source: string): string | undefined {
  const name = /^(@[^/]+\/)?[^/]+/.exec(source)?.[0] ?? source
  for (let folder = importer; folder !== '.';) {
    folder = posix.dirname(folder)
    const installed = join(root, folder, 'node_modules', name)
    if (existsSync(installed)) return relative(root, realPath(installed)).replaceAll(sep, '/')
  }
  return undefined
}

interface ServerCode {
  path: string
  server: string
}

function allFiles(root: string): Promise<string[]> {
  return listed(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
}

function filesWith(root: string, pattern: string): Promise<string[]> {
  return listed(root, ['grep', '-lzIE', '--no-color', '--untracked', '-e', pattern])
}

/** The first of `paths` that a server of the checkout imports, however indirectly, and that server's file. */
export async function findServerCode(root: string, paths: string[]): Promise<ServerCode | undefined> {
  return findImported(root, paths, await filesWith(root, STARTS_A_SERVER))
}

/** The same for the handlers that a framework or a dev server runs, which are known by their conventions. */
export async function findHandlerCode(root: string, paths: string[]): Promise<ServerCode | undefined> {
  const byPath = (await allFiles(root)).filter((path) => HANDLER_PATH.test(path))
  return findImported(root, paths, [...byPath, ...(await filesWith(root, HANDLES_REQUESTS))])
}

async function findImported(
  root: string,
  paths: string[],
  servers: string[],
): Promise<ServerCode | undefined> {
  if (servers.length === 0) return undefined
  const files = await allFiles(root)
  const byStem = new Map<string, string[]>()
  for (const file of files) byStem.set(stemOf(file), [...(byStem.get(stemOf(file)) ?? []), file])

  const meanings = (source: string, importer: string): string[] => {
    if (source.startsWith('.')) return byStem.get(stemOf(posix.join(posix.dirname(importer), source))) ?? []
    const folder = packageFolder(root, importer, source)
    if (folder !== undefined) return files.filter((file) => file.startsWith(`${folder}/`))
    // An alias, such as `@/lib/db` or `@shared/schema`, is known by how it ends.
    const ending = `/${stemOf(source).replace(/^[@~#$]\/?/, '')}`
    const isAlias = /^[@~#$]|^[\w-]+\//.test(source)
    return isAlias ? [...byStem].flatMap(([stem, named]) => (`/${stem}`.endsWith(ending) ? named : [])) : []
  }

  const reached = new Map(servers.map((server) => [server, server]))
  for (const [path, server] of reached) {
    if (paths.includes(path)) return { path, server }
    for (const [, source = ''] of fileOnDisk(join(root, path))?.text?.matchAll(IMPORT) ?? [])
      for (const file of meanings(source, path)) if (!reached.has(file)) reached.set(file, server)
  }
  return undefined
}
