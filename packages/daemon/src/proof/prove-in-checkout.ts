import { relative } from 'node:path'
import type { Proof } from '@reticle/core'
import type { Call } from '../calls/call.js'
import type { Change } from '../git/change.js'
import type { Apps } from '../scope/apps.js'
import { Scope } from '../scope/scope.js'
import { mapTexts } from '../session/placeholders.js'
import { isAtBase, type CheckedOutApp } from './base-checkout.js'
import { conclude, unknownProof } from './conclude.js'
import { differentServer } from './other-causes.js'
import { replay, type Passed } from './replay.js'
import { backendsOf, changedServerFile, changesServerCode, sharedProxyTarget } from './shared-backend.js'

/** A pass, the app that it ran on, and that app's change. */
export interface Subject {
  passed: Passed
  app: CheckedOutApp
  change: Change
}

/** The same pass, with each mention of its own server led to another app's. */
function movedTo(other: CheckedOutApp, passed: Passed, apps: Apps): Passed {
  const [from, to] = [passed.startUrl, new URL(other.url)]
  const host = from.host.replace(/[.[\]]/g, '\\$&')
  const ownServer = new RegExp(`(${host}|(localhost|127\\.0\\.0\\.1|\\[::1\\]):${from.port})(?![\\w.:])`, 'g')
  const move = (text: string): string => text.replace(ownServer, to.host)
  return {
    ...passed,
    startUrl: new URL(from.href.slice(from.origin.length), to.origin),
    steps: mapTexts(passed.steps, move),
    vars: mapTexts(passed.vars, move),
    request: { ...passed.request, scope: new Scope(apps, [other.folder]), hasOwnScope: true },
  }
}

/** `other` is the same app, running from a checkout that is at the base. */
export async function proveInCheckout(
  { passed, app, change }: Subject,
  other: CheckedOutApp,
  call: Call,
): Promise<Proof> {
  const moved = movedTo(other, passed, call.services.apps)
  const folders = { own: app.folder, other: other.folder }
  const checkout = { folders, change, steps: passed.steps, hasProfile: passed.request.signIn !== undefined }
  const place = `${change.base.name} (served from ${relative(app.checkout, other.checkout)})`
  const serverFile = await changedServerFile(app.checkout, change)
  const sharing = (backend: string): Proof =>
    unknownProof(`${serverFile} changed, and ${place} calls the same backend as this checkout, ${backend}.`)
  const proxied = serverFile && sharedProxyTarget(app.folder, other.folder)
  if (proxied) return sharing(proxied)

  const backends = new Set<string>()
  const proof = await conclude({
    place,
    hasServerChanged: await changesServerCode(app.checkout, change),
    async onBase() {
      const ending = await replay(moved, call)
      for (const backend of backendsOf(ending.trace, moved.startUrl)) backends.add(backend)
      return ending
    },
    onToday: () => replay(passed, call),
    otherCause: (traces, step) => differentServer(traces, { ...checkout, step }),
  })
  if (serverFile && backends.size > 0 && proof.verdict !== 'unknown') {
    const { trace } = await replay(passed, call)
    // With no trace of today's calls, none can be told from the base's.
    const own = trace ? [passed.startUrl.host, ...backendsOf(trace, passed.startUrl)] : [...backends]
    const shared = own.find((backend) => backends.has(backend))
    if (shared) return sharing(shared)
  }
  if (await isAtBase(other.checkout, change)) return proof
  return unknownProof(`${other.checkout} was edited during the replay.`)
}
