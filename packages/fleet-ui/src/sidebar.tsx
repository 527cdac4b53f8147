import type { FleetState } from '@reticle/core'
import type { VNode } from 'preact'
import { dotted, duration, folderName, pathOf, plural } from './format.js'
import { Panel } from './panel.js'

export function Queue({ state: { queue, pool, now } }: { state: FleetState }): VNode {
  return (
    <Panel title="Queue" count={pool.queued} shown={queue.length} whenEmpty="Nobody is waiting.">
      {queue.map(({ id, label, url = '/', projectId, isAway, since }, index) => (
        <li key={id} class="row">
          <div class="line titled">
            <span class="position">{index + 1}</span>
            <b>{label ?? id}</b>
            {isAway && (
              <span class="badge" title="No call waits on this ticket, so others pass it.">
                away
              </span>
            )}
            <span class="muted">{duration(now - since)}</span>
          </div>
          <p class="muted clipped indented">{projectId ? dotted(projectId, pathOf(url)) : url}</p>
        </li>
      ))}
    </Panel>
  )
}

export function Flags({ state: { flags, flagCount, now } }: { state: FleetState }): VNode {
  return (
    <Panel
      title="Open flags"
      count={flagCount}
      shown={flags.length}
      whenEmpty="None. Flag a bug from the panel in your app."
    >
      {flags.map(({ id, note, url, element, source, projectId, checkout, isTaken, createdAt }) => (
        <li key={id} class="row">
          <p class="note">{note}</p>
          {element && (
            <p class="step clipped" title={element}>
              {element}
            </p>
          )}
          {source && <p class="step">{source}</p>}
          <div class="line">
            <span class="muted clipped" title={dotted(checkout, url)}>
              {dotted(projectId, folderName(checkout), pathOf(url))}
            </span>
            {isTaken && (
              <span class="badge" data-tone="running">
                with an agent
              </span>
            )}
            <span class="muted">{duration(now - createdAt)} ago</span>
          </div>
        </li>
      ))}
    </Panel>
  )
}

export function Endpoints({ state: { endpoints } }: { state: FleetState }): VNode | null {
  if (endpoints.length === 0) return null
  return (
    <Panel title="Remote browsers" count={endpoints.length}>
      {endpoints.map(({ name, isLive, load, failure }, index) => (
        <li key={index} class="row">
          <div class="line">
            <b class="clipped">{name}</b>
            <span class="badge" data-tone={isLive ? 'pass' : failure && 'fail'}>
              {isLive ? plural(load, 'lease') : failure ? 'down' : 'not in use'}
            </span>
          </div>
          {failure && <p class="muted">It {failure}.</p>}
        </li>
      ))}
    </Panel>
  )
}
