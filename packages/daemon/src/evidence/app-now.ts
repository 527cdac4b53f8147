// An app's checkout as it is now: what of its change has run, and what has been edited since each verdict.
import { messageOf, type ChangeSummary, type VerdictRecord } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Changes } from '../change/changes.js'
import { editsSince, type Edits } from '../history/code.js'
import type { Place } from '../history/place.js'

/** The fleet page asks every second or two, and each answer takes git a process or more for each checkout. */
const RUNNING_MS = 2000
const STOPPED_MS = 30_000

export interface AppNow {
  change?: ChangeSummary
  /** By the id of each verdict. */
  edits: Map<string, Edits>
}

export async function appNow(changes: Changes, place: Place, records: VerdictRecord[]): Promise<AppNow> {
  const app = changes.at(place.checkout, place.folder)
  const [files, edits] = await Promise.all([app.read(), editsSince(place, records)])
  const change = await app.summary(files).catch((error: unknown) => ({ reason: messageOf(error) }))
  return { change, edits }
}

const recent = new LRUCache<string, Promise<AppNow>>({ max: 200 })

/** The same, as it was a moment ago. A new verdict has it read again. */
export function appLately(
  changes: Changes,
  place: Place,
  records: VerdictRecord[],
  isRunning: boolean,
): Promise<AppNow> {
  const key = [place.folder, isRunning, Math.max(...records.map(({ at }) => at))].join()
  const known = recent.get(key)
  if (known) return known
  const reading = appNow(changes, place, records)
  recent.set(key, reading, { ttl: isRunning ? RUNNING_MS : STOPPED_MS })
  return reading
}
