import type { AppEvidence, FleetPlace, FleetState } from '@reticle/core'
import type { VNode } from 'preact'
import { dotted, hostOf, plural } from './format.js'
import { LeaseCard } from './lease-card.js'
import { RunProgress, Verdicts } from './verdicts.js'

interface Props {
  state: FleetState
  evidence: AppEvidence[]
  isLive: boolean
  onOpen(verdictId: string): void
}

/** Each value once, in an order that holds still as leases come and go. Undefined comes last. */
function distinct(values: (string | undefined)[]): (string | undefined)[] {
  return [...new Set(values)].sort()
}

function Checkout({ state, evidence, isLive, onOpen, projectId, checkout }: Props & FleetPlace): VNode {
  const isHere = (place: FleetPlace): boolean => place.projectId === projectId && place.checkout === checkout
  const urls = state.apps
    .filter(isHere)
    .map(({ url }) => url)
    .filter((url) => /^https?:\/\//.test(url))
  const leases = state.leases.filter(isHere)
  const tabs = state.tabs.filter(isHere).length
  return (
    <div class="checkout">
      <div class="checkout-line">
        {checkout && <h3>{checkout}</h3>}
        {urls.map((url) => (
          <a key={url} class="app-link" href={url} target="_blank" rel="noreferrer">
            {hostOf(url)}
          </a>
        ))}
        {checkout && urls.length === 0 && leases.length + tabs > 0 && (
          <span class="badge" data-tone="unknown">
            dev server stopped
          </span>
        )}
        <span class="muted">
          {dotted(
            leases.length ? plural(leases.length, 'lease') : 'no leases',
            tabs > 0 && plural(tabs, 'attached tab'),
          )}
        </span>
      </div>
      {state.runs.filter(isHere).map((run) => (
        <RunProgress key={run.id} run={run} now={state.now} />
      ))}
      {leases.length > 0 && (
        <div class="cards">
          {leases.map((lease) => (
            <LeaseCard key={lease.id} lease={lease} now={state.now} isLive={isLive} />
          ))}
        </div>
      )}
      {evidence.filter(isHere).map((app, index) => (
        <Verdicts key={index} app={app} now={state.now} onOpen={onOpen} />
      ))}
    </div>
  )
}

export function Projects(props: Props): VNode {
  const { state, evidence } = props
  const running = [...state.apps, ...state.leases, ...state.tabs, ...state.runs]
  const places = [...running, ...evidence]
  /** What runs now comes before what only has verdicts. */
  const ordered = (key: keyof FleetPlace, among: (place: FleetPlace) => boolean): (string | undefined)[] => [
    ...new Set([running, places].flatMap((list) => distinct(list.filter(among).map((place) => place[key])))),
  ]
  return (
    <>
      {ordered('projectId', () => true).map((projectId) => (
        <section key={projectId ?? ''} class="project" aria-label={projectId ?? 'No project'}>
          <h2>{projectId ?? 'No project'}</h2>
          {ordered('checkout', (place) => place.projectId === projectId).map((checkout) => (
            <Checkout key={checkout ?? ''} {...{ ...props, projectId, checkout }} />
          ))}
        </section>
      ))}
    </>
  )
}
