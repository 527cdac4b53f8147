// A second checkout often has only a second dev server, and sends its calls to the one backend that is running.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Change } from '../git/change.js'
import { fileOnDisk } from '../git/files.js'
import { isAside } from './file-kinds.js'
import { findHandlerCode, findServerCode } from './server-code.js'
import type { Trace } from './trace.js'

const BUNDLER_CONFIG = /^(vite|webpack|rspack|rsbuild|next|nuxt|astro)\.config\.\w+$/
const FIXED_SERVER = /(?:localhost|127\.0\.0\.1):\d+/
const OTHER_LANGUAGE = /\.(py|rb|go|php|java|kt|cs|rs|exs?|sql|prisma)$/

/** A changed file that a server runs, as far as that can be told. */
export async function changedServerFile(checkout: string, { files }: Change): Promise<string | undefined> {
  const paths = files.map(({ path }) => path).filter((path) => !isAside(path))
  return paths.find((path) => OTHER_LANGUAGE.test(path)) ?? (await findServerCode(checkout, paths))?.path
}

/** Also counts what the dev server runs itself, which two checkouts never share. */
export async function changesServerCode(checkout: string, change: Change): Promise<boolean> {
  const paths = change.files.map(({ path }) => path)
  return Boolean((await changedServerFile(checkout, change)) ?? (await findHandlerCode(checkout, paths)))
}

/** The servers that the bundler's config passes calls on to, where no variable can move them. */
function proxyTargets(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => BUNDLER_CONFIG.test(name))
    .flatMap(
      (name) =>
        /\b(proxy|rewrites)\b.*/s.exec(fileOnDisk(join(folder, name))?.text ?? '')?.[0].split('\n') ?? [],
    )
    .flatMap((line) => (/\benv\b/.test(line) ? [] : (FIXED_SERVER.exec(line) ?? [])))
}

export function sharedProxyTarget(own: string, other: string): string | undefined {
  const theirs = proxyTargets(other)
  return proxyTargets(own).find((target) => theirs.includes(target))
}

/** The servers on this machine, other than the app's own, that a replay called. */
export function backendsOf(trace: Trace | undefined, app: URL): string[] {
  return (trace?.requests ?? []).flatMap(({ resource, host }) =>
    resource === 'api' && FIXED_SERVER.test(host) && !host.endsWith(`:${app.port}`) ? host : [],
  )
}
