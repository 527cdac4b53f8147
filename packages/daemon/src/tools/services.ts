import type { Browsers } from '../browser/browsers.js'
import type { Call, SessionServices } from '../calls/call.js'
import type { Clients } from '../clients.js'
import type { FlagStore } from '../flags/flag-store.js'
import type { Handouts } from '../flags/handouts.js'
import type { Activity } from '../fleet/activity.js'
import type { Runs } from '../flows/runs.js'
import type { History } from '../history/history.js'
import type { AttachedTabs } from '../tabs/attached/attached-tabs.js'

/** The daemon's long-lived parts, as tools and routes see them. */
export interface Services extends SessionServices {
  clients: Clients
  browsers: Browsers
  runs: Runs
  history: History
  activity: Activity
  attached: AttachedTabs
  flags: FlagStore
  handouts: Handouts
}

export type ToolCall = Call<Services>
