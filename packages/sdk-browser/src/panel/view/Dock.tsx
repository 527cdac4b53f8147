import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { elementAt } from '../../engine/dom/hit-test.js'
import { tabStatus, type TabStatus } from '../../tab/status.js'
import type { ListedFlag } from '../flags/list.js'
import type { Host } from '../host.js'
import { controlAround } from '../pointing.js'
import { moveTo } from '../preferences.js'
import { panelState, type Corner } from '../state.js'
import { Icon, IconButton } from './Icon.js'
import { usePageVersion } from './hooks.js'

export const LINK_WORDS = {
  connecting: 'Connecting',
  connected: 'Connected',
  reconnecting: 'Reconnecting',
  offline: 'Not connected',
} as const

/** The pill's distance from the viewport's edges, as in base.css. */
const MARGIN = 16
const DRAG_SLOP = 5
const LIFTS = [0, 24, 48, 72, 96, 144, 192]

/** How far from its corner the pill has to be for none of the app's controls to lie under it. */
function clearLift(pill: HTMLElement, layer: HTMLElement, corner: Corner): number {
  const { offsetWidth: width, offsetHeight: height } = pill
  const left = corner.endsWith('left') ? MARGIN : layer.clientWidth - MARGIN - width
  const covers = (lift: number): boolean => {
    const top = corner.startsWith('top') ? MARGIN + lift : layer.clientHeight - MARGIN - height - lift
    for (let x = left; x <= left + width; x += Math.max(14, width / 8)) {
      for (const y of [top, top + height / 2, top + height]) {
        // A control far larger than the pill, such as a card or an editor, can be reached beside it.
        const box = controlAround(elementAt({ x, y }))?.getBoundingClientRect()
        if (box && box.height < height * 3) return true
      }
    }
    return false
  }
  return LIFTS.find((lift) => !covers(lift)) ?? 0
}

interface DockProps {
  host: Host
  corner: Corner
  status: TabStatus
  activity?: string
  flags: ListedFlag[]
  showPill: boolean
  isEditing: boolean
  open: boolean
  toast?: string
  children: ComponentChildren
}

/** The pill in its corner, with the card and the toast beside it. */
export function Dock({
  host,
  corner,
  status,
  activity,
  flags,
  showPill,
  isEditing,
  open,
  toast,
  children,
}: DockProps): VNode {
  const { link, paused } = status
  const pill = useRef<HTMLDivElement>(null)
  const button = useRef<HTMLButtonElement>(null)
  const grip = useRef<{ x: number; y: number; dragged: boolean }>(null)
  const [drag, setDrag] = useState<{ x: number; y: number }>()
  const [lift, setLift] = useState(0)
  const unsent = flags.filter((flag) => flag.status === 'unsent').length
  const unresolved = flags.filter((flag) => flag.status !== 'resolved').length
  const quiet = link === 'connected' || link === 'connecting'
  const unsaved = isEditing && !open ? 'Unsaved edit' : undefined
  const label = unsent
    ? `${unsent} unsent`
    : !quiet
      ? LINK_WORDS[link]
      : paused
        ? 'Agents paused'
        : (activity ?? unsaved)

  const version = usePageVersion(host, 150, { scroll: true })
  useLayoutEffect(() => {
    if (pill.current && !open && !drag) setLift(clearLift(pill.current, host.layer, corner))
  }, [host, version, corner, label, unresolved, showPill, open, drag])

  function onPointerMove({ clientX, clientY, buttons }: PointerEvent): void {
    if (!grip.current || !buttons) return
    const offset = { x: clientX - grip.current.x, y: clientY - grip.current.y }
    grip.current.dragged ||= Math.hypot(offset.x, offset.y) > DRAG_SLOP
    if (grip.current.dragged) setDrag(offset)
  }

  function onPointerUp({ clientX, clientY }: PointerEvent): void {
    if (drag)
      moveTo(`${clientY < innerHeight / 2 ? 'top' : 'bottom'}-${clientX < innerWidth / 2 ? 'left' : 'right'}`)
    setDrag(undefined)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || !open) return
    event.preventDefault()
    panelState.set({ mode: 'closed', outlined: undefined })
    button.current?.focus()
  }

  return (
    <div
      class={`dock ${corner.replace('-', ' ')}`}
      style={{ '--lift': `${lift}px`, translate: drag ? `${drag.x}px ${drag.y}px` : 'none' }}
      onKeyDown={onKeyDown}
    >
      {showPill && (
        <div ref={pill} class={activity ? 'pill driven' : 'pill'}>
          <button
            ref={button}
            type="button"
            class="pill-button"
            aria-label="Reticle"
            aria-expanded={open}
            title={LINK_WORDS[link]}
            onPointerDown={({ clientX: x, clientY: y, pointerId, isPrimary }) => {
              grip.current = { x, y, dragged: false }
              if (isPrimary) button.current?.setPointerCapture(pointerId)
            }}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onPointerCancel={() => setDrag(undefined)}
            onClick={({ detail }) => {
              if (!detail || !grip.current?.dragged)
                panelState.set({
                  mode: open ? 'closed' : 'open',
                  hidden: false,
                  outlined: undefined,
                  toast: undefined,
                })
              grip.current = null
            }}
          >
            <Icon name="reticle" />
            <span class={`dot ${link}`} />
            {label && <span class="pill-label">{label}</span>}
            {unresolved > 0 && !unsent && <span class="count">{unresolved}</span>}
          </button>
          {(activity || paused) && !open && (
            <IconButton
              icon={paused ? 'play' : 'pause'}
              label={paused ? 'Resume agents' : 'Pause agents'}
              onClick={() => tabStatus.set({ paused: !paused })}
            />
          )}
        </div>
      )}
      {children}
      <div aria-live="polite">{toast && <p class="toast">{toast}</p>}</div>
    </div>
  )
}
