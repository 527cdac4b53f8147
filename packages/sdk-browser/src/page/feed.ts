import type { PageEvent } from '@reticle/core'
import { LIMITS } from '@reticle/core/page'
import { pageBridge, type Feed } from './bridge.js'

export function tabFeed(): Feed {
  return (pageBridge().feed ??= { reports: [], dropped: 0, problems: [] })
}

function isProblem(event: PageEvent): boolean {
  if (event.type === 'console') return event.level === 'error'
  // By its status alone, since an app need not read the body of a refusal.
  return event.type === 'request' && (event.state === 'failed' || (event.status ?? 0) >= 400)
}

/**
 * Queues an event for the daemon; while none is connected, the oldest are dropped and counted.
 * Report a request again under the same `key`, whole, each time its state changes.
 */
export function report(event: PageEvent, key?: number): void {
  const feed = tabFeed()
  if (feed.reports.push({ event, key }) > LIMITS.waitingEvents) {
    feed.reports.shift()
    feed.dropped++
  }
  const known = key && feed.problems.find((problem) => problem.key === key)
  if (known) known.event = event
  else if (isProblem(event) && feed.problems.push({ event, key, at: Date.now() }) > 50) feed.problems.shift()
  feed.onReport?.()
}
