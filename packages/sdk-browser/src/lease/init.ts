// Runs in every frame of a lease before app code, so it stays small. The engine is injected on first use.
import type { PageConditions } from '@reticle/core'
import { CONDITIONS_GLOBAL, LEASE_BINDING } from '@reticle/core/page'
import { setClock } from '../activity/clock.js'
import { trackAll } from '../activity/track-all.js'
import { trackActivity } from '../activity/track.js'
import { pageBridge } from '../page/bridge.js'
import { sendLargeBodiesAsBlobs } from './large-bodies.js'
import { paceLoops } from './pace-loops.js'
import { standBeforeMsw } from './msw.js'
import { reportSockets } from './report-sockets.js'
import { reportWrites } from './report-writes.js'
import { removeLeaseStamp } from './stamp.js'

/** The parameter of the function that the daemon wraps this script in. */
declare const LEASE_ID: string

/**
 * The browser's own function behind Playwright's bindings. The wrapper that Playwright exposes calls the page's `Map`,
 * `Promise` and `JSON`, so this writes its message itself, which holds for the pinned version.
 */
const deliver = (globalThis as { __playwright__binding__?: (payload: string) => void })
  .__playwright__binding__

const lease = (pageBridge().lease = {
  sessionId: LEASE_ID,
  send: (message: unknown): void =>
    deliver?.(JSON.stringify({ name: LEASE_BINDING, seq: 0, serializedArgs: [JSON.stringify(message)] })),
})

removeLeaseStamp()
const activity = trackActivity((own) => window === top && lease.send({ type: 'reload', own }))
reportSockets(lease.send)
trackAll(activity)
paceLoops(() => activity.noteFault())
if (window === top && location.protocol !== 'about:') lease.send({ type: 'document' })
sendLargeBodiesAsBlobs()
reportWrites(lease.send)

const conditions: PageConditions = {
  setClock: (offsetMs) => setClock(activity, offsetMs),
  precedeMsw: standBeforeMsw(),
}
Reflect.defineProperty(window, CONDITIONS_GLOBAL, { value: conditions })
