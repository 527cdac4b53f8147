import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { pageBridge } from '../../page/bridge.js'
import { tabStatus, type TabStatus, type Trouble } from '../../tab/status.js'
import type { ListedFlag } from '../flags/list.js'
import type { Outbox } from '../flags/outbox.js'
import { CORNERS, hide, moveTo } from '../preferences.js'
import { panelState } from '../state.js'
import { LINK_WORDS } from './Dock.js'
import { FlagItem, WithdrawnItem } from './FlagItem.js'
import { Icon, IconButton } from './Icon.js'

const SHORTCUT = /Mac|iP/.test(navigator.platform) ? '⌥⇧F' : 'Alt+Shift+F'

function Notice({ message, hint }: Trouble): VNode {
  return (
    <div class="notice" role="alert">
      <strong>{message}</strong>
      <p>{hint.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</p>
    </div>
  )
}

function Agents({ status: { agents, paused }, activity }: { status: TabStatus; activity?: string }): VNode {
  const count = Math.max(agents, activity ? 1 : 0)
  return (
    <div class="agents">
      <div>
        <p class="strong">{count === 1 ? '1 agent' : `${count || 'No'} agents`} at work on this app</p>
        <p class="muted clip" title={activity}>
          {paused
            ? 'Agents cannot use this tab'
            : activity
              ? `In this tab: ${activity}`
              : 'Nobody is driving this tab'}
        </p>
      </div>
      <button type="button" class="button" onClick={() => tabStatus.set({ paused: !paused })}>
        <Icon name={paused ? 'play' : 'pause'} />
        {paused ? 'Resume' : 'Pause'}
      </button>
    </div>
  )
}

interface CardProps {
  status: TabStatus
  activity?: string
  flags: ListedFlag[]
  edits: Record<string, string>
  withdrawn: ListedFlag[]
  outbox: Outbox
  onFlag(): void
}

export function Card({ status, activity, flags, edits, withdrawn, outbox, onFlag }: CardProps): VNode {
  const { link, trouble, flagProblems } = status
  const project = status.projectId ?? pageBridge().settings?.projectId ?? location.host
  const card = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    // An edit that was left open has taken the focus already.
    if (!card.current?.matches(':focus-within')) card.current?.focus({ preventScroll: true })
    return () => panelState.set({ withdrawn: [] })
  }, [])
  const connected = link === 'connected'
  const newestFirst = [...flags, ...withdrawn].toSorted(
    (a, b) => Number(a.status === 'resolved') - Number(b.status === 'resolved') || b.number - a.number,
  )

  return (
    <section ref={card} class="card surface" aria-label="Agents and flags" tabIndex={-1}>
      <header>
        <div>
          <p class="title">{project}</p>
          <p class="muted link">
            <span class={`dot ${link}`} />
            {LINK_WORDS[link]}
          </p>
        </div>
        <IconButton
          icon="move"
          label="Move to the next corner"
          onClick={() => moveTo(CORNERS[CORNERS.indexOf(panelState.get().corner) + 1] ?? 'bottom-right')}
        />
        <IconButton icon="hide" label="Hide in this tab" onClick={hide} />
      </header>
      <div class="scroll">
        {link === 'offline' && trouble && <Notice {...trouble} />}
        {connected && <Agents status={status} activity={activity} />}
        {flagProblems.map((problem) => (
          <Notice message="A flag could not be read." hint={problem} />
        ))}
        {newestFirst.length ? (
          <ul aria-label="Flags">
            {newestFirst.map((flag) =>
              withdrawn.includes(flag) ? (
                <WithdrawnItem key={flag.id} flag={flag} connected={connected} outbox={outbox} />
              ) : (
                <FlagItem
                  key={flag.id}
                  flag={flag}
                  edited={edits[flag.id]}
                  connected={connected}
                  outbox={outbox}
                />
              ),
            )}
          </ul>
        ) : (
          <p class="empty muted">
            See something wrong? Point at it. Your agent gets the element, its source line and your last
            steps.
          </p>
        )}
      </div>
      <footer>
        <button type="button" class="button primary wide" aria-keyshortcuts="Alt+Shift+F" onClick={onFlag}>
          <Icon name="flag" />
          Flag a bug
          <kbd aria-hidden="true">{SHORTCUT}</kbd>
        </button>
      </footer>
    </section>
  )
}
