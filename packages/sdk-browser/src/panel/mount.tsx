import { render } from 'preact'
import { pageBridge } from '../page/bridge.js'
import type { Connection } from '../tab/connection.js'
import { Annotator } from './annotator.js'
import { Outbox } from './flags/outbox.js'
import { record, startRecording } from './flags/recorder.js'
import { Host } from './host.js'
import { restorePreferences } from './preferences.js'
import { shield, shieldFocus } from './shield.js'
import { panelState } from './state.js'
import { Panel } from './view/Panel.js'

function onShortcut(event: Event, annotator: Annotator): boolean {
  if (!(event instanceof KeyboardEvent) || event.type !== 'keydown') return false
  const { code, altKey, shiftKey, ctrlKey, metaKey } = event
  const { mode } = panelState.get()
  const isChord = altKey && shiftKey && !ctrlKey && !metaKey
  if (isChord && code === 'KeyF') annotator.start()
  else if (annotator.active) return false
  else if (isChord && code === 'KeyR')
    panelState.set({ hidden: false, mode: mode === 'open' ? 'closed' : 'open' })
  else return false
  event.preventDefault()
  event.stopImmediatePropagation()
  return true
}

function createPanel(connection: Connection): { host: Host; onInput(event: Event): void } {
  const host = new Host()
  const outbox = new Outbox(connection)
  const annotator = new Annotator(outbox)
  restorePreferences()
  startRecording()
  host.attach()
  render(<Panel host={host} outbox={outbox} annotator={annotator} />, host.layer)

  function take(event: Event): boolean {
    if (onShortcut(event, annotator) || shield(event)) return true
    const hidden = shieldFocus(event, annotator.active)
    if (!annotator.active || !event.isTrusted) return hidden
    annotator.intercept(event)
    return true
  }

  /** The release of a key belongs to whoever got its press, even if that press has closed the panel. */
  const takenKeys = new Set<string>()

  function onInput(event: Event): void {
    const code = event instanceof KeyboardEvent ? event.code : undefined
    if (code !== undefined && event.type === 'keyup') {
      if (takenKeys.delete(code)) event.stopImmediatePropagation()
      return
    }
    const taken = take(event)
    if (code !== undefined && event.type === 'keydown') takenKeys[taken ? 'add' : 'delete'](code)
    if (taken) return
    if (event.type === 'focusin') host.place()
    if (event.type === 'pointerdown' && event.isTrusted && panelState.get().mode === 'open') {
      panelState.set({ mode: 'closed', outlined: undefined })
    }
    try {
      record(event)
    } catch (error) {
      // Thrown from a listener, it would reach the app's own error reporting.
      console.debug('[reticle] A step was not recorded:', error)
    }
  }
  return { host, onInput }
}

let panel: ReturnType<typeof createPanel> | undefined

export function showPanel(connection: Connection, wanted: boolean): void {
  panel ??= createPanel(connection)
  pageBridge().onInput = wanted ? panel.onInput : undefined
  if (wanted) panel.host.attach()
  else panel.host.detach()
}
