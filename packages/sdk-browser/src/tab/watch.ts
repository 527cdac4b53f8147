import { trackActivity } from '../activity/track.js'
import { observeConsole } from '../observe/console.js'
import { observeFetch } from '../observe/fetch.js'
import { observeResources } from '../observe/resources.js'
import { observeXhr } from '../observe/xhr.js'
import { pageBridge } from '../page/bridge.js'
import { report } from '../page/feed.js'

const INPUT_EVENTS =
  'pointerdown pointerup pointermove pointerover pointerout pointercancel mousedown mouseup mousemove mouseover mouseout ' +
  'click dblclick auxclick contextmenu touchstart touchmove touchend wheel dragstart keydown keyup keypress beforeinput input change ' +
  'compositionstart compositionupdate compositionend copy cut paste focus blur focusin focusout'

/** Runs once in a person's tab, before `connect()` returns: the place for what must not miss the app's start. */
export function startWatching(): void {
  const bridge = pageBridge()
  if (bridge.watching) return
  bridge.watching = true
  observeConsole()
  // Before the activity tracker, so that the observers' own reading of a body does not count as the app's.
  observeFetch()
  observeXhr()
  observeResources()
  trackActivity((own) => report({ type: 'reload', own }))
  // Listeners run in the order they were added, and the panel loads too late to be ahead of the app's.
  for (const type of INPUT_EVENTS.split(' ')) addEventListener(type, (event) => bridge.onInput?.(event), true)
}
