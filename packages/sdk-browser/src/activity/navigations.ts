import { loopOf, type Activity, type Work } from './activity.js'
import { intercept, untracked } from './intercept.js'

/** A download or a 204 leaves the document in place and says nothing. By then its request has been seen. */
const LEAVING_MS = 1000
const SAME_WINDOW = /^(|_self|_top|_parent)$/i

interface NavigateEvent extends Event {
  navigationType: string
  downloadRequest: string | null
  destination: { sameDocument: boolean }
}

/** Covers the moment between the page asking for another document or window, and that being seen from outside. */
export function trackNavigations(activity: Activity, onReload: (own: boolean) => void): void {
  const { navigation } = globalThis as { navigation?: EventTarget }
  let leaving: Work | undefined
  const stay = (): void => activity.end(leaving)
  const note = (list: Work[]): void => activity.keep(list, activity.create('navigation'))

  navigation?.addEventListener('navigate', (event) => {
    const { navigationType, downloadRequest, destination } = event as NavigateEvent
    if (downloadRequest !== null) return note(activity.downloads)
    if (destination.sameDocument) return
    stay()
    const work = (leaving = activity.begin(activity.create('navigation')))
    if (navigationType === 'reload') onReload(work.fromInput && !loopOf(work))
    untracked(() => AbortSignal.timeout(LEAVING_MS)).addEventListener('abort', () => activity.end(work))
  })
  navigation?.addEventListener('navigatesuccess', stay)
  navigation?.addEventListener('navigateerror', stay)

  intercept(window, 'open', (proceed, [, name = '_blank']) => {
    const opened = proceed()
    if (opened !== window && !/^_(self|top|parent)$/i.test(String(name))) note(activity.popups)
    return opened
  })
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement)
    const opensWindow = link?.href && !SAME_WINDOW.test(link.target) && !(link.target in window)
    if (opensWindow && !event.defaultPrevented && !link.hasAttribute('download')) note(activity.popups)
  })
}
