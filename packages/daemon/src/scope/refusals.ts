import { ReticleError, type PageIdentity } from '@reticle/core'
import { devScriptOf, findUp, packageManagerOf, PROJECT_MARKERS, readManifest } from '@reticle/core/node'
import type { AnnouncedApp } from './apps.js'
import type { Scope } from './scope.js'

export function describeApp(app: PageIdentity & { url?: string }): string {
  return `${app.projectId}${app.folder ? ` (${app.folder})` : ''}${app.url ? ` at ${app.url}` : ''}`
}

function howToStart(start: string): string {
  const folder = findUp(start, PROJECT_MARKERS) ?? start
  const manifest = readManifest(folder)
  const script = devScriptOf(manifest)
  if (!script) return `Start the app's dev server in ${folder}`
  return `Run "${packageManagerOf(folder)} run ${script}" (${String(manifest.scripts[script])}) in ${folder}`
}

export function appNotRunning(scope: Scope): ReticleError {
  const running = scope.apps.list()
  if (scope.projectId !== undefined) {
    const hint = running.length ? `Running now: ${running.map(describeApp).join('; ')}.` : undefined
    return new ReticleError(
      'APP_NOT_RUNNING',
      `No running app has the projectId ${JSON.stringify(scope.projectId)}.`,
      hint,
    )
  }
  const copies = running.filter((app) => scope.isOtherCopy(app))
  const elsewhere = copies.length
    ? ` It runs from another checkout: ${copies.map(describeApp).join('; ')}.`
    : ''
  return new ReticleError(
    'APP_NOT_RUNNING',
    `No app is running from ${scope.folders.join(' or ')}.${elsewhere}`,
    `${scope.folders.map(howToStart).join(', or ')}; Reticle never starts it. If it runs without the Reticle plugin, pass its full URL.`,
  )
}

export function appAmbiguous(apps: AnnouncedApp[]): ReticleError {
  const message = `Several of your apps are running: ${apps.map(describeApp).join('; ')}.`
  return new ReticleError('APP_AMBIGUOUS', message, 'Pass one\'s folder or projectId as "project".')
}

function mismatch(scope: Scope, page: PageIdentity, place: string): ReticleError {
  const own = scope.runningApps()
  const yours = scope.projectId ?? scope.folders.join(', ')
  const whereOwn = own.length
    ? `Yours: ${own.map(describeApp).join('; ')}.`
    : `No app of yours (${yours}) is announced.`
  const isCopy = scope.isOtherCopy(page)
  return new ReticleError(
    isCopy ? 'CHECKOUT_MISMATCH' : 'PROJECT_MISMATCH',
    `${place} belongs to ${isCopy ? 'another checkout of your app' : 'another project'}, ${describeApp({ ...page, url: undefined })}. ${whereOwn}`,
    `Acquire or navigate by path to reach your own app. If you do mean this one, acquire with "project": ${JSON.stringify(page.folder ?? page.projectId)}.`,
  )
}

export function requireInScope(scope: Scope, page: PageIdentity | undefined, place: string): void {
  if (page && !scope.includes(page)) throw mismatch(scope, page, place)
}

/** Goes by who serves that origin now, which may have changed since a tab loaded it. */
export function requireServerInScope(scope: Scope, url: URL): void {
  const served = scope.apps.at(url)
  if (!served.some((app) => scope.includes(app))) requireInScope(scope, served[0], url.origin)
}
