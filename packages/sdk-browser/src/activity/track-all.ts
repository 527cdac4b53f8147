import type { Activity } from './activity.js'
import { trackJobs } from './jobs.js'
import { Peers, trackMessages } from './messages.js'
import { trackStreams } from './streams.js'

/**
 * Follows every other source too, once. A lease does so from the start. A person's tab loads this with the engine,
 * so it costs nothing until an agent comes, and is in place before the agent's first step.
 */
export function trackAll(activity: Activity): void {
  if (activity.tracksAll) return
  activity.tracksAll = true
  const peers = new Peers(activity)
  trackMessages(activity, peers)
  trackStreams(activity, peers)
  trackJobs(activity)
  addEventListener('error', () => activity.noteFault())
  // It is reported in a task of its own, straight after the one that left it unhandled.
  addEventListener('unhandledrejection', () => activity.noteFault(activity.latest))
}
