// Runs in every frame of a lease before app code, so it stays small. The engine is injected on first use.
import { LEASE_BINDING } from '@reticle/core/page'
import { trackAll } from '../activity/track-all.js'
import { trackActivity } from '../activity/track.js'
import { pageBridge } from '../page/bridge.js'
import { paceConsole } from './pace-console.js'
import { reportWrites } from './report-writes.js'
import { removeLeaseStamp } from './stamp.js'

/** The parameter of the function that the daemon wraps this script in. */
declare const LEASE_ID: string

const bindings = globalThis as unknown as Record<string, ((text: string) => Promise<void>) | undefined>
const { stringify } = JSON

const lease = (pageBridge().lease = {
  sessionId: LEASE_ID,
  // The binding rejects once the lease is closing, which must not surface as the app's own error.
  send: (message: unknown): void => void bindings[LEASE_BINDING]?.(stringify(message)).catch(() => {}),
})

removeLeaseStamp()
const activity = trackActivity((own) => window === top && lease.send({ type: 'reload', own }))
trackAll(activity)
paceConsole(() => activity.noteFault())
if (window === top && location.protocol !== 'about:') lease.send({ type: 'document' })
reportWrites(lease.send)
