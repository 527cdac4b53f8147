import type { Engine, LeaseMessage, PageEvent, Report } from '@reticle/core'
import { BRIDGE_KEY, type AppStamp, type PageIdentity } from '@reticle/core/page'

/** What a person's tab has seen. */
export interface Feed {
  /** Not yet sent to the daemon. */
  reports: Report[]
  dropped: number
  /** The latest errors and failed requests, which go into a flag. */
  problems: { event: PageEvent; key?: number; at: number }[]
  onReport?(): void
}

/** Where the separately built scripts in one page meet: the app's SDK, the lease's init script and the engine. */
export interface PageBridge {
  /** Set only in a leased tab, before any app code runs. */
  lease?: { sessionId: string; send(message: LeaseMessage): void }
  stores: Map<string, () => unknown>
  engine?: Engine
  /** Set once the app has called `connect()`. */
  settings?: PageSettings
  onSettings?(): void
  /** Whether a person's tab has its observers in place. */
  watching?: boolean
  feed?: Feed
  hasWorker?: boolean
  /** The panel's first look at every input event, ahead of the app's own listeners. */
  onInput?(event: Event): void
  /** Tells the panel what an agent is about to do in a person's tab. Call the result when that is done. */
  onAgent?(method: string, input: object): () => void
  /** Throws while the person keeps agents out of their tab. */
  requireAccess?(): void
}

export function pageBridge(): PageBridge {
  const holder = globalThis as { [key: symbol]: PageBridge | undefined }
  return (holder[Symbol.for(BRIDGE_KEY)] ??= { stores: new Map() })
}

/** The stamp and the options of every `connect()` so far, as one. */
export interface PageSettings extends Partial<AppStamp> {
  port?: number
}

export function identityOf({ projectId, checkout, folder }: PageSettings): PageIdentity | undefined {
  return projectId ? { projectId: String(projectId), checkout, folder } : undefined
}
