import { homedir } from 'node:os'
import { sep } from 'node:path'
import {
  VERSION,
  type FleetFailure,
  type FleetFlag,
  type FleetLease,
  type FleetPlace,
  type FleetRun,
  type FleetState,
  type FleetWaiter,
  type VerdictRecord,
} from '@reticle/core'
import type { Browsers } from '../browser/browsers.js'
import type { FlagStore } from '../flags/flag-store.js'
import type { StoredFlag } from '../flags/stored-flag.js'
import type { History } from '../history/history.js'
import type { Apps } from '../scope/apps.js'
import { masked } from '../session/masking.js'
import type { Sessions } from '../session/sessions.js'
import type { Leases, Ticket } from '../tabs/leased/leases.js'
import type { Activity } from './activity.js'
import { clip, labelOf, linesOf } from './step-lines.js'

const WAITERS_SHOWN = 50
const FLAGS_SHOWN = 50
const FAILURES_SHOWN = 30
const FAILURE_LINES = 12
const HOME = homedir() + sep

export interface FleetSources {
  apps: Apps
  sessions: Sessions
  leases: Leases
  browsers: Browsers
  flags: FlagStore
  activity: Activity
  history: History
  runs: { progress(): FleetRun[] }
}

export function placeOf({ projectId, checkout }: FleetPlace = {}): FleetPlace {
  return {
    projectId,
    checkout: checkout?.startsWith(HOME) ? `~${sep}${checkout.slice(HOME.length)}` : checkout,
  }
}

/** The app that a request will open, where that is already plain. */
function destinationOf({ request }: Ticket): FleetPlace | undefined {
  const { url = '', scope } = request
  const apps = URL.canParse(url) ? scope.apps.at(new URL(url)) : scope.runningApps()
  return apps.length === 1 ? apps[0] : undefined
}

function leaseOf(ticket: Ticket, { activity }: FleetSources): FleetLease {
  const { id, request, claim, requestedAt } = ticket
  const { occupant } = claim
  const main = occupant?.tabs.main
  const tab = main && activity.tabOf(main)
  const url = tab?.driver.url() ?? request.url
  const lease = {
    id,
    sessionId: main?.id,
    ...placeOf(occupant ? (tab?.identity ?? occupant.app) : destinationOf(ticket)),
    label: labelOf(request),
    url: url && clip(url),
    endpoint: occupant?.tabs.endpoint,
    isAbandoned: claim.abandonedAt !== undefined,
    startedAt: occupant?.openedAt ?? requestedAt,
    isHung: tab?.driver.isHung?.() || undefined,
    isInPopup: tab !== main || undefined,
    isElsewhere: (tab && !tab.identity) || undefined,
    ...(main && activity.of(main)),
  }
  return masked(lease, main?.secrets)
}

function waiterOf(ticket: Ticket): FleetWaiter {
  const { id, request, claim, requestedAt } = ticket
  return {
    id,
    label: labelOf(request),
    url: request.url && clip(request.url),
    projectId: destinationOf(ticket)?.projectId,
    isAway: claim.calls === 0,
    since: requestedAt,
  }
}

/** A stored flag was masked when it was filed. */
function flagOf({ id, note, url, element, source, status, createdAt, app }: StoredFlag): FleetFlag {
  return {
    id,
    ...placeOf(app),
    note: clip(note),
    url: clip(url),
    element: element && clip(element.description),
    source,
    isTaken: status === 'taken',
    createdAt,
  }
}

function failureOf(record: VerdictRecord): FleetFailure[] {
  const { id, at, name, outcome, sessionId = '', url = '', problems, earlierSteps = 0 } = record
  if (outcome === 'pass' || outcome === 'unchecked') return []
  const lines = record.steps.flatMap(linesOf)
  const steps = lines.slice(-FAILURE_LINES)
  const failure = {
    id: Number.parseInt(id.slice(-12), 16),
    verdictId: id,
    ...placeOf(record),
    label: record.kind === 'flow' ? `flow ${name}` : name,
    earlierSteps: earlierSteps + lines.length - steps.length,
  }
  return [{ ...failure, at, sessionId, url, outcome, steps, problems }]
}

export async function fleetState(services: FleetSources): Promise<FleetState> {
  const { apps, sessions, leases, browsers, history, runs } = services
  const standing = await history.standing()
  const tickets = leases.tickets()
  const flags = services.flags.list().filter(({ status }) => status !== 'resolved')
  return {
    now: Date.now(),
    version: VERSION,
    pool: { ...leases.counts(), max: leases.pool.cap },
    apps: apps.list().map((app) => ({ ...placeOf(app), url: app.url })),
    tabs: sessions
      .list()
      .flatMap((session) => (session.leased || session.away ? [] : placeOf(session.identity))),
    leases: tickets.filter(({ claim }) => claim.isInSlot).map((ticket) => leaseOf(ticket, services)),
    queue: tickets
      .filter(({ claim }) => !claim.isInSlot)
      .slice(0, WAITERS_SHOWN)
      .map(waiterOf),
    flags: flags.slice(-FLAGS_SHOWN).reverse().map(flagOf),
    flagCount: flags.length,
    failures: standing.flatMap(({ record }) => failureOf(record)).slice(0, FAILURES_SHOWN),
    runs: runs.progress().map((run) => ({ ...run, ...placeOf(run) })),
    endpoints: (browsers.remote?.endpoints ?? []).map(({ name, isLive, load, failure }) => ({
      name,
      isLive,
      load,
      failure,
    })),
  }
}
