import { pageBridge } from '../page/bridge.js'
import { Activity } from './activity.js'
import { trackNavigations } from './navigations.js'
import { trackRequests } from './requests.js'
import { trackTimers } from './timers.js'

declare module '../page/bridge.js' {
  interface PageBridge {
    activity?: Activity
  }
}

/** Starts following the page's timers, requests and navigations, once. The sooner it runs, the less it misses. */
export function trackActivity(onReload: (own: boolean) => void = () => {}): Activity {
  const bridge = pageBridge()
  if (bridge.activity) return bridge.activity
  const activity = (bridge.activity = new Activity())
  trackTimers(activity)
  trackRequests(activity)
  trackNavigations(activity, onReload)
  return activity
}
