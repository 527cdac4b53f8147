import { intercept } from '../activity/intercept.js'
import { pageBridge } from '../page/bridge.js'
import { report, tabFeed } from '../page/feed.js'
import { quietly } from '../page/quietly.js'
import { noteTransferEnded, WatchedRequest } from './watched-request.js'

const CALLS = ['fetch', 'xmlhttprequest', 'beacon']
const OWN_SCRIPT = /reticle|sdk-browser/

/** Requests that no wrapped function makes, as far as the browser tells a page of them. */
export function observeResources(): void {
  const startedAt = performance.now()
  const beacons: WatchedRequest[] = []

  function onEntry({ name: url, initiatorType, startTime, responseStatus }: PerformanceResourceTiming): void {
    const status = responseStatus || undefined
    if (!CALLS.includes(initiatorType)) {
      const isCode = initiatorType === 'script' || initiatorType === 'link'
      if (isCode && OWN_SCRIPT.test(url)) return
      report({
        type: 'request',
        method: 'GET',
        url,
        resource: isCode ? 'code' : 'asset',
        state: 'finished',
        status,
      })
    } else if (startTime < startedAt) {
      // Its method and body are not known, so checks that count from the start must know that they miss one.
      tabFeed().dropped++
      tabFeed().onReport?.()
    } else if (initiatorType === 'beacon') {
      const index = beacons.findIndex(({ event }) => event.url === url)
      if (index >= 0) beacons.splice(index, 1)[0]?.update({ state: 'finished', status })
    } else noteTransferEnded(url)
  }

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) quietly(() => onEntry(entry as PerformanceResourceTiming))
  }).observe({ type: 'resource', buffered: true })

  intercept(Navigator.prototype, 'sendBeacon', (proceed, [address, body]) => {
    const isQueued = proceed()
    if (isQueued) quietly(() => beacons.push(new WatchedRequest('POST', address, body, {}, true)))
    return isQueued
  })

  globalThis.Worker &&= new Proxy(Worker, {
    construct(target, args, subclass) {
      pageBridge().hasWorker = true
      return Reflect.construct(target, args, subclass) as Worker
    },
  })
}
