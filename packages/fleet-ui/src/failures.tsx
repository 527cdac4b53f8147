import type { FleetState } from '@reticle/core'
import type { VNode } from 'preact'
import { dotted, duration, folderName } from './format.js'
import { Outcome } from './outcome.js'
import { Panel } from './panel.js'

interface Props {
  state: FleetState
  onOpen(verdictId: string): void
}

export function Failures({ state: { failures, now }, onOpen }: Props): VNode {
  return (
    <Panel title="Recent failures" count={failures.length} whenEmpty="None that still stands.">
      {failures.map(({ verdictId, label, outcome, at, sessionId, projectId, checkout }) => (
        <li key={verdictId} class="row">
          <button class="row-button" onClick={() => onOpen(verdictId)}>
            <span class="line titled">
              <b>{label}</b>
              <Outcome outcome={outcome} notRun={!sessionId} />
            </span>
            <span class="line muted">
              <span class="clipped">{dotted(folderName(checkout), projectId)}</span>
              {duration(now - at)} ago
            </span>
          </button>
        </li>
      ))}
    </Panel>
  )
}
