import { render } from 'preact'
import { pageBridge, type PageBridge } from '../page/bridge.js'
import type { Connection } from '../tab/connection.js'
import { Annotator } from './annotator.js'
import { Outbox } from './flags/outbox.js'
import { Recorder } from './flags/recorder.js'
import { Host } from './host.js'
import { restorePreferences } from './preferences.js'
import { swallowRepeatPress } from './repeat-press.js'
import { giveUpFocus, isPanelEvent, shield, shieldFocus } from './shield.js'
import { panelState } from './state.js'
import { holdAgentsWhileWriting, keepUnfinishedWork } from './unfinished.js'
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

function createPanel(connection: Connection): { host: Host } & Pick<PageBridge, 'onInput' | 'onAgent'> {
  const host = new Host()
  const outbox = new Outbox(connection)
  const recorder = new Recorder()
  const annotator = new Annotator(outbox, recorder.journal)
  restorePreferences()
  keepUnfinishedWork()
  holdAgentsWhileWriting()
  host.attach()
  render(<Panel host={host} outbox={outbox} annotator={annotator} />, host.layer)

  function take(event: Event): boolean {
    if (swallowRepeatPress(event, annotator.active) || onShortcut(event, annotator) || shield(event))
      return true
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
    // Enter that is held a moment too long would go on into the app's field, and submit its form.
    if (
      code !== undefined &&
      (event as KeyboardEvent).repeat &&
      takenKeys.has(code) &&
      !annotator.active &&
      !isPanelEvent(event)
    ) {
      event.stopImmediatePropagation()
      return event.preventDefault()
    }
    const taken = take(event)
    if (code !== undefined && event.type === 'keydown') takenKeys[taken ? 'add' : 'delete'](code)
    if (taken) return
    if (event.type === 'focusin') host.place()
    if (event.type === 'pointerdown' && event.isTrusted && panelState.get().mode === 'open') {
      panelState.set({ mode: 'closed', outlined: undefined })
    }
    try {
      recorder.record(event)
    } catch (error) {
      // Thrown from a listener, it would reach the app's own error reporting.
      console.debug('[reticle] A step was not recorded:', error)
    }
  }

  function onAgent(method: string, input: object): () => void {
    if (method === 'press' || method === 'insertText') giveUpFocus()
    return recorder.followAgent(method, input)
  }
  return { host, onInput, onAgent }
}

let panel: ReturnType<typeof createPanel> | undefined

export function showPanel(connection: Connection, wanted: boolean): void {
  panel ??= createPanel(connection)
  pageBridge().onInput = wanted ? panel.onInput : undefined
  pageBridge().onAgent = wanted ? panel.onAgent : undefined
  if (!wanted) panelState.set({ mode: 'closed' })
  if (wanted) panel.host.attach()
  else panel.host.detach()
}
