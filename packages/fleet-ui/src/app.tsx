import type { FleetState } from '@reticle/core'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Failures } from './failures.js'
import { Projects } from './projects.js'
import { Endpoints, Flags, Queue } from './sidebar.js'
import { useEvidence, useFleet, type Fleet } from './use-fleet.js'
import { VerdictDialog } from './verdict-dialog.js'

const MOST_SLOTS_DRAWN = 24
const CONNECTION_NAMES: Record<Fleet['connection'], string> = {
  connecting: 'Connecting',
  live: 'Live',
  lost: 'Disconnected',
  locked: 'Locked',
}

function Slots({ leased, max, queued }: FleetState['pool']): VNode {
  const drawn = Math.min(max, MOST_SLOTS_DRAWN)
  return (
    <div class="slots">
      <span class="slot-marks" aria-hidden="true">
        {Array.from({ length: drawn }, (_, index) => (
          <i key={index} data-taken={index < (leased / max) * drawn} />
        ))}
      </span>
      <span>
        <b>{leased}</b> of {max} leased
      </span>
      {queued > 0 && (
        <span>
          <b>{queued}</b> queued
        </span>
      )}
    </div>
  )
}

function Notice({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <img src="icon.svg" alt="" width="44" height="44" />
      <h2>{title}</h2>
      {children}
    </div>
  )
}

function Board({ state, isLive }: { state: FleetState; isLive: boolean }): VNode {
  const evidence = useEvidence(isLive)
  const [openId, setOpenId] = useState<string>()
  const isEmpty = [state.apps, state.leases, state.tabs, state.runs, evidence?.apps].every(
    (list) => list?.length === 0,
  )
  return (
    <div class="board" data-live={isLive}>
      <main>
        {!!evidence?.problems.length && (
          <div class="history-problems" role="alert">
            {evidence.problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </div>
        )}
        {isEmpty ? (
          <Notice title="Nothing is running yet">
            <p>
              Start a dev server that has the Reticle plugin. Its app appears here, and so does each tab that
              an agent leases.
            </p>
          </Notice>
        ) : (
          <Projects state={state} evidence={evidence?.apps ?? []} isLive={isLive} onOpen={setOpenId} />
        )}
      </main>
      <aside>
        <Queue state={state} />
        <Flags state={state} />
        <Endpoints state={state} />
        <Failures state={state} onOpen={setOpenId} />
      </aside>
      {openId && <VerdictDialog id={openId} now={state.now} onOpen={setOpenId} />}
    </div>
  )
}

export function App(): VNode {
  const { connection, state } = useFleet()
  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="24" height="24" />
          Reticle <span>fleet</span>
        </h1>
        {state && <Slots {...state.pool} />}
        <span
          class="connection"
          role="status"
          data-connection={connection}
          title={state && `Reticle ${state.version}`}
        >
          {CONNECTION_NAMES[connection]}
        </span>
      </header>
      {connection === 'lost' && (
        <p class="banner" role="alert">
          <b>The daemon does not answer.</b> {state && 'This is the last that was seen. '}
          If it was stopped, run <code>reticle ui</code> for a new link.
        </p>
      )}
      {connection === 'locked' && (
        <main>
          <Notice title="This page needs a new link">
            <p>A link works once, and only with the daemon that made it. Get another in your terminal:</p>
            <code class="command">reticle ui</code>
          </Notice>
        </main>
      )}
      {state && <Board state={state} isLive={connection === 'live'} />}
    </>
  )
}
