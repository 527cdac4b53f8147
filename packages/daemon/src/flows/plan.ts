import {
  LIMITS,
  parseUrl,
  ReticleError,
  toReticleError,
  type Flow,
  type FlowResult,
  type ToolInput,
} from '@reticle/core'
import type { Call, SessionServices } from '../calls/call.js'
import type { History } from '../history/history.js'
import { placeAt } from '../history/place.js'
import { profileOwner, readProfile } from '../profiles/profile.js'
import { resolveDestination, resolvePath } from '../scope/destination.js'
import { scopeOf, type Scope } from '../scope/scope.js'
import { flowsHome, loadFlows, type LoadedFlow } from './flow-files.js'
import { keepVerdict, type RunOrigin } from './keep-verdict.js'
import { expand, newUnique, UNIQUE, type Vars } from '../session/placeholders.js'
import { pathOf } from './portable.js'
import { RunChange } from './run-change.js'

export type RunInput = Extract<ToolInput<'reticle_flow'>, { action: 'run' }>

/** One flow, ready for one lease. */
export interface Job {
  name: string
  round?: number
  file?: string
  stepLines?: number[]
  flow: Flow
  plannedAt: number
  /** Its `${unique}`, chosen before the lease since the first URL may hold it. */
  unique: string
  url: string
  project?: string
  vars: Vars
  timeoutMs?: number
}

export interface Plan {
  jobs: Job[]
  /** The flows that cannot run, which keep no other from running. */
  refused: FlowResult[]
  origin: RunOrigin
  /** Set when each pass is to be replayed on the base's code. */
  proving?: { base?: string }
  change: RunChange
  /** With `changed`: how many flows were left out, and why an edit could not be traced. */
  selected?: { skipped: number; untraced?: string }
}

interface Place {
  scope: Scope
  /** `url` of the run, which also moves a flow that names a server of its own. */
  forced?: URL
  appUrl?: string
}

function startUrl(given: string, { scope, forced, appUrl }: Place): URL {
  const inApp = (base: string) => (path: string) => resolvePath(path, base, base)
  if (!forced) return resolveDestination(scope, given, appUrl ? inApp(appUrl) : undefined)
  const full = /^https?:/i.test(given) ? parseUrl(given) : undefined
  return resolveDestination(scope, full ? pathOf(full) : given, inApp(forced.href))
}

function select(input: RunInput, scope: Scope): { loaded: LoadedFlow[]; folder?: string; appUrl?: string } {
  const inline = (input.flows ?? []).map((flow, index) => ({ name: flow.name ?? `flows[${index}]`, flow }))
  if (input.flows && !input.names) return { loaded: inline }
  const { folder, app } = flowsHome(scope)
  return { loaded: [...loadFlows(folder, input.names), ...inline], folder, appUrl: app?.url }
}

/** Finds all that can be wrong before a slot is taken. One cause that stops every flow is thrown, once. */
export function planRun(
  input: RunInput,
  { services, caller }: Call<SessionServices & { history: History }>,
): Plan {
  const { project, repeat = 1 } = input
  const scope = scopeOf(caller, project, services.apps)
  const vars = { ...caller.vars, ...input.vars }
  const plannedAt = Date.now()
  const { loaded, folder, appUrl } = select(input, scope)
  const forced = input.url === undefined ? undefined : resolveDestination(scope, input.url)
  if (loaded.length * repeat > LIMITS.flowsPerRun) {
    const message = `That makes ${loaded.length * repeat} flows in one run; the limit is ${LIMITS.flowsPerRun}.`
    throw new ReticleError('LIMIT_EXCEEDED', message, 'Run fewer flows, or repeat them less often.')
  }

  const jobsOf = (entry: Extract<LoadedFlow, { flow: Flow }>): Job[] => {
    const { flow } = entry
    // Refuses a variable that has no value now, and not once the flow holds a slot.
    expand(flow, UNIQUE, vars)
    return Array.from({ length: repeat }, (_none, index): Job => {
      const unique = newUnique()
      const url = startUrl(expand(flow.url ?? '', unique, vars), { scope, forced, appUrl })
      if (flow.profile && index === 0) readProfile(services.home, profileOwner(scope, url), flow.profile)
      const timeoutMs = flow.timeoutMs ?? input.timeoutMs
      return {
        ...entry,
        plannedAt,
        round: repeat > 1 ? index + 1 : undefined,
        unique,
        url: url.href,
        project,
        vars,
        timeoutMs,
      }
    })
  }

  const jobs: Job[] = []
  const refusals: { entry: LoadedFlow; error: ReticleError }[] = []
  for (const entry of loaded) {
    try {
      if ('error' in entry) throw entry.error
      jobs.push(...jobsOf(entry))
    } catch (error) {
      refusals.push({ entry, error: toReticleError(error) })
    }
  }
  const [first] = refusals
  const isShared = refusals.every(
    ({ entry, error }) => 'flow' in entry && error.message === first?.error.message,
  )
  const refused = refusals.map(({ entry, error }): FlowResult => ({
    flow: entry.name,
    verdict: 'unknown',
    at: entry.file,
    error: error.toJSON(),
    notRun: true,
    ms: 0,
  }))
  const [app, another] = scope.runningApps()
  const place = placeAt(folder ?? (another ? undefined : app?.folder) ?? scope.folders[0] ?? '')
  const by = caller.client.kind === 'mcp' ? 'agent' : 'command'
  const serving = forced ? services.apps.at(forced) : []
  // An app that announces no server of its own has only the one that is named.
  const isAnother =
    (appUrl !== undefined || serving.length > 0) && !serving.some((own) => own.folder === place.folder)
  const otherServer = isAnother ? forced?.origin : undefined
  const origin: RunOrigin = { history: services.history, place, by, vars, otherServer }
  if (first && jobs.length === 0 && isShared) {
    for (const result of refused) keepVerdict(origin, result)
    throw first.error
  }
  const proving = input.prove ? { base: input.base } : undefined
  const served = folder === undefined ? jobs[0] && services.apps.at(new URL(jobs[0].url))[0] : { folder }
  // What has passed on this dev server says nothing of another server.
  const isElsewhere = forced && !serving.some((own) => own.folder === served?.folder)
  const change = new RunChange(
    services.changes,
    isElsewhere ? undefined : services.changes.of(served),
    input.base,
  )
  return { jobs: jobs.toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0)), refused, origin, change, proving }
}

/** Leaves out the flows whose last pass no edit can have outdated. */
export async function onlyDue(plan: Plan): Promise<Plan> {
  const { due, untraced } = await plan.change.select(plan.jobs)
  const skipped = new Set(plan.jobs.map(({ name }) => name)).size - due.size
  return { ...plan, jobs: plan.jobs.filter(({ name }) => due.has(name)), selected: { skipped, untraced } }
}
