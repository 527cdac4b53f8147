import { isAllowedUrl, isLoopbackHost, parseUrl, ReticleError } from '@reticle/core'
import { readProjectConfig } from '@reticle/core/node'
import type { AnnouncedApp } from './apps.js'
import { appAmbiguous, appNotRunning, requireServerInScope } from './refusals.js'
import type { Scope } from './scope.js'

/** A full URL, also when only its scheme was left out. Anything else is a path. */
function asFullUrl(value: string): URL | undefined {
  const schemeless = /^[\w.[\]:-]+:\d+([/?#]|$)/.test(value) || /^localhost([/?#]|$)/.test(value)
  const url = parseUrl(schemeless ? `http://${value}` : value)
  if (url || !/^https?:/i.test(value)) return url
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `${JSON.stringify(value)} is not a valid URL.`,
    'Give a path or a full URL.',
  )
}

/** `/orders` in an app served under `/shop/` is `/shop/orders`, unless it already says so. */
export function resolvePath(path: string, page: string, appUrl?: string): URL {
  const url = parseUrl(path, page)
  if (!url) throw new ReticleError('INVALID_ARGUMENT', `${JSON.stringify(path)} is not a valid path.`)
  const base = appUrl ? new URL(appUrl).pathname.replace(/\/$/, '') : ''
  if (path.startsWith('/') && !`${url.pathname}/`.startsWith(`${base}/`)) url.pathname = base + url.pathname
  return url
}

/** The one app that a path means. */
export function ownApp(scope: Scope): AnnouncedApp {
  const running = scope.runningApps()
  const local = running.filter((app) => app.checkout !== undefined && scope.checkouts.includes(app.checkout))
  const candidates = scope.projectId !== undefined && local.length ? local : running
  const [newest] = candidates
  if (!newest) throw scope.pluginProblem() ?? appNotRunning(scope)
  if (candidates.some((app) => app.projectId !== newest.projectId || app.folder !== newest.folder)) {
    throw appAmbiguous(candidates)
  }
  return newest
}

function requireAllowed(scope: Scope, url: URL): void {
  if (isAllowedUrl(url, []) || scope.apps.at(url).some((app) => !app.byPage)) return
  const folders = [
    ...scope.folders,
    ...scope.runningApps().flatMap((app) => (!app.byPage && app.folder) || []),
  ]
  if (
    isAllowedUrl(
      url,
      folders.flatMap((folder) => readProjectConfig(folder).allowedHosts ?? []),
    )
  )
    return
  if (url.protocol.startsWith('http')) {
    throw new ReticleError(
      'URL_NOT_ALLOWED',
      `${url.host} is not loopback, an announced app or an allowed host.`,
    )
  }
  throw new ReticleError(
    'URL_NOT_ALLOWED',
    `${url.protocol} URLs are not opened.`,
    'Give a path or an http(s) URL.',
  )
}

/** Where a URL or path leads, if the caller may go there. Without `fromPath`, a path is one in the caller's own app. */
export function resolveDestination(scope: Scope, value = '', fromPath?: (path: string) => URL): URL {
  const inOwnApp = (path: string): URL => {
    const { url } = ownApp(scope)
    return resolvePath(path, url, url)
  }
  const url = asFullUrl(value.trim()) ?? (fromPath ?? inOwnApp)(value.trim())
  requireAllowed(scope, url)
  requireServerInScope(scope, url)
  return url
}

/** What the caller should know about the app that a URL led to. */
export function destinationWarnings(scope: Scope, url: URL, pickedCheckout: boolean): string[] {
  const app = scope.apps.at(url).find((candidate) => scope.includes(candidate))
  if (!app) {
    const problem = scope.runningApps().length ? undefined : scope.pluginProblem()
    return problem ? [`Reticle's plugin is off. ${problem.message}`] : []
  }
  const warnings: string[] = []
  const others = scope.apps
    .list()
    .filter((other) => other.projectId === app.projectId && other.checkout !== app.checkout)
  if (others.length && !pickedCheckout) {
    const checkouts = others.map((other) => other.checkout).join(', ')
    warnings.push(`This app also runs from ${checkouts}. If you work there, pass that folder as "project".`)
  }
  const announced = new URL(app.url)
  if (
    announced.hostname !== url.hostname &&
    isLoopbackHost(url.hostname) &&
    !url.hostname.endsWith('localhost')
  ) {
    warnings.push(
      `The app is announced at ${announced.origin}. Some dev servers refuse their scripts on ${url.hostname}; use that URL or a path.`,
    )
  }
  return warnings
}
